#include "engine/kinds/grid/editor/tools/GridTools.h"

#include "engine/core/Text.h"
#include "engine/edit/PaintTools.h"
#include "engine/edit/SelectTools.h"
#include "engine/kinds/grid/editor/tools/BuildingTools.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/editor/tools/GridPainter.h"
#include "engine/kinds/grid/editor/tools/PlanTransform.h"
#include "engine/kinds/grid/editor/tools/SpanTool.h"

#include <algorithm>

namespace diorama::grid {
namespace {

class GradientTool final : public SpanTool {
public:
    explicit GradientTool(const ToolContext& context) : SpanTool(context, Message::tr("Gradient")) {}

    Ghost ghost(const Pointer& pointer) const override { return directedGhost(pointer); }

private:
    void apply(Level& changed) const override {
        if (first_ == last_ || brush_.locked.contains("light")) {
            return;
        }
        const SquareGrid& grid = gridOf(changed);
        const glm::vec2 whole = grid.place(last_) - grid.place(first_);
        const bool isRound = brush_.options["round"].flag();
        const glm::vec2 ends(brush_.options["from"].real(), brush_.options["to"].real());
        const Region& selected = document_.selection().cells;
        Layer& light = changed.layer("light");
        (selected.empty() ? roomAround(changed, schema_, first_) : selected).forEach([&](Cell cell) {
            const glm::vec2 offset = grid.place(cell) - grid.place(first_);
            const float along =
                isRound ? glm::length(offset) / glm::length(whole) : glm::dot(offset, whole) / glm::dot(whole, whole);
            light.set(cell,
                      static_cast<CellValue>(std::lround(glm::mix(ends.x, ends.y, std::clamp(along, 0.0F, 1.0F)))));
        });
    }
};

class LinkTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        source_ = pointer.hit.entity;
        if (canLink(source_)) {
            begin(Message::tr("Link"));
        }
    }

    void release(const Pointer& pointer) override {
        const Entity* source = level().entities.find(source_);
        if (edit() != nullptr && source != nullptr && pointer.hit.entity != noEntity && pointer.hit.entity != source_) {
            Entity linked = *source;
            Value::List links = linked.properties["targets"].list();
            if (std::erase_if(links, [&](const Value& link) { return parseId(link.text()) == pointer.hit.entity; }) ==
                0) {
                links.emplace_back(idText(pointer.hit.entity));
            }
            linked.properties.set("targets", std::move(links));
            edit()->change([&](Level& changed) { changed.entities.put(linked); });
        }
        commit();
    }

    Ghost ghost(const Pointer& pointer) const override {
        const Entity* source = isDragging() ? level().entities.find(source_) : nullptr;
        const Entity* under = level().entities.find(pointer.hit.entity);
        Ghost ghost{Region::only(under != nullptr && (source != nullptr || canLink(under->id))
                                     ? level().surface->cellAt(under->position)
                                     : noCell)};
        if (source != nullptr) {
            ghost.segments.push_back({source->position,
                                      under != nullptr ? glm::vec3(under->position) : pointer.hit.point,
                                      Colour::rgb(0xFFFFFF), true});
        }
        return ghost;
    }

private:
    bool canLink(EntityId id) const {
        const Entity* entity = level().entities.find(id);
        return entity != nullptr && !brush_.locked.contains("entities") &&
               hasProperty(schema_, entity->type, "targets");
    }

    EntityId source_ = noEntity;
};

/// Draws the patrol of the selected enemy or character.
class PatrolTool final : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override {
        if (canPatrol(pointer.hit.entity) && !pointer.secondary) {
            document_.select({{}, {pointer.hit.entity}});
            return;
        }
        const Cell cell = pointer.hit.openCell();
        if (walker() == nullptr || cell == noCell) {
            return;
        }
        Entity entity = *walker();
        Value::List path = entity.properties["path"].list();
        const auto found =
            std::ranges::find(path, cell, [&](const Value& point) { return level().surface->cellAt(placeOf(point)); });
        point_ = static_cast<std::size_t>(found - path.begin());
        if (pointer.secondary && !path.empty()) {
            path.erase(found != path.end() ? found : std::prev(path.end()));
            entity.properties.set("path", std::move(path));
            begin(Message::tr("Patrol")).change([&](Level& changed) { changed.entities.put(entity); });
            commit();
        } else if (!pointer.secondary) {
            begin(Message::tr("Patrol"));
            move(pointer);
        }
    }

    void move(const Pointer& pointer) override {
        const Cell cell = pointer.hit.openCell();
        if (edit() == nullptr || walker() == nullptr || cell == noCell || level().layer("walls")[cell] != 0) {
            return;
        }
        Entity entity = *walker();
        Value::List path = entity.properties["path"].list();
        const glm::dvec3 centre = level().surface->centre(cell);
        path.resize(std::max(path.size(), point_ + 1));
        path[point_] = Value::List{centre.x, centre.z};
        entity.properties.set("path", std::move(path));
        edit()->change([&](Level& changed) { changed.entities.put(entity); });
    }

    Ghost ghost(const Pointer& pointer) const override {
        const Cell cell = pointer.hit.openCell();
        Ghost ghost{Region::only(cell)};
        if (walker() != nullptr && cell != noCell && !isDragging() && !canPatrol(pointer.hit.entity)) {
            const Value::List& path = walker()->properties["path"].list();
            ghost.segments.push_back({path.empty() ? walker()->position : placeOf(path.back()),
                                      level().surface->centre(cell), Colour::rgb(0xFFFFFF), true});
        }
        return ghost;
    }

private:
    static glm::dvec3 placeOf(const Value& point) { return {point.at(0).number(), 0, point.at(1).number()}; }

    bool canPatrol(EntityId id) const {
        const Entity* entity = level().entities.find(id);
        return entity != nullptr && !brush_.locked.contains("entities") && hasProperty(schema_, entity->type, "path");
    }

    /// Null unless just one is selected.
    const Entity* walker() const {
        const std::set<EntityId>& selected = document_.selection().entities;
        return selected.size() == 1 && canPatrol(*selected.begin()) ? level().entities.find(*selected.begin())
                                                                    : nullptr;
    }

    /// The one that is being dragged.
    std::size_t point_ = 0;
};

class TriggerTool final : public SpanTool {
public:
    explicit TriggerTool(const ToolContext& context) : SpanTool(context, Message::tr("Place")) {}

    void press(const Pointer& pointer) override {
        id_ = newEntityId();
        SpanTool::press(pointer);
        if (first_ != noCell) {
            document_.select({{}, {id_}});
        }
    }

private:
    void apply(Level& changed) const override {
        const SquareGrid& grid = gridOf(changed);
        const glm::ivec2 corner = grid.place(first_);
        const glm::ivec2 reach = glm::clamp(grid.place(last_) - corner, 1 - largestTriggerSide, largestTriggerSide - 1);
        const glm::ivec2 size = glm::abs(reach) + 1;
        const glm::ivec2 middle = glm::min(corner, corner + reach) + (size - 1) / 2;
        changed.entities.put({id_,
                              brush_.entityType,
                              grid.centre(grid.cell(middle.x, middle.y)),
                              {{"height", size.y}, {"width", size.x}}});
    }

    EntityId id_ = noEntity;
};

/// The shared tool, except that a door cuts its own opening, a switch, a decal or a moving wall goes into the wall, and
/// a trigger's or a lift's area is dragged out.
class PlaceTool final : public Tool {
public:
    explicit PlaceTool(const ToolContext& context)
        : Tool(context), shared_(tools::place().create(context)), trigger_(context) {}

    void press(const Pointer& pointer) override {
        std::optional<Entity> entity = pointer.secondary ? std::nullopt : fitting(pointer);
        if (!entity) {
            const bool isArea = role() == Role::Trigger && !brush_.locked.contains("entities");
            delegate_ = isArea && !pointer.secondary ? &trigger_ : shared_.get();
            delegate_->press(aimed(pointer));
            return;
        }
        entity->id = newEntityId();
        begin(Message::tr("Place")).change([&](Level& changed) {
            if (role() == Role::Door && !brush_.locked.contains("walls")) {
                cutDoorway(changed, pointer.hit.cell, assets_);
            }
            changed.entities.put(*entity);
        });
        document_.select({{}, {entity->id}});
    }

    void move(const Pointer& pointer) override {
        if (!isDragging()) {
            delegate_->move(aimed(pointer));
        }
    }

    void release(const Pointer& pointer) override {
        delegate_->release(pointer);
        commit();
    }

    void cancel() override {
        delegate_->cancel();
        Tool::cancel();
    }

    Ghost ghost(const Pointer& pointer) const override {
        const std::optional<Entity> entity = fitting(pointer);
        return entity ? Ghost{Region::only(level().surface->cellAt(entity->position)), {*entity}}
                      : shared_->ghost(aimed(pointer));
    }

private:
    Role role() const { return fittingRole(schema_, brush_.entityType); }

    Pointer aimed(Pointer pointer) const {
        if (brush_.entityType == "moving_wall") {
            pointer.hit.before = noCell;
        }
        return pointer;
    }

    std::optional<Entity> fitting(const Pointer& pointer) const {
        const Hit& hit = pointer.hit;
        if (hit.cell == noCell || brush_.locked.contains("entities") ||
            (role() != Role::Door && role() != Role::Switch)) {
            return std::nullopt;
        }
        Entity entity{noEntity, brush_.entityType, level().surface->centre(hit.cell), brush_.entityProperties};
        // Decals come in rows, and the last one placed is still selected.
        const std::set<EntityId>& selected = document_.selection().entities;
        if (const Entity* last = selected.size() == 1 ? level().entities.find(*selected.begin()) : nullptr;
            last != nullptr && last->type == "decal" && entity.type == "decal") {
            for (const char* key : {"sprite", "lift"}) {
                if (last->properties.contains(key)) {
                    entity.properties.set(key, last->properties[key]);
                }
            }
        }
        const Terrain terrain(level());
        if (const std::optional<int> face = sideNamed(hit.faceLayer, faceLayers); role() == Role::Switch && face) {
            entity.properties.set("side", sideNames[*face]);
        } else if (role() == Role::Switch && !terrain.isWall(hit.cell) && nearestWallSide(terrain, hit.point)) {
            entity.position = hit.point;
            mount(terrain, entity, Role::Switch);
        }
        return entity;
    }

    std::unique_ptr<Tool> shared_;
    TriggerTool trigger_;
    Tool* delegate_ = shared_.get();
};

class SelectTool final : public tools::SelectTool {
public:
    using tools::SelectTool::SelectTool;

private:
    bool selectsCells() const override { return true; }

    Selection shifted(Level& level, const Selection& selection, glm::dvec3 offset) const override {
        if (selection.cells.empty()) {
            for (const EntityId id : selection.entities) {
                if (const Entity* found = level.entities.find(id);
                    found != nullptr && found->properties.contains("path")) {
                    Entity walker = *found;
                    movePath(walker, [&](glm::dvec2 point) { return point + glm::dvec2(offset.x, offset.z); });
                    level.entities.put(std::move(walker));
                }
            }
            return tools::SelectTool::shifted(level, selection, offset);
        }
        PlanTransform transform{.shift = glm::round(glm::dvec2(offset.x, offset.z))};
        transform.keepOn(gridOf(level), boundsOf(level, selection));
        return moveWithin(level, selection, transform, schema_, brush_.locked);
    }
};

PropertySpec lightOption(std::string key, Message label, int fallback) {
    return PropertySpec::integer(std::move(key), std::move(label), fallback, 0, brightestLight);
}

ToolSpec lightBrush(std::string id, Message label, Message hint, std::string shortcut, AmountPainter::Mode mode) {
    ToolSpec spec{std::move(id), std::move(label), std::move(hint), std::move(shortcut), {}, {}};
    if (mode != AmountPainter::Mode::Smooth) {
        spec.options.push_back(PropertySpec::integer("strength", Message::tr("Strength"), 4, 1, brightestLight));
    }
    spec = tools::namedBrush(std::move(spec), std::make_shared<AmountPainter>("light", mode), true);
    for (PropertySpec& option : spec.options) {
        option.fallback = Properties{{"size", 3}, {"falloff", 70}, {"strength", option.fallback}}[option.key];
    }
    spec.uses = ToolSpec::Uses::Nothing;
    return spec;
}

} // namespace

std::vector<ToolSpec> gridTools() {
    using Mode = AmountPainter::Mode;
    const auto drawing = std::make_shared<GridPainter>(false);
    const auto filling = std::make_shared<GridPainter>(true);
    ToolSpec place = tools::place();
    place.create = createTool<PlaceTool>;
    place.hint =
        Message::tr("Click to place, with Alt off the grid. Drag to turn it, or to size an area. Right-click removes.");
    ToolSpec brush = tools::brush(drawing, true);
    brush.hint = Message::tr("Drag to paint. Right-drag erases. In first person, Shift builds walls.");
    return {brush,
            tools::eraser(drawing),
            tools::line(drawing),
            tools::rectangle(drawing),
            roomTool(),
            stairsTool(),
            thinWallTool(),
            tools::fill(filling),
            tools::picker(drawing),
            lightBrush("brighten", Message::tr("Brighten"), Message::tr("Drag to add light. Right-drag takes it away."),
                       "U", Mode::Raise),
            lightBrush("darken", Message::tr("Darken"), Message::tr("Drag to take light away. Right-drag adds it."),
                       "Shift+U", Mode::Lower),
            lightBrush("smooth", Message::tr("Smooth"), Message::tr("Drag to even out the light."), "M", Mode::Smooth),
            {"gradient",
             Message::tr("Gradient"),
             Message::tr("Drag to grade the light across a room, or across the selection."),
             "G",
             {lightOption("from", Message::tr("From"), 28), lightOption("to", Message::tr("To"), 8),
              PropertySpec::flag("round", Message::tr("Round"))},
             createTool<GradientTool>},
            place,
            {"link",
             Message::tr("Link"),
             Message::tr("Drag from a switch, trigger, enemy or pickup to its target. Again to unlink."),
             "K",
             {},
             createTool<LinkTool>},
            {"patrol",
             Message::tr("Patrol"),
             Message::tr("Click an enemy or a character, then each point of its round. Drag moves a point, and "
                         "right-click removes one."),
             "Shift+K",
             {},
             createTool<PatrolTool>,
             ToolSpec::Uses::Nothing,
             ToolSpec::Role::Path},
            tools::select<SelectTool>(),
            tools::wand(filling)};
}

} // namespace diorama::grid
