#pragma once

#include "engine/core/Assets.h"
#include "io/kinds/AssetType.h"

namespace diorama {

/// Those that all kinds share, and then each kind's own.
const std::vector<AssetType>& allAssetTypes();
/// Null if the path, from a project, is not that of an asset. A mask or a sprite's sheet counts as a picture.
const AssetType* assetTypeOf(std::string_view path);
/// Whether a file is a mask, a recipe or a part of an asset, and so not one to be listed or chosen by itself.
bool isCompanion(Assets& assets, std::string_view path);

} // namespace diorama
