#pragma once

#include "io/merge/ThreeWay.h"

#include <optional>
#include <string>

namespace diorama {

/// One text that holds two, with git's marks around the lines that differ.
std::string withConflictMarks(std::string_view ours, std::string_view theirs);

/// What is left if one side of each conflict is taken. Nothing if the text has no marks, or broken ones.
std::optional<std::string> sideOfConflict(std::string_view text, Side side);
/// The same for what both began from, which git writes only in its styles diff3 and zdiff3.
std::optional<std::string> baseOfConflict(std::string_view text);
/// Whether the marks are those of `withConflictMarks`, whose sides differ only in what is truly disputed.
bool isConflictByMeaning(std::string_view text);

} // namespace diorama
