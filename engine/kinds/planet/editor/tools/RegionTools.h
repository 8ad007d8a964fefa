#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama::planet {

/// Selects vertices and what stands on them, and drags them elsewhere.
ToolSpec selectTool();
/// Places pins and props.
ToolSpec placeTool();
/// Tells the Kit view of the piece that is clicked, through the brush's option of this name.
constexpr const char* pieceOption = "piece";
ToolSpec pieceTool();
/// Those that turn and flip the selection.
std::vector<LevelCommand> turningCommands();

} // namespace diorama::planet
