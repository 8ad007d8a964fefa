#include "engine/kinds/planet/game/SculptHistory.h"

namespace diorama::planet {
namespace {

int valuesAt(const Planet& planet, Cell cell) {
    return planet.height(cell) | static_cast<int>(planet.terrain(cell)) << 8 | (planet.ways(cell) & 0xFF) << 16;
}

void replaceValues(Level& level, Cell cell, int expected, int values) {
    if (valuesAt(Planet(level), cell) == expected) {
        level.layer(heightLayer).set(cell, static_cast<CellValue>(std::min(values & 0xFF, highest)));
        level.layer(terrainLayer).set(cell, static_cast<CellValue>(std::min(values >> 8 & 0xFF, lastTerrain)));
        level.layer(waysLayer).set(cell, static_cast<CellValue>(values >> 16 & 0xFF));
    }
}

} // namespace

void SculptHistory::record(Cell cell, const Planet& before, const Planet& after) {
    if (valuesAt(before, cell) == valuesAt(after, cell)) {
        return;
    }
    steps_.resize(done_);
    if (steps_.size() == mostSteps) {
        steps_.erase(steps_.begin());
    }
    steps_.push_back({cell, valuesAt(before, cell), valuesAt(after, cell)});
    done_ = static_cast<int>(steps_.size());
}

Cell SculptHistory::undo(Level& level) {
    --done_;
    const Step& step = steps_[done_];
    replaceValues(level, step.cell, step.after, step.before);
    return step.cell;
}

Cell SculptHistory::redo(Level& level) {
    const Step& step = steps_[done_];
    ++done_;
    replaceValues(level, step.cell, step.before, step.after);
    return step.cell;
}

void SculptHistory::visitState(StateFields& fields, int cellCount) {
    fields.list("steps", steps_, mostSteps, [&](StateFields& item, Step& step) {
        item.field("cell", step.cell, 0, cellCount - 1);
        item.field("before", step.before);
        item.field("after", step.after);
    });
    fields.field("done", done_, 0, std::ssize(steps_));
}

} // namespace diorama::planet
