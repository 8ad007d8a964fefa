#include "engine/kinds/tank/TankSchema.h"

#include "engine/kinds/tank/text/Words.h"
#include "engine/play/Difficulty.h"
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

PropertySpec wavesSpec() {
    return PropertySpec::records(std::string(waveTag), Message::tr("Waves"),
                                 {PropertySpec::text("type", Message::tr("Type"), std::string(anyType)),
                                  PropertySpec::integer("count", Message::tr("Tanks"), 1, 1, 999),
                                  PropertySpec::text("at", Message::tr("From the point")),
                                  PropertySpec::flag("clear", Message::tr("Once the field is clear")),
                                  PropertySpec::counter("after", Message::tr("Once a counter is set")),
                                  PropertySpec::real("wait", Message::tr("Seconds to wait"), 0, 0, 1200),
                                  PropertySpec::text("bonus", Message::tr("Bonus")),
                                  PropertySpec::integer("carrier", Message::tr("Carried by number"), 0, 0, 999),
                                  PropertySpec::text("name", Message::tr("Name")), difficultiesSpec()});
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
                              {"ReachGoalTask", Message::tr("Reach the goal")},
                              {"RulesTask", Message::tr("Won by a rule")},
                              {"VersusTask", Message::tr("Two rivals")}}),
        PropertySpec::text(std::string(objectiveTag), Message::tr("Objective")),
        PropertySpec::integer("TargetTankCount", Message::tr("Tanks to destroy"), 10, 1, 9999),
        PropertySpec::integer("DefenceTime", Message::tr("Seconds to defend"), 90, 1, 1200),
        PropertySpec::real("DifficultyMultiplier", Message::tr("Difficulty"), 1, 0.1, 10),
        PropertySpec::integer("TanksAtOnce", Message::tr("Tanks at once"), 0, 0, 30),
        wavesSpec(),
        PropertySpec::rules(),
    };
}

std::vector<PropertySpec> afterRotation(std::vector<PropertySpec> fields) {
    fields.insert(fields.begin(), {PropertySpec::angle("rx", Message::tr("Rotation X")),
                                   PropertySpec::angle("ry", Message::tr("Rotation Y")),
                                   PropertySpec::angle("rz", Message::tr("Rotation Z"))});
    fields.push_back(PropertySpec::name());
    fields.push_back(difficultiesSpec());
    return fields;
}

const PropertySpec& roleSpec() {
    static const PropertySpec spec = PropertySpec::choice("role", Message::tr("Role"),
                                                          {{"PlayerStart", Message::tr("Player start")},
                                                           {"EnemySpawn", Message::tr("Enemy spawn")},
                                                           {"BonusSpawn", Message::tr("Bonus spawn")},
                                                           {"Base", Message::tr("Base")},
                                                           {"Goal", Message::tr("Goal")},
                                                           {"SecondStart", Message::tr("Second player")},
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
                                 {"fire", "remove"}},
                                {std::string(tankClass),
                                 Message::tr("Tank"),
                                 {},
                                 afterRotation({PropertySpec::text("type", Message::tr("Type"))}),
                                 false,
                                 {"hurt", "died", "fired", "arrived"},
                                 {"fire", "remove", "teleport", "move"}},
                                {std::string(bonusClass),
                                 Message::tr("Bonus"),
                                 {},
                                 afterRotation({PropertySpec::text("type", Message::tr("Type"))}),
                                 false,
                                 {"taken", "fired"},
                                 {"fire", "remove"}}}};
    return schema;
}

const logic::Vocabulary& tankVocabulary() {
    static const logic::Vocabulary words = [] {
        logic::Vocabulary own = logic::Vocabulary::common();
        own.events.push_back({"arrived", Message::tr("It has got to where a rule moved it")});
        return own;
    }();
    return words;
}

const PropertySpec& specWithKey(const std::vector<PropertySpec>& specs, std::string_view key) {
    return *std::find_if(specs.begin(), specs.end(), [&](const PropertySpec& spec) { return spec.key == key; });
}

std::size_t choiceIndex(const std::vector<PropertySpec>& specs, std::string_view key, const Properties& values) {
    const PropertySpec& spec = specWithKey(specs, key);
    const auto isChosen = [&](const Choice& choice) { return choice.key == spec.in(values).text(); };
    return std::find_if(spec.choices.begin(), spec.choices.end(), isChosen) - spec.choices.begin();
}

const std::shared_ptr<const Surface>& tankSurface() {
    constexpr int side = 2 * worldReach / blockSize;
    static const std::shared_ptr<const Surface> surface =
        std::make_shared<SquareGrid>(side, side, blockSize, glm::vec2(-worldReach));
    return surface;
}

const PropertySpec& objectField(std::string_view key) {
    return specWithKey(tankSchema().entityType(staticObjectClass)->properties, key);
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
