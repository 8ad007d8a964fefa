#pragma once

#include "engine/make/Artwork.h"
#include "io/recipes/Recipe.h"

#include <span>

namespace diorama {

/// Those that need no importer. io/import/sprite/SpriteBake.h has the whole list.
std::vector<RecipeType> recipeTypes();
/// Null if the path is not that of a recipe.
const RecipeType* recipeTypeOf(std::string_view path, std::span<const RecipeType> types);
/// What the recipe at `path` makes. Nothing is written.
Result<FileSet> bakeRecipe(Assets& assets, std::string_view path, std::span<const RecipeType> types);

/// STEM.png, and STEM.bright.png or its removal.
FileSet artworkFiles(const std::string& stem, const Artwork& artwork);

} // namespace diorama
