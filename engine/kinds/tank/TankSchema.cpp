#include "engine/kinds/tank/TankSchema.h"

#include "engine/world/SquareGrid.h"

namespace diorama::tank {
namespace {

PropertySpec fileIn(std::string folder, std::string key, Message label, std::vector<std::string> endings,
                    std::string fallback = {}) {
    PropertySpec spec = PropertySpec::asset(std::move(key), std::move(label), std::move(folder), std::move(endings),
                                            std::move(fallback));
    spec.relativeToFolder = true;
    return spec;
}

std::vector<PropertySpec> tags() {
    return {
        fileIn("textures/tank/sky", "Sky", Message::tr("Sky"), {".tex", ".png"}, "sunny.tex"),
        fileIn("textures/tank/ground", "Ground", Message::tr("Ground"), {".tex", ".png"}, "grass.tex"),
        PropertySpec::choice("Weather", Message::tr("Weather"),
                             {{"Sunny", Message::tr("Sunny")},
                              {"Rainy", Message::tr("Rainy")},
                              {"Thunderstorm", Message::tr("Thunderstorm")}}),
        PropertySpec::choice("TaskScript", Message::tr("Mission"),
                             {{"GenericTask", Message::tr("Destroy the tanks")},
                              {"DefenceTask", Message::tr("Defend the base")},
                              {"ReachGoalTask", Message::tr("Reach the goal")}}),
        PropertySpec::integer("TargetTankCount", Message::tr("Tanks to destroy"), 10, 1, 9999),
        PropertySpec::integer("DefenceTime", Message::tr("Seconds to defend"), 90, 1, 1200),
        PropertySpec::real("DifficultyMultiplier", Message::tr("Difficulty"), 1, 0.1, 10),
        PropertySpec::rules(),
    };
}

std::vector<PropertySpec> afterRotation(std::vector<PropertySpec> fields) {
    fields.insert(fields.begin(), {PropertySpec::angle("rx", Message::tr("Rotation X")),
                                   PropertySpec::angle("ry", Message::tr("Rotation Y")),
                                   PropertySpec::angle("rz", Message::tr("Rotation Z"))});
    fields.push_back(PropertySpec::name());
    return fields;
}

const PropertySpec& roleSpec() {
    static const PropertySpec spec = PropertySpec::choice("role", Message::tr("Role"),
                                                          {{"PlayerStart", Message::tr("Player start")},
                                                           {"EnemySpawn", Message::tr("Enemy spawn")},
                                                           {"BonusSpawn", Message::tr("Bonus spawn")},
                                                           {"Base", Message::tr("Base")},
                                                           {"Goal", Message::tr("Goal")},
                                                           {"Marker", Message::tr("Marker")}});
    return spec;
}

} // namespace

const Schema& tankSchema() {
    static const Schema schema{tags(),
                               {},
                               {{std::string(staticObjectClass),
                                 Message::tr("Object"),
                                 {},
                                 afterRotation({PropertySpec::flag("collides", Message::tr("Collides"), true),
                                                fileIn("mesh", "mesh", Message::tr("Mesh"), {".mdl", ".obj"}),
                                                fileIn("materials", "material", Message::tr("Material"), {".mtl"}),
                                                PropertySpec::flag("cullable", Message::tr("Cullable"), true)}),
                                 false,
                                 {"entered", "left", "hurt", "died", "fired"},
                                 {"open", "close", "fire", "remove"}},
                                {std::string(pointClass),
                                 Message::tr("Point"),
                                 {},
                                 afterRotation({roleSpec()}),
                                 false,
                                 {"entered", "left", "hurt", "died", "fired"},
                                 {"fire", "remove"}}}};
    return schema;
}

std::vector<EntityType> typesInPlay() {
    const std::array<Message, enemyNames.size()> enemies{Message::tr("Grunt"), Message::tr("Scout"),
                                                         Message::tr("Sniper"), Message::tr("Heavy")};
    const std::array<Message, bonusNames.size()> bonuses{
        Message::tr("Star"), Message::tr("Shield"), Message::tr("Clock"), Message::tr("Bomb"), Message::tr("Life")};
    const EntityType tank{.key = std::string(arrivalsName),
                          .label = Message::tr("Enemies"),
                          .events = {"hurt", "died", "fired"},
                          .actions = {"fire", "remove", "teleport"}};
    const EntityType bonus{.key = {}, .label = {}, .events = {"taken", "fired"}, .actions = {"fire", "remove"}};
    std::vector<EntityType> types{
        {.key = std::string(baseType), .label = Message::tr("Base"), .events = tank.events, .actions = {"fire"}}, tank};
    const auto addSpawning = [&](EntityType type, std::string_view key, const Message& label) {
        type.key = key;
        type.label = label;
        type.spawns = true;
        types.push_back(std::move(type));
    };
    for (std::size_t index = 0; index < enemies.size(); ++index) {
        addSpawning(tank, enemyNames[index], enemies[index]);
    }
    for (std::size_t index = 0; index < bonuses.size(); ++index) {
        addSpawning(bonus, bonusNames[index], bonuses[index]);
    }
    return types;
}

const std::shared_ptr<const Surface>& tankSurface() {
    constexpr int side = 2 * worldReach / blockSize;
    static const std::shared_ptr<const Surface> surface =
        std::make_shared<SquareGrid>(side, side, blockSize, glm::vec2(-worldReach));
    return surface;
}

const PropertySpec& objectField(std::string_view key) {
    const std::vector<PropertySpec>& fields = tankSchema().entityType(staticObjectClass)->properties;
    return *std::find_if(fields.begin(), fields.end(), [&](auto& spec) { return spec.key == key; });
}

const Choice& choiceOf(Role role) {
    return roleSpec().choices[static_cast<std::size_t>(role)];
}

Role roleOf(const Entity& entity) {
    const std::vector<Choice>& roles = roleSpec().choices;
    for (std::size_t index = 0; entity.type == pointClass && index < roles.size(); ++index) {
        if (roles[index].key == entity.properties["role"].text()) {
            return static_cast<Role>(index);
        }
    }
    return Role::Unknown;
}

Entity makePoint(Role role, glm::dvec3 position) {
    return {newEntityId(), std::string(pointClass), position, {{"role", choiceOf(role).key}}};
}

glm::dvec3 rotationOf(const Entity& entity) {
    return {entity.properties["rx"].number(), entity.properties["ry"].number(), entity.properties["rz"].number()};
}

} // namespace diorama::tank
