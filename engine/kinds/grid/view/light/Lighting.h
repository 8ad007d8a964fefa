#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/grid/game/state/World.h"

namespace diorama::grid {

struct CellLight {
    std::uint8_t level = 0;
    /// The lamp that adds most of those that waver: how much of the level it gives, and its `waveOf`.
    std::uint8_t wavering = 0;
    std::uint8_t wave = 0;
    /// Each light's colour times its weight, summed. Only the proportions count.
    glm::vec3 colour{1};
};

/// The ways in which light wavers. 0 is that of cells that flicker, 1 is a pulse, and the rest are flames.
constexpr int waveCount = 8;

/// Whether a level's light blends from cell to cell. That of one which uses nothing new does not.
bool hasSoftLight(const World& world);

/// The light of each cell of an area on the map: what was painted, plus the lamps that are on. Lamplight spreads round
/// corners and through windows, and stops at walls and doors.
Bitmap<CellLight> lightIn(const World& world, const Area& area);

/// Lets the light on the brighter side of each window, and of each door as far as it is open, into the darker side.
void addSpill(const World& world, const Area& area, Bitmap<CellLight>& light);

/// Differs whenever doors and lifts have moved enough to change the light.
std::uint64_t openingsHash(const World& world);

} // namespace diorama::grid
