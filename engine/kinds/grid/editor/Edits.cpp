#include "engine/kinds/grid/editor/Edits.h"

#include <set>

namespace diorama::grid {

void fill(Layer& layer, const Region& cells, CellValue value) {
    for (const CellRun run : cells.runs()) {
        layer.fill(run.first, run.count, value);
    }
}

void clearFaces(Level& level, const Region& cells) {
    for (const std::string_view face : faceLayers) {
        if (!level.layer(face).names().empty()) {
            fill(level.layer(face), cells, 0);
        }
    }
}

void carve(Level& level, Cell cell) {
    if (cell != noCell) {
        level.layer("walls").set(cell, 0);
        clearFaces(level, Region::only(cell));
    }
}

void wallIn(Level& level) {
    const SquareGrid& grid = gridOf(level);
    Layer& walls = level.layer("walls");
    const std::vector<std::string_view> used = namesInUse(walls);
    const CellValue texture = walls.valueFor(used.empty() ? "textures/sandstone.png" : used.front());
    for (int row = 0; row < grid.height(); ++row) {
        const int stride = row == 0 || row == grid.height() - 1 ? 1 : std::max(1, grid.width() - 1);
        for (int column = 0; column < grid.width(); column += stride) {
            const Cell cell = grid.cell(column, row);
            walls.set(cell, walls[cell] != 0 ? walls[cell] : texture);
        }
    }
}

glm::dvec3 freeSpotNear(const Level& level, glm::ivec2 place) {
    constexpr int furthest = 64;
    const SquareGrid& grid = gridOf(level);
    const Layer& walls = level.layer("walls");
    std::set<Cell> taken;
    for (const Entity& entity : level.entities) {
        taken.insert(grid.cellAt(entity.position));
    }
    place = glm::clamp(place, glm::ivec2(0), wholeOf(grid).high);
    const Cell middle = grid.cell(place.x, place.y);
    Cell best = noCell;
    grid.disc(middle, furthest).forEach([&](Cell cell) {
        if (walls[cell] == 0 && (best == noCell || grid.distance(middle, cell) < grid.distance(middle, best)) &&
            !taken.contains(cell)) {
            best = cell;
        }
    });
    return grid.centre(best != noCell ? best : middle);
}

std::optional<int> nearestWallSide(const Terrain& terrain, glm::vec3 point, bool wall) {
    const Cell cell = terrain.grid->cellAt(point);
    std::optional<int> best;
    const auto distanceTo = [&](int side) {
        return glm::distance(point, terrain.grid->centre(terrain.beside(cell, side)));
    };
    for (int side = 0; cell != noCell && side < sideCount; ++side) {
        const Cell next = terrain.beside(cell, side);
        if (next != noCell && terrain.isWall(next) == wall && (!best || distanceTo(side) < distanceTo(*best))) {
            best = side;
        }
    }
    return best;
}

void mount(const Terrain& terrain, Entity& entity) {
    if (const std::optional<int> side = nearestWallSide(terrain, entity.position)) {
        entity.position = terrain.grid->centre(terrain.beside(terrain.grid->cellAt(entity.position), *side));
        if (entity.type == "switch") {
            entity.properties.set("side", sideNames[opposite(*side)]);
        }
    }
}

void dropDeadLinks(const Level& level, Entity& entity) {
    Value::List links = entity.properties["targets"].list();
    if (std::erase_if(links, [&](const Value& link) { return level.entities.find(parseId(link.text())) == nullptr; }) >
        0) {
        entity.properties.set("targets", std::move(links));
    }
}

} // namespace diorama::grid
