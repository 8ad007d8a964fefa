#include "engine/kinds/tank/game/TypesInUse.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/game/Mission.h"
#include "engine/logic/Program.h"

namespace diorama::tank {

std::vector<std::string> typesInUse(const Definitions& types, const Properties& settings, const Value& game,
                                    const std::vector<std::string>& placed) {
    std::vector<std::string> keys;
    const auto add = [&](const std::string& key) {
        if (!key.empty() && key != anyType && std::find(keys.begin(), keys.end(), key) == keys.end()) {
            keys.push_back(key);
        }
    };
    const auto addSpawned = [&](const Value& rules) {
        for (const std::string& rule : logic::ruleTexts(rules)) {
            for (const logic::Mention& mention : logic::parseRule(rule, tankVocabulary()).mentions) {
                // The game's rules may spawn what only another kind of level has.
                if (mention.role == logic::Role::EntityType && types.tankOrBonus(mention.text) != nullptr) {
                    add(mention.text);
                }
            }
        }
    };
    const auto addMadeBy = [&](const Type& type) {
        for (const Drop& drop : type.drops) {
            add(drop.type);
        }
        addSpawned(type.rules);
    };
    add("grunt"); // It comes when chance has nothing to draw.
    for (const TankType& type : types.tanks()) {
        add(type.early + type.late > 0 ? type.key : "");
    }
    for (const BonusType& type : types.bonuses()) {
        add(type.share > 0 ? type.key : "");
    }
    for (const BlockType& type : types.blocks()) {
        addMadeBy(type);
    }
    for (const Wave& wave : Mission::of(settings).waves) {
        add(wave.type);
        add(wave.bonus);
    }
    std::for_each(placed.begin(), placed.end(), add);
    addSpawned(settings[logic::rulesKey]);
    addSpawned(game[logic::rulesKey]);
    addMadeBy(types.player());
    addMadeBy(types.base());
    for (std::size_t index = 0; index < keys.size(); ++index) { // NOLINT(modernize-loop-convert): the list grows
        if (const Type* type = types.tankOrBonus(keys[index])) {
            addMadeBy(*type);
        }
    }
    return keys;
}

std::vector<std::string> placedTypes(const Entities& entities) {
    std::vector<std::string> keys;
    for (const Entity& entity : entities) {
        if (entity.type == tankClass || entity.type == bonusClass) {
            keys.push_back(lowerCase(entity.properties["type"].text()));
        }
    }
    return keys;
}

} // namespace diorama::tank
