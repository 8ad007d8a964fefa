#pragma once

#include "engine/logic/Vocabulary.h"
#include "engine/world/Schema.h"

#include <array>

namespace diorama::tank {

constexpr std::string_view kindId = "tank";
constexpr std::string_view staticObjectClass = "StaticObject";
constexpr std::string_view pointClass = "Point";
constexpr std::string_view tankClass = "Tank";
constexpr std::string_view bonusClass = "Bonus";
/// The setting that holds the Health tags and the Blocks: section, as a health for each material's name.
constexpr std::string_view blocksSetting = "Blocks";

/// What rules call the base, and each tank that the mission brings unless its wave has a name.
constexpr std::string_view baseType = "base";
constexpr std::string_view arrivalsName = "enemies";
/// In place of a tank's or a bonus's type, it leaves that to chance.
constexpr std::string_view anyType = "any";
constexpr std::size_t mostWaves = 500;

constexpr int blockSize = 2;
constexpr int mostBlockHealth = 100'000;
/// No object lies further than this from the origin along any axis.
constexpr int worldReach = 4096;

/// What a Point is for, in the order of its "role" choices.
enum class Role : std::uint8_t { PlayerStart, EnemySpawn, BonusSpawn, Base, Goal, SecondStart, Marker, Unknown };

/// The tags are its settings. A class's properties come in the order of their fields in a line, and then its name.
const Schema& tankSchema();
/// The common words, and the event "arrived".
const logic::Vocabulary& tankVocabulary();

/// One of `specs`, which has it.
const PropertySpec& specWithKey(const std::vector<PropertySpec>& specs, std::string_view key);
/// Which of its choices `values` have for that one.
std::size_t choiceIndex(const std::vector<PropertySpec>& specs, std::string_view key, const Properties& values);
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
