#include "engine/edit/SelectTools.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <cmath>

namespace diorama::tools {
namespace {

constexpr std::string_view entitiesLock = "entities";

/// To a hundredth, which keeps files readable.
glm::dvec3 rounded(glm::dvec3 point) {
    return glm::round(point * 100.0) / 100.0;
}

Selection within(const Level& level, Region cells, const Brush& brush) {
    Selection selection{std::move(cells), {}};
    if (!brush.locked.contains(entitiesLock)) {
        for (const Entity& entity : level.entities) {
            if (selection.cells.contains(level.surface->cellAt(entity.position))) {
                selection.entities.insert(selection.entities.end(), entity.id);
            }
        }
    }
    return selection;
}

Selection combined(Selection earlier, Selection picked, const Pointer& pointer) {
    if (pointer.control) {
        earlier.cells = earlier.cells.without(picked.cells);
        std::erase_if(earlier.entities, [&](EntityId id) { return picked.entities.contains(id); });
        return earlier;
    }
    if (pointer.shift) {
        picked.cells = picked.cells.united(earlier.cells);
        picked.entities.merge(earlier.entities);
    }
    return picked;
}

class WandTool final : public Tool {
public:
    WandTool(const ToolContext& context, std::shared_ptr<const Painter> painter)
        : Tool(context), painter_(std::move(painter)) {}

    void press(const Pointer& pointer) override {
        const Cell cell = painter_->target(pointer.hit, brush_, schema_);
        const Region cells = cell == noCell ? Region() : painter_->reach(level(), cell, brush_, schema_);
        document_.select(combined(document_.selection(), within(level(), cells, brush_), pointer));
    }

    Ghost ghost(const Pointer& pointer) const override {
        return {Region::only(painter_->target(pointer.hit, brush_, schema_))};
    }

private:
    std::shared_ptr<const Painter> painter_;
};

class PlaceTool final : public Tool {
public:
    PlaceTool(const ToolContext& context, Placement adjust) : Tool(context), adjust_(std::move(adjust)) {}

    void press(const Pointer& pointer) override {
        placed_.reset();
        if (brush_.locked.contains(entitiesLock)) {
            return;
        }
        if (pointer.secondary) {
            begin(Message::tr("Delete")).change([&](Level& changed) { changed.entities.erase(pointer.hit.entity); });
        } else if (placed_ = entityFor(pointer); placed_) {
            placed_->id = placed_->id == noEntity ? newEntityId() : placed_->id;
            pressedCell_ = pointer.hit.openCell();
            begin(Message::tr("Place")).change([&](Level& changed) { changed.entities.put(*placed_); });
            document_.select({{}, {placed_->id}});
        }
    }

    void move(const Pointer& pointer) override {
        if (edit() == nullptr || !placed_ || pointer.hit.cell == noCell || pointer.hit.openCell() == pressedCell_) {
            return;
        }
        const EntityType* type = schema_.entityType(placed_->type);
        const auto isAngle = [](const PropertySpec& spec) { return spec.key == "angle"; };
        if (type != nullptr && std::any_of(type->properties.begin(), type->properties.end(), isAngle)) {
            const glm::dvec3 toward = glm::dvec3(pointer.hit.point) - placed_->position;
            const double step = pointer.alt ? 1 : 45;
            const double degrees = std::round(glm::degrees(std::atan2(toward.z, toward.x)) / step) * step;
            placed_->properties.set("angle", std::fmod(degrees + 360, 360));
            edit()->replace([&](Level& changed) { changed.entities.put(*placed_); });
        }
    }

    Ghost ghost(const Pointer& pointer) const override {
        Ghost ghost{Region::only(pointer.hit.openCell())};
        if (auto entity = isDragging() ? std::nullopt : entityFor(pointer)) {
            ghost.entities.push_back(std::move(*entity));
        }
        return ghost;
    }

private:
    /// It has an id only if it is the level's one entity of a unique type.
    std::optional<Entity> entityFor(const Pointer& pointer) const {
        const Cell cell = pointer.hit.openCell();
        if (cell == noCell || brush_.entityType.empty()) {
            return std::nullopt;
        }
        Entity entity{noEntity, brush_.entityType, {}, brush_.entityProperties};
        if (const EntityType* type = schema_.entityType(entity.type); type != nullptr && type->unique) {
            const auto& all = level().entities;
            const auto same =
                std::find_if(all.begin(), all.end(), [&](auto& other) { return lowerCase(other.type) == type->key; });
            entity = same == all.end() ? entity : *same;
        }
        const bool free = pointer.alt && pointer.hit.before == noCell;
        const auto exact = free ? level().surface->hit(pointer.ray) : std::nullopt;
        entity.position = exact ? rounded(*exact) : glm::dvec3(level().surface->centre(cell));
        if (adjust_) {
            adjust_(level(), entity, assets_);
        }
        return entity;
    }

    Placement adjust_;
    std::optional<Entity> placed_;
    Cell pressedCell_ = noCell;
};

} // namespace

void SelectTool::press(const Pointer& pointer) {
    pressed_ = pointer;
    box_ = {};
    before_ = document_.selection();
    const EntityId entity = brush_.locked.contains(entitiesLock) ? noEntity : pointer.hit.entity;
    const bool modified = pointer.shift || pointer.control;
    const bool onSelection =
        entity != noEntity ? before_.entities.contains(entity) : before_.cells.contains(pointer.hit.cell);
    begin(Message::tr("Move"));
    moving_ = !modified && !pointer.secondary && (onSelection || entity != noEntity);
    if (modified || !onSelection) {
        document_.select(combined(before_, entity == noEntity ? Selection() : Selection{{}, {entity}}, pointer));
    }
    if (moving_) {
        before_ = document_.selection();
    }
}

void SelectTool::move(const Pointer& pointer) {
    if (isDragging()) {
        moving_ ? dragSelection(pointer) : dragBox(pointer);
    }
}

void SelectTool::dragBox(const Pointer& pointer) {
    if (pointer.hit.cell == noCell) {
        return;
    }
    if (pressed_.hit.cell == noCell) {
        pressed_.hit = pointer.hit; // The drag began outside the level.
    }
    if (!box_.empty() || pointer.hit.cell != pressed_.hit.cell) {
        box_ = level().surface->span(pressed_.hit.cell, pointer.hit.cell);
        Selection picked = within(level(), box_, brush_);
        picked.cells = selectsCells() ? picked.cells : Region();
        document_.select(combined(before_, std::move(picked), pressed_));
    }
}

void SelectTool::dragSelection(const Pointer& pointer) {
    const Surface& surface = *level().surface;
    const auto from = surface.hit(pressed_.ray);
    const auto to = surface.hit(pointer.ray);
    if (!from || !to) {
        return;
    }
    glm::dvec3 offset =
        glm::dvec3(surface.centre(surface.cellAt(*to))) - glm::dvec3(surface.centre(surface.cellAt(*from)));
    if (pointer.alt && before_.cells.empty()) {
        offset = rounded(*to - *from);
    }
    Selection moved = before_;
    edit()->replace(
        [&](Level& changed) { moved = offset == glm::dvec3(0) ? before_ : shifted(changed, before_, offset); });
    document_.select(std::move(moved));
}

Selection SelectTool::shifted(Level& level, const Selection& selection, glm::dvec3 offset) const {
    for (const EntityId id : selection.entities) {
        if (const Entity* found = level.entities.find(id)) {
            Entity entity = *found;
            // Rounding takes off what adding binary fractions leaves, as in 0.30000000000000004.
            entity.position = glm::round((entity.position + offset) * 1e6) / 1e6;
            level.entities.put(std::move(entity));
        }
    }
    return selection;
}

Ghost SelectTool::ghost(const Pointer& pointer) const {
    return {isDragging() && !box_.empty() && !selectsCells() ? box_ : Region::only(pointer.hit.cell)};
}

ToolSpec wand(const std::shared_ptr<const Painter>& painter) {
    return {"wand",
            Message::tr("Magic wand"),
            Message::tr("Click to select an area. Shift adds, Ctrl takes away."),
            "Shift+R",
            painter->options(),
            [painter](const ToolContext& context) { return std::make_unique<WandTool>(context, painter); }};
}

ToolSpec place(Placement adjust) {
    return {"place",
            Message::tr("Place"),
            Message::tr("Click to place, with Alt off the grid. Drag to turn it. Right-click removes."),
            "T",
            {},
            [adjust = std::move(adjust)](const ToolContext& context) {
                return std::make_unique<PlaceTool>(context, adjust);
            },
            ToolSpec::Uses::Entity};
}

} // namespace diorama::tools
