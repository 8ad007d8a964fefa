#pragma once

#include "engine/world/Schema.h"

namespace diorama::tank {

constexpr std::string_view kindId = "tank";
constexpr std::string_view staticObjectClass = "StaticObject";
constexpr std::string_view pointClass = "Point";
/// The setting that holds the Blocks: section, as a health for each material's name.
constexpr std::string_view blocksSetting = "Blocks";

constexpr int blockSize = 2;
constexpr int mostBlockHealth = 100'000;
/// No object lies further than this from the origin along any axis.
constexpr int worldReach = 4096;

/// What a Point is for, in the order of its "role" choices.
enum class Role : std::uint8_t { PlayerStart, EnemySpawn, BonusSpawn, Base, Goal, Unknown };

/// The tags are its settings. A class's properties come in the order of their fields in a line.
const Schema& tankSchema();
/// Blocks' cells, with a corner at the origin.
const std::shared_ptr<const Surface>& tankSurface();

/// One of a StaticObject's properties.
const PropertySpec& objectField(std::string_view key);
/// Not for `Role::Unknown`.
const Choice& choiceOf(Role role);
Role roleOf(const Entity& entity);
Entity makePoint(Role role, glm::dvec3 position);
/// In degrees about X, Y and Z.
glm::dvec3 rotationOf(const Entity& entity);

} // namespace diorama::tank
