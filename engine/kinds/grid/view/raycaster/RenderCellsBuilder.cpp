#include "engine/kinds/grid/view/raycaster/RenderCellsBuilder.h"

namespace diorama::grid {
namespace {

using Fill = RenderCells::Fill;

float inWalls(int eighths) {
    return static_cast<float>(eighths) / wallHeight;
}

} // namespace

void RenderCellsBuilder::build() {
    const Area inside = cells_.area_.grown(-1);
    const std::size_t count = static_cast<std::size_t>(cells_.area_.size().x) * cells_.area_.size().y;
    cells_.shapes_.assign(count, {});
    cells_.keys_.assign(count, RenderCells::uniqueKey);
    cells_.topKeys_.assign(count, RenderCells::uniqueKey);
    cells_.planes_ = {{}, {RenderCells::skyHeight}, {inWalls(lowestHeight)}};
    cells_.lifted_.clear();
    cells_.panels_.clear();
    cells_.decals_.clear();
    cells_.moments_.clear();
    cells_.moving_.clear();
    cells_.highest_ = inWalls(lowestHeight);
    const auto forEachCell = [&](const auto& visit) {
        for (int y = inside.low.y; y <= inside.high.y; ++y) {
            for (int x = inside.low.x; x <= inside.high.x; ++x) {
                visit(terrain_.cell({x, y}), cells_.indexOf({x, y}));
            }
        }
    };
    forEachCell([&](Cell cell, int index) { cells_.shapes_[index] = shapeOf(cell); });
    forEachCell([&](Cell cell, int index) {
        addPanels(cell, index);
        addDecals(cell, index);
        const Shape& shape = cells_.shapes_[index];
        if (shape.fill == Fill::Open && shape.panels.first == shape.panels.end) {
            cells_.keys_[index] =
                static_cast<RenderCells::Key>(shape.floor) << 32 | static_cast<RenderCells::Key>(shape.ceiling);
        }
        if (shape.top != RenderCells::noPlane) {
            cells_.topKeys_[index] = static_cast<RenderCells::Key>(shape.top);
        }
    });
}

int RenderCellsBuilder::textureOf(std::string_view path, bool isSeenThrough) {
    const MovingTexture& texture = art_.texture(path, isSeenThrough);
    const auto [entry, isNew] = textures_.try_emplace(&texture, static_cast<int>(textures_.size()));
    if (isNew) {
        cells_.moments_.push_back(texture.at(0));
    }
    if (isNew && texture.moves()) {
        cells_.moving_.emplace_back(entry->second, &texture);
    }
    return entry->second;
}

int RenderCellsBuilder::textureOf(const Layer& layer, Cell cell, bool isSeenThrough) {
    std::vector<int>& known = layerTextures_[&layer];
    known.resize(2 * (layer.names().size() + 1), -1);
    const CellValue value = layer[cell] <= layer.names().size() ? layer[cell] : 0;
    int& number = known[2 * value + (isSeenThrough ? 1 : 0)];
    if (number < 0) {
        number = textureOf(layer.nameOf(value), isSeenThrough);
    }
    return number;
}

int RenderCellsBuilder::planeOf(int height, int texture, bool isAloft, int lift, int travel) {
    const auto [entry, isNew] = planes_.try_emplace({height, texture, isAloft, travel != 0 ? lift : nothing, travel},
                                                    static_cast<int>(cells_.planes_.size()));
    if (isNew) {
        cells_.planes_.push_back({inWalls(height), texture, isAloft});
    }
    if (isNew && travel != 0) {
        cells_.lifted_.push_back({entry->second, lift, inWalls(height), inWalls(travel)});
    }
    return entry->second;
}

RenderCells::Shape RenderCellsBuilder::shapeOf(Cell cell) {
    const bool isSolid = terrain_.isSolidWall(cell);
    const int lift = world_.entities().liftAt(cell);
    glm::ivec2 travel(0);
    if (lift != nothing) {
        const PlacedEntity& entity = world_.entity(lift);
        travel = {entity.travelAt(terrain_.grid->place(cell), entity.motion.floorTravel),
                  entity.travelAt(terrain_.grid->place(cell), entity.motion.ceilingTravel)};
    }
    Shape shape{isSolid ? Fill::Wall : Fill::Open, terrain_.has(cell, flag::flicker)};
    shape.floor = planeOf(terrain_.floorAt(cell), textureOf(terrain_.floor, cell), false, lift, travel.x);
    if (terrain_.isRoofed(cell)) {
        shape.ceiling = planeOf(terrain_.ceilingAt(cell), textureOf(terrain_.ceiling, cell), false, lift, travel.y);
    }
    int summit = terrain_.floorAt(cell) + std::max(0, travel.x);
    if (isSolid) {
        for (int side = 0; side < sideCount; ++side) {
            shape.faces[side] =
                textureOf(terrain_.faces[side][cell] != 0 ? terrain_.faces[side] : terrain_.walls, cell);
        }
        summit = terrain_.topOf(cell);
        shape.top = planeOf(summit, textureOf(terrain_.walls, cell), true);
    } else if (terrain_.isRoofed(cell)) {
        summit = std::max(terrain_.topOf(cell), terrain_.ceilingAt(cell) + travel.y);
        shape.top = planeOf(summit, textureOf(terrain_.ceiling, cell), true);
    }
    if (!isSolid && (!world_.isFlat() || terrain_.roofThickness > 0)) {
        dressOpenCell(cell, shape);
    }
    cells_.highest_ = std::max(cells_.highest_, inWalls(summit));
    return shape;
}

// A step looks like its floor. A ledge or a lintel looks like the wall that it lies in or beside.
void RenderCellsBuilder::dressOpenCell(Cell cell, Shape& shape) {
    for (int side = 0; side < sideCount; ++side) {
        const Cell next = terrain_.beside(cell, side);
        const int floor = cells_.planes_[shape.floor].texture;
        const int ceiling = terrain_.isRoofed(cell) ? cells_.planes_[shape.ceiling].texture : floor;
        shape.faces[side] = floor;
        shape.lintels[side] = ceiling;
        if (terrain_.faces[side][cell] != 0) {
            shape.faces[side] = textureOf(terrain_.faces[side], cell);
            shape.lintels[side] = shape.faces[side];
            continue;
        }
        if (next == noCell) {
            continue;
        }
        const bool isLedge = terrain_.isWall(cell) || terrain_.floorAt(cell) - terrain_.floorAt(next) > highestStep ||
                             world_.entities().liftAt(cell) != world_.entities().liftAt(next);
        const bool hasLintel =
            terrain_.isRoofed(cell) && (!terrain_.isRoofed(next) || isLedge || terrain_.isWall(next) ||
                                        terrain_.ceilingAt(next) - terrain_.ceilingAt(cell) > 1);
        const std::optional<int> wall = isLedge || hasLintel ? wallTextureNear(cell, side) : std::nullopt;
        shape.faces[side] = isLedge ? wall.value_or(floor) : floor;
        shape.lintels[side] = hasLintel ? wall.value_or(ceiling) : ceiling;
    }
}

/// Along the face first, so that one long ledge has one texture; else behind it.
std::optional<int> RenderCellsBuilder::wallTextureNear(Cell cell, int side) {
    constexpr int furthest = 16;
    const int along = 1 - side % 2;
    for (const std::pair<int, int>& ways : {std::pair(along, opposite(along)), std::pair(opposite(side), side)}) {
        for (int steps = 1; steps <= furthest; ++steps) {
            for (const int way : {ways.first, ways.second}) {
                if (const Cell near = terrain_.beside(cell, way, steps); near != noCell && terrain_.isSolidWall(near)) {
                    return textureOf(terrain_.walls, near);
                }
            }
        }
    }
    return std::nullopt;
}

void RenderCellsBuilder::addPanels(Cell cell, int index) {
    /// Just inside its cell, so that a ray meets it there.
    constexpr float thinWallInset = 0.004F;
    if (cells_.shapes_[index].fill != Fill::Open) {
        return;
    }
    const auto first = static_cast<int>(cells_.panels_.size());
    if (terrain_.isWall(cell)) {
        addBars(cell);
    } else if (const int door = world_.entities().doorAt(cell); door != nothing) {
        addDoor(cell, index, door);
    }
    for (int side = 0; side < sideCount && !terrain_.isFlat; ++side) {
        if (terrain_.hasThinWall(cell, side)) {
            const Shape& other = cells_.shapes_[index + cells_.stepTo(side)];
            const int texture =
                textureOf(terrain_.thinWalls, cell, terrain_.transparencyOf(cell) != Transparency::Solid);
            const float top = std::max(cells_.heightOf(other.floor), inWalls(terrain_.floorAt(cell))) + 1;
            cells_.panels_.push_back({side % 2, side < 2 ? 1 - thinWallInset : thinWallInset, 0, 1, texture, top,
                                      nothing, side, other.floor});
        }
    }
    cells_.shapes_[index].panels = {first, static_cast<int>(cells_.panels_.size())};
    for (int number = first; number < cells_.shapes_[index].panels.end; ++number) {
        cells_.highest_ = std::max(cells_.highest_, cells_.panels_[number].top);
    }
}

// A pane runs between the walls on either side of it, and else reaches out to each wall that there is, as at a corner.
void RenderCellsBuilder::addBars(Cell cell) {
    std::array<int, sideCount> holds{};
    for (int side = 0; side < sideCount; ++side) {
        const Cell next = terrain_.beside(cell, side);
        const bool isJoined = terrain_.isWall(next) || world_.entities().doorAt(next) != nothing;
        holds[side] = (isJoined ? 1 : 0) + (terrain_.isSolidWall(next) ? 1 : 0);
    }
    const auto spanOf = [&](int axis) {
        return holds[axis] > 0 && holds[opposite(axis)] > 0 ? holds[axis] + holds[opposite(axis)] : 0;
    };
    const auto add = [&](int along, float from, float to) {
        cells_.panels_.push_back(
            {1 - along, 0.5F, from, to, textureOf(terrain_.walls, cell, true), inWalls(terrain_.ceilingAt(cell))});
    };
    const bool holdsAcross = holds[0] + holds[2] > 0;
    const bool holdsDown = holds[1] + holds[3] > 0;
    if (spanOf(0) + spanOf(1) > 0) {
        add(spanOf(1) > spanOf(0) ? 1 : 0, 0, 1);
    } else if (holdsAcross && holdsDown) {
        for (int along = 0; along < 2; ++along) {
            add(along, holds[along] > 0 ? 0.5F : 0, holds[along] > 0 ? 1 : 0.5F);
        }
    } else {
        add(holdsDown ? 1 : 0, 0, 1);
    }
}

void RenderCellsBuilder::addDoor(Cell cell, int index, int door) {
    const PlacedEntity& entity = world_.entity(door);
    const bool isSolid = entity.transparency == Transparency::Solid;
    cells_.shapes_[index].fill = isSolid ? Fill::Door : Fill::Open;
    cells_.panels_.push_back({terrain_.doorRunsAcross(cell) ? 1 : 0, 0.5F, 0, 1, textureOf(entity.look, !isSolid),
                              inWalls(terrain_.ceilingAt(cell)), door});
    for (int side = 0; side < sideCount; ++side) {
        Shape& next = cells_.shapes_[index + cells_.stepTo(side)];
        if (next.fill == Fill::Wall && terrain_.faces[opposite(side)][terrain_.beside(cell, side)] == 0) {
            next.faces[opposite(side)] = textureOf(entity.type->frameTexture);
        }
    }
}

void RenderCellsBuilder::addDecals(Cell cell, int index) {
    const auto first = static_cast<int>(cells_.decals_.size());
    const auto occupants = world_.entities().at(cell);
    // What is added first lies on top, and of two switches the first is the one that works.
    for (const Role role : {Role::Decal, Role::Switch}) {
        for (const EntityTable::Occupant occupant : occupants) {
            const PlacedEntity& entity = world_.entity(occupant.entity);
            for (int side = 0; side < sideCount && entity.role() == role; ++side) {
                const Shape& before = cells_.shapes_[index + cells_.stepTo(side)];
                if (!entity.showsOn(side) || before.fill == Fill::Edge ||
                    (role == Role::Switch && !terrain_.isWall(cell))) {
                    continue;
                }
                RenderCells::Decal decal{occupant.entity, side, before.floor};
                if (role == Role::Switch) {
                    decal.looks = {textureOf(entity.look), textureOf(entity.type->onSprite)};
                }
                cells_.decals_.push_back(decal);
            }
        }
    }
    cells_.shapes_[index].decals = {first, static_cast<int>(cells_.decals_.size())};
}

} // namespace diorama::grid
