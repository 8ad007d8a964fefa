#include "engine/play/CellChanges.h"

namespace diorama {

// Each layer is a flat list of: a cell, its value as designed, its value as played.

Value cellChanges(const Level& designed, const Level& played) {
    Properties layers;
    for (const auto& entry : played.layers) {
        const Layer& after = entry.second;
        const Layer& before = designed.layer(entry.first);
        Value::List numbers;
        after.forEachDifference(before, [&](Cell cell) {
            numbers.insert(numbers.end(), {cell, before[cell], after[cell]});
            return true;
        });
        if (!numbers.empty()) {
            layers.set(entry.first, std::move(numbers));
        }
    }
    return Properties{{"layers", std::move(layers)}, {"surface", designed.surface->dimensions()}};
}

bool hasCellChanges(const Value& changes) {
    return !changes["layers"].object().empty();
}

Result<Level> withCellChanges(Level designed, const Value& changes, const Schema& schema) {
    if (changes["surface"].object() != designed.surface->dimensions()) {
        return fail(Message::tr("the level has changed its size"));
    }
    for (const LayerSpec& spec : schema.layers) {
        Layer& layer = designed.layer(spec.key);
        const Value& numbers = changes["layers"][spec.key];
        for (std::size_t first = 0; first < numbers.list().size(); first += 3) {
            const Cell cell = numbers.at(first).integer(noCell);
            const int played = numbers.at(first + 2).integer(-1);
            if (cell < 0 || cell >= layer.size() || played < 0 || played > spec.largest(layer)) {
                return fail(Message::tr("the saved game's “%1” is damaged, or does not fit this level").arg(spec.key));
            }
            if (layer[cell] == numbers.at(first + 1).integer(-1)) {
                layer.set(cell, static_cast<CellValue>(played));
            }
        }
    }
    return designed;
}

} // namespace diorama
