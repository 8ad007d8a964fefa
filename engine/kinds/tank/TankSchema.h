#pragma once

#include "engine/world/Schema.h"

#include <array>

namespace diorama::tank {

constexpr std::string_view kindId = "tank";
constexpr std::string_view staticObjectClass = "StaticObject";
constexpr std::string_view pointClass = "Point";
/// The setting that holds the Blocks: section, as a health for each material's name.
constexpr std::string_view blocksSetting = "Blocks";

/// What rules call the things that no line places: the base, the enemies in the order of `enemyTypes`, and the bonuses
/// in the order of theirs. Each tank that the mission brings bears `arrivalsName`.
constexpr std::string_view baseType = "base";
constexpr std::array<std::string_view, 4> enemyNames{"grunt", "scout", "sniper", "heavy"};
constexpr std::array<std::string_view, 5> bonusNames{"star", "shield", "clock", "bomb", "life"};
constexpr std::string_view arrivalsName = "enemies";

constexpr int blockSize = 2;
constexpr int mostBlockHealth = 100'000;
/// No object lies further than this from the origin along any axis.
constexpr int worldReach = 4096;

/// What a Point is for, in the order of its "role" choices.
enum class Role : std::uint8_t { PlayerStart, EnemySpawn, BonusSpawn, Base, Goal, Marker, Unknown };

/// The tags are its settings. A class's properties come in the order of their fields in a line, and then its name.
const Schema& tankSchema();
/// Those that rules can name, though they are not classes of the file.
std::vector<EntityType> typesInPlay();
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
