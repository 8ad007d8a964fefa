#pragma once

#include "engine/world/Schema.h"

#include <algorithm>

namespace diorama::grid {

/// A cell's light, from 0 (dark).
constexpr int brightestLight = 31;
/// In cells.
constexpr int longestLampReach = 12;
constexpr int largestTriggerSide = 32;
constexpr int longestSlide = 16;
constexpr int longestSoundReach = 32;
/// For weapons, from 1.
constexpr int slotCount = 6;

/// Heights are in eighths of a wall.
constexpr int wallHeight = 8;
constexpr int lowestHeight = -32;
constexpr int highestHeight = 95;
constexpr int highestStep = 3;
constexpr int leastHeadroom = 6;

/// What `floor_height` or `ceiling_height` holds for a height, which is kept in range.
constexpr CellValue heightValue(int eighths) {
    return static_cast<CellValue>(std::clamp(eighths, lowestHeight, highestHeight) - lowestHeight);
}

/// How much gets through a wall or a door: nothing; sight, shots and noise; or sight alone.
enum class Transparency : std::uint8_t { Solid, Bars, Glass };
enum class Slide : std::uint8_t { Aside, Up, Down };
enum class Waver : std::uint8_t { Steady, Pulse, Flicker };

/// These three read the property of that name, and give `usual` if it makes no choice.
Transparency transparencyIn(const Properties& values, Transparency usual = {});
Slide slideIn(const Properties& values, Slide usual = {});
Waver waverIn(const Properties& values);

/// The colours that light can be painted in, by their value in the layer `tint`. The first is white.
const std::vector<Choice>& tints();

/// The bits of the `flags` layer.
namespace flag {
constexpr CellValue secret = 1;
constexpr CellValue hurts = 2;
constexpr CellValue sky = 4;
constexpr CellValue flicker = 8;
constexpr CellValue pushWall = 16;
constexpr CellValue blocksMovement = 32;
constexpr CellValue blocksEnemies = 64;
/// These two make the cell's wall, or its thin walls, see-through.
constexpr CellValue bars = 128;
constexpr CellValue glass = 256;
constexpr CellValue water = 512;
} // namespace flag

/// A cell's sides, clockwise from the map's right, so that side n lies at n × 90°.
constexpr int sideCount = 4;
constexpr std::array<glm::ivec2, sideCount> sideSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr std::array<std::string_view, sideCount> sideNames{"east", "south", "west", "north"};
/// The layers that give one face of a wall a texture of its own.
constexpr std::array<std::string_view, sideCount> faceLayers{"face_east", "face_south", "face_west", "face_north"};

/// The side with this name among `sideNames` or `faceLayers`, if there is one.
inline std::optional<int> sideNamed(std::string_view name, const std::array<std::string_view, sideCount>& names) {
    const auto side = static_cast<int>(std::find(names.begin(), names.end(), name) - names.begin());
    return side < sideCount ? std::optional(side) : std::nullopt;
}

constexpr int opposite(int side) {
    return (side + 2) % sideCount;
}

/// Red, green and blue. A set of keys has bit n for choice n.
const std::vector<Choice>& keyColours();
/// The counter of each.
constexpr std::array<std::string_view, 3> keyCounters{"key_red", "key_green", "key_blue"};

/// What a pickup can give for a time, in the order of `Power`.
const std::vector<Choice>& powers();

/// What is built in. The names in a layer of textures are paths from the project, as in "textures/sandstone.png".
const Schema& gridSchema();
/// What entities/NAME.json can define, with the keys of such a file.
const std::vector<EntityType>& definitionRoles();
/// What can be set on one placed entity of a defined type.
std::vector<PropertySpec> placedProperties(std::string_view role);

} // namespace diorama::grid
