#include "tests/support/SmallGame.h"

namespace diorama::test {

SmallGame::SmallGame() {
    createStockedProject(folder);
    // One asset has a name in other scripts, and the other is asked for in the wrong letter case.
    std::filesystem::rename(folder / "textures/sandstone.png", folder / toPath("textures/Új мир 猫.png"));
    must(writeFile(folder / hall, R"({"kind": "grid", "version": 1, "width": 6, "height": 3, "settings": {},
        "layers": {"walls": {"names": ["textures/Új мир 猫.png"], "rows": ["a6", "a.4a", "a6"]},
                   "floor": {"names": ["Textures/FLOOR_tiles.png"], "rows": ["a6", "a6", "a6"]}},
        "entities": [{"id": "1", "type": "player_start", "at": [1.5, 1.5], "angle": 0},
                     {"id": "2", "type": "exit", "at": [4.5, 1.5]}]})"));
    must(writeFile(folder / yard, "Tags:\nTaskScript ReachGoalTask\nObjects:\n"
                                  "Point 0 0 -8 0 0 0 0 PlayerStart\nPoint 0 0 0 0 0 0 0 Goal\n"
                                  "Point 60 0 60 0 180 0 0 EnemySpawn\n"));
    must(writeFile(folder / globe, R"({"kind": "planet", "version": 1, "frequency": 4, "settings": {"clouds": 0},
        "layers": {}, "entities": [{"id": "1", "type": "pin", "at": [0, 0, 1], "level": "maps/hall.grid.json"}]})"));
    project = {{hall, yard, globe}, {{"title", "Új мир"}}};
    save();
}

void SmallGame::save() const {
    must(writeFile(folder / Project::fileName, project.write()));
}

} // namespace diorama::test
