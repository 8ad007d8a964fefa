#include "engine/kinds/grid/editor/checks/Stranding.h"

#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/state/Heights.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Whether a rule could take the player elsewhere, or end the level.
bool canRulesRescue(const logic::Program& program) {
    const auto rescues = [](const logic::Mention& mention) {
        return mention.role == logic::Role::Action &&
               (mention.text == "teleport" || mention.text == "fire" || mention.text == "win" || mention.text == "go" ||
                mention.text == "lose");
    };
    return std::ranges::any_of(program.rules(),
                               [&](const auto& rule) { return std::ranges::any_of(rule->parsed.mentions, rescues); });
}

/// The cells from which a player might go on by other means than walking.
std::vector<Cell> waysOut(const World& world, const logic::Program& program, const std::set<EntityId>& inRules) {
    const Terrain& terrain = world.terrain();
    const bool rulesRescue = canRulesRescue(program);
    const auto isPad = [&](int target) { return world.entity(target).role() == Role::Teleport; };
    std::vector<Cell> cells;
    for (const PlacedEntity& entity : world.entities().all()) {
        if (entity.role() == Role::Exit || std::ranges::any_of(entity.targets, isPad) ||
            (rulesRescue && inRules.contains(entity.id))) {
            const Area around = Area::around(placeOf(entity.position), entity.role() == Role::Switch ? 1 : 0);
            cellsIn(entity.area.empty() ? around : entity.area, *terrain.grid).forEach([&](Cell cell) {
                cells.push_back(cell);
            });
        }
    }
    if (world.entities().first(Role::Exit) == nothing) {
        cells.push_back(terrain.cellAt(playerStart(world).position));
    }
    // A pit that kills strands nobody.
    terrain.flags.forEachDifference(Layer(terrain.flags.size()), [&](Cell cell) {
        if (terrain.has(cell, flag::hurts)) {
            cells.push_back(cell);
        }
        return true;
    });
    return cells;
}

/// Walking, among the cells that a bound has reached and with all that it has opened.
class Walks {
public:
    explicit Walks(const Explorer& explorer)
        : explorer_(explorer), world_(explorer.puzzle().world),
          mover_(Mover::playerRoute(explorer.puzzle().keys).careful()) {
        mover_.waitsForLifts = true;
    }

    /// Pairs of the cell above and the cell below.
    std::vector<std::pair<Cell, Cell>> drops() const {
        std::vector<std::pair<Cell, Cell>> found;
        for (Cell cell = 0; cell < world_.terrain().grid->cellCount(); ++cell) {
            for (const Cell next :
                 explorer_.hasReached(cell) ? world_.terrain().grid->neighbours(cell) : Neighbours()) {
                if (floorOf(world_, cell) != floorOf(world_, next) && canStep(cell, next) &&
                    barriersBetween(world_, cell, next, mover_).drop) {
                    found.emplace_back(cell, next);
                }
            }
        }
        return found;
    }

    /// Marks each cell that is not marked yet, and that leads to one of `open`, or without `isBackward`, that one leads
    /// to.
    void flood(std::vector<Cell> open, bool isBackward, std::vector<bool>& marks) const {
        std::erase_if(open, [&](Cell cell) { return !explorer_.hasReached(cell); });
        for (const Cell cell : open) {
            marks[cell] = true;
        }
        while (!open.empty()) {
            const Cell cell = open.back();
            open.pop_back();
            for (const Cell next : world_.terrain().grid->neighbours(cell)) {
                if (!marks[next] && (isBackward ? canStep(next, cell) : canStep(cell, next))) {
                    marks[next] = true;
                    open.push_back(next);
                }
            }
        }
    }

private:
    bool canStep(Cell from, Cell to) const {
        if (!explorer_.hasReached(from) || !explorer_.hasReached(to)) {
            return false;
        }
        const Barriers barriers = barriersBetween(world_, from, to, mover_);
        return !barriers.height && !barriers.thinWall;
    }

    const Explorer& explorer_;
    const World& world_;
    Mover mover_;
};

} // namespace

std::vector<Problem> findStrandingDrops(const UpperBound& bound, const World& world, const logic::Program& program,
                                        const std::set<EntityId>& inRules, const Progress& progress) {
    std::vector<Problem> problems;
    const std::vector<std::pair<Cell, Cell>> drops =
        world.isFlat() ? std::vector<std::pair<Cell, Cell>>() : Walks(bound.explorer()).drops();
    if (drops.empty()) {
        return problems;
    }
    std::vector<bool> isWarnedOf(world.terrain().grid->cellCount());
    const auto warn = [&](const Explorer& explorer, std::vector<Cell> goals, const Message& message) {
        const Walks walks(explorer);
        std::vector<bool> canGoOn(isWarnedOf.size());
        walks.flood(std::move(goals), true, canGoOn);
        for (const auto& [above, below] : drops) {
            if (canGoOn[above] && !canGoOn[below] && !isWarnedOf[below] && explorer.hasReached(below)) {
                problems.push_back({Problem::Severity::Warning, "stranded", message, below});
                walks.flood({below}, false, isWarnedOf);
            }
        }
    };
    const std::vector<Cell> exits = waysOut(world, program, inRules);
    warn(bound.explorer(), exits, Message::tr("A player who drops down here can neither climb out nor finish"));
    const std::array lacks{Message::tr("A player who drops down here without the red key cannot go back for it"),
                           Message::tr("A player who drops down here without the green key cannot go back for it"),
                           Message::tr("A player who drops down here without the blue key cannot go back for it")};
    for (int colour = 0; colour < std::ssize(lacks) && !progress.cancelled(); ++colour) {
        std::vector<Cell> goals = exits;
        for (const PlacedEntity& entity : world.entities().all()) {
            if (entity.isCollectable() && (entity.keyBit() >> colour & 1) != 0) {
                goals.push_back(entity.cell);
            }
        }
        if (goals.size() == exits.size()) {
            continue;
        }
        if (const UpperBound without(world, program, progress, ~(1 << colour)); !without.mayWin()) {
            warn(without.explorer(), std::move(goals), lacks[colour]);
        }
    }
    return problems;
}

} // namespace diorama::grid
