#include "engine/kinds/planet/editor/tools/RegionTools.h"

#include "engine/edit/SelectTools.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/kinds/planet/editor/tools/Clipping.h"

namespace diorama::planet {
namespace {

class RegionSelectTool final : public tools::SelectTool {
    using SelectTool::SelectTool;

    bool selectsCells() const override { return true; }

    Selection shifted(Level& level, const Selection& selection, glm::dvec3 offset) const override {
        const Level before = level;
        const Clipping clipping(level, selection);
        const Cell to = level.surface->cellAt(level.surface->centre(clipping.homeOn(level)) + glm::vec3(offset));
        clearCells(level, selection.cells, schema_, {});
        Selection moved = clipping.layOn(level, to, true);
        keepLocked(level, moved, before, schema_, brush_.locked);
        return moved;
    }
};

class PlaceTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        placed_ = pointer.secondary ? std::nullopt : entityFor(pointer);
        if (brush_.locked.contains("entities")) {
            return;
        }
        if (pointer.secondary) {
            begin(Message::tr("Delete")).change([&](Level& changed) { changed.entities.erase(pointer.hit.entity); });
        } else if (placed_) {
            placed_->id = newEntityId();
            begin(Message::tr("Place")).change([&](Level& changed) { changed.entities.put(*placed_); });
            document_.select({{}, {placed_->id}});
        }
    }

    void move(const Pointer& pointer) override {
        if (edit() == nullptr || !placed_ || placed_->type != propType || pointer.hit.cell == noCell ||
            pointer.hit.cell == level().surface->cellAt(placed_->position)) {
            return;
        }
        const double step = pointer.alt ? 1 : 15;
        const double degrees = degreesToward(glm::normalize(placed_->position), pointer.hit.point);
        placed_->properties.set("angle", std::fmod(std::round(degrees / step) * step + 360, 360));
        edit()->replace([&](Level& changed) { changed.entities.put(*placed_); });
    }

    Ghost ghost(const Pointer& pointer) const override {
        Ghost ghost{Region::only(pointer.hit.cell)};
        if (auto entity = isDragging() ? std::nullopt : entityFor(pointer)) {
            ghost.entities.push_back(std::move(*entity));
        }
        return ghost;
    }

private:
    std::optional<Entity> entityFor(const Pointer& pointer) const {
        if (pointer.hit.cell == noCell || brush_.entityType.empty()) {
            return std::nullopt;
        }
        Entity entity{noEntity, brush_.entityType, positionOn(level(), pointer.hit.cell), brush_.entityProperties};
        if (entity.type == propType) {
            entity.properties.set("angle", 180); // Toward a viewer who has north up.
        }
        return entity;
    }

    std::optional<Entity> placed_;
};

class PieceTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        if (const auto hit =
                pointer.hit.cell != noCell ? Assembly(level(), assets_).raycast(pointer.ray) : std::nullopt) {
            brush_.options.set(pieceOption, hit->piece.empty() ? "land_sea_sea_sea" : hit->piece);
        }
    }

    Ghost ghost(const Pointer& pointer) const override { return {Region::only(pointer.hit.cell)}; }
};

LevelCommand turning(const char* id, const Message& label, const char* shortcut,
                     const std::function<void(Clipping&)>& change) {
    const auto run = [change](Level& level, Selection& selection, const Properties& /*options*/,
                              Assets& /*assets*/) -> Result<> {
        if (selection.empty()) {
            return fail(Message::tr("Select something first"));
        }
        Clipping clipping(level, selection);
        change(clipping);
        clearCells(level, selection.cells, planetSchema(), {});
        selection = clipping.layOn(level, noCell, true);
        return {};
    };
    return {id, label, {}, run, shortcut, true};
}

} // namespace

ToolSpec selectTool() {
    ToolSpec spec = tools::select<RegionSelectTool>();
    spec.hint = Message::tr(
        "Drag out an area, or click a pin or a landmark. Shift adds, Ctrl takes away. Drag the selection to move it.");
    return spec;
}

ToolSpec placeTool() {
    ToolSpec spec = tools::place();
    spec.hint = Message::tr("Click to place a landmark or a pin, and drag to turn it. Right-click removes one.");
    spec.create = [](const ToolContext& context) { return std::make_unique<PlaceTool>(context); };
    return spec;
}

ToolSpec pieceTool() {
    ToolSpec spec{"search",
                  Message::tr("Find the piece"),
                  Message::tr("Click the planet to see that piece in the Kit view."),
                  "K",
                  {},
                  [](const ToolContext& context) { return std::make_unique<PieceTool>(context); }};
    spec.view = "kit";
    return spec;
}

std::vector<LevelCommand> turningCommands() {
    return {
        turning("rotate_right", Message::tr("Rotate clockwise"), "Z", [](Clipping& clipping) { clipping.turn(1); }),
        turning("rotate_left", Message::tr("Rotate anticlockwise"), "Shift+Z",
                [](Clipping& clipping) { clipping.turn(-1); }),
        turning("flip_across", Message::tr("Flip left and right"), "V", [](Clipping& clipping) { clipping.flip(); })};
}

} // namespace diorama::planet
