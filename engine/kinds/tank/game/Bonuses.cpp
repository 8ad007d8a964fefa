#include "engine/kinds/tank/game/Bonuses.h"

#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

/// It reaches the middle of each block that touches the base.
Box fortAround(const Unit& base) {
    return base.body().grown(Fixed::from(1.5));
}

void fortify(Battle& battle, int ticks, Events& events) {
    if (battle.base() == nullptr) {
        return;
    }
    battle.ticksFortified = battle.units[1].ticksShielded = ticks;
    battle.obstacles.scenery().forEachIn(fortAround(*battle.base()), [&](const Piece& piece) {
        const Unit* base = battle.base();
        if (piece.block == Block::Solid && !battle.isOccupied(piece.footprint.bounds, base)) {
            battle.obstacles.repair(piece);
        }
    });
    updateFort(battle);
    report(events, SoundId::None, Effect::Glitter, battle.base()->position, 2);
}

void takeBonus(Battle& battle, const BonusType& type, Unit& taker, Events& events) {
    battle.players[taker.player].award(type);
    taker.health = type.repairs ? taker.type->health : taker.health;
    switch (type.power) {
    case BonusType::Power::Shield:
        taker.ticksShielded = type.duration;
        break;
    case BonusType::Power::Freeze:
        battle.ticksFrozen = type.duration;
        break;
    case BonusType::Power::Bomb:
        for (Unit& unit : battle.units) {
            if (unit.type->isCounted() && unit.isAlive() && !unit.isArriving()) {
                hurt(battle, unit, unit.type->isBoss ? 3 * shotDamage : unit.health, events, taker.player);
            }
        }
        break;
    case BonusType::Power::Fortify:
        fortify(battle, type.duration, events);
        break;
    case BonusType::Power::None:
        break;
    }
}

void spawnBonus(Battle& battle, Events& events) {
    ++battle.ticksWithoutBonus;
    if (battle.ticksWithoutBonus > 10 * ticksPerSecond) {
        const Site& site = siteInTurn(battle, battle.sites.bonusSpawns, battle.random.below(60));
        if (const BonusType* type = drawBonus(battle)) {
            placeBonus(battle, *type, site.position, events);
        }
    }
}

} // namespace

const BonusType* drawBonus(Battle& battle) {
    int total = 0;
    for (const BonusType& type : battle.types().bonuses()) {
        total += type.share;
    }
    int roll = battle.random.below(total);
    for (const BonusType& type : battle.types().bonuses()) {
        roll -= type.share;
        if (roll < 0) {
            return &type;
        }
    }
    return nullptr;
}

Bonus* placeBonus(Battle& battle, const BonusType& type, FixedVec2 position, Events& events) {
    battle.ticksWithoutBonus = 0;
    if (battle.bonuses.size() >= Battle::mostInPlay) {
        return nullptr;
    }
    report(events, SoundId::BonusAppear, Effect::Glitter, position);
    return &battle.bonuses.emplace_back(Bonus{&type, position, 15 * ticksPerSecond});
}

void endBonus(Battle& battle, std::size_t index, int taker) {
    const Bonus& bonus = battle.bonuses[index];
    const bool isTaken = taker != nobody;
    battle.happenings.push_back(
        {isTaken ? "taken" : "", Happening::Subject::Spawned, bonus.id, taker, isTaken ? &bonus.type->gives : nullptr});
    battle.lastPlaces.emplace_back(bonus.id, bonus.position);
    battle.bonuses.erase(battle.bonuses.begin() + static_cast<std::ptrdiff_t>(index));
}

void updateFort(Battle& battle) {
    const bool stands = battle.ticksFortified > 0 && battle.base() != nullptr;
    battle.obstacles.fortify(stands ? std::optional(fortAround(*battle.base())) : std::nullopt);
    battle.forgetWays();
}

void updateBonuses(Battle& battle, Events& events) {
    if (battle.ticksFortified > 0) {
        --battle.ticksFortified;
        if (battle.ticksFortified == 0) {
            updateFort(battle);
        }
    }
    const auto fades = [](const Bonus& bonus) { return bonus.ticksLeft > 0; };
    const bool hadOne = std::any_of(battle.bonuses.begin(), battle.bonuses.end(), fades);
    for (std::size_t index = battle.bonuses.size(); index-- > 0;) {
        Bonus& bonus = battle.bonuses[index];
        const auto taker = std::find_if(battle.units.begin(), battle.units.end(), [&](const Unit& unit) {
            return unit.player != nobody && unit.isAlive() &&
                   unit.body().overlaps(Box::around(bonus.position, Fixed::fromInt(1)));
        });
        if (taker != battle.units.end()) {
            report(events, SoundId::BonusTake, Effect::Glitter, bonus.position, 2);
            takeBonus(battle, *bonus.type, *taker, events);
            endBonus(battle, index, taker->player);
        } else if (bonus.ticksLeft == 1) {
            endBonus(battle, index);
        } else if (fades(bonus)) {
            --bonus.ticksLeft;
        }
    }
    if (!hadOne && !battle.sites.bonusSpawns.empty()) {
        spawnBonus(battle, events);
    }
}

} // namespace diorama::tank
