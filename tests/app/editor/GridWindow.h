#pragma once

#include "io/level/LevelFile.h"
#include "tests/app/editor/Window.h"

namespace diorama::test {

/// The window on a new grid map, whose first cell's light stands for any edit.
struct GridWindow : Window {
    GridWindow() {
        newLevel("grid");
        file = session().path();
    }

    void setLight(CellValue value) {
        document().edit({}, [&](Level& level) { level.layer("light").set(0, value); });
    }
    int light() { return session().level().layer("light")[0]; }
    int lightOnDisk() const { return must(loadLevel(file)).layer("light")[0]; }
    std::string fileWithLight(CellValue value) const {
        Level level = must(loadLevel(file));
        level.layer("light").set(0, value);
        return writeLevel(level);
    }

    Path file;
};

} // namespace diorama::test
