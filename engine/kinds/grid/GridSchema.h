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
/// For weapons, from 1.
constexpr int slotCount = 6;

/// The bits of the `flags` layer.
namespace flag {
constexpr CellValue secret = 1;
constexpr CellValue hurts = 2;
constexpr CellValue sky = 4;
constexpr CellValue flicker = 8;
constexpr CellValue pushWall = 16;
constexpr CellValue blocksMovement = 32;
constexpr CellValue blocksEnemies = 64;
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
