#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Names what a saved game holds of a battle: all that does not follow from its level. Reading takes a battle that
/// has just begun. If the level has since put something where a tank stood, the tank moves to the nearest free place.
void visitBattleState(StateFields& fields, Battle& battle);

} // namespace diorama::tank
