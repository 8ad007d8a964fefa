#include "engine/kinds/grid/editor/tools/GridClipboard.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/editor/tools/PlanTransform.h"
#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/logic/editor/RuleRenaming.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int formatVersion = 1;

/// A copied piece, as a small level of its own.
struct Piece {
    Level level;
    Selection part;
};

/// Pairs of a value and how many cells in a row hold it.
Value::List packed(const Layer& layer) {
    Value::List runs;
    for (Cell first = 0, end = 0; first < layer.size(); first = end) {
        while (end < layer.size() && layer[end] == layer[first]) {
            ++end;
        }
        runs.insert(runs.end(), {layer[first], end - first});
    }
    return runs;
}

/// Calls `visit(run, value)` for each pair, if they all fit.
template <class Visit>
bool unpack(const Value::List& runs, int cellCount, int largest, Visit visit) {
    Cell first = 0;
    for (std::size_t pair = 0; pair + 1 < runs.size(); pair += 2) {
        const int value = runs[pair].integer(-1);
        const int count = runs[pair + 1].integer(-1);
        if (value < 0 || value > largest || count < 0 || count > cellCount - first) {
            return false;
        }
        visit(CellRun{first, count}, static_cast<CellValue>(value));
        first += count;
    }
    return true;
}

Result<Piece> readPiece(const Value& fields) {
    const auto damaged = [] { return fail(Message::tr("This is not a piece of a grid map")); };
    if (fields["kind"].text() != gridKind().id() || !fields.object().contains("cells")) {
        return damaged();
    }
    DIORAMA_CHECK(checkFormatVersion(fields["version"], formatVersion));
    DIORAMA_TRY(surface, gridKind().surface(fields.object()));
    Piece piece{gridSchema().emptyLevel("grid", surface), {}};
    std::vector<CellRun> cells;
    bool isValid = unpack(fields["cells"].list(), surface->cellCount(), 1,
                          [&](CellRun run, CellValue selected) { cells.push_back({run.first, selected * run.count}); });
    piece.part.cells = Region(std::move(cells));
    for (const LayerSpec& spec : gridSchema().layers) {
        const Value& source = fields["layers"][spec.key];
        Layer& layer = piece.level.layer(spec.key);
        if (spec.type == LayerSpec::Type::Asset) {
            std::vector<std::string> names;
            for (const Value& name : source["names"].list()) {
                names.push_back(name.text());
            }
            layer.setNames(std::move(names));
        }
        isValid = isValid && unpack(source["runs"].list(), layer.size(), spec.largest(layer),
                                    [&](CellRun run, CellValue value) { layer.fill(run.first, run.count, value); });
    }
    std::map<std::string, std::string> newIds;
    std::vector<Entity> entities;
    for (const Value& item : fields["entities"].list()) {
        const glm::dvec3 at(item["at"].at(0).number(), 0, item["at"].at(1).number());
        isValid =
            isValid && !item["type"].text().empty() && std::max(std::abs(at.x), std::abs(at.z)) <= limits::mapSide;
        entities.push_back({newEntityId(), item["type"].text(), at, item["properties"].object()});
        newIds[item["id"].text()] = idText(entities.back().id);
        piece.part.entities.insert(entities.back().id);
    }
    for (Entity& entity : entities) {
        if (Value::List links = entity.properties["targets"].list(); !links.empty()) {
            for (Value& link : links) {
                link = newIds.contains(link.text()) ? newIds[link.text()] : link.text();
            }
            entity.properties.set("targets", std::move(links));
        }
    }
    piece.level.entities = Entities(std::move(entities));
    if (!isValid) {
        return damaged();
    }
    return piece;
}

} // namespace

std::string copySelection(const Level& level, const Selection& selection) {
    const Area bounds = boundsOf(level, selection);
    if (bounds.empty()) {
        return {};
    }
    Level piece = gridSchema().emptyLevel(level.kind, std::make_shared<SquareGrid>(bounds.size().x, bounds.size().y));
    const Selection part = copyPart(level, selection, piece, {.shift = -bounds.low}, gridSchema());
    Layer cells(piece.surface->cellCount());
    fill(cells, part.cells, 1);
    Properties layers;
    for (const LayerSpec& spec : gridSchema().layers) {
        if (const Layer& layer = piece.layer(spec.key); !layer.isAll(spec.initial)) {
            layers.set(spec.key, Properties{{"names", Value::List(layer.names().begin(), layer.names().end())},
                                            {"runs", packed(layer)}});
        }
    }
    Value::List entities;
    for (const Entity& entity : piece.entities) {
        entities.emplace_back(Properties{{"id", idText(entity.id)},
                                         {"type", entity.type},
                                         {"at", Value::List{entity.position.x, entity.position.z}},
                                         {"properties", entity.properties}});
    }
    return toJson(Properties{{"kind", level.kind},
                             {"version", formatVersion},
                             {"origin", Value::List{bounds.low.x, bounds.low.y}},
                             {"width", bounds.size().x},
                             {"height", bounds.size().y},
                             {"cells", packed(cells)},
                             {"layers", std::move(layers)},
                             {"entities", std::move(entities)}}) +
           "\n";
}

Result<Selection> pasteSelection(Level& level, std::string_view text, Cell at, Assets& assets) {
    const Value fields = parseJson(text).value_or(Value());
    DIORAMA_TRY(piece, readPiece(fields));
    if (level.entities.size() + piece.level.entities.size() > limits::entities) {
        return fail(Message::tr("it has more than the limit of %1 entities").arg(limits::entities));
    }
    std::vector<Entity> copies(piece.level.entities.begin(), piece.level.entities.end());
    if (std::ranges::any_of(copies, [](const Entity& copy) { return copy.properties.contains(logic::rulesKey); })) {
        logic::keepWiringInside(copies, *gridKind().program(level, assets));
        piece.level.entities = Entities(std::move(copies));
    }
    const auto isStart = [](const Entity& entity) { return builtInRole(entity.type) == Role::Start; };
    if (std::any_of(level.entities.begin(), level.entities.end(), isStart)) {
        std::erase_if(piece.part.entities, [&](EntityId id) { return isStart(*piece.level.entities.find(id)); });
    }
    const Area whole = wholeOf(gridOf(piece.level));
    const glm::ivec2 origin =
        glm::clamp(glm::ivec2(fields["origin"].at(0).integer(), fields["origin"].at(1).integer()), 0, limits::mapSide);
    PlanTransform transform{.shift = at == noCell ? origin : gridOf(level).place(at) - whole.high / 2};
    transform.keepOn(gridOf(level), whole);
    Selection pasted = copyPart(piece.level, piece.part, level, transform, gridSchema());
    for (const EntityId id : pasted.entities) {
        Entity entity = *level.entities.find(id);
        dropDeadLinks(level, entity);
        level.entities.put(std::move(entity));
    }
    return pasted;
}

} // namespace diorama::grid
