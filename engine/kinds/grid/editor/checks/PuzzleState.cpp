#include "engine/kinds/grid/editor/checks/PuzzleState.h"

#include <algorithm>

namespace diorama::grid {

Situation Situation::atStart(World world) {
    const Cell start = world.terrain().cellAt(world.start().position);
    Situation situation{std::move(world)};
    situation.arrive(noCell, start, false, 0);
    situation.settle();
    return situation;
}

void Situation::take(const Step& step) {
    cell = step.from != noCell ? step.from : cell;
    if (step.act == Step::Act::Enter) {
        arrive(step.from, step.cell, true, 0);
    } else if (step.act == Step::Act::Destroy) {
        world.remove(step.thing);
        activate(step.thing, 0);
    } else if (const int lever = world.readySwitchAt(step.cell, opposite(step.side)); lever != nothing) {
        activate(lever, 0);
    } else {
        world.push(step.cell, step.side);
    }
    settle();
}

void Situation::arrive(Cell from, Cell to, bool walked, int teleports) {
    cell = to;
    for (const int source : world.tripped(from, to, walked)) {
        if (activate(source, teleports)) {
            return;
        }
    }
    for (const Cast::Spot spot : world.cast().at(to)) {
        const Thing& thing = world.thing(spot.thing);
        if (world.live(spot.thing).phase != Phase::Idle) {
            continue;
        }
        won = won || thing.role() == Role::Exit;
        if (thing.role() == Role::Key || (thing.isCollectable() && !thing.targets.empty())) {
            keys |= thing.keyBit();
            world.remove(spot.thing);
            if (activate(spot.thing, teleports)) {
                return;
            }
        }
    }
}

bool Situation::activate(int source, int teleports) {
    const int target = world.fire(source).teleport;
    if (target == nothing || teleports >= World::mostTeleportsAtOnce) {
        return false;
    }
    arrive(noCell, world.terrain().cellAt(world.refuge(world.thing(target).position)), false, teleports + 1);
    return true;
}

void Situation::settle() {
    world.advanceSlides(Fixed::fromInt(longestSlide));
    cell = world.terrain().cellAt(world.refuge(world.terrain().centre(cell)));
}

std::uint64_t progressOf(const World& world, int keys) {
    std::uint64_t sum = scramble(keys + 1);
    for (const int index : world.stirred()) {
        const Thing& thing = world.thing(index);
        const Live& live = world.live(index);
        const bool isFixture = thing.role() == Role::Door || thing.role() == Role::MovingWall ||
                               thing.role() == Role::Switch || thing.role() == Role::Trigger;
        const bool isSpent =
            isFixture ? live.fired && !thing.repeats : live.phase == Phase::Dead || live.phase == Phase::Gone;
        const bool hasAppeared = thing.waits && live.phase != Phase::Waiting;
        sum += isSpent || hasAppeared ? Hasher().add(index, isSpent).value() : 0;
    }
    for (const Slide& slide : world.slides()) {
        sum += Hasher().add(slide.from, slide.side, slide.distance).value();
    }
    return sum;
}

bool isUseful(const World& world, int source) {
    const std::vector<int>& targets = world.thing(source).targets;
    return std::any_of(targets.begin(), targets.end(), [&](int target) {
        return world.thing(target).role() == Role::Door ? !world.live(target).fired
                                                        : world.live(target).phase == Phase::Waiting;
    });
}

bool isRisky(const World& world, int source) {
    const std::vector<int>& targets = world.thing(source).targets;
    return std::any_of(targets.begin(), targets.end(), [&](int target) {
        const Role role = world.thing(target).role();
        return role == Role::Teleport || (role == Role::MovingWall && !world.live(target).fired);
    });
}

bool isRiskyToEnter(const World& world, Cell cell) {
    const std::vector<int> sources = world.tripped(noCell, cell, true);
    const auto isBait = [&](int index) {
        return world.thing(index).isCollectable() && world.live(index).phase == Phase::Idle && isRisky(world, index);
    };
    return std::any_of(sources.begin(), sources.end(), [&](int source) { return isRisky(world, source); }) ||
           world.cast().firstAt(cell, isBait) != nothing;
}

bool mayMove(const World& world, Cell wall) {
    return world.terrain().has(wall, flag::pushWall) || world.cast().at(wall, Role::MovingWall) != nothing;
}

} // namespace diorama::grid
