#include "io/kinds/grid/import/StartAndExit.h"

#include "engine/core/Json.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"

#include <set>

namespace diorama {
namespace {

const SquareGrid& gridIn(const Level& level) {
    return static_cast<const SquareGrid&>(*level.surface);
}

/// Null if there is none.
const Entity* firstOf(const Level& level, std::string_view type) {
    const auto found = std::find_if(level.entities.begin(), level.entities.end(),
                                    [&](const Entity& entity) { return entity.type == type; });
    return found == level.entities.end() ? nullptr : &*found;
}

class Ground {
public:
    explicit Ground(const Level& level)
        : grid_(gridIn(level)), walls_(level.layer("walls")), floor_(level.layer("floor")),
          flags_(level.layer("flags")), heights_(level.layer("floor_height")) {}

    bool isWalkable(Cell cell) const {
        return cell != noCell && walls_[cell] == 0 && floor_[cell] != 0 &&
               (flags_[cell] & grid::flag::blocksMovement) == 0;
    }

    /// Whether the floor ends beside it with no wall.
    bool isAtBrink(Cell cell) const {
        int closed = 0;
        for (const Cell beside : grid_.neighbours(cell)) {
            closed += walls_[beside] != 0 || floor_[beside] != 0 ? 1 : 0;
        }
        return closed < grid::sideCount;
    }

    /// The cells that can be walked to and are not `seen` yet, the nearest first. They are then seen.
    std::vector<Cell> flood(Cell from, std::vector<bool>& seen) const {
        std::vector<Cell> cells{from};
        seen[from] = true;
        for (std::size_t next = 0; next < cells.size(); ++next) {
            for (const Cell beside : grid_.neighbours(cells[next])) {
                if (!seen[beside] && isWalkable(beside) &&
                    heights_[beside] - heights_[cells[next]] <= grid::highestStep) {
                    seen[beside] = true;
                    cells.push_back(beside);
                }
            }
        }
        return cells;
    }

private:
    const SquareGrid& grid_;
    const Layer& walls_;
    const Layer& floor_;
    const Layer& flags_;
    const Layer& heights_;
};

std::set<Cell> takenCells(const Level& level) {
    std::set<Cell> taken;
    for (const Entity& entity : level.entities) {
        if (entity.type != "marker") {
            taken.insert(level.surface->cellAt(entity.position));
        }
    }
    return taken;
}

/// The ground round a building may be the largest area, but the game is where the walls and the things are.
std::vector<Cell> mainArea(const Level& level) {
    std::set<Cell> furnished;
    for (const Entity& entity : level.entities) {
        furnished.insert(level.surface->cellAt(entity.position));
    }
    const Ground ground(level);
    std::vector<bool> seen(level.surface->cellCount());
    std::vector<Cell> best;
    std::size_t bestWorth = 0;
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        if (seen[cell] || !ground.isWalkable(cell)) {
            continue;
        }
        std::vector<Cell> area = ground.flood(cell, seen);
        const bool isOpen = std::ranges::any_of(area, [&](Cell one) { return ground.isAtBrink(one); });
        const auto things = std::ranges::count_if(area, [&](Cell one) { return furnished.contains(one); });
        if (const std::size_t worth = area.size() * (isOpen ? 1 : 4) * (1 + things); worth > bestWorth) {
            bestWorth = worth;
            best = std::move(area);
        }
    }
    return best;
}

Cell bestStart(const Level& level, glm::ivec2 aim) {
    const std::vector<Cell> area = mainArea(level);
    const std::set<Cell> taken = takenCells(level);
    const auto rank = [&](Cell cell) {
        const glm::dvec2 gap = glm::dvec2(gridIn(level).place(cell)) - glm::dvec2(aim);
        return std::tuple(taken.contains(cell), glm::dot(gap, gap), cell);
    };
    return area.empty() ? noCell : *std::ranges::min_element(area, {}, rank);
}

/// A door counts as shut until its key is within reach, and one that only a link opens, for good.
Cell farEnd(const Level& level, Cell start) {
    std::set<std::string> keys{"", "none"};
    std::vector<Cell> reached;
    for (std::size_t held = 0; held != keys.size();) {
        held = keys.size();
        std::vector<bool> seen(level.surface->cellCount());
        for (const Entity& entity : level.entities) {
            if (entity.type == "door" &&
                (entity.properties["remote"].flag() || !keys.contains(entity.properties["colour"].text()))) {
                seen[level.surface->cellAt(entity.position)] = true;
            }
        }
        reached = Ground(level).flood(start, seen);
        for (const Entity& entity : level.entities) {
            if (entity.type == "key" && seen[level.surface->cellAt(entity.position)]) {
                keys.insert(entity.properties["colour"].text());
            }
        }
    }
    const std::set<Cell> taken = takenCells(level);
    const auto free = std::find_if(reached.rbegin(), reached.rend(), [&](Cell cell) { return !taken.contains(cell); });
    return free == reached.rend() ? noCell : *free;
}

/// Ids count on, so that the same map always gives the same level.
void put(Level& level, std::string type, Cell cell, Properties properties) {
    const EntityId last = level.entities.empty() ? noEntity : level.entities[level.entities.size() - 1].id;
    level.entities.put({last + 1, std::move(type), level.surface->centre(cell), std::move(properties)});
}

} // namespace

int openestAngle(const Level& level, Cell cell) {
    constexpr int enough = 16;
    const SquareGrid& grid = gridIn(level);
    const Ground ground(level);
    std::array<int, grid::sideCount> rooms{};
    for (int side = 0; side < grid::sideCount; ++side) {
        for (glm::ivec2 at = grid.place(cell) + grid::sideSteps[side];
             rooms[side] < enough && ground.isWalkable(grid.cell(at.x, at.y)); at += grid::sideSteps[side]) {
            ++rooms[side];
        }
    }
    return 90 * static_cast<int>(std::ranges::max_element(rooms) - rooms.begin());
}

Result<> addStartAndExit(Level& level, glm::ivec2 aim, bool isForeign, MappingDraft& mapping,
                         std::vector<Message>& warnings) {
    DIORAMA_TRY(wantsStart, mapping.settleRule("start", Message::tr("Add a missing start"), isForeign));
    DIORAMA_TRY(wantsExit, mapping.settleRule("exit", Message::tr("Add a missing exit"), isForeign));
    if (const Cell cell = wantsStart && firstOf(level, "player_start") == nullptr ? bestStart(level, aim) : noCell;
        cell != noCell) {
        put(level, "player_start", cell, {{"angle", openestAngle(level, cell)}});
        warnings.push_back(Message::tr("The map has no start, so one is put at %1, %2")
                               .arg(gridIn(level).place(cell).x)
                               .arg(gridIn(level).place(cell).y));
    }
    const Entity* start = firstOf(level, "player_start");
    if (start == nullptr || firstOf(level, "exit") != nullptr || !level.settings["rules"].list().empty()) {
        return {};
    }
    if (const Cell cell = wantsExit ? farEnd(level, level.surface->cellAt(start->position)) : noCell; cell != noCell) {
        put(level, "exit", cell, {});
        warnings.push_back(Message::tr("The map has no exit, so one is put at its far end: %1, %2")
                               .arg(gridIn(level).place(cell).x)
                               .arg(gridIn(level).place(cell).y));
    } else {
        warnings.push_back(Message::tr("The map has no exit; the mapping's rule “exit” adds one at its far end"));
    }
    return {};
}

} // namespace diorama
