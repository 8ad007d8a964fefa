#include "engine/edit/Locks.h"

namespace diorama {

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
