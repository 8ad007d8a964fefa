#pragma once

#include "engine/core/Assets.h"
#include "io/files/editor/FileSet.h"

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

} // namespace diorama
