#include "engine/kinds/grid/game/Belongings.h"

#include "engine/kinds/grid/game/Counters.h"

#include <algorithm>

namespace diorama::grid {
namespace {

std::vector<std::string> supplyCounters(const GameState& game) {
    std::vector<std::string> names{"armour", "ammo"};
    for (const Definition* weapon : game.weapons()) {
        for (int number = 0; number < weapon->attackCount(); ++number) {
            names.push_back(weapon->attackAt(number).ammoCounter);
        }
    }
    std::erase_if(names, [&](const std::string& name) { return game.rules.program().counter(name) == nullptr; });
    return names;
}

} // namespace

Properties belongingsOf(const GameState& game) {
    Properties counters;
    for (const std::string& name : supplyCounters(game)) {
        counters.set(name, counterOf(game, name));
    }
    Value::List weapons;
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        if (game.player.has(weapon)) {
            weapons.emplace_back(game.weapons()[weapon]->key);
        }
    }
    return {{"counters", counters},
            {"health", game.player.health},
            {"in_hand", game.player.weapon != nothing ? game.weapons()[game.player.weapon]->key : ""},
            {"weapons", weapons}};
}

void takeBelongings(Tick& tick, const Properties& belongings) {
    GameState& game = tick.game;
    if (belongings["health"].isNumber()) {
        game.player.health = std::max(1, std::min(belongings["health"].integer(), mostOf(game, "health")));
    }
    for (const auto& counter : belongings["counters"].object()) {
        setCounter(tick, counter.first, counter.second.integer());
    }
    Value::List weapons = belongings["weapons"].list();
    weapons.push_back(belongings["in_hand"]);
    for (const Value& key : weapons) {
        for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
            if (game.weapons()[weapon]->key == key.text()) {
                game.player.arm(weapon);
            }
        }
    }
}

std::vector<Score> scoresOf(const GameState& game) {
    Tally full = game.added;
    for (const PlacedEntity& entity : game.world.entities().all()) {
        full.kills += entity.role() == Role::Enemy ? 1 : 0;
        full.treasures += entity.type->treasure ? 1 : 0;
    }
    return {{"kills", Message::tr("Enemies"), game.tally.kills, full.kills},
            {"secrets", Message::tr("Secrets"), game.tally.secrets,
             static_cast<int>(game.world.terrain().secrets().size())},
            {"treasures", Message::tr("Treasure"), game.tally.treasures, full.treasures}};
}

} // namespace diorama::grid
