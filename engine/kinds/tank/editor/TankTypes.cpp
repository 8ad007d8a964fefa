#include "engine/kinds/tank/editor/TankTypes.h"

#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/kinds/tank/types/Definitions.h"
#include "engine/kinds/tank/types/Roles.h"

#include <algorithm>

namespace diorama::tank {

namespace {

/// What a designer sets most comes first, where the inspector shows it without scrolling.
void putInOrderOfUse(std::vector<PropertySpec>& specs) {
    constexpr std::array<std::string_view, 8> order{"role", "type",     "name",     "ry",
                                                    "mesh", "material", "collides", "difficulties"};
    std::ranges::stable_sort(specs, {}, [&](const PropertySpec& spec) { return std::ranges::find(order, spec.key); });
}

} // namespace

Schema schemaWithTypes(Assets& assets) {
    const Definitions types(assets);
    Schema schema = tankSchema();
    for (EntityType& placed : schema.entityTypes) {
        putInOrderOfUse(placed.properties);
    }
    const auto add = [&](const Type& type, std::string_view placingClass, const EntityType& role) {
        auto& fields = std::ranges::find(schema.entityTypes, placingClass, &EntityType::key)->properties;
        std::ranges::find(fields, "type", &PropertySpec::key)->choices.push_back({type.key, labelOf(type)});
        schema.entityTypes.push_back({type.key, labelOf(type), {}, {}, false, role.events, role.actions, true});
    };
    const EntityType& tank = definitionRoles()[0];
    schema.entityTypes.push_back({.key = std::string(baseType),
                                  .label = Message::tr("Base"),
                                  .events = {"hurt", "died", "fired"},
                                  .actions = {"fire"}});
    schema.entityTypes.push_back({.key = std::string(arrivalsName),
                                  .label = Message::tr("Enemies"),
                                  .events = tank.events,
                                  .actions = tank.actions});
    for (const TankType& type : types.tanks()) {
        if (type.side < Side::Player) {
            add(type, tankClass, tank);
        }
    }
    for (const BonusType& type : types.bonuses()) {
        add(type, bonusClass, definitionRoles()[1]);
    }
    const std::map<std::string, Message> hints{
        {"Objective", Message::tr("Shown throughout the level. {radars} shows that counter.")},

        {"TanksAtOnce", Message::tr("With 0, it follows from the difficulty.")}};
    for (PropertySpec& tag : schema.settings) {
        tag.hint = hints.contains(tag.key) ? hints.at(tag.key) : tag.hint;
        if (tag.key == "TargetTankCount") {
            tag.idleCases.push_back({std::string(waveTag), {}});
        }
        for (const Choice& task : specWithKey(schema.settings, "TaskScript").choices) {
            if ((tag.key == "TargetTankCount" && task.key != "GenericTask") ||
                (tag.key == "DefenceTime" && task.key != "DefenceTask")) {
                tag.idleCases.push_back({"TaskScript", task.key});
            }
        }
    }
    return schema;
}

Result<std::map<std::string, std::string>> completeType(const std::string& key, Properties& definition,
                                                        Assets& assets) {
    Definitions types(assets);
    std::map<std::string, std::string> files;
    const std::string own = key + ".mtl";
    if (definition["role"] == Value("block") &&
        !(definition["material"].text().empty() && assets.exists("materials/" + own))) {
        const std::string chosen = definition["material"].text().empty()
                                       ? materialBeside(definition["mesh"].text(), assets)
                                       : definition["material"].text();
        const BlockType* other = types.blockOf(materialName(chosen));
        const bool isShared = chosen == paintMaterial || (other != nullptr && other->key != key);
        if (isShared && assets.exists("materials/" + own)) {
            return fail(Message::tr("there is a file of this name already"), "materials/" + own);
        }
        if (isShared) {
            DIORAMA_TRY(bytes, assets.bytes("materials/" + chosen));
            files["materials/" + own] = *bytes;
        }
        definition.set("material", isShared ? own : chosen);
    }
    DIORAMA_CHECK(types.define(key, definition, &assets));
    return files;
}

std::vector<EntityType> rolesForForms() {
    const Message tendency = Message::tr("How readily it does this, beside the other two.");
    const Message share =
        Message::tr("How often it is drawn by chance, beside the others. With 0 it comes only where it is named.");
    const std::map<std::string, Message> hints{
        {"health", Message::tr("A usual shot takes 100.")},
        {"material", Message::tr("With none, it has that of its mesh.")},
        {"speed", Message::tr("In units a second. A block is 2 units wide.")},
        {"barrels", Message::tr("With 0 it has no gun.")},
        {"fit", Message::tr("Scales it to its size, and stands it on the ground.")},
        {"turn", Message::tr("Turn it until it faces the arrow.")},
        {"roams", tendency},
        {"hunts", tendency},
        {"raids", tendency},
        {"early", share},
        {"late", share},
        {"share", share}};
    std::vector<EntityType> roles = definitionRoles();
    for (EntityType& role : roles) {
        for (PropertySpec& spec : role.properties) {
            spec.hint = hints.contains(spec.key) ? hints.at(spec.key) : spec.hint;
            const auto onlyWith = [&](std::string_view key, std::initializer_list<std::string_view> values) {
                for (const Choice& choice : specWithKey(role.properties, key).choices) {
                    if (std::ranges::count(values, choice.key) == 0) {
                        spec.idleCases.push_back({std::string(key), choice.key});
                    }
                }
            };
            constexpr std::array<std::string_view, 7> ofEnemies{"boss",  "score", "roams", "hunts",
                                                                "raids", "early", "late"};
            if (role.key == "tank" && std::ranges::count(ofEnemies, spec.key) > 0) {
                onlyWith("side", {"enemy"});
            } else if (role.key == "bonus" && spec.key == "seconds") {
                onlyWith("power", {"shield", "freeze", "fortify"});
            } else if (role.key == "block" && spec.key == "speed") {
                onlyWith("acts_as", {"conveyor"});
            } else if (role.key == "block" && spec.key.ends_with("health")) {
                onlyWith("acts_as", {"wall"});
            } else if (role.key == "block" && (spec.key == "blast" || spec.key == "damage" || spec.key == "drops")) {
                onlyWith("acts_as", {"wall", "mine"});
            }
        }
    }
    return roles;
}

} // namespace diorama::tank
