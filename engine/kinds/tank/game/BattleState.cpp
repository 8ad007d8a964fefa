#include "engine/kinds/tank/game/BattleState.h"

#include "engine/kinds/tank/game/Bonuses.h"

namespace diorama::tank {
namespace {

// The limits are far beyond any real game, and keep the rules' sums and products within an int.
constexpr int mostTicks = 1 << 29;
constexpr int mostKills = 1'000'000;
constexpr std::size_t mostListed = 100'000;
constexpr std::int32_t mostSpeed = Fixed::fromInt(2).raw;

void visitCount(StateFields& fields, std::string_view key, int& count) {
    fields.field(key, count, 0, mostTicks);
}

/// For one that may run on below zero.
void visitCountdown(StateFields& fields, std::string_view key, int& ticks) {
    fields.field(key, ticks, -mostTicks, mostTicks);
}

void visitAi(StateFields& fields, AiState& ai) {
    fields.field("tactic", ai.tactic, AiState::Tactic::March);
    visitPoint(fields, "destination", ai.destination);
    fields.list("route", ai.route.legs, mostListed, [](StateFields& item, Leg& leg) {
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
    fields.field("health", unit.health, 0, mostBlockHealth);
    unit.health = std::min(unit.health, unit.type->health);
    visitCount(fields, "age", unit.age);
    fields.field("hurt_at", unit.hurtAt, Unit::longAgo, unit.age);
    visitCount(fields, "ticks_shielded", unit.ticksShielded);
}

void visitTank(StateFields& fields, Unit& tank, const Battle& battle) {
    visitHealth(fields, tank);
    visitPoint(fields, "position", tank.position);
    fields.field("heading", tank.heading, Heading::West);
    fields.field("yaw", tank.yaw);
    fields.field("course", tank.course, Heading::West);
    fields.field("speed", tank.speed.raw, 0, mostSpeed);
    visitCount(fields, "ticks_to_reload", tank.ticksToReload);
    fields.field("fired_at", tank.firedAt, Unit::longAgo, tank.age);
    fields.field("on_teleport", tank.isOnTeleport);
    fields.object("ai", [&](StateFields& ai) { visitAi(ai, tank.ai); });

    // The rules can leave a tank inside a wall. One that was saved so stays so, or the game would go on differently.
    const bool hasRoom = battle.obstacles.fitsTank(tank.position, tank.half());
    bool hadRoom = hasRoom;
    fields.field("had_room", hadRoom);
    if (hadRoom && !hasRoom) {
        tank.position =
            battle.navigator(tank.type->size).nearestRoom(battle.obstacles, tank.position).value_or(tank.position);
    }
}

void visitUnits(StateFields& fields, Battle& battle) {
    fields.object("player", [&](StateFields& player) { visitTank(player, battle.player(), battle); });
    if (battle.base() != nullptr) {
        fields.object("base", [&](StateFields& base) { visitHealth(base, battle.units[1]); });
    }
    const std::ptrdiff_t first = battle.base() != nullptr ? 2 : 1;
    std::vector<Unit> others(battle.units.begin() + first, battle.units.end());
    bool hasSecond = false;
    fields.list("tanks", others, Battle::mostInPlay + 1, [&](StateFields& item, Unit& tank) {
        std::string key = tank.type != nullptr ? tank.type->key : "";
        item.field("type", key);
        const bool isSecond = key == battle.types().player().key && !hasSecond;
        hasSecond |= isSecond;
        tank.player = isSecond ? 1 : nobody;
        tank.type = isSecond ? &battle.types().player() : battle.types().tank(key);
        // One whose type the designer has deleted since is still to be fought.
        tank.type = tank.type != nullptr ? tank.type : battle.types().tank("grunt");
        item.bits("id", tank.id);
        item.field("name", tank.name);
        item.field("carries", tank.carries);
        visitTank(item, tank, battle);
    });
    battle.units.erase(battle.units.begin() + first, battle.units.end());
    battle.units.insert(battle.units.end(), others.begin(), others.end());
}

void visitWhoever(StateFields& fields, int& player, const Battle& battle) {
    fields.field("player", player, nobody, battle.playerCount() - 1);
}

void visitLooseThings(StateFields& fields, Battle& battle) {
    fields.list("shots", battle.shots, mostListed, [&](StateFields& item, Shot& shot) {
        visitPoint(item, "position", shot.position);
        item.field("heading", shot.heading, Heading::West);
        item.field("speed", shot.speed.raw, 1, mostSpeed);
        item.field("friendly", shot.friendly);
        item.field("flown", shot.flown.raw, 0);
        item.field("damage", shot.damage, 1, mostBlockHealth);
        item.field("size", shot.size, usualTankSize, largestTankSize);
        item.field("cannon", shot.isCannon);
        visitWhoever(item, shot.player, battle);
    });
    fields.list("bonuses", battle.bonuses, Battle::mostInPlay, [&](StateFields& item, Bonus& bonus) {
        std::string key = bonus.type != nullptr ? bonus.type->key : "";
        item.field("type", key);
        bonus.type = battle.types().bonus(key);
        visitPoint(item, "position", bonus.position);
        visitCount(item, "ticks_left", bonus.ticksLeft);
        item.bits("id", bonus.id);
        item.field("name", bonus.name);
    });
    std::erase_if(battle.bonuses, [](const Bonus& bonus) { return bonus.type == nullptr; });
    fields.list("blasts", battle.blasts, mostListed, [&](StateFields& item, Blast& blast) {
        visitPoint(item, "position", blast.position);
        item.field("radius", blast.radius.raw, 0, Fixed::fromInt(64).raw);
        item.field("damage", blast.damage, 1, mostBlockHealth);
        visitCount(item, "ticks_left", blast.ticksLeft);
        visitWhoever(item, blast.player, battle);
    });
}

void visitPlayer(StateFields& fields, Player& player) {
    fields.field("joined", player.hasJoined);
    for (const PlayerCounter& counter : playerCounters) {
        fields.field(counter.name, player.*counter.member, 0, counter.most);
    }
    fields.field("score_at_start", player.scoreAtStart, 0, Player::mostScore);
    fields.list("tally", player.tally, mostListed, [](StateFields& item, Player::Row& row) {
        item.field("type", row.type);
        visitCount(item, "count", row.count);
        item.field("points", row.points, 0, Player::mostScore);
    });
    visitCountdown(fields, "ticks_to_respawn", player.ticksToRespawn);
    fields.field("last_held", player.lastHeld.bits);
    fields.field("last_asked", player.lastAsked, Heading::West);
}

} // namespace

void visitBattleState(StateFields& fields, Battle& battle) {
    // First, since the tanks are placed among what still stands.
    battle.obstacles.visitState(fields);
    visitCount(fields, "ticks_fortified", battle.ticksFortified);
    updateFort(battle);
    visitUnits(fields, battle);
    visitLooseThings(fields, battle);
    fields.object("first", [&](StateFields& player) { visitPlayer(player, battle.players[0]); });
    fields.object("second", [&](StateFields& player) { visitPlayer(player, battle.players[1]); });
    fields.field("random", battle.random);
    fields.field("seed", battle.seed);
    fields.field("outcome", battle.outcome, Outcome::Lost);
    fields.field("mission_over", battle.isMissionOver);
    visitCount(fields, "tick", battle.tick);
    fields.field("destroyed", battle.destroyed, 0, mostKills);
    visitCount(fields, "arrivals", battle.arrivals);
    visitCountdown(fields, "ticks_to_arrival", battle.ticksToArrival);
    visitCount(fields, "waves_begun", battle.wavesBegun);
    visitCount(fields, "ticks_paused", battle.ticksPaused);
    fields.field("wave_called", battle.isWaveCalled);
    visitCount(fields, "ticks_without_bonus", battle.ticksWithoutBonus);
    visitCount(fields, "ticks_frozen", battle.ticksFrozen);
}

} // namespace diorama::tank
