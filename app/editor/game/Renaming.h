#pragma once

#include "engine/logic/editor/Naming.h"

class QWidget;

namespace diorama {

class LevelSession;
class Workspace;

/// Renames in all the project's files and open levels, as one undo step.
Result<> renameEverywhere(Workspace& workspace, const logic::Renaming& renaming);

/// Gives entities of the current level a name. If the game's or a type's rules use their old one, asks whether those
/// and all other levels are to follow.
void renameEntities(QWidget* parent, Workspace& workspace, const std::set<EntityId>& ids, const std::string& name);

/// Renames a counter of a level: there alone, or everywhere if the game or a definition has it too. Refuses a name that
/// is taken, and a counter that is built in.
Result<> renameCounter(Workspace& workspace, LevelSession& session, const std::string& from, std::string_view typed);

} // namespace diorama
