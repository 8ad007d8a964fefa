#include "engine/kinds/grid/editor/tools/BuildingTools.h"

#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/editor/tools/SpanTool.h"

#include <algorithm>

namespace diorama::grid {
namespace {

PropertySpec heightOption(std::string key, Message label, int fallback, int least) {
    PropertySpec spec = PropertySpec::integer(std::move(key), std::move(label), fallback, least, highestHeight);
    spec.hint = Message::tr("In eighths of a wall.");
    return spec;
}

PropertySpec textureOption(std::string layer, Message label, std::string_view fallback) {
    return PropertySpec::asset(std::move(layer), std::move(label), "textures", {".png"}, std::string(fallback));
}

class RoomTool final : public SpanTool {
public:
    explicit RoomTool(const ToolContext& context) : SpanTool(context, Message::tr("Room")) {}

private:
    void apply(Level& changed) const override {
        const SquareGrid& grid = gridOf(changed);
        const Terrain before(changed);
        const Area room = Area::between(grid.place(first_), grid.place(last_));
        const Region cells = withinSelection(cellsIn(room, grid));
        if (cells.empty()) {
            return;
        }
        Region rim = cells.without(cellsIn(room.grown(-1), grid));
        if (pressed_.shift) {
            rim = filtered(rim, [&](Cell cell) { return before.walls[cell] != 0 || before.floor[cell] == 0; });
        }
        Properties textures = brush_.lastAssets;
        if (brush_.options["sky"].flag()) {
            textures.set("ceiling", "");
        }
        layRoom(changed, cells, rim, textures, brush_.options["light"].integer(), brush_.locked, assets_);
        const int floor = brush_.options["floor_at"].integer();
        const int top = floor + brush_.options["height"].integer(wallHeight);
        if (!brush_.locked.contains("floor_height")) {
            fill(changed.layer("floor_height"), cells, heightValue(floor));
        }
        if (!brush_.locked.contains("ceiling_height")) {
            // A wall that it shares with a taller room keeps its height.
            const Region taller =
                filtered(rim, [&](Cell cell) { return before.isWall(cell) && before.ceilingAt(cell) > top; });
            fill(changed.layer("ceiling_height"), cells.without(taller), heightValue(top));
        }
    }
};

class StairsTool final : public SpanTool {
public:
    explicit StairsTool(const ToolContext& context) : SpanTool(context, Message::tr("Stairs")) {}

    Ghost ghost(const Pointer& pointer) const override { return directedGhost(pointer); }

    /// A ledge that is pointed at from below stands for the floor on top of it.
    void move(const Pointer& pointer) override {
        Pointer aimed = pointer;
        aimed.hit.before = pointer.hit.heightLayer == "floor_height" ? noCell : pointer.hit.before;
        SpanTool::move(aimed);
    }

private:
    void apply(Level& changed) const override {
        const SquareGrid& grid = gridOf(changed);
        const Terrain before(changed);
        const glm::ivec2 start = grid.place(first_);
        const glm::ivec2 way = glm::abs(grid.place(last_) - start);
        const int axis = way.x >= way.y ? 0 : 1;
        if (way[axis] == 0 || brush_.locked.contains("floor_height")) {
            return;
        }
        const int bottom = before.floorAt(first_);
        const int between = before.floorAt(last_) - bottom;
        const int rise = between != 0 ? between : brush_.options["step"].integer() * way[axis];
        const auto floorOfRow = [&](int row) {
            return bottom +
                   static_cast<int>(std::lround(static_cast<double>(rise) * std::clamp(row, 0, way[axis]) / way[axis]));
        };
        withinSelection(cellsIn(Area::between(start, grid.place(last_)), grid)).forEach([&](Cell cell) {
            const int row = std::abs(grid.place(cell)[axis] - start[axis]);
            const bool isCut = before.isWall(cell) && !brush_.locked.contains("walls");
            const int headroom = std::max(floorOfRow(row - 1), floorOfRow(row + 1)) + wallHeight;
            changed.layer("floor_height").set(cell, heightValue(floorOfRow(row)));
            if (before.isRoofed(cell) && !brush_.locked.contains("ceiling_height")) {
                changed.layer("ceiling_height")
                    .set(cell, heightValue(isCut ? headroom : std::max(headroom, before.ceilingAt(cell))));
            }
            if (isCut) {
                carve(changed, cell);
            }
        });
    }
};

/// Lays a straight run along the edge that is nearest to where the drag began.
class ThinWallTool final : public SpanTool {
public:
    explicit ThinWallTool(const ToolContext& context) : SpanTool(context, Message::tr("Thin wall")) {}

    Ghost ghost(const Pointer& pointer) const override {
        const Cell cell = pointer.hit.openCell();
        if (cell == noCell || isDragging()) {
            return {};
        }
        const glm::vec2 out = glm::vec2(sideSteps[sideAt(pointer.hit)]) / 2.0F;
        const glm::vec3 middle = level().surface->centre(cell) + glm::vec3(out.x, 0, out.y);
        return {Region::only(cell), {}, {{middle - glm::vec3(out.y, 0, out.x), middle + glm::vec3(out.y, 0, out.x)}}};
    }

private:
    int sideAt(const Hit& hit) const {
        const glm::vec3 offset = hit.point - level().surface->centre(hit.openCell());
        const int axis = std::abs(offset.x) >= std::abs(offset.z) ? 0 : 1;
        return (axis == 0 ? offset.x : offset.z) >= 0 ? axis : opposite(axis);
    }

    void apply(Level& changed) const override {
        if (pressed_.hit.openCell() == noCell || brush_.locked.contains("walls")) {
            return;
        }
        const SquareGrid& grid = gridOf(changed);
        const int side = sideAt(pressed_.hit);
        glm::ivec2 end = grid.place(last_);
        end[side % 2] = grid.place(first_)[side % 2];
        const std::string texture = brush_.options["thin_wall"].text();
        const Region cells = withinSelection(cellsIn(Area::between(grid.place(first_), end), grid));
        const Region open = filtered(cells, [&](Cell cell) { return changed.layer("walls")[cell] == 0; });
        Layer& sides = changed.layer("thin_sides");
        const auto takeDown = [&](Cell cell, int which) {
            if (cell != noCell && (sides[cell] >> which & 1) != 0) {
                sides.set(cell, sides[cell] & ~(1 << which));
                if (sides[cell] == 0) {
                    changed.layer("thin_wall").set(cell, 0);
                    setTransparency(changed, Region::only(cell), {}, assets_);
                }
            }
        };
        const bool erases = pressed_.secondary || texture.empty();
        open.forEach([&](Cell cell) {
            const glm::ivec2 beyond = grid.place(cell) + sideSteps[side];
            takeDown(grid.cell(beyond.x, beyond.y), opposite(side));
            if (erases) {
                takeDown(cell, side);
            } else {
                sides.set(cell, sides[cell] | 1 << side);
            }
        });
        if (!erases) {
            fill(changed.layer("thin_wall"), open, changed.layer("thin_wall").valueFor(texture));
            setTransparency(changed, open, texture, assets_);
        }
    }
};

} // namespace

ToolSpec roomTool() {
    return {"room",
            Message::tr("Room"),
            Message::tr("Drag out a room. Shift joins it to others."),
            "O",
            {textureOption("walls", Message::tr("Walls"), usualWall),
             textureOption("floor", Message::tr("Floor"), usualFloor),
             textureOption("ceiling", Message::tr("Ceiling"), usualCeiling),
             PropertySpec::flag("sky", Message::tr("Sky")),
             heightOption("floor_at", Message::tr("Floor at"), 0, lowestHeight),
             heightOption("height", Message::tr("Height"), wallHeight, 1),
             PropertySpec::integer("light", Message::tr("Light"), 18, 0, brightestLight)},
            createTool<RoomTool>,
            ToolSpec::Uses::Paint};
}

ToolSpec stairsTool() {
    PropertySpec step = PropertySpec::integer("step", Message::tr("Step"), 2, -highestStep, highestStep);
    step.hint = Message::tr("In eighths of a wall, where both ends are at one height.");
    return {
        "stairs", Message::tr("Stairs"), Message::tr("Drag from one floor to another to join them with steps."), "J",
        {step},   createTool<StairsTool>};
}

ToolSpec thinWallTool() {
    return {"thin_wall",
            Message::tr("Thin wall"),
            Message::tr("Drag along the edges of cells. Right-drag erases."),
            "Shift+L",
            {textureOption("thin_wall", Message::tr("Texture"), "textures/railing.png")},
            createTool<ThinWallTool>};
}

Message raiseByWheel(Level& level, const Selection& selection, const Hit& hit, int notches, const Locks& locked) {
    if (hit.heightLayer.empty() || hit.cell == noCell) {
        return {};
    }
    const Terrain before(level);
    const bool isFloor = hit.heightLayer == "floor_height";
    const bool isWall = before.isWall(hit.cell);
    Layer& layer = level.layer(hit.heightLayer);
    (selection.cells.empty() ? Region::only(hit.cell) : selection.cells).forEach([&](Cell cell) {
        if (locked.contains(hit.heightLayer) || (!isFloor && before.isWall(cell) != isWall)) {
            return;
        }
        // A floor and its ceiling may meet, but not pass.
        const bool isBounded = before.isRoofed(cell) && !before.isSolidWall(cell);
        const int height = (isFloor ? before.floorAt(cell) : before.ceilingAt(cell)) + notches;
        const int kept = isFloor ? std::min(height, before.ceilingAt(cell)) : std::max(height, before.floorAt(cell));
        layer.set(cell, heightValue(isBounded ? kept : height));
    });
    if (isFloor) {
        return Message::tr("Move a floor");
    }
    return isWall ? Message::tr("Change a wall's height") : Message::tr("Move a ceiling");
}

} // namespace diorama::grid
