#include "engine/play/CellChanges.h"

#include <algorithm>
#include <set>

namespace diorama {

// "changed" lists the cells. "designed" and "played" have, for each layer, a value for each of those.

Value cellChanges(const Level& designed, const Level& played) {
    std::set<Cell> cells;
    for (const auto& entry : played.layers) {
        entry.second.forEachDifference(designed.layer(entry.first), [&](Cell cell) {
            cells.insert(cell);
            return true;
        });
    }
    const auto valuesIn = [&](const Level& level) {
        Properties layers;
        for (const auto& entry : level.layers) {
            Value::List values;
            for (const Cell cell : cells) {
                values.emplace_back(entry.second[cell]);
            }
            layers.set(entry.first, std::move(values));
        }
        return layers;
    };
    return Properties{{"changed", Value::List(cells.begin(), cells.end())},
                      {"designed", valuesIn(designed)},
                      {"played", valuesIn(played)},
                      {"surface", designed.surface->dimensions()}};
}

bool hasCellChanges(const Value& changes) {
    return !changes["changed"].list().empty();
}

Result<Level> withCellChanges(Level designed, const Value& changes, const Schema& schema) {
    if (changes["surface"].object() != designed.surface->dimensions()) {
        return fail(Message::tr("the level has changed its size"));
    }
    const auto damaged = [] {
        return fail(Message::tr("the saved game's “%1” is damaged, or does not fit this level").arg(cellChangesKey));
    };
    for (std::size_t index = 0; index < changes["changed"].list().size(); ++index) {
        const Cell cell = changes["changed"].at(index).integer(noCell);
        if (cell < 0 || cell >= designed.surface->cellCount()) {
            return damaged();
        }
        // A layer that the save lacks is newer than it, and stays as it is.
        const auto valueIn = [&](const char* side, const LayerSpec& spec) {
            return changes[side][spec.key].at(index).integer(designed.layer(spec.key)[cell]);
        };
        const bool isAsDesigned = std::all_of(schema.layers.begin(), schema.layers.end(), [&](const LayerSpec& spec) {
            return valueIn("designed", spec) == designed.layer(spec.key)[cell];
        });
        for (const LayerSpec& spec : schema.layers) {
            Layer& layer = designed.layer(spec.key);
            const int played = valueIn("played", spec);
            if (played < 0 || played > spec.largest(layer)) {
                return damaged();
            }
            if (isAsDesigned) {
                layer.set(cell, static_cast<CellValue>(played));
            }
        }
    }
    return designed;
}

} // namespace diorama
