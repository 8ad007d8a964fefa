#pragma once

#include "io/project/Project.h"
#include "io/project/editor/assets/AssetLinks.h"

namespace diorama {

/// Whether a folder is a template with a look of its own, which takes nothing from the stock library.
bool isWholeGame(const Path& source);

/// The files of the folder `sample` and of the stock library that a new project starts with: its levels, what they and
/// their kinds' tools use, the entity types of those kinds, and what its game.json names. Of a whole game, all its
/// files.
Result<PathSet> templateFiles(const Project& project, const Path& sample);

} // namespace diorama
