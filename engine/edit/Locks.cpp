#include "engine/edit/Locks.h"

namespace diorama {

void clearCells(Level& level, const Region& cells, const Schema& schema, const Locks& locked) {
    for (const LayerSpec& spec : schema.layers) {
        if (!isLocked(spec, locked)) {
            Layer& layer = level.layer(spec.key);
            for (const CellRun run : cells.runs()) {
                layer.fill(run.first, run.count, spec.initial);
            }
        }
    }
}

void keepLocked(Level& level, Selection& selection, const Level& before, const Schema& schema, const Locks& locked) {
    if (!level.hasSurfaceOf(before)) {
        return;
    }
    for (const LayerSpec& spec : schema.layers) {
        if (isLocked(spec, locked)) {
            level.layer(spec.key) = before.layer(spec.key);
        }
    }
    if (locked.contains("entities")) {
        level.entities = before.entities;
        selection.entities.clear();
    }
}

} // namespace diorama
