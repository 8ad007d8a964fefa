#include "engine/kinds/grid/view/GridReadings.h"

#include "engine/core/Hash.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Weapons.h"

#include <algorithm>
#include <map>
#include <set>

namespace diorama::grid {
namespace {

/// Per cent of what the player starts with.
std::int64_t healthShare(const GameState& game) {
    return std::int64_t{game.player.health} * 100 / std::max(1, game.rules.program().counter("health")->start);
}

Pose facePose(const GameState& game) {
    constexpr int lowHealth = 30;
    const Player& player = game.player;
    if (player.health == 0) {
        return {"dead"};
    }
    if (game.now - player.hurtAt < ticksPerSecond / 3) {
        return {"pain"};
    }
    if (game.now - player.armedAt < ticksPerSecond) {
        return {"grin"};
    }
    const double glance = static_cast<double>(scramble(game.now / 50) % 100) / 100;
    const std::string_view hurt = healthShare(game) > lowHealth ? "hurt" : "dying";
    return {healthShare(game) > 2 * lowHealth ? "healthy" : hurt, glance, Pose::Timing::Fraction};
}

std::shared_ptr<const Image> faceOf(const GameState& game, Art& art) {
    const SpriteFrame* frame = art.spriteFrame(game.world.definitions().player().sprite, facePose(game));
    if (frame == nullptr) {
        return nullptr;
    }
    Image face(frame->size.x, frame->size.y, Colour::rgb(0, 0));
    for (int x = 0; x < face.width; ++x) {
        for (int y = 0; y < face.height; ++y) {
            if (const Texel texel = frame->column(x)[y]; texel != 0) {
                face.at(x, y) = art.shading().palette[static_cast<std::uint8_t>(texel)];
            }
        }
    }
    return std::make_shared<Image>(std::move(face));
}

/// Those of the weapons that the player has, or that lie in the level.
Value::List slotsOf(const GameState& game) {
    // A larger level would be too slow to search in every frame.
    constexpr int mostSearched = 20'000;
    std::map<int, bool> isOwned;
    for (int index = 0; index < std::min(game.world.entityCount(), mostSearched); ++index) {
        if (game.world.entity(index).role() == Role::Weapon) {
            isOwned[game.world.entity(index).type->slot] = false;
        }
    }
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        if (game.player.has(weapon)) {
            isOwned[game.weapons()[weapon]->slot] = true;
        }
    }
    const Definition* inHand = weaponInHand(game);
    Value::List slots;
    for (const auto& slot : isOwned) {
        slots.emplace_back(Value::List{slot.first, slot.second, inHand != nullptr && inHand->slot == slot.first});
    }
    return slots;
}

/// The counter that the weapon in hand is paid from; empty if it is free.
std::string ammoCounterOf(const GameState& game) {
    const Definition* weapon = weaponInHand(game);
    return weapon != nullptr ? weapon->ammoCounter : "ammo";
}

void addWeaponReadings(Properties& readings, const GameState& game, const Message::Translator& translator) {
    constexpr int lowAmmo = 8;
    const Definition* weapon = weaponInHand(game);
    const std::string counter = ammoCounterOf(game);
    const bool isStock = counter.empty() || (counter == "ammo" && game.rules.program().counter(counter)->label.empty());
    const int rounds = counterOf(game, counter);
    readings.set("ammo_label",
                 isStock ? Message::tr("Ammo").text(translator) : translated(translator, labelOf(game, counter)));
    readings.set("ammo_in_hand", counter.empty() ? Value("-") : Value(rounds));
    readings.set("ammo_is_low", counter == "ammo" ? rounds < lowAmmo : weapon != nullptr && !canAfford(game, *weapon));
    readings.set("weapon_name", translated(translator, weapon != nullptr ? weapon->name : ""));
    readings.set("weapon_slot", weapon != nullptr ? weapon->slot : 0);
    readings.set("slots", slotsOf(game));
}

/// The magazine, the armour, and the counters that have a label.
Value::List supplyLines(const GameState& game, const Message::Translator& translator) {
    Value::List lines;
    if (const Definition* weapon = weaponInHand(game); weapon != nullptr && weapon->magazine > 0) {
        const int room = weapon->magazine - game.player.shotsFired[game.player.weapon];
        const int shots =
            weapon->ammoUse > 0 ? std::clamp(counterOf(game, weapon->ammoCounter) / weapon->ammoUse, 0, room) : room;
        lines.emplace_back(std::to_string(shots) + " / " + std::to_string(weapon->magazine));
    }
    if (const int armour = counterOf(game, "armour"); armour > 0) {
        lines.emplace_back(Message::tr("Armour %1").arg(armour).text(translator));
    }
    const std::vector<std::string>& keys = game.world.entities().keys();
    for (const logic::CounterSpec& spec : game.rules.program().counters()) {
        if (!spec.label.empty() && spec.name != "armour" && spec.name != ammoCounterOf(game) &&
            !builtInCounter(game.player, spec.name) && std::find(keys.begin(), keys.end(), spec.name) == keys.end()) {
            lines.emplace_back(translated(translator, spec.label) + " " + std::to_string(counterOf(game, spec.name)));
        }
    }
    return lines;
}

/// The powers with their seconds, and the keys that have no colour.
Value::List heldLines(const GameState& game, const Message::Translator& translator) {
    Value::List lines;
    for (std::size_t power = 0; power < powerCount; ++power) {
        if (const int ticks = game.player.powerEnds[power] - game.now; ticks > 0) {
            lines.emplace_back(powers()[power].label.text(translator) + " " +
                               std::to_string((ticks - 1) / ticksPerSecond + 1));
        }
    }
    const std::vector<std::string>& keys = game.world.entities().keys();
    for (std::size_t number = keyCounters.size(); number < keys.size(); ++number) {
        if ((game.player.keys >> number & 1) != 0) {
            lines.emplace_back(translated(translator, labelOf(game, keys[number])));
        }
    }
    return lines;
}

/// Of the nearest boss that is fighting.
void addBossReadings(Properties& readings, const GameState& game, const Message::Translator& translator) {
    const World& world = game.world;
    int boss = nothing;
    Fixed nearest = AttackSpec::longestRange;
    for (const int index : world.active()) {
        const EntityState& state = world.state(index);
        if (world.entity(index).type->boss && state.isAlive() && state.phase != Phase::Idle &&
            length(state.position - game.player.position) < nearest) {
            boss = index;
            nearest = length(state.position - game.player.position);
        }
    }
    const Definition* type = boss != nothing ? world.entity(boss).type : nullptr;
    readings.set("boss_name", type != nullptr ? translated(translator, type->name.empty() ? " " : type->name) : "");
    readings.set("boss_health", type != nullptr ? type->health - world.state(boss).damageTaken : 0);
    readings.set("boss_health_most", type != nullptr ? type->health : 0);
}

} // namespace

HudContent hudContentOf(const GameState& game, Art& art, const Message::Translator& translator) {
    Properties readings = countersOf(game);
    for (const logic::CounterSpec& spec : game.rules.program().counters()) {
        if (spec.most < logic::CounterSpec().most) {
            readings.set(spec.name + "_most", spec.most);
        }
    }
    readings.set("health_percent", healthShare(game));
    addWeaponReadings(readings, game, translator);
    if (game.outcome == Outcome::Unfinished) {
        Notice notice = game.notice;
        notice.text = translated(translator, notice.text);
        readings.set("notice", game.now < notice.until ? notice.message().text(translator) : "");
        readings.set("supplies", supplyLines(game, translator));
        readings.set("powers", heldLines(game, translator));
        addBossReadings(readings, game, translator);
    }
    return {std::move(readings), faceOf(game, art)};
}

} // namespace diorama::grid
