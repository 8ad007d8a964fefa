#pragma once

#include "engine/core/Assets.h"
#include "engine/make/Artwork.h"
#include "io/files/FileSet.h"

#include <span>

namespace diorama {

/// A recipe that is being baked.
struct Recipe {
    Assets& assets;
    /// Its path from the project without the ending, as in "textures/brick". What it makes is named after this.
    std::string stem;
    const Value& content;
};

struct RecipeType {
    std::string_view ending;
    /// The files are named by their paths from the project.
    Result<FileSet> (*bake)(const Recipe&);
    /// Baking a whole folder passes over it: games read such a recipe itself, or designers rework what it made.
    bool onlyWhenNamed = false;
};

/// Those that need no importer. io/import/sprite/SpriteBake.h has the whole list.
std::vector<RecipeType> recipeTypes();
/// Null if the path is not that of a recipe.
const RecipeType* recipeTypeOf(std::string_view path, std::span<const RecipeType> types);
/// What the recipe at `path` makes. Nothing is written.
Result<FileSet> bakeRecipe(Assets& assets, std::string_view path, std::span<const RecipeType> types);

/// STEM.png, and STEM.bright.png or its removal.
FileSet artworkFiles(const std::string& stem, const Artwork& artwork);

} // namespace diorama
