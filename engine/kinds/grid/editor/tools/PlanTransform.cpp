#include "engine/kinds/grid/editor/tools/PlanTransform.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/editor/tools/Edits.h"

#include <algorithm>

namespace diorama::grid {
namespace {

void copyLayerPart(const Layer& from, const SquareGrid& fromGrid, const Region& cells, Layer& into,
                   const SquareGrid& intoGrid, const PlanTransform& transform, bool holdsTextures) {
    const bool hasNames = holdsTextures && !from.names().empty();
    std::vector<CellValue> renamed(from.names().size() + 1);
    std::vector<CellValue> values;
    forEachRowPart(cells, fromGrid, [&](glm::ivec2 place, int count) {
        const glm::ivec2 start = transform.cell(place);
        values.resize(count);
        from.read(fromGrid.cell(place.x, place.y), values);
        if (hasNames) {
            for (CellValue& value : values) {
                if (value != 0 && renamed[value] == 0) {
                    renamed[value] = into.valueFor(from.nameOf(value));
                }
                value = renamed[value];
            }
        }
        if (!transform.onlyShifts()) {
            for (int index = 0; index < count; ++index) {
                const glm::ivec2 to = start + transform.right * index;
                if (intoGrid.contains(to.x, to.y)) {
                    into.set(intoGrid.cell(to.x, to.y), values[index]);
                }
            }
        } else if (const Area kept = Area{start, start + glm::ivec2(count - 1, 0)}.within(wholeOf(intoGrid));
                   !kept.empty()) {
            into.write(intoGrid.cell(kept.low.x, kept.low.y),
                       std::span(values).subspan(kept.low.x - start.x, kept.size().x));
        }
    });
}

Region moved(const Region& cells, const SquareGrid& fromGrid, const SquareGrid& intoGrid,
             const PlanTransform& transform) {
    std::vector<std::vector<CellRun>> rows(intoGrid.height());
    forEachRowPart(cells, fromGrid, [&](glm::ivec2 place, int count) {
        const Area to = transform.area({place, place + glm::ivec2(count - 1, 0)}).within(wholeOf(intoGrid));
        for (int row = to.low.y; !to.empty() && row <= to.high.y; ++row) {
            // A quarter turn lays a row down as a column, so runs are joined as they come and stay few.
            const CellRun run{intoGrid.cell(to.low.x, row), to.size().x};
            CellRun* const last = rows[row].empty() ? nullptr : &rows[row].back();
            if (last != nullptr && (last->first + last->count == run.first || run.first + run.count == last->first)) {
                *last = {std::min(last->first, run.first), last->count + run.count};
            } else {
                rows[row].push_back(run);
            }
        }
    });
    std::vector<CellRun> runs;
    for (const std::vector<CellRun>& row : rows) {
        runs.insert(runs.end(), row.begin(), row.end());
    }
    return Region(std::move(runs));
}

void turnThinWalls(Layer& sides, const Region& cells, const PlanTransform& transform) {
    cells.forEach([&](Cell cell) {
        CellValue turned = 0;
        for (int side = 0; side < sideCount; ++side) {
            turned |= (sides[cell] >> side & 1) << transform.side(side);
        }
        sides.set(cell, turned);
    });
}

void turn(Entity& entity, const PlanTransform& transform, const EntityType& type, Role role) {
    Properties& values = entity.properties;
    const Properties given = withDefaults(type.properties, values);
    if (given["angle"].isNumber()) {
        const bool mirrors = transform.side(1) != (transform.side(0) + 1) % sideCount;
        const double degrees = std::fmod(90 * transform.side(0) + (mirrors ? -1 : 1) * given["angle"].number(), 360);
        values.set("angle", degrees < 0 ? degrees + 360 : std::abs(degrees));
    }
    if (const std::optional<int> side = sideNamed(given["side"].text(), sideNames); role == Role::Switch && side) {
        values.set("side", sideNames[transform.side(*side)]);
    }
    if (role == Role::Trigger) {
        // An even side has no middle cell, so the entity may have to step over for its area to land right.
        const glm::ivec2 size(given["width"].integer(), given["height"].integer());
        const Area area = PlanTransform{transform.right, transform.down}.area({-(size - 1) / 2, size / 2});
        const glm::ivec2 step =
            area.low + (area.size() - 1) / 2 - PlanTransform{transform.right, transform.down}.cell({0, 0});
        entity.position += glm::dvec3(step.x, 0, step.y);
        values.set("width", area.size().x);
        values.set("height", area.size().y);
    }
}

} // namespace

int PlanTransform::side(int from) const {
    return static_cast<int>(std::find(sideSteps.begin(), sideSteps.end(), glm::ivec2(turned(sideSteps[from]))) -
                            sideSteps.begin());
}

bool PlanTransform::keepOn(const SquareGrid& grid, const Area& cells) {
    shift -= glm::max(area(cells).high - wholeOf(grid).high, 0);
    shift -= glm::min(area(cells).low, 0);
    return wholeOf(grid).contains(area(cells).high);
}

Area boundsOf(const Level& level, const Selection& selection) {
    Area bounds;
    forEachRowPart(selection.cells, gridOf(level), [&](glm::ivec2 place, int count) {
        bounds.include(place);
        bounds.include(place + glm::ivec2(count - 1, 0));
    });
    for (const EntityId id : selection.entities) {
        if (const Entity* entity = level.entities.find(id)) {
            bounds.include(glm::clamp(placeOf(toFixed(entity->position)), glm::ivec2(0), wholeOf(gridOf(level)).high));
        }
    }
    return bounds;
}

Selection copyPart(const Level& from, const Selection& part, Level& into, const PlanTransform& transform,
                   const Schema& schema, const Locks& locked) {
    for (const LayerSpec& spec : gridSchema().layers) {
        if (!isLocked(spec, locked)) {
            const std::optional<int> face = sideNamed(spec.key, faceLayers);
            Layer& layer = into.layer(face ? faceLayers[transform.side(*face)] : spec.key);
            copyLayerPart(from.layer(spec.key), gridOf(from), part.cells, layer, gridOf(into), transform,
                          spec.type == LayerSpec::Type::Asset);
        }
    }
    Selection result{moved(part.cells, gridOf(from), gridOf(into), transform), {}};
    if (!transform.onlyShifts() && !locked.contains("walls") && !from.layer("thin_sides").isAll(0)) {
        turnThinWalls(into.layer("thin_sides"), result.cells, transform);
    }
    for (const EntityId id : part.entities) {
        const Entity* found = from.entities.find(id);
        if (found == nullptr || locked.contains("entities")) {
            continue;
        }
        Entity entity = *found;
        const glm::dvec2 at = glm::round(transform.point({entity.position.x, entity.position.z}) * 1e6) / 1e6;
        entity.position = {at.x, entity.position.y, at.y};
        movePath(entity, [&](glm::dvec2 point) { return transform.point(point); });
        if (const EntityType* type = schema.entityType(lowerCase(entity.type));
            type != nullptr && !transform.onlyShifts()) {
            turn(entity, transform, *type, fittingRole(schema, entity.type));
        }
        if (into.surface->cellAt(entity.position) != noCell) {
            into.entities.put(std::move(entity));
            result.entities.insert(result.entities.end(), id);
        }
    }
    return result;
}

Selection moveWithin(Level& level, const Selection& part, const PlanTransform& transform, const Schema& schema,
                     const Locks& locked) {
    const Level before = level;
    clearCells(level, part.cells, gridSchema(), locked);
    return copyPart(before, part, level, transform, schema, locked);
}

} // namespace diorama::grid
