#pragma once

#include <span>
#include <string>
#include <string_view>

namespace diorama {

/// The one of `known` that `typed` is most likely a slip for, or empty if none is near. Case does not count.
std::string nearestWord(std::string_view typed, std::span<const std::string> known);

} // namespace diorama
