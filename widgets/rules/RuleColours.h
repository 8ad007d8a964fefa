#pragma once

#include "engine/logic/RuleParser.h"

#include <QColor>

namespace diorama {

/// For the present theme.
QColor colourOf(logic::Role role);
QColor faultColour();
/// Of a rule that has just run.
QColor markColour();

} // namespace diorama
