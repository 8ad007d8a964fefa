#pragma once

#include "engine/core/Message.h"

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
/// "walk_fast" for walk and fast.
std::string joinedWords(std::span<const std::string> words);

/// Such keys put "stage-2" before "stage-10".
std::string naturalKey(std::string_view name);

/// Adds a warning whose %1 lists the names, each once. Does nothing if there are none.
void warnOf(std::vector<Message>& warnings, const Message& text, std::span<const std::string> names);

/// Fit for a file of a project on any system, and for the tank game's formats, which cannot hold a space.
std::string safeAssetName(std::string_view name);

} // namespace diorama
