#include "io/merge/Alignment.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"
#include "engine/kinds/Kind.h"
#include "engine/world/SquareGrid.h"
#include "io/level/EntitiesJson.h"
#include "io/merge/LineMerge.h"

#include <algorithm>
#include <numeric>

namespace diorama {
namespace {

Level withLineIdsOf(const Level& model, Level level, bool guesses) {
    const KindLines& kind = *linesOf(level);
    const std::vector<ListItem> older = lineItems(model, kind.read(model));
    const std::vector<ListItem> newer = lineItems(level, kind.read(level));
    const Matches matches = matchItems(older, newer);
    const auto isSure = [](const ListItem& was, const ListItem& is) {
        const auto share = [](const std::string& one, const std::string& other) {
            return !one.empty() && one == other;
        };
        return was.text == is.text || (!was.meaning.isNull() && was.meaning == is.meaning) ||
               share(was.identity, is.identity) || share(was.meaning["name"].text(), is.meaning["name"].text());
    };
    std::vector<TextLine> lines;
    std::vector<Entity> entities;
    for (const TextLine& line : level.lines) {
        const int old = matches[lines.size()];
        const bool isOld = old != noItem && (guesses || isSure(older[old], newer[lines.size()]));
        lines.push_back({isOld ? model.lines[old].id : newEntityId(), line.bytes});
        if (const Entity* entity = level.entities.find(line.id)) {
            entities.emplace_back(*entity).id = lines.back().id;
        }
    }
    level.lines = ChunkedList<TextLine>(std::move(lines));
    level.entities = Entities(std::move(entities));
    return level;
}

/// Those whose ids follow from their places in the file, in that order.
std::vector<Entity> unnumberedIn(const Level& level) {
    std::vector<Entity> found;
    for (std::size_t index = 0; index < level.entities.size(); ++index) {
        if (const Entity* entity = level.entities.find(idOfPlace(index))) {
            found.push_back(*entity);
        }
    }
    return found;
}

std::vector<ListItem> itemsOf(const std::vector<Entity>& entities) {
    std::vector<ListItem> items;
    for (const Entity& entity : entities) {
        Properties fields = entity.properties;
        fields.set("at", Value::List{entity.position.x, entity.position.y, entity.position.z});
        items.push_back({entity.type, toJson(fields), fields, toJson(fields["at"])});
    }
    return items;
}

const SquareGrid* gridOf(const Level& level) {
    return dynamic_cast<const SquareGrid*>(level.surface.get());
}

Value shiftedPath(const Value& value, glm::ivec2 shift) {
    Value::List points;
    for (const Value& point : value.list()) {
        if (point.list().size() != 2 || !point.at(0).isNumber()) {
            return value;
        }
        points.emplace_back(Value::List{point.at(0).number() + shift.x, point.at(1).number() + shift.y});
    }
    return value.isList() ? Value(std::move(points)) : value;
}

} // namespace

Level withIdsOf(const Level& model, Level level) {
    if (linesOf(level) != nullptr) {
        return withLineIdsOf(model, std::move(level), true);
    }
    std::vector<Entity> entities = unnumberedIn(level);
    for (const Entity& entity : entities) {
        level.entities.erase(entity.id);
    }
    std::vector<Entity> older = unnumberedIn(model);
    Entities numbered = model.entities;
    for (const Entity& entity : older) {
        numbered.erase(entity.id);
    }
    std::copy(numbered.begin(), numbered.end(), std::back_inserter(older));
    std::erase_if(older, [&](const Entity& entity) { return level.entities.find(entity.id) != nullptr; });
    const Matches matches = matchItems(itemsOf(older), itemsOf(entities));
    for (std::size_t index = 0; index < entities.size(); ++index) {
        Entity& entity = entities[index];
        // What two branches have both added gets one id.
        const ListItem item = itemsOf({entity}).front();
        entity.id = matches[index] == noItem ? hashBytes(item.topic + item.text) : older[matches[index]].id;
        while (level.entities.find(entity.id) != nullptr) {
            entity.id = scramble(entity.id + 1);
        }
        level.entities.put(entity);
    }
    return level;
}

Level withSureIdsOf(const Level& model, Level level) {
    return withLineIdsOf(model, std::move(level), false);
}

Layer withNamesOf(const Layer& model, const Layer& layer) {
    Layer renamed = layer;
    renamed.setNames({model.names().begin(), model.names().end()}, {model.symbols().begin(), model.symbols().end()});
    std::vector<CellValue> valueOf{0};
    for (const std::string& name : layer.names()) {
        valueOf.push_back(renamed.valueFor(name));
    }
    std::vector<CellValue> unchanged(valueOf.size());
    std::iota(unchanged.begin(), unchanged.end(), CellValue{0});
    if (valueOf != unchanged) {
        std::vector<CellValue> cells(layer.size());
        layer.read(0, cells);
        std::ranges::transform(cells, cells.begin(),
                               [&](CellValue value) { return value < valueOf.size() ? valueOf[value] : CellValue{0}; });
        renamed.write(0, cells);
    }
    return renamed;
}

std::optional<glm::ivec2> shiftBetween(const Level& before, const Level& after) {
    if (gridOf(before) == nullptr || gridOf(after) == nullptr) {
        return std::nullopt;
    }
    std::map<std::pair<double, double>, int> votes;
    int voters = 0;
    for (const Entity& entity : after.entities) {
        if (const Entity* was = before.entities.find(entity.id)) {
            const glm::dvec3 moved = glm::round((entity.position - was->position) * 1000.0) / 1000.0;
            ++votes[{moved.x, moved.z}];
            ++voters;
        }
    }
    const auto best = std::ranges::find_if(votes, [&](const auto& vote) { return 2 * vote.second > voters; });
    if (best == votes.end()) {
        return std::nullopt;
    }
    const glm::ivec2 shift(best->first.first, best->first.second);
    if (glm::dvec2(shift) != glm::dvec2(best->first.first, best->first.second)) {
        return std::nullopt;
    }
    // A lone entity may have been moved by hand, so no shift to a corner may fit the cells better.
    const auto misfits = [&](glm::ivec2 by) {
        const Level moved = shifted(before, by, after);
        std::int64_t count = 0;
        for (const auto& [key, layer] : after.layers) {
            withNamesOf(layer, moved.layer(key)).forEachDifference(layer, [&](Cell) { return ++count > 0; });
        }
        return count;
    };
    const glm::ivec2 grown(gridOf(after)->width() - gridOf(before)->width(),
                           gridOf(after)->height() - gridOf(before)->height());
    const std::int64_t own = misfits(shift);
    const std::array<glm::ivec2, 4> corners{glm::ivec2(0), grown, {grown.x, 0}, {0, grown.y}};
    return std::ranges::all_of(corners, [&](glm::ivec2 by) { return by == shift || misfits(by) > own; })
               ? std::optional(shift)
               : std::nullopt;
}

Level shifted(const Level& level, glm::ivec2 shift, const Level& onto) {
    const SquareGrid& from = *gridOf(level);
    const SquareGrid& to = *gridOf(onto);
    Level moved = level;
    moved.surface = onto.surface;
    moved.layers = kindOf(level).schema().emptyLevel(level.kind, onto.surface).layers;
    const int left = std::max(0, -shift.x);
    std::vector<CellValue> cells(std::max(0, std::min(from.width(), to.width() - shift.x) - left));
    for (auto& [key, layer] : moved.layers) {
        const Layer& source = level.layer(key);
        layer.setNames({source.names().begin(), source.names().end()},
                       {source.symbols().begin(), source.symbols().end()});
        for (int row = 0; row < from.height() && !cells.empty(); ++row) {
            if (const Cell first = to.cell(left + shift.x, row + shift.y); first != noCell) {
                source.read(from.cell(left, row), cells);
                layer.write(first, cells);
            }
        }
    }
    for (Entity entity : level.entities) {
        entity.position += glm::dvec3(shift.x, 0, shift.y);
        for (const auto& [key, value] : Properties(entity.properties)) {
            entity.properties.set(key, shiftedPath(value, shift));
        }
        moved.entities.put(std::move(entity));
    }
    return moved;
}

} // namespace diorama
