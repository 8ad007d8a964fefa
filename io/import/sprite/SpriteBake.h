#pragma once

#include "engine/make/SpriteBaker.h"
#include "io/recipes/Bake.h"

namespace diorama {

/// Every type of recipe, the sprite baker's among them.
std::vector<RecipeType> allRecipeTypes();

/// The path of the model that a NAME.bake.json names: from the recipe's own folder, or else from the project.
std::string modelPathOf(const Recipe& recipe);

/// A model from outside a project, with the files that it refers to.
struct ModelCopy {
    std::string name;
    /// From the project, among `files`.
    std::string path;
    FileSet files;
    Model model;
    std::vector<Message> warnings;
    /// What its recipe needs for it to face the viewer.
    int turn = 0;
};

/// Gathers them for the folder sprites/models/NAME of a project.
Result<ModelCopy> copyOfModel(const Path& file);

} // namespace diorama
