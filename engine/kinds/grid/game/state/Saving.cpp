#include "engine/kinds/grid/game/state/Saving.h"

#include "engine/core/Limits.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"
#include "engine/kinds/grid/game/state/LevelEdits.h"
#include "engine/world/StateFields.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Over half a year of ticks, and far enough from the end of `int` to count on from.
constexpr int largestCount = 1 << 30;
constexpr std::size_t longestList = limits::entities;
constexpr std::size_t mostSecretRuns = std::size_t{limits::mapSide} * limits::mapSide / 2;
/// No rule makes a velocity or a facing longer than this.
constexpr Fixed oneCell = Fixed::fromInt(1);
/// A body's edges must not wrap round the range of `Fixed`.
constexpr Fixed furthestPosition = Fixed::fromInt(32'767);

void visitVector(StateFields& fields, std::string_view key, FixedVec2& vector, Fixed limit) {
    fields.object(key, [&](StateFields& axes) {
        axes.field("x", vector.x.raw, -limit.raw, limit.raw);
        axes.field("y", vector.y.raw, -limit.raw, limit.raw);
    });
}

void visitPlace(StateFields& fields, glm::ivec2& place) {
    fields.field("x", place.x, 0, limits::mapSide - 1);
    fields.field("y", place.y, 0, limits::mapSide - 1);
}

/// These four write nothing for a field that is 0 or false.
void visitCount(StateFields& fields, std::string_view key, int& count, int most = largestCount) {
    count = std::min(count, most);
    if (fields.isReading() || count != 0) {
        fields.field(key, count, 0, most);
    }
}

void visitHeight(StateFields& fields, std::string_view key, Fixed& height, Fixed limit = Fixed::fromInt(1024)) {
    height = std::clamp(height, -limit, limit);
    if (fields.isReading() || height != Fixed()) {
        fields.field(key, height.raw, -limit.raw, limit.raw);
    }
}

void visitByte(StateFields& fields, std::string_view key, std::uint8_t& count) {
    if (fields.isReading() || count != 0) {
        fields.field(key, count);
    }
}

void visitFlag(StateFields& fields, std::string_view key, bool& flag) {
    if (fields.isReading() || flag) {
        fields.field(key, flag);
    }
}

/// Play can leave a body in an obstacle for a while, and that must load as it was. Any other body that is in one after
/// loading has had the level changed under it. Returns whether the saved body was in the clear.
bool visitClearance(StateFields& fields, const World& world, FixedVec2 position) {
    bool isStuck = !fields.isReading() && !fits(world, position);
    visitFlag(fields, "stuck", isStuck);
    return !isStuck;
}

void visitSlidingWalls(StateFields& fields, World& world) {
    const std::size_t count = world.slidingWalls().size();
    fields.objects("sliding_walls", count, longestList, [&](StateFields& item, std::size_t order) {
        SlidingWall wall = item.isReading() ? SlidingWall{0, 0, 1} : world.slidingWalls()[order];
        glm::ivec2 place = world.terrain().grid->place(wall.from);
        visitPlace(item, place);
        item.field("side", wall.side, 0, sideCount - 1);
        item.field("distance", wall.distance, 1, longestSlide);
        visitCount(item, "progress", wall.progress.raw, (longestSlide + 1) * Fixed::one);
        if (item.isReading()) {
            wall.from = world.terrain().cell(place);
            resumeSlidingWall(world, wall);
        }
    });
}

/// Writes only what differs from `start`.
void visitEntityRecord(StateFields& fields, EntityRecord& record, const EntityState& start) {
    EntityState& state = record.state;
    fields.field("type", record.typeHash);
    if (fields.isReading() || state.position != start.position) {
        visitVector(fields, "placed_at", record.placedAt, furthestPosition);
        visitVector(fields, "position", state.position, furthestPosition);
    }
    if (fields.isReading() || state.facing != start.facing) {
        fields.field("placed_angle", record.placedAngle);
        visitVector(fields, "facing", state.facing, oneCell);
    }
    if (fields.isReading() || state.phase != start.phase) {
        fields.field("phase", state.phase, Phase::Closing);
    }
    visitCount(fields, "open", state.open.raw, Fixed::one);
    visitCount(fields, "damage_taken", state.damageTaken);
    visitCount(fields, "timer", state.timer);
    visitCount(fields, "cooldown", state.cooldown);
    visitCount(fields, "leg", state.leg);
    visitByte(fields, "attack", state.attack);
    visitFlag(fields, "toggled", state.toggled);
    visitFlag(fields, "spent", state.spent);
    visitFlag(fields, "held_open", state.heldOpen);
    visitFlag(fields, "looted", state.looted);
    visitFlag(fields, "must_close", state.mustClose);
    visitFlag(fields, "walks", state.walks);
    if (fields.isReading() || state.walks || state.mustClose) {
        visitVector(fields, "goal", state.goal, furthestPosition);
        visitVector(fields, "waypoint", state.waypoint, furthestPosition);
    }
}

/// As they came into the level. Their states are among the others'.
void visitSpawned(StateFields& fields, World& world) {
    const int first = world.entities().size();
    fields.objects(
        "spawned", world.entityCount() - first, 8 * logic::mostSpawned, [&](StateFields& item, std::size_t order) {
            PlacedEntity entity = item.isReading() ? PlacedEntity() : world.entity(first + static_cast<int>(order));
            std::string type = item.isReading() ? std::string() : entity.type->key;
            item.bits("id", entity.id);
            item.field("type", type);
            item.field("name", entity.name);
            visitVector(item, "position", entity.position, furthestPosition);
            item.field("angle", entity.angle);
            if (item.isReading()) {
                PlacedEntity made =
                    PlacedEntity::spawned(entity.id, world.definitions()[type].canBeSpawned() ? type : "",
                                          entity.position, entity.angle, world.definitions(), *world.terrain().grid);
                made.name = entity.name;
                world.append(std::move(made));
            }
        });
}

/// In the order in which they first changed, since that is the order in which they act.
void visitEntities(StateFields& fields, World& world) {
    std::vector<int> wereClear;
    fields.objects("entities", world.changed().size(), longestList, [&](StateFields& item, std::size_t order) {
        EntityId id = item.isReading() ? noEntity : world.entity(world.changed()[order]).id;
        item.bits("id", id);
        const int index = world.find(id);
        if (index == nothing) {
            return;
        }
        const EntityState start = EntityState::atStart(world.entity(index));
        EntityRecord record = EntityRecord::of(world.entity(index), world.state(index));
        visitEntityRecord(item, record, start);
        if (record.state.position != start.position) {
            const bool wasClear = visitClearance(item, world, record.state.position);
            if (wasClear) {
                wereClear.push_back(index);
            }
        }
        if (item.isReading()) {
            carryOver(world, record);
        }
    });
    if (!fields.isReading()) {
        return;
    }
    removeUnrestored(world);
    // Last, when every door and prop is as it was.
    for (const int index : wereClear) {
        const FixedVec2 position = world.state(index).position;
        if (position != world.entity(index).position && world.state(index).phase != Phase::Gone) {
            world.relocate(index, nearestFreeSpot(world, position));
        }
    }
}

void visitWeapons(StateFields& fields, GameState& game) {
    WeaponKeys keys = weaponKeysOf(game);
    fields.list("weapons", keys.owned, Definitions::mostWeapons, [](StateFields& item, WeaponKeys::Owned& weapon) {
        item.field("type", weapon.key);
        visitByte(item, "shots_fired", weapon.shotsFired);
    });
    fields.field("weapon", keys.inHand);
    setWeapons(game, keys);
}

void visitPlayer(StateFields& fields, GameState& game) {
    Player& player = game.player;
    visitVector(fields, "position", player.position, furthestPosition);
    const bool wasClear = visitClearance(fields, game.world, player.position);
    if (wasClear || game.world.terrain().cellAt(player.position) == noCell) {
        player.position = nearestFreeSpot(game.world, player.position);
    }
    visitVector(fields, "velocity", player.velocity, oneCell);
    fields.field("angle", player.angle);
    visitHeight(fields, "pitch", player.pitch, Player::steepestLook);
    visitHeight(fields, "eye_lag", player.eyeLag);
    visitHeight(fields, "fall_speed", player.fallSpeed);
    fields.field("health", player.health, 0);
    fields.field("ammo", player.ammo, 0);
    // The others follow their counters.
    player.keys &= Player::colouredKeys;
    fields.field("keys", player.keys, 0, Player::colouredKeys);
    visitWeapons(fields, game);
    visitCount(fields, "reload", player.reload);
    visitCount(fields, "attack", player.attack, 1);
    visitCount(fields, "wind_up", player.windUp);
    for (std::size_t power = 1; power < powerCount; ++power) {
        visitCount(fields, powers()[power].key + "_ends", player.powerEnds[power]);
    }
    visitCount(fields, "stride", player.stride.raw, Player::strideCycle.raw);
    fields.field("shot_at", player.shotAt, Player::longAgo, game.now);
    fields.field("hurt_at", player.hurtAt, Player::longAgo, game.now);
    fields.field("gained_at", player.gainedAt, Player::longAgo, game.now);
    fields.field("armed_at", player.armedAt, Player::longAgo, game.now);
    fields.field("teleported_at", player.teleportedAt, Player::longAgo, game.now);
}

void visitMissiles(StateFields& fields, GameState& game) {
    fields.list("missiles", game.missiles, longestList, [&](StateFields& item, Missile& missile) {
        std::string type = item.isReading() ? std::string() : missile.firedBy->key;
        item.field("fired_by", type);
        missile.firedBy = &game.world.definitions()[type];
        visitVector(item, "position", missile.position, furthestPosition);
        visitVector(item, "velocity", missile.velocity, oneCell);
        visitCount(item, "attack", missile.attack);
        visitCount(item, "bounced", missile.bounced);
        visitCount(item, "age", missile.age);
        visitHeight(item, "level", missile.level);
        visitHeight(item, "slope", missile.slope);
    });
    std::erase_if(game.missiles, [](const Missile& missile) { return missile.spec().attack != Attack::Missile; });
}

void visitEffects(StateFields& fields, GameState& game) {
    fields.list("effects", game.effects, longestList, [&](StateFields& item, Effect& effect) {
        visitVector(item, "position", effect.position, furthestPosition);
        visitFlag(item, "explosion", effect.isExplosion);
        visitHeight(item, "level", effect.level);
        item.field("started_at", effect.startedAt, 0, game.now);
        std::string type = effect.piecesOf != nullptr ? effect.piecesOf->key : "";
        item.field("pieces_of", type);
        effect.piecesOf = type.empty() ? nullptr : &game.world.definitions()[type];
    });
}

void visitFoundSecrets(StateFields& fields, GameState& game) {
    const SquareGrid& grid = *game.world.terrain().grid;
    std::vector<Area> rows;
    forEachRowPart(game.foundSecrets, grid,
                   [&](glm::ivec2 place, int count) { rows.push_back({place, place + glm::ivec2(count - 1, 0)}); });
    std::vector<CellRun> runs;
    fields.list("found_secrets", rows, mostSecretRuns, [&](StateFields& item, Area& row) {
        int count = row.size().x;
        visitPlace(item, row.low);
        item.field("count", count, 1, limits::mapSide);
        const Area part = Area{row.low, row.low + glm::ivec2(count - 1, 0)}.within(wholeOf(grid));
        if (!part.empty()) {
            runs.push_back({grid.cell(part.low.x, part.low.y), part.size().x});
        }
    });
    game.foundSecrets = Region(std::move(runs));
}

/// The routes are a few ticks old. They are mostly what their goal gives now, and are spelt out only if a door, a prop
/// or a wall has changed that.
void visitEnemyRoutes(StateFields& fields, GameState& game) {
    if (!fields.isReading() && !game.enemyRoutes) {
        return;
    }
    fields.object("enemy_routes", [&](StateFields& inner) {
        glm::ivec2 goal = game.enemyRoutes ? game.enemyRoutes->goal : glm::ivec2();
        visitPlace(inner, goal);
        FlowField routes = findEnemyRoutes(game.world, goal);
        std::string digits;
        if (game.enemyRoutes && game.enemyRoutes->steps != routes.steps) {
            for (const std::uint8_t step : game.enemyRoutes->steps.pixels) {
                digits += static_cast<char>('0' + step);
            }
        }
        inner.field("steps", digits);
        if (!digits.empty() && digits.size() != routes.steps.pixels.size()) {
            inner.refuse("steps");
            return;
        }
        for (std::size_t at = 0; at < digits.size(); ++at) {
            routes.steps.pixels[at] = static_cast<std::uint8_t>(digits[at] - '0');
        }
        game.enemyRoutes = std::make_shared<const FlowField>(std::move(routes));
    });
}

} // namespace

void visitGameState(StateFields& fields, GameState& game) {
    fields.field("tick", game.now, 0, largestCount);
    fields.field("outcome", game.outcome, Outcome::Lost);
    fields.field("random", game.random);
    fields.field("held", game.held.bits);
    visitCount(fields, "kills", game.tally.kills);
    visitCount(fields, "treasures", game.tally.treasures);
    visitCount(fields, "secrets", game.tally.secrets);
    fields.object("notice", [&](StateFields& notice) {
        notice.field("id", game.notice.id, Notice::Id::NeedsCounter);
        notice.field("text", game.notice.text);
        notice.field("until", game.notice.until);
    });
    // Where bodies fit, and where routes lead, depend on the walls and the entities.
    visitSlidingWalls(fields, game.world);
    visitSpawned(fields, game.world);
    visitEntities(fields, game.world);
    fields.object("player", [&](StateFields& player) { visitPlayer(player, game); });
    visitEnemyRoutes(fields, game);
    visitMissiles(fields, game);
    visitEffects(fields, game);
    visitFoundSecrets(fields, game);
    fields.field("added_enemies", game.added.kills, -largestCount, largestCount);
    fields.field("added_treasures", game.added.treasures, -largestCount, largestCount);
    fields.object("rules", [&](StateFields& rules) { game.rules.visitState(rules); });
    refreshKeys(game);
}

} // namespace diorama::grid
