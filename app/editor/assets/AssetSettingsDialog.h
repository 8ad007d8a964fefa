#pragma once

namespace diorama {

struct Editor;
struct AssetType;

/// The form for the settings that lie beside each asset of a type, such as how a texture moves. It starts with the
/// asset that is on the brush.
void editAssetSettings(Editor& editor, const AssetType& type);

} // namespace diorama
