#include "engine/kinds/tank/game/BattleState.h"

namespace diorama::tank {
namespace {

// The limits are far beyond any real game, and keep the rules' sums and products within an int.
constexpr int mostTicks = 1 << 29;
constexpr int mostKills = 1'000'000;
constexpr std::size_t mostInPlay = 256;
constexpr std::size_t mostLegs = 100'000;
constexpr std::int32_t mostSpeed = Fixed::fromInt(2).raw;

void visitCount(StateFields& fields, std::string_view key, int& count) {
    fields.field(key, count, 0, mostTicks);
}

/// For one that may run on below zero.
void visitCountdown(StateFields& fields, std::string_view key, int& ticks) {
    fields.field(key, ticks, -mostTicks, mostTicks);
}

void visitAi(StateFields& fields, AiState& ai) {
    fields.field("tactic", ai.tactic, AiState::Tactic::Raid);
    visitPoint(fields, "destination", ai.destination);
    fields.list("route", ai.route.legs, mostLegs, [](StateFields& item, Leg& leg) {
        visitPoint(item, "end", leg.end);
        item.field("heading", leg.heading, Heading::West);
    });
    visitCountdown(fields, "ticks_to_rethink", ai.ticksToRethink);
    visitCountdown(fields, "ticks_to_replan", ai.ticksToReplan);
    fields.field("patience", ai.patience, 0, AiState::mostPatience);
    visitCount(fields, "ticks_stuck", ai.ticksStuck);
    visitCount(fields, "ticks_aiming", ai.ticksAiming);
    fields.field("sees_player", ai.seesPlayer);
}

void visitHealth(StateFields& fields, Unit& unit) {
    fields.field("health", unit.health, 0, unit.archetype().health);
    visitCount(fields, "age", unit.age);
    fields.field("hurt_at", unit.hurtAt, Unit::longAgo, unit.age);
}

void visitTank(StateFields& fields, Unit& tank, const Battle& battle) {
    visitHealth(fields, tank);
    visitPoint(fields, "position", tank.position);
    fields.field("heading", tank.heading, Heading::West);
    fields.field("yaw", tank.yaw);
    fields.field("course", tank.course, Heading::West);
    fields.field("speed", tank.speed.raw, 0, mostSpeed);
    visitCount(fields, "ticks_to_reload", tank.ticksToReload);
    visitCount(fields, "ticks_shielded", tank.ticksShielded);
    fields.field("fired_at", tank.firedAt, Unit::longAgo, tank.age);

    // The rules can leave a tank inside a wall. One that was saved so stays so, or the game would go on differently.
    const bool hasRoom = battle.obstacles.fitsTank(tank.position);
    bool hadRoom = hasRoom;
    fields.field("had_room", hadRoom);
    if (hadRoom && !hasRoom) {
        tank.position = battle.navigator.nearestRoom(battle.obstacles, tank.position).value_or(tank.position);
    }
}

void visitUnits(StateFields& fields, Battle& battle) {
    fields.object("player", [&](StateFields& player) { visitTank(player, battle.player(), battle); });
    if (battle.base() != nullptr) {
        fields.object("base", [&](StateFields& base) { visitHealth(base, battle.units[1]); });
    }
    const std::ptrdiff_t firstEnemy = battle.base() != nullptr ? 2 : 1;
    std::vector<Unit> enemies(battle.units.begin() + firstEnemy, battle.units.end());
    fields.list("enemies", enemies, mostInPlay, [&](StateFields& item, Unit& enemy) {
        item.field("type", enemy.type, enemyTypes.back());
        if (!enemy.isEnemy()) {
            item.refuse("type");
        }
        item.bits("id", enemy.id);
        visitTank(item, enemy, battle);
        item.object("ai", [&](StateFields& ai) { visitAi(ai, enemy.ai); });
    });
    battle.units.erase(battle.units.begin() + firstEnemy, battle.units.end());
    battle.units.insert(battle.units.end(), enemies.begin(), enemies.end());
}

void visitShot(StateFields& fields, Shot& shot) {
    visitPoint(fields, "position", shot.position);
    fields.field("heading", shot.heading, Heading::West);
    fields.field("speed", shot.speed.raw, 1, mostSpeed);
    fields.field("friendly", shot.friendly);
    fields.field("flown", shot.flown.raw, 0);
}

void visitBonus(StateFields& fields, std::optional<Bonus>& bonus) {
    fields.objects("bonuses", bonus ? 1 : 0, 1, [&](StateFields& item, std::size_t /*index*/) {
        Bonus visited = bonus.value_or(Bonus());
        item.field("type", visited.type, Bonus::Type::Life);
        visitPoint(item, "position", visited.position);
        item.field("ticks_left", visited.ticksLeft, 1, mostTicks);
        item.bits("id", visited.id);
        bonus = visited;
    });
}

} // namespace

void visitBattleState(StateFields& fields, Battle& battle) {
    // First, since the tanks are placed among what still stands.
    battle.obstacles.visitState(fields);
    battle.navigator.reset(battle.sites.baseBox());
    visitUnits(fields, battle);
    fields.list("shots", battle.shots, mostInPlay, visitShot);
    visitBonus(fields, battle.bonus);

    fields.field("random", battle.random);
    fields.field("outcome", battle.outcome, Outcome::Lost);
    visitCount(fields, "tick", battle.tick);
    fields.field("lives", battle.lives, battle.outcome == Outcome::Unfinished ? 1 : 0, Battle::mostLives);
    fields.field("stars", battle.stars, 0, Battle::mostStars);
    visitCount(fields, "score", battle.score);
    fields.object("kills", [&](StateFields& kills) {
        for (std::size_t type = 0; type < enemyNames.size(); ++type) {
            kills.field(enemyNames[type], battle.kills[type], 0, mostKills);
        }
    });
    visitCount(fields, "arrivals", battle.arrivals);
    visitCountdown(fields, "ticks_to_arrival", battle.ticksToArrival);
    visitCount(fields, "ticks_without_bonus", battle.ticksWithoutBonus);
    visitCountdown(fields, "ticks_to_respawn", battle.ticksToRespawn);
    visitCount(fields, "ticks_frozen", battle.ticksFrozen);
    fields.field("last_held", battle.lastHeld.bits);
    fields.field("last_asked", battle.lastAsked, Heading::West);
}

} // namespace diorama::tank
