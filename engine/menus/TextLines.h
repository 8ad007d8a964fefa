#pragma once

#include "engine/core/Typeface.h"

#include <vector>

namespace diorama {

/// Breaks at line ends, spaces and break marks, and within a word only if it must. `width` is in dots.
std::vector<std::string> wrapText(const Typeface& typeface, std::string_view text, float width);
/// Cut short, with dots, if it is wider than `width` dots.
std::string elided(const Typeface& typeface, std::string text, float width);
/// "3:07".
std::string clockText(int ticks);

} // namespace diorama
