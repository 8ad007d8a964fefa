#pragma once

#include "io/merge/ThreeWay.h"

#include <optional>
#include <string>

namespace diorama {

/// One text that holds two, with git's marks around the lines that differ.
std::string withConflictMarks(std::string_view ours, std::string_view theirs);

/// What is left if one side of each conflict is taken. Nothing if the text has no marks, or broken ones.
std::optional<std::string> sideOfConflict(std::string_view text, Side side);

} // namespace diorama
