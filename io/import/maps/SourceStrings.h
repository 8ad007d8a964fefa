#pragma once

#include <string_view>
#include <vector>

namespace diorama {

/// The lines that a program's source has in strings: those of a string that spans lines, and those that are a string
/// each. Whatever lies between them becomes a blank line.
std::vector<std::string_view> stringsInSource(std::string_view text);

} // namespace diorama
