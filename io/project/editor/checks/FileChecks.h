#pragma once

#include "engine/core/Assets.h"
#include "io/project/editor/checks/Finding.h"

/// Checks of a project's small files, whether or not a level uses them.
namespace diorama {

/// Files and folders whose names differ only in case, of which a game can hold just one.
std::vector<Finding> checkLetterCase(Assets& assets);
/// entities/*.json.
std::vector<Finding> checkDefinitions(Assets& assets);
/// The *.sprite.json in sprites/.
std::vector<Finding> checkSpriteFiles(Assets& assets);
/// The settings that lie beside assets, such as a texture's motion.
std::vector<Finding> checkAssetSettings(Assets& assets);

} // namespace diorama
