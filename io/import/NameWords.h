#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Reading meaning into the names that people give things.
namespace diorama {

using Words = std::vector<std::string>;

/// In lower case: "RedDoor_02" gives red, door and 02.
Words wordsOfName(std::string_view name);
/// Whether one of `words` is among the space-separated `wanted`, or is its plural.
bool mentions(std::span<const std::string> words, std::string_view wanted);
/// Fit for a file of a project on any system, and for the tank game's formats, which cannot hold a space.
std::string safeAssetName(std::string_view name);

} // namespace diorama
