#pragma once

#include "engine/logic/Rule.h"

namespace diorama::logic {

/// Text that parses to the same rule.
std::string writeRule(const Rule& rule);
std::string writeOperand(const Operand& operand);
/// In quotes if it needs them.
std::string writeName(std::string_view name);
std::string writeText(std::string_view text);

} // namespace diorama::logic
