#include "engine/kinds/grid/game/World.h"

#include <algorithm>
#include <utility>

namespace diorama::grid {
namespace {

constexpr Fixed passableOpening = Fixed::from(0.7);
/// Between a body's middle and a prop's. Over a half, so that no body's middle gets into the prop's cell.
constexpr Fixed propClearance = Fixed::from(0.55);
constexpr int furthestRefuge = 64;

Live placed(const Thing& thing) {
    Live live;
    live.position = thing.position;
    live.facing = direction(thing.angle);
    live.phase = thing.waits ? Phase::Waiting : Phase::Idle;
    return live;
}

} // namespace

World::World(const Level& level, Assets& assets)
    : terrain_(level),
      settings_(std::make_shared<const Properties>(withDefaults(gridSchema().settings, level.settings))) {
    recast(std::make_shared<const Cast>(level, std::make_shared<const Catalogue>(assets)));
}

void World::adopt(const Level& level, Assets& assets) {
    const bool resized = wholeOf(gridOf(level)) != wholeOf(*terrain_.grid);
    terrain_ = Terrain(level);
    settings_ = std::make_shared<const Properties>(withDefaults(gridSchema().settings, level.settings));
    const bool redefined = cast_->catalogue()->revision() != assets.revision();
    if (resized || redefined || !(cast_->entities() == level.entities)) {
        recast(std::make_shared<const Cast>(level, redefined ? std::make_shared<const Catalogue>(assets)
                                                             : cast_->catalogue()));
    }
    for (Slide slide : std::exchange(slides_, {})) {
        // A wall that the designer has since erased, or walled in, has not moved.
        if (!resized && terrain_.isWall(slide.from) &&
            !terrain_.isWall(terrain_.beside(slide.from, slide.side, slide.distance))) {
            lift(slide);
            if (!slide.isMoving()) {
                land(slide);
            }
            slides_.push_back(slide);
        }
    }
}

void World::recast(std::shared_ptr<const Cast> cast) {
    const std::shared_ptr<const Cast> older = std::exchange(cast_, std::move(cast));
    const std::vector<Live> olderLives = std::exchange(lives_, {});
    lives_.reserve(cast_->size());
    for (const Thing& each : cast_->things()) {
        lives_.push_back(placed(each));
    }
    for (const int was : std::exchange(stirred_, {})) {
        const Thing& before = (*older)[was];
        const int index = cast_->find(before.id);
        if (index == nothing || thing(index).type->key != before.type->key || thing(index).role() != before.role() ||
            thing(index).waits != before.waits || thing(index).lit != before.lit || thing(index).cell == noCell) {
            continue;
        }
        Live& live = lives_[index];
        const Live fresh = std::exchange(live, olderLives[was]);
        live.position = thing(index).position == before.position ? live.position : fresh.position;
        live.facing = thing(index).angle == before.angle ? live.facing : fresh.facing;
        stirred_.push_back(index);
    }
}

Live& World::stir(int index) {
    if (!std::exchange(lives_[index].stirred, true)) {
        stirred_.push_back(index);
    }
    return lives_[index];
}

void World::forEachIn(const Area& area, const std::function<void(int)>& visit) const {
    // Gathered first, since a visit may stir things.
    std::vector<int> found;
    cast_->forEachIn(area, [&](int index) {
        if (!lives_[index].stirred) {
            found.push_back(index);
        }
    });
    for (const int index : stirred_) {
        if (area.contains(placeOf(lives_[index].position))) {
            found.push_back(index);
        }
    }
    std::for_each(found.begin(), found.end(), visit);
}

bool World::isLit(int index) const {
    return thing(index).role() == Role::Lamp ? thing(index).lit != lives_[index].fired
                                             : thing(index).lit && lives_[index].phase != Phase::Gone;
}

int World::propAt(Cell cell) const {
    return cast_->firstAt(cell,
                          [&](int index) { return thing(index).type->solid && lives_[index].phase != Phase::Gone; });
}

int World::shutDoorAt(Cell cell) const {
    const int door = cast_->at(cell, Role::Door);
    return door != nothing && lives_[door].open < passableOpening ? door : nothing;
}

int World::switchAt(Cell cell, int side) const {
    return cast_->firstAt(cell,
                          [&](int index) { return (thing(index).sides >> side & 1) != 0 && terrain_.isWall(cell); });
}

int World::readySwitchAt(Cell cell, int side) const {
    const int lever = switchAt(cell, side);
    return lever != nothing && (thing(lever).repeats || !lives_[lever].fired) ? lever : nothing;
}

bool World::opensFor(int door, int keys) const {
    return lives_[door].fired || (!thing(door).remote && (thing(door).keyBit() & ~keys) == 0);
}

int World::lockedDoorAt(Cell cell, int keys) const {
    const int door = cast_->at(cell, Role::Door);
    return door != nothing && !opensFor(door, keys) ? door : nothing;
}

bool World::isBarred(Cell cell, CellValue barring) const {
    return terrain_.isWall(cell) || terrain_.has(cell, barring) ||
           std::any_of(slides_.begin(), slides_.end(), [&](const Slide& slide) {
               const int done = slide.progress.floor();
               return slide.isMoving() && (cell == terrain_.beside(slide.from, slide.side, done) ||
                                           cell == terrain_.beside(slide.from, slide.side, done + 1));
           });
}

Trace World::look(FixedVec2 from, FixedVec2 along, Fixed limit) const {
    return terrain_.trace(from, along, limit, [this](Cell cell) { return isOpaque(cell); });
}

bool World::canSee(FixedVec2 from, FixedVec2 to) const {
    return !look(from, unit(to - from), length(to - from)).stopped;
}

bool World::fits(FixedVec2 at, CellValue barring) const {
    for (int row = (at.y - bodyRadius).floor(); row <= (at.y + bodyRadius).floor(); ++row) {
        for (int column = (at.x - bodyRadius).floor(); column <= (at.x + bodyRadius).floor(); ++column) {
            const Cell cell = terrain_.cell({column, row});
            if (isBarred(cell, barring) || shutDoorAt(cell) != nothing) {
                return false;
            }
            const FixedVec2 apart = at - terrain_.centre(cell);
            if (std::max(abs(apart.x), abs(apart.y)) < propClearance && propAt(cell) != nothing) {
                return false;
            }
        }
    }
    return true;
}

FixedVec2 World::refuge(FixedVec2 at) const {
    if (fits(at)) {
        return at;
    }
    const glm::ivec2 middle = glm::clamp(placeOf(at), glm::ivec2(0), wholeOf(*terrain_.grid).high);
    Cell best = noCell;
    for (int ring = 0; best == noCell && ring <= furthestRefuge; ++ring) {
        for (int down = -ring; down <= ring; ++down) {
            for (int across = -ring; across <= ring; across += std::abs(down) == ring ? 1 : 2 * ring) {
                const Cell cell = terrain_.cell(middle + glm::ivec2(across, down));
                if (!isObstacle(cell) &&
                    (best == noCell || length(terrain_.centre(cell) - at) < length(terrain_.centre(best) - at))) {
                    best = cell;
                }
            }
        }
    }
    return terrain_.centre(best != noCell ? best : terrain_.cell(middle));
}

World::Start World::start() const {
    if (const int index = cast_->first(Role::Start); index != nothing) {
        return {refuge(thing(index).position), thing(index).angle};
    }
    return {refuge(terrain_.centre(terrain_.cell(wholeOf(*terrain_.grid).high / 2)))};
}

void World::addTo(Hasher& hasher) const {
    for (const int index : stirred_) {
        const Live& each = lives_[index];
        hasher.add(thing(index).id, each.position, each.facing, each.open, each.wounds, each.timer, each.cooldown,
                   each.phase, each.fired);
    }
    for (const Slide& slide : slides_) {
        hasher.add(slide.from, slide.side, slide.distance, slide.progress);
    }
}

} // namespace diorama::grid
