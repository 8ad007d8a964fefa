#include "engine/kinds/grid/editor/checks/Explorer.h"

#include <algorithm>
#include <utility>

namespace diorama::grid {

Explorer::Explorer(Situation situation, Mode mode, const Progress& progress, int wantedKeys)
    : situation_(std::move(situation)), mode_(mode), progress_(progress), wantedKeys_(wantedKeys),
      confined_(!isHopeful() && isRiskyToEnter(world(), situation_.cell)),
      reached_(world().terrain().grid->cellCount()), considered_(world().cast().size()), lowest_(situation_.cell),
      work_(reached_.size() / 256 + considered_.size()) {
    for (int index = 0; index < world().cast().size(); ++index) {
        if (world().thing(index).canDie() && !world().thing(index).targets.empty()) {
            quarry_.push_back(index);
        }
    }
    admit(situation_.cell);
    run();
}

bool Explorer::isDone() const {
    return progress_.cancelled() || (!isHopeful() && situation_.won) || (mode_ == Mode::OneStep && !steps_.empty());
}

void Explorer::run() {
    const Terrain& terrain = world().terrain();
    do {
        for (; !queue_.empty() && !isDone(); queue_.pop_front(), ++work_) {
            const Cell cell = queue_.front();
            const glm::ivec2 place = terrain.grid->place(cell);
            for (const int source : confined_ ? std::vector<int>() : world().tripped(noCell, cell, true)) {
                consider(source, {Step::Act::Enter, cell});
            }
            for (const Cast::Spot spot : world().cast().at(cell)) {
                if (!touch(spot.thing)) {
                    absent_.push_back(spot.thing);
                }
            }
            for (int side = 0; side < sideCount; ++side) {
                const Step edge{Step::Act::Enter, terrain.cell(place + sideSteps[side]), cell, side};
                if (edge.cell == noCell) {
                    leak_ = leak_ == noCell && !terrain.isWall(cell) ? cell : leak_;
                } else if (!cross(edge)) {
                    blocked_.push_back(edge);
                }
            }
        }
    } while (!isDone() && (retry() || destroySomething()));
}

void Explorer::admit(Cell cell) {
    if (!reached_[cell]) {
        reached_[cell] = true;
        lowest_ = std::min(lowest_, cell);
        queue_.push_back(cell);
    }
}

bool Explorer::cross(const Step& edge) {
    const Terrain& terrain = world().terrain();
    if (terrain.isWall(edge.cell)) {
        useWall(edge);
        if (!vanished_.contains(edge.cell)) {
            return !isHopeful() || !mayMove(world(), edge.cell);
        }
    }
    if (reached_[edge.cell] || terrain.has(edge.cell, flag::blocksMovement)) {
        return true;
    }
    if (world().lockedDoorAt(edge.cell, situation_.keys) != nothing || world().propAt(edge.cell) != nothing) {
        return false;
    }
    if (!isHopeful() && (confined_ || isRiskyToEnter(world(), edge.cell))) {
        gambles_.push_back(edge);
    } else {
        admit(edge.cell);
    }
    return true;
}

void Explorer::useWall(Step edge) {
    const Terrain& terrain = world().terrain();
    edge.act = Step::Act::Use;
    const int lever = world().readySwitchAt(edge.cell, opposite(edge.side));
    const bool isPushable = terrain.has(edge.cell, flag::pushWall);
    if (lever != nothing && isPushable && !isHopeful()) {
        gambles_.push_back(edge); // Even an idle switch must be thrown before its wall can be pushed.
    } else if (lever != nothing) {
        consider(lever, edge);
    }
    if (!isPushable) {
        return;
    }
    const Cell behind = terrain.beside(edge.cell, edge.side);
    if (!isHopeful()) {
        if (lever == nothing && world().roomToSlide(edge.cell, edge.side, 1) > 0) {
            pushes_.push_back(edge);
        }
    } else if ((!terrain.isWall(behind) || mayMove(world(), behind)) && !world().isFurnished(behind)) {
        vanished_.insert(edge.cell);
    }
}

bool Explorer::touch(int index) {
    const Thing& thing = world().thing(index);
    const Phase phase = world().live(index).phase;
    if (phase != Phase::Idle) {
        return phase != Phase::Waiting;
    }
    const Step step{Step::Act::Enter, thing.cell};
    if (thing.role() == Role::Exit) {
        situation_.won = true;
        steps_.push_back(step);
    } else if (thing.role() == Role::Key && (isHopeful() || !isRisky(world(), index))) {
        if ((thing.keyBit() & wantedKeys_ & ~situation_.keys) != 0) {
            situation_.keys |= thing.keyBit();
            steps_.push_back(step);
        }
    }
    if (thing.isCollectable()) {
        consider(index, step);
    }
    return true;
}

void Explorer::consider(int source, const Step& step) {
    if (isHopeful()) {
        if (!considered_[source]) {
            considered_[source] = true;
            fireHopefully(source);
        }
    } else if (isRisky(world(), source)) {
        gambles_.push_back(step);
    } else if (isUseful(world(), source)) {
        steps_.push_back(step);
        world().fire(source);
    }
}

void Explorer::fireHopefully(int source) {
    for (const int target : world().thing(source).targets) {
        const Thing& thing = world().thing(target);
        if (thing.role() == Role::Teleport) {
            admit(world().terrain().cellAt(world().refuge(thing.position)));
        } else if (thing.role() == Role::MovingWall) {
            vanished_.insert(thing.cell);
        } else {
            world().answer(target);
        }
    }
}

bool Explorer::retry() {
    const auto mark = [&] { return std::tuple(blocked_.size(), absent_.size(), steps_.size(), vanished_.size()); };
    const auto before = mark();
    work_ += blocked_.size() + absent_.size();
    std::erase_if(blocked_, [&](const Step& edge) { return cross(edge); });
    std::erase_if(absent_, [&](int index) { return touch(index); });
    return mark() != before || !queue_.empty();
}

// Last of all, since it costs ammunition, and a barrel that is in nobody's way is better left alone.
bool Explorer::destroySomething() {
    const Terrain& terrain = world().terrain();
    bool changed = false;
    const auto destroy = [&](int index, const Step& step) {
        if (!isHopeful() && isRisky(world(), index)) {
            gambles_.push_back(step);
        } else {
            steps_.push_back(step);
            consider(index, step);
            world().remove(index);
            changed = true;
        }
    };
    std::erase_if(quarry_, [&](int index) {
        const bool isReady = world().live(index).isAlive() && mayBeHit(index);
        if (isReady && (isHopeful() || isUseful(world(), index) || isRisky(world(), index))) {
            destroy(index, {Step::Act::Destroy, terrain.cellAt(world().live(index).position), noCell, 0, index});
        }
        return isReady;
    });
    for (const Step& edge : blocked_) {
        const int prop = world().propAt(edge.cell);
        if (prop == nothing || !world().thing(prop).canDie() || (!isHopeful() && considered_[prop])) {
            continue;
        }
        const Neighbours around = terrain.grid->neighbours(edge.cell);
        const auto isNews = [&](Cell next) {
            return !reached_[next] &&
                   (!terrain.isWall(next) || mayMove(world(), next) || !world().cast().at(next).empty());
        };
        if (isHopeful() || world().cast().at(edge.cell).size() > 1 || !world().thing(prop).targets.empty() ||
            std::any_of(around.begin(), around.end(), isNews)) {
            destroy(prop, {Step::Act::Destroy, edge.cell, edge.from, edge.side, prop});
            considered_[prop] = true;
        }
    }
    return changed;
}

bool Explorer::mayBeHit(int index) const {
    const Terrain& terrain = world().terrain();
    const Cell cell = terrain.cellAt(world().live(index).position);
    if (!isHopeful() || cell == noCell) {
        return hasReached(cell);
    }
    // It can be shot from afar, or come by itself, unless walls and locks shut it in.
    constexpr std::size_t patience = 2000;
    std::set<Cell> seen{cell};
    for (std::vector<Cell> open{cell}; !open.empty();) {
        const Cell from = open.back();
        open.pop_back();
        if (reached_[from] || seen.size() > patience) {
            return true;
        }
        for (const Cell next : terrain.grid->neighbours(from)) {
            if ((!terrain.isWall(next) || vanished_.contains(next)) &&
                world().lockedDoorAt(next, situation_.keys) == nothing && seen.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return false;
}

std::vector<int> Explorer::lockedDoors() const {
    std::vector<int> doors;
    for (const Step& edge : blocked_) {
        if (const int door = world().lockedDoorAt(edge.cell, situation_.keys); door != nothing) {
            doors.push_back(door);
        }
    }
    return doors;
}

void Explorer::force(int door) {
    wantedKeys_ = 0;
    world().answer(door);
    run();
}

// Pushes come last: most only open secrets.
std::vector<Step> Explorer::gambles() const {
    std::vector<Step> all = gambles_;
    all.insert(all.end(), pushes_.begin(), pushes_.end());
    return all;
}

} // namespace diorama::grid
