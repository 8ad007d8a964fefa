#include "engine/kinds/grid/editor/checks/PuzzleState.h"

#include "engine/core/Hash.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/Links.h"
#include "engine/kinds/grid/game/Pickups.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Health and ammunition are left where they lie, or each order of taking them would be another puzzle.
bool mattersToPuzzle(const PlacedEntity& entity) {
    return entity.role() == Role::Exit || (entity.isCollectable() && entity.keyBit() != 0) || !entity.targets.empty();
}

Cell playerCell(const GameState& game) {
    return game.world.terrain().cellAt(game.player.position);
}

/// Touches what is in the player's cell, and in each cell that this takes them to.
void touchPuzzleEntities(Tick& tick) {
    const World& world = tick.game.world;
    for (const EntityTable::Occupant occupant : world.entities().at(playerCell(tick.game))) {
        if (!mattersToPuzzle(world.entity(occupant.entity))) {
            continue;
        }
        const bool hasLeft = touchEntity(tick, occupant.entity);
        if (hasLeft) {
            touchPuzzleEntities(tick);
            return;
        }
    }
}

/// Takes a step by the game's own rules with the player in a cell, and waits until every wall has come to rest.
void play(PuzzleState& puzzle, Cell cell, const Step& step, bool walked) {
    GameState game{std::move(puzzle.world)};
    game.player.position = game.world.terrain().centre(cell);
    game.player.keys = puzzle.keys;
    std::vector<GameEvent> unheard;
    Tick tick{game, unheard};
    if (step.act == Step::Act::Enter) {
        enterCell(tick, step.from, walked);
    } else if (step.act == Step::Act::Destroy) {
        game.world.remove(step.entity);
        activate(tick, step.entity);
    } else {
        useWall(tick, step.cell, opposite(step.side));
    }
    if (step.act == Step::Act::Enter || tick.teleports > 0) {
        touchPuzzleEntities(tick);
    }
    advanceSlidingWalls(game.world, Fixed::fromInt(longestSlide));
    const Terrain& terrain = game.world.terrain();
    puzzle.cell = terrain.cellAt(nearestFreeSpot(game.world, terrain.centre(playerCell(game))));
    puzzle.keys |= game.player.keys;
    puzzle.won = puzzle.won || game.outcome == Outcome::Won;
    puzzle.world = std::move(game.world);
}

} // namespace

PuzzleState PuzzleState::atStart(World world) {
    const Cell start = world.terrain().cellAt(playerStart(world).position);
    PuzzleState puzzle{std::move(world)};
    play(puzzle, start, {Step::Act::Enter, start}, false);
    return puzzle;
}

void PuzzleState::take(const Step& step) {
    const Cell standing = step.from != noCell ? step.from : cell;
    play(*this, step.act == Step::Act::Enter ? step.cell : standing, step, true);
}

std::uint64_t progressOf(const World& world, int keys) {
    std::uint64_t sum = scramble(keys + 1);
    for (std::size_t order = 0; order < world.changed().size(); ++order) {
        const int index = world.changed()[order];
        const PlacedEntity& entity = world.entity(index);
        const EntityState& state = world.state(index);
        const bool isFixture = entity.role() == Role::Door || entity.role() == Role::MovingWall ||
                               entity.role() == Role::Switch || entity.role() == Role::Trigger;
        const bool isSpent =
            isFixture ? state.isLatched() && !entity.repeats : state.phase == Phase::Dead || state.phase == Phase::Gone;
        const bool hasAppeared = entity.waits && state.phase != Phase::Waiting;
        sum += isSpent || hasAppeared ? Hasher().add(index, isSpent).value() : 0;
    }
    for (const SlidingWall& slide : world.slidingWalls()) {
        sum += Hasher().add(slide.from, slide.side, slide.distance).value();
    }
    return sum;
}

bool isUseful(const World& world, int source) {
    const std::vector<int>& targets = world.entity(source).targets;
    return std::any_of(targets.begin(), targets.end(), [&](int target) {
        return world.entity(target).role() == Role::Door ? !world.state(target).heldOpen
                                                         : world.state(target).phase == Phase::Waiting;
    });
}

bool isRisky(const World& world, int source) {
    const std::vector<int>& targets = world.entity(source).targets;
    return std::any_of(targets.begin(), targets.end(), [&](int target) {
        const Role role = world.entity(target).role();
        return role == Role::Teleport || role == Role::Lift || (role == Role::MovingWall && !world.state(target).spent);
    });
}

bool isRiskyToEnter(const World& world, Cell cell) {
    const std::vector<int> sources = triggeredBy(world, noCell, cell, true);
    const auto isTrap = [&](int index) {
        return world.entity(index).isCollectable() && world.state(index).phase == Phase::Idle && isRisky(world, index);
    };
    const int lift = world.entities().liftAt(cell);
    return (lift != nothing && !world.entity(lift).remote) ||
           std::any_of(sources.begin(), sources.end(), [&](int source) { return isRisky(world, source); }) ||
           world.entities().firstAt(cell, isTrap) != nothing;
}

bool mayMove(const World& world, Cell wall) {
    return world.terrain().has(wall, flag::pushWall) || world.entities().at(wall, Role::MovingWall) != nothing;
}

} // namespace diorama::grid
