#include "engine/kinds/grid/editor/tools/GridPainter.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/game/state/Definitions.h"

#include <algorithm>

namespace diorama::grid {
namespace {

bool holdsTextures(const Brush& brush, const Schema& schema) {
    const LayerSpec* spec = schema.layer(brush.layer);
    return spec != nullptr && spec->type == LayerSpec::Type::Asset;
}

bool choosesLayer(const Pointer& pointer) {
    return !pointer.hit.layer.empty() && !pointer.shift;
}

/// A wall that is built on high ground under the sky must stand out of it.
void raiseWallsOverFloors(Level& level, const Level& start, const Region& cells) {
    const Terrain before(start);
    Layer& tops = level.layer("ceiling_height");
    (before.isFlat ? Region() : cells).forEach([&](Cell cell) {
        if (!before.isWall(cell) && !before.isRoofed(cell) &&
            before.ceilingAt(cell) < before.floorAt(cell) + wallHeight) {
            tops.set(cell, heightValue(before.floorAt(cell) + wallHeight));
        }
    });
}

/// On the faces of steps, ledges and lintels.
void paintOpenFaces(Level& level, const Region& cells, const Stroke& stroke, Brush brush) {
    const Layer& walls = stroke.start.layer("walls");
    const Region open = filtered(cells, [&](Cell cell) { return walls[cell] == 0 || cell == stroke.pointer.hit.cell; });
    for (const std::string_view face : faceLayers) {
        if (!brush.options["one_face"].flag() || face == stroke.pointer.hit.faceLayer) {
            brush.layer = face;
            Painter().paint(level, open, 1,
                            {stroke.start, brush, stroke.schema, stroke.assets, stroke.pointer, stroke.erases});
        }
    }
}

Region wallsAmong(const Level& level, const Region& cells) {
    const Layer& walls = level.layer("walls");
    return filtered(cells, [&](Cell cell) { return walls[cell] != 0; });
}

} // namespace

Region roomAround(const Level& level, const Schema& schema, Cell seed, const Surface::Openness& alike) {
    std::set<std::string> doorTypes;
    for (const EntityType& type : schema.entityTypes) {
        if (fittingRole(schema, type.key) == Role::Door) {
            doorTypes.insert(type.key);
        }
    }
    std::vector<Cell> doors;
    for (const Entity& entity : level.entities) {
        if (doorTypes.contains(lowerCase(entity.type))) {
            doors.push_back(level.surface->cellAt(entity.position));
        }
    }
    std::sort(doors.begin(), doors.end());
    std::vector<CellValue> walls;
    return level.surface->flood(seed, [&](Cell first, std::span<std::uint8_t> open) {
        alike ? alike(first, open) : std::fill(open.begin(), open.end(), 1);
        walls.resize(open.size());
        level.layer("walls").read(first, walls);
        std::transform(walls.begin(), walls.end(), open.begin(), open.begin(),
                       [](CellValue wall, std::uint8_t was) { return wall == 0 ? was : 0; });
        const Cell end = first + static_cast<Cell>(open.size());
        for (auto door = std::lower_bound(doors.begin(), doors.end(), first); door != doors.end() && *door < end;
             ++door) {
            open[*door - first] = *door == seed ? 1 : 0;
        }
    });
}

Cell GridPainter::target(const Hit& hit, const Brush& brush, const Schema& schema) const {
    const bool goesOnWalls =
        holdsTextures(brush, schema) || brush.layer == "ceiling_height" || hit.heightLayer == brush.layer ||
        (brush.layer == "flags" && (brush.value & (flag::pushWall | flag::bars | flag::glass)) != 0);
    return goesOnWalls ? hit.cell : hit.openCell();
}

Brush GridPainter::aimed(Brush brush, const Pointer& pointer, const Schema& schema) const {
    if (holdsTextures(brush, schema) && choosesLayer(pointer)) {
        brush.layer = pointer.hit.layer;
    }
    return brush;
}

void GridPainter::paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const {
    if (!holdsTextures(stroke.brush, stroke.schema)) {
        Painter::paint(level, cells, strength, stroke);
        return;
    }
    const Hit& hit = stroke.pointer.hit;
    Brush brush = aimed(stroke.brush, stroke.pointer, stroke.schema);
    if (isLocked(*stroke.schema.layer(brush.layer), brush.locked)) {
        return;
    }
    const bool isWalls = brush.layer == "walls";
    const std::string texture = stroke.erases || stroke.pointer.secondary ? "" : brush.asset;
    if (brush.layer == "thin_wall") {
        const Region fenced = filtered(cells, [&](Cell cell) { return level.layer("thin_sides")[cell] != 0; });
        texture.empty() ? clearFaces(level, fenced)
                        : fill(level.layer(brush.layer), fenced, level.layer(brush.layer).valueFor(texture));
        setTransparency(level, fenced, texture, stroke.assets);
        return;
    }
    if (sideNamed(brush.layer, faceLayers)) {
        paintOpenFaces(level, cells, stroke, brush);
        return;
    }
    const bool isOneFace = isWalls && brush.options["one_face"].flag() && !hit.faceLayer.empty();
    if (isOneFace) {
        brush.layer = hit.faceLayer;
    }
    // A stroke along a wall that strays over the floor must not build there.
    const Region covered =
        isWalls && (choosesLayer(stroke.pointer) || isOneFace) ? wallsAmong(stroke.start, cells) : cells;
    Painter::paint(level, covered, 1,
                   {stroke.start, brush, stroke.schema, stroke.assets, stroke.pointer, stroke.erases});
    if (isWalls && !isOneFace) {
        clearFaces(level, covered);
        setTransparency(level, covered, texture, stroke.assets);
    }
    if (isWalls && !texture.empty() && !brush.locked.contains("ceiling_height")) {
        raiseWallsOverFloors(level, stroke.start, covered);
    }
}

Region GridPainter::reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const {
    if (!brush.options["stop_at_walls"].flag(true)) {
        return Painter::reach(level, seed, brush, schema);
    }
    if (level.layer("walls")[seed] != 0) {
        return Painter::reach(level, seed, {"walls"}, schema);
    }
    return roomAround(level, schema, seed,
                      brush.options["any_value"].flag() ? Surface::Openness() : sameAs(level, seed, brush, schema));
}

void GridPainter::pick(const Level& level, const Hit& hit, Brush& brush, const Schema& schema) const {
    if (hit.cell != noCell && holdsTextures(brush, schema)) {
        const bool isWall = level.layer("walls")[hit.cell] != 0;
        const std::string ground = brush.layer == "ceiling" ? "ceiling" : "floor";
        const std::string seen = isWall ? "walls" : ground;
        brush.layer = hit.layer.empty() ? seen : hit.layer;
    }
    Painter::pick(level, hit, brush, schema);
    // The Palette has one page for all that is upright.
    if (const LayerSpec* spec = schema.layer(brush.layer); spec != nullptr && !spec->partOf.empty()) {
        brush.layer = spec->partOf;
    }
    if (brush.layer == "walls" && !hit.faceLayer.empty() && level.layer(hit.faceLayer)[hit.cell] != 0) {
        brush.asset = level.layer(hit.faceLayer).nameOf(level.layer(hit.faceLayer)[hit.cell]);
    }
}

std::vector<PropertySpec> GridPainter::options() const {
    if (fills_) {
        return {PropertySpec::flag("stop_at_walls", Message::tr("Stop at walls"), true),
                PropertySpec::flag("any_value", Message::tr("Whole room"))};
    }
    return {PropertySpec::flag("one_face", Message::tr("One face"))};
}

} // namespace diorama::grid
