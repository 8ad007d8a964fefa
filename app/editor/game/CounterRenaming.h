#pragma once

#include "engine/logic/editor/RuleRenaming.h"

namespace diorama {

class LevelSession;
class Workspace;

/// Renames counters in all the project's files, as one undo step, and in each open level as one of its own.
Result<> renameCountersEverywhere(Workspace& workspace, const logic::NewNames& names);

/// Renames a counter of a level: there alone, or everywhere if the game or a definition has it too. Refuses a name that
/// is taken, and a counter that is built in.
Result<> renameCounter(Workspace& workspace, LevelSession& session, const std::string& from, std::string_view typed);

} // namespace diorama
