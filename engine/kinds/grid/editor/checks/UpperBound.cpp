#include "engine/kinds/grid/editor/checks/UpperBound.h"

#include "engine/kinds/grid/editor/checks/Solver.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"
#include "engine/kinds/grid/game/state/GameState.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// In cells visited. On a larger map, the search for what is cut off would run out of work at once.
constexpr std::size_t largestToSearch = 1'000'000;

RuleForecast forecastFor(const logic::Program& program, const Definitions& definitions) {
    std::set<std::string> counters{"armour"};
    std::set<std::string> types;
    for (const logic::CounterSpec& spec : builtInCounters()) {
        counters.insert(spec.name);
    }
    for (const auto& [key, type] : definitions.all()) {
        for (const Gift& gift : type.gives) {
            counters.insert(gift.counter);
        }
        for (int number = 0; number < type.attackCount(); ++number) {
            counters.insert(type.attackAt(number).ammoCounter);
        }
        for (const Drop& drop : type.drops) {
            types.insert(drop.type);
        }
    }
    return {program, std::move(counters), std::move(types)};
}

} // namespace

// The first cell's links are left to the explorer, which lets a wall that they move vanish and not land.
UpperBound::UpperBound(const World& world, const logic::Program& program, const Progress& progress, int wantedKeys)
    : start_{world, world.terrain().cellAt(playerStart(world).position)}, progress_(progress),
      explorer_(start_, Explorer::Mode::Optimistic, progress, wantedKeys),
      forecast_(forecastFor(program, world.definitions())) {
    const std::vector<std::string>& keys = world.entities().keys();
    for (std::size_t number = 0; number < keys.size(); ++number) {
        const logic::CounterSpec* key = program.counter(keys[number]);
        if (key != nullptr && (key->start > 0 || key->scope != logic::CounterSpec::Scope::Level)) {
            explorer_.giveKeys(1 << number);
        }
    }
    // Nothing is known of the keys that had no bit left.
    explorer_.giveKeys(1 << keys.size());
    for (int index = 0; index < world.entityCount(); ++index) {
        if (!world.entity(index).type->drops.empty()) {
            droppers_.push_back(index);
        }
    }
    explorer_.run();
    settle();
}

void UpperBound::force(int door) {
    explorer_.force(door);
    settle();
}

void UpperBound::settle() {
    const auto mayHappenTo = [&](std::string_view event, EntityId id) { return mayHappen(event, world().find(id)); };
    for (bool hasGrown = true; hasGrown && !progress_.cancelled();) {
        std::vector<RuleForecast::Deed> deeds;
        const bool haveRulesRun = forecast_.advance(mayHappenTo, deeds);
        const bool hasDropped = dropLoot();
        hasGrown = haveRulesRun || hasDropped;
        for (const RuleForecast::Deed& deed : deeds) {
            apply(deed);
        }
        giveRaisedKeys();
        // A place may have been moved since the rule that names it was found.
        for (const RuleForecast::Bearers& place : arrivals_) {
            const std::optional<std::vector<Cell>> cells = cellsOf(place);
            isUnbounded_ = isUnbounded_ || !cells;
            for (const Cell cell : cells.value_or(std::vector<Cell>())) {
                explorer_.admit(cell);
            }
        }
        if (hasGrown) {
            explorer_.run();
        }
    }
}

bool UpperBound::reachesAny(const Area& area) const {
    bool isReached = false;
    cellsIn(area, *world().terrain().grid).forEach([&](Cell cell) {
        isReached = isReached || explorer_.hasReached(cell);
    });
    return isReached;
}

bool UpperBound::mayHappen(std::string_view event, int index) const {
    const PlacedEntity& entity = world().entity(index);
    if (event == "gone" && (removed_.contains(index) || entity.cell == noCell)) {
        return true;
    }
    if (event == "fired") {
        return explorer_.hasSignalled(index);
    }
    const bool isHarm = event == "hurt" || event == "died";
    const bool isEnd = isHarm || event == "taken" || event == "gone";
    if (world().state(index).phase == Phase::Waiting || (isHarm && !entity.canDie()) ||
        (isEnd && !entity.canDie() && !entity.isCollectable())) {
        return false;
    }
    if (isUnbounded_ || moved_.contains(index)) {
        return true;
    }
    if (entity.type->isCreature() || (isEnd && entity.canDie())) {
        return explorer_.mayBeHit(index);
    }
    const int reach = event != "used" ? 0 : entity.role() == Role::Switch ? 1 : 2;
    return reachesAny((entity.area.empty() ? Area::around(placeOf(entity.position), 0) : entity.area).grown(reach));
}

std::optional<std::vector<Cell>> UpperBound::cellsOf(const RuleForecast::Bearers& place) const {
    std::vector<Cell> cells;
    for (const EntityId id : place.placed) {
        const int index = world().find(id);
        if (world().entity(index).type->isCreature() || moved_.contains(index)) {
            return std::nullopt;
        }
        if (world().entity(index).cell != noCell) {
            // With the doors and the props there, and without them.
            for (const World* each : {&start_.world, &world()}) {
                cells.push_back(each->terrain().cellAt(nearestFreeSpot(*each, each->entity(index).position)));
            }
        }
    }
    return place.hasSpawned ? std::nullopt : std::optional(cells);
}

void UpperBound::apply(const RuleForecast::Deed& deed) {
    if (deed.word == "win" || deed.word == "go") {
        explorer_.win();
    } else if (deed.word == "spawn") {
        spawn(world().definitions()[deed.type]);
    }
    if (deed.word == "teleport" && deed.targets.hasPlayer && deed.place) {
        arrivals_.push_back(*deed.place);
    }
    for (const EntityId id : deed.targets.placed) {
        if (world().entity(world().find(id)).cell != noCell) {
            applyTo(world().find(id), deed);
        }
    }
}

void UpperBound::applyTo(int target, const RuleForecast::Deed& deed) {
    const PlacedEntity& entity = world().entity(target);
    const bool isWall = entity.role() == Role::MovingWall;
    const bool starts = (deed.word == "open" && (isWall || entity.role() == Role::Door)) ||
                        (deed.word == "move" && (isWall || entity.type->isCreature())) ||
                        ((deed.word == "open" || deed.word == "move") && entity.role() == Role::Lift);
    if (deed.word == "fire" || starts) {
        explorer_.signal(target);
        if (isWall) {
            (deed.place ? steered_ : started_).insert(target);
        } else if (entity.role() == Role::Teleport) {
            arrivals_.push_back({{entity.id}});
        }
    } else if (deed.word == "remove") {
        removed_.insert(target);
        bringsObstacles_ = bringsObstacles_ || entity.type->solid;
        explorer_.clear(target);
    } else if (deed.word == "teleport" && entity.type->isPortable()) {
        moved_.insert(target);
        bringsObstacles_ = bringsObstacles_ || entity.type->solid;
        explorer_.fetch(target);
        explorer_.clear(target);
    }
}

void UpperBound::spawn(const Definition& type) {
    if (spawnedTypes_.contains(&type)) {
        return;
    }
    spawnedTypes_.insert(&type);
    bringsObstacles_ = bringsObstacles_ || type.solid;
    if (type.role == Role::Exit) {
        explorer_.win();
    }
    constexpr int redKey = 1;
    explorer_.giveKeys(type.role == Role::Key ? redKey : world().entities().keysGivenBy(type));
    spawnsSupplies_ = spawnsSupplies_ || type.isCollectable() || type.ammo > 0;
    for (const Drop& drop : type.drops) {
        spawn(world().definitions()[drop.type]);
    }
}

bool UpperBound::dropLoot() {
    const std::size_t before = droppers_.size();
    std::erase_if(droppers_, [&](int index) {
        if (!mayHappen("died", index)) {
            return false;
        }
        for (const Drop& drop : world().entity(index).type->drops) {
            spawn(world().definitions()[drop.type]);
        }
        return true;
    });
    return droppers_.size() != before;
}

void UpperBound::giveRaisedKeys() {
    const std::vector<std::string>& keys = world().entities().keys();
    for (std::size_t number = 0; number < keys.size(); ++number) {
        explorer_.giveKeys(forecast_.mayRaise(keys[number]) ? 1 << number : 0);
    }
}

bool UpperBound::canBeHad(int index) const {
    return (mayReach(world().entity(index).cell) || moved_.contains(index)) &&
           world().state(index).phase != Phase::Waiting;
}

/// The cells that a wall could slide over.
std::set<Cell> UpperBound::landingCells() const {
    const Terrain& terrain = world().terrain();
    std::set<Cell> cells;
    for (const Cell wall : explorer_.vanished()) {
        const int mover = world().entities().at(wall, Role::MovingWall);
        for (int side = 0; side < sideCount; ++side) {
            int distance = terrain.has(wall, flag::pushWall) ? 2 : 0;
            if (steered_.contains(mover)) {
                distance = longestSlide;
            } else if (mover != nothing && side == sideOf(world().entity(mover).angle)) {
                distance = std::max(distance, world().entity(mover).slideDistance);
            }
            for (int step = 1; step <= distance; ++step) {
                const Cell cell = terrain.beside(wall, side, step);
                if ((terrain.isWall(cell) && !explorer_.vanished().contains(cell)) ||
                    stopsSlidingWalls(world(), cell)) {
                    break;
                }
                cells.insert(cell);
            }
        }
    }
    return cells;
}

/// Admits all cells out to the first ring that has one which is always free.
void UpperBound::putAside(Cell cell, const std::set<Cell>& landings) {
    constexpr int furthest = 64;
    const Terrain& terrain = world().terrain();
    bool hasRoom = false;
    for (int ring = 1; ring <= furthest && !hasRoom; ++ring) {
        cellsIn(Area::around(terrain.grid->place(cell), ring), *terrain.grid).forEach([&](Cell near) {
            if (!terrain.isWall(near) && !terrain.has(near, flag::blocksMovement) && world().propAt(near) == nothing) {
                explorer_.admit(near);
                hasRoom = hasRoom || (!landings.contains(near) && start_.world.propAt(near) == nothing);
            }
        });
    }
}

/// Grows whenever anything that decides who is put aside does.
std::size_t UpperBound::extent() const {
    const std::set<Cell> landings = landingCells();
    const auto reached = static_cast<std::size_t>(
        std::ranges::count_if(landings, [&](Cell cell) { return explorer_.hasReached(cell); }));
    const auto changed = world().changed().size();
    return landings.size() + reached + changed + moved_.size();
}

bool UpperBound::mayWinByChance() const {
    if (explorer_.vanished().empty()) {
        return mayWin() || bringsObstacles_;
    }
    UpperBound wider = *this;

    for (std::size_t before = std::string::npos;
         before != wider.extent() && !wider.mayWin() && !progress_.cancelled();) {
        before = wider.extent();
        const std::set<Cell> landings = wider.landingCells();
        for (const Cell cell : landings) {
            if (wider.explorer_.hasReached(cell)) {

                wider.putAside(cell, landings);
            }
        }
        // A creature is put aside too, perhaps out of its cage.
        for (int index = 0; index < world().entityCount() && !landings.empty(); ++index) {
            if (world().entity(index).type->isCreature() && wider.world().state(index).isAlive() &&
                !wider.moved_.contains(index)) {
                wider.moved_.insert(index);
                wider.explorer_.fetch(index);
            }
        }
        wider.explorer_.run();
        wider.settle();
    }
    return wider.mayWin() || wider.bringsObstacles_;
}

// The solver knows no rules and kills only what it can walk to, so all that those could do is done beforehand.
std::vector<Cell> UpperBound::cutOffAmong(std::vector<Cell> cells) const {
    const auto isPad = [&](const PlacedEntity& entity) { return entity.role() == Role::Teleport; };
    const bool mayClose = !explorer_.vanished().empty() || std::ranges::any_of(world().entities().all(), isPad);
    std::erase_if(cells, [&](Cell cell) { return !explorer_.hasReached(cell); });
    if (cells.empty() || !mayClose || isUnbounded_ || explorer_.work() > largestToSearch) {
        return {};
    }
    PuzzleState relaxed{world(), start_.cell, explorer_.puzzle().keys};
    std::set<Cell> starts;
    std::set<int> targets = started_;
    targets.insert(steered_.begin(), steered_.end());
    for (const PlacedEntity& entity : world().entities().all()) {
        if (entity.canDie()) {
            targets.insert(entity.targets.begin(), entity.targets.end());
        }
    }
    for (const int target : targets) {
        if (isPad(world().entity(target))) {
            starts.insert(world().entity(target).cell);
        } else if (world().entity(target).role() == Role::MovingWall) {
            relaxed.world.editTerrain().walls.set(world().entity(target).cell, 0);
        }
    }
    for (const RuleForecast::Bearers& place : arrivals_) {
        std::ranges::copy(cellsOf(place).value_or(std::vector<Cell>()), std::inserter(starts, starts.end()));
    }
    for (const int index : removed_) {
        relaxed.world.remove(index);
    }
    std::vector puzzles{PuzzleState::atStart(relaxed.world)};
    puzzles.front().keys = relaxed.keys;
    for (const Cell cell : starts) {
        relaxed.cell = cell;
        puzzles.push_back(relaxed);
    }
    return grid::cutOffAmong(std::move(cells), puzzles, progress_);
}

Layer keysNeeded(const World& world, const logic::Program& program, const Progress& progress) {
    Layer needed(world.terrain().grid->cellCount());
    if (world.entities().first(Role::Start) == nothing) {
        return needed;
    }
    int locks = 0;
    for (const PlacedEntity& entity : world.entities().all()) {
        locks |= entity.role() == Role::Door ? entity.keyBit() : 0;
    }
    for (const int keys : {0, 1, 2, 4, 3, 5, 6, 7}) {
        if ((keys & ~locks) != 0) {
            continue;
        }
        const UpperBound bound(world, program, progress, keys | ~Player::colouredKeys);
        for (Cell cell = 0; cell < needed.size() && !progress.cancelled(); ++cell) {
            if (bound.mayReach(cell) && needed[cell] == 0) {
                needed.set(cell, static_cast<CellValue>(keys + 1));
            }
        }
    }
    return needed;
}

} // namespace diorama::grid
