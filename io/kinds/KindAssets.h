#pragma once

#include "io/kinds/AssetType.h"
#include "io/kinds/OversizedPicture.h"
#include "io/recipes/Recipe.h"

#include <span>

namespace diorama {

/// The files that one kind of world brings. Its importers need Qt, and so are listed apart, as `KindImports`.
struct KindAssets {
    std::vector<AssetType> types;
    std::vector<RecipeType> recipes;
    /// Is given levels of every kind. `Kind::loadAssets` asks once for each file of each picture that it returns.
    std::vector<OversizedPicture> (*oversizedPictures)(const Level& level, Assets& assets) = nullptr;
};

std::span<const KindAssets> allKindAssets();

} // namespace diorama
