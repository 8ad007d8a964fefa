#pragma once

#include "engine/kinds/KindEditor.h"
#include "engine/kinds/tank/text/Words.h"

/// Colouring and completion of a line that holds a rule.
namespace diorama::tank {

/// Of the rule itself, in order.
std::vector<TextSyntax::Token> ruleTokens(const Words& words);
/// What may stand at a byte of the line, past its tag.
std::vector<std::string> ruleCompletions(const Level& level, const Words& words, std::size_t column, Assets& assets);

} // namespace diorama::tank
