#pragma once

#include <cstddef>

/// Input past these is refused before anything large is allocated. docs/formats.md states them for users.
namespace diorama::limits {

constexpr int mapSide = 4096;
constexpr int planetFrequency = 128;
constexpr std::size_t entities = 1'000'000;
constexpr int imageSide = 16'384;
constexpr int nesting = 64;
/// For one file, and for what one compressed stream unpacks to.
constexpr std::size_t fileBytes = std::size_t{1} << 30;

} // namespace diorama::limits
