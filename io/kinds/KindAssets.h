#pragma once

#include "io/kinds/AssetType.h"
#include "io/recipes/Recipe.h"

#include <span>

namespace diorama {

/// The files that one kind of world brings. Its importers need Qt, and so are listed apart, as `KindImports`.
struct KindAssets {
    std::vector<AssetType> types;
    std::vector<RecipeType> recipes;
};

std::span<const KindAssets> allKindAssets();

} // namespace diorama
