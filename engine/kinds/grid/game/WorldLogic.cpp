// The links of a `World`, and its moving walls.
#include "engine/kinds/grid/game/World.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int pushDistance = 2;

} // namespace

std::vector<int> World::tripped(Cell from, Cell to, bool walked) const {
    std::vector<int> sources;
    if (to == noCell) {
        return sources;
    }
    const SquareGrid& grid = *terrain_.grid;
    cast_->forEachIn(cast_->triggersOver(to), [&](int index) {
        const Thing& trigger = thing(index);
        const bool enters =
            trigger.area.contains(grid.place(to)) && (from == noCell || !trigger.area.contains(grid.place(from)));
        if (enters && (trigger.repeats || !lives_[index].fired)) {
            sources.push_back(index);
        }
    });
    if (const int pad = cast_->at(to, Role::Teleport); walked && pad != nothing) {
        sources.push_back(pad);
    }
    return sources;
}

World::Firing World::fire(int source) {
    if (thing(source).role() == Role::Switch) {
        stir(source).fired = !lives_[source].fired;
        lookStamp_ ^= scramble(thing(source).id);
    } else if (thing(source).role() == Role::Trigger) {
        stir(source).fired = true;
    }
    Firing firing;
    for (const int target : thing(source).targets) {
        if (thing(target).role() == Role::Teleport) {
            firing.teleport = target;
        } else if (answer(target)) {
            firing.answered.push_back(target);
        }
    }
    return firing;
}

bool World::answer(int target) {
    const Thing& what = thing(target);
    const Live& state = lives_[target];
    if (what.role() == Role::Lamp) {
        stir(target).fired = !state.fired;
        lookStamp_ ^= scramble(what.id);
    } else if (what.role() == Role::Door && !state.fired) {
        stir(target).fired = true;
        stir(target).enter(Phase::Opening);
    } else if (what.role() == Role::MovingWall && !state.fired) {
        const int side = (what.angle + quarterTurn / 2) / quarterTurn % sideCount;
        return stir(target).fired = startSlide(what.cell, side, what.reach);
    } else if (what.role() == Role::Enemy && state.phase <= Phase::Idle) {
        stir(target).enter(Phase::Chasing);
    } else if (state.phase == Phase::Waiting) {
        stir(target).enter(Phase::Idle);
    } else {
        return false;
    }
    return true;
}

void World::remove(int index) {
    stir(index).enter(Phase::Gone);
    lookStamp_ ^= thing(index).lit ? scramble(thing(index).id) : 0;
}

bool World::isFurnished(Cell cell) const {
    const auto staysPut = [&](int index) {
        const Role role = thing(index).role();
        const bool isBodiless =
            role == Role::Marker || role == Role::Start || role == Role::Lamp || role == Role::Trigger;
        return !isBodiless && role != Role::Enemy;
    };
    return terrain_.has(cell, flag::blocksMovement) || cast_->firstAt(cell, staysPut) != nothing;
}

int World::roomToSlide(Cell cell, int side, int most) const {
    for (int room = 0; room < most; ++room) {
        const Cell next = terrain_.beside(cell, side, room + 1);
        const auto endsThere = [&](const Slide& slide) {
            return slide.isMoving() && terrain_.beside(slide.from, slide.side, slide.distance) == next;
        };
        if (terrain_.isWall(next) || isFurnished(next) || std::any_of(slides_.begin(), slides_.end(), endsThere)) {
            return room;
        }
    }
    return most;
}

bool World::push(Cell cell, int side) {
    return terrain_.has(cell, flag::pushWall) && startSlide(cell, side, pushDistance);
}

bool World::startSlide(Cell cell, int side, int most) {
    Slide slide{cell, side, terrain_.isWall(cell) ? roomToSlide(cell, side, most) : 0};
    if (slide.distance > 0) {
        lift(slide);
        slides_.push_back(slide);
    }
    return slide.distance > 0;
}

void World::lift(Slide& slide) {
    slide.wall = terrain_.walls[slide.from];
    terrain_.walls.set(slide.from, 0);
    for (int side = 0; side < sideCount; ++side) {
        slide.faces[side] = terrain_.faces[side][slide.from];
    }
}

void World::land(const Slide& slide) {
    const Cell cell = terrain_.beside(slide.from, slide.side, slide.distance);
    terrain_.walls.set(cell, slide.wall);
    terrain_.flags.set(cell, terrain_.flags[cell] & ~flag::pushWall);
    for (int side = 0; side < sideCount; ++side) {
        terrain_.faces[side].set(cell, slide.faces[side]);
    }
}

void World::advanceSlides(Fixed step) {
    for (Slide& slide : slides_) {
        if (slide.isMoving()) {
            slide.progress += step;
            if (!slide.isMoving()) {
                land(slide);
            }
        }
    }
}

} // namespace diorama::grid
