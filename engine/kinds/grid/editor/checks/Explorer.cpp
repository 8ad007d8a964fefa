#include "engine/kinds/grid/editor/checks/Explorer.h"

#include "engine/kinds/grid/game/Links.h"
#include "engine/kinds/grid/game/movement/Sight.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"

#include <algorithm>
#include <utility>

namespace diorama::grid {

Explorer::Explorer(PuzzleState puzzle, Mode mode, const Progress& progress, int wantedKeys)
    : puzzle_(std::move(puzzle)), mode_(mode), progress_(progress), wantedKeys_(wantedKeys),
      confined_(!isOptimistic() && isRiskyToEnter(world(), puzzle_.cell)),
      reached_(world().terrain().grid->cellCount()), considered_(world().entityCount()),
      triedProps_(considered_.size()), signalled_(considered_.size()), lowest_(puzzle_.cell),
      work_(reached_.size() / 256 + considered_.size()) {
    for (int index = 0; index < world().entities().size(); ++index) {
        if (world().entity(index).canDie() && !world().entity(index).targets.empty()) {
            linkedVictims_.push_back(index);
        }
    }
    admit(puzzle_.cell);
    run();
}

bool Explorer::isDone() const {
    return progress_.cancelled() || (mode_ <= Mode::OneStep && puzzle_.won) ||
           (mode_ == Mode::OneStep && !steps_.empty());
}

void Explorer::run() {
    for (bool hasProgressed = true; hasProgressed;) {
        while (!queue_.empty() && !isDone()) {
            visit(queue_.front());
            queue_.pop_front();
            ++work_;
        }
        hasProgressed = !isDone() && (retry() || destroySomething());
    }
}

void Explorer::visit(Cell cell) {
    if (!confined_) {
        for (const int source : triggeredBy(world(), noCell, cell, true)) {
            consider(source, {Step::Act::Enter, cell});
        }
    }
    for (const EntityTable::Occupant occupant : world().entities().at(cell)) {
        if (!touch(occupant.entity)) {
            absent_.push_back(occupant.entity);
        }
    }
    const Terrain& terrain = world().terrain();
    const glm::ivec2 place = terrain.grid->place(cell);
    for (int side = 0; side < sideCount; ++side) {
        const Step edge{Step::Act::Enter, terrain.cell(place + sideSteps[side]), cell, side};
        if (edge.cell == noCell) {
            if (leak_ == noCell && !terrain.isWall(cell)) {
                leak_ = cell;
            }
        } else if (!cross(edge)) {
            blocked_.push_back(edge);
        }
    }
}

void Explorer::admit(Cell cell) {
    if (cell != noCell && !reached_[cell]) {
        reached_[cell] = true;
        lowest_ = std::min(lowest_, cell);
        queue_.push_back(cell);
    }
}

bool Explorer::cross(const Step& edge) {
    const Terrain& terrain = world().terrain();
    if (!terrain.isFlat && barriersOn(edge.from, edge.cell).thinWall) {
        return true;
    }
    if (terrain.isWall(edge.cell)) {
        tryWall(edge);
        if (!vanished_.contains(edge.cell)) {
            return !isOptimistic() || !mayMove(world(), edge.cell);
        }
    }
    if (reached_[edge.cell]) {
        return true;
    }
    // Walls have been dealt with, and one that is sliding will pass.
    const Barriers barriers = barriersOn(edge.from, edge.cell);
    if (barriers.flag) {
        return true;
    }
    if (barriers.height) {
        return world().entities().liftAt(edge.from) == nothing && world().entities().liftAt(edge.cell) == nothing;
    }
    if (barriers.door || barriers.prop) {
        return false;
    }
    if (!isOptimistic() && (confined_ || barriers.drop || isRiskyToEnter(world(), edge.cell))) {
        riskySteps_.push_back(edge);
    } else {
        admit(edge.cell);
    }
    return true;
}

void Explorer::tryWall(Step edge) {
    const Terrain& terrain = world().terrain();
    edge.act = Step::Act::Use;
    const int lever = world().readySwitchAt(edge.cell, opposite(edge.side));
    const bool isPushable = terrain.has(edge.cell, flag::pushWall);
    if (lever != nothing && isPushable && !isOptimistic()) {
        riskySteps_.push_back(edge); // Even an idle switch must be thrown before its wall can be pushed.
    } else if (lever != nothing) {
        consider(lever, edge);
    }
    if (!isPushable) {
        return;
    }
    const Cell behind = terrain.beside(edge.cell, edge.side);
    if (!isOptimistic()) {
        if (lever == nothing && roomToSlide(world(), edge.cell, edge.side, 1) > 0) {
            pushes_.push_back(edge);
        }
    } else if ((!terrain.isWall(behind) || mayMove(world(), behind)) && !stopsSlidingWalls(world(), behind)) {
        vanished_.insert(edge.cell);
    }
}

bool Explorer::touch(int index) {
    const PlacedEntity& entity = world().entity(index);
    const Phase phase = world().state(index).phase;
    if (phase != Phase::Idle) {
        return phase != Phase::Waiting;
    }
    const Step step{Step::Act::Enter, entity.cell};
    if (entity.role() == Role::Exit) {
        puzzle_.won = true;
        steps_.push_back(step);
    } else if (entity.isCollectable() && (isOptimistic() || !isRisky(world(), index))) {
        if ((entity.keyBit() & wantedKeys_ & ~puzzle_.keys) != 0) {
            puzzle_.keys |= entity.keyBit();
            steps_.push_back(step);
        }
    }
    if (entity.isCollectable()) {
        consider(index, step);
    }
    return true;
}

void Explorer::consider(int source, const Step& step) {
    if (isOptimistic()) {
        if (!considered_[source]) {
            considered_[source] = true;
            fireOptimistically(source);
        }
    } else if (isRisky(world(), source)) {
        riskySteps_.push_back(step);
    } else if (isUseful(world(), source)) {
        steps_.push_back(step);
        fireLinks(world(), source);
    }
}

void Explorer::fireOptimistically(int source) {
    for (const int target : world().entity(source).targets) {
        signal(target);
    }
}

void Explorer::signal(int target) {
    const PlacedEntity& entity = world().entity(target);
    signalled_[target] = true;
    if (entity.role() == Role::Teleport) {
        admit(world().terrain().cellAt(nearestFreeSpot(world(), entity.position)));
        if (world().entities().liftAt(entity.cell) != nothing && !world().terrain().isWall(entity.cell)) {
            admit(entity.cell); // There may be room there later.
        }
    } else if (entity.role() == Role::MovingWall) {
        vanished_.insert(entity.cell);
    } else {
        signalTarget(world(), target);
    }
}

void Explorer::clear(int index) {
    const PlacedEntity& entity = world().entity(index);
    if (entity.role() == Role::Door || entity.role() == Role::MovingWall) {
        signal(index);
    } else if (entity.type->solid && world().state(index).phase != Phase::Gone) {
        consider(index, {});
        world().remove(index);
    }
}

void Explorer::fetch(int index) {
    if (!touch(index)) {
        absent_.push_back(index);
    }
    if (world().entity(index).canDie()) {
        consider(index, {});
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
        if (!isOptimistic() && isRisky(world(), index)) {
            riskySteps_.push_back(step);
        } else {
            steps_.push_back(step);
            consider(index, step);
            world().remove(index);
            changed = true;
        }
    };
    std::erase_if(linkedVictims_, [&](int index) {
        const bool isReady = world().state(index).isAlive() && mayBeHit(index);
        if (isReady && (isOptimistic() || isUseful(world(), index) || isRisky(world(), index))) {
            destroy(index, {Step::Act::Destroy, terrain.cellAt(world().state(index).position), noCell, 0, index});
        }
        return isReady;
    });
    for (const Step& edge : blocked_) {
        const int prop = world().propAt(edge.cell);
        if (prop == nothing || !world().entity(prop).canDie() || (!isOptimistic() && triedProps_[prop])) {
            continue;
        }
        const Neighbours around = terrain.grid->neighbours(edge.cell);
        const auto isUnexplored = [&](Cell next) {
            return !reached_[next] &&
                   (!terrain.isWall(next) || mayMove(world(), next) || !world().entities().at(next).empty());
        };
        if (isOptimistic() || world().entities().at(edge.cell).size() > 1 || !world().entity(prop).targets.empty() ||
            std::any_of(around.begin(), around.end(), isUnexplored)) {
            destroy(prop, {Step::Act::Destroy, edge.cell, edge.from, edge.side, prop});
            triedProps_[prop] = true;
        }
    }
    return changed;
}

bool Explorer::mayBeHit(int index) const {
    const Terrain& terrain = world().terrain();
    const Cell cell = terrain.cellAt(world().state(index).position);
    if (!isOptimistic() || cell == noCell) {
        return hasReached(cell);
    }
    // It can be shot from afar, or come by itself, unless walls and locks shut it in. Among heights, a shot may pass
    // over those.
    if (!world().isFlat()) {
        return true;
    }
    constexpr std::size_t patience = 2000;
    std::set<Cell> seen{cell};
    for (std::vector<Cell> open{cell}; !open.empty();) {
        const Cell from = open.back();
        open.pop_back();
        if (reached_[from] || seen.size() > patience) {
            return true;
        }
        for (const Cell next : terrain.grid->neighbours(from)) {
            const Barriers barriers = barriersOn(from, next);
            const bool isShut = (barriers.wall && !vanished_.contains(next)) || barriers.door;
            if ((!isShut || !isFilled(world(), next, Beam::Shot)) && !seen.contains(next)) {
                seen.insert(next);
                open.push_back(next);
            }
        }
    }
    return false;
}

std::vector<int> Explorer::lockedDoors() const {
    std::vector<int> doors;
    for (const Step& edge : blocked_) {
        if (const Barriers barriers = barriersOn(edge.from, edge.cell); barriers.door && !barriers.height) {
            doors.push_back(world().entities().doorAt(edge.cell));
        }
    }
    return doors;
}

void Explorer::force(int door) {
    wantedKeys_ = 0;
    signalTarget(world(), door);
    run();
}

// Pushes come last: most only open secrets.
std::vector<Step> Explorer::riskySteps() const {
    std::vector<Step> all = riskySteps_;
    // A drop is no risk, and no gain, if stairs lead to the same place.
    std::erase_if(all, [&](const Step& step) {
        return step.act == Step::Act::Enter && step.from != noCell && reached_[step.cell];
    });
    all.insert(all.end(), pushes_.begin(), pushes_.end());
    return all;
}

} // namespace diorama::grid
