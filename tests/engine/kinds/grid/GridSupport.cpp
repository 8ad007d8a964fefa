#include "tests/engine/kinds/grid/GridSupport.h"

#include "io/level/LevelFile.h"
#include "io/project/Project.h"

namespace diorama::grid {

Level drawn(const std::vector<std::string>& rows) {
    static const std::map<char, Entity> entities{{'@', {0, "player_start"}},
                                                 {'X', {0, "exit"}},
                                                 {'D', {0, "door"}},
                                                 {'d', {0, "door", {}, {{"remote", true}}}},
                                                 {'R', {0, "door", {}, {{"colour", "red"}}}},
                                                 {'G', {0, "door", {}, {{"colour", "green"}}}},
                                                 {'B', {0, "door", {}, {{"colour", "blue"}}}},
                                                 {'r', {0, "key"}},
                                                 {'g', {0, "key", {}, {{"colour", "green"}}}},
                                                 {'b', {0, "key", {}, {{"colour", "blue"}}}},
                                                 {'I', {0, "column"}},
                                                 {'O', {0, "barrel"}},
                                                 {'T', {0, "teleport"}},
                                                 {'t', {0, "trigger"}},
                                                 {'S', {0, "switch"}},
                                                 {'M', {0, "moving_wall"}},
                                                 {'*', {0, "lamp"}},
                                                 {'1', {0, "scarab", {}, {{"angle", 180}}}},
                                                 {'2', {0, "sentinel", {}, {{"angle", 180}}}},
                                                 {'3', {0, "colossus", {}, {{"angle", 180}}}},
                                                 {'+', {0, "medkit"}},
                                                 {'a', {0, "ammo"}},
                                                 {'s', {0, "shotgun"}}};
    static const std::map<char, CellValue> flags{{'P', flag::pushWall},
                                                 {'~', flag::hurts},
                                                 {'=', flag::blocksMovement},
                                                 {'-', flag::blocksEnemies},
                                                 {'?', flag::secret}};
    const auto grid = std::make_shared<SquareGrid>(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    Level level = gridSchema().emptyLevel("grid", grid);
    Layer& walls = level.layer("walls");
    const CellValue stone = walls.valueFor("textures/sandstone.png");
    level.layer("floor").fill(0, grid->cellCount(), level.layer("floor").valueFor("textures/floor_tiles.png"));
    level.layer("ceiling").fill(0, grid->cellCount(), level.layer("ceiling").valueFor("textures/ceiling_stone.png"));
    for (Cell cell = 0; cell < grid->cellCount(); ++cell) {
        const char sign = rows[grid->place(cell).y][grid->place(cell).x];
        if (sign == '#' || sign == 'P' || sign == 'S' || sign == 'M') {
            walls.set(cell, stone);
        }
        if (sign == '#' || sign == '.') {
            continue;
        }
        if (flags.contains(sign)) {
            level.layer("flags").set(cell, flags.at(sign));
        } else {
            level.entities.put({static_cast<EntityId>(cell) + 1, entities.at(sign).type, grid->centre(cell),
                                entities.at(sign).properties});
        }
    }
    return level;
}

EntityId idAt(const Level& level, glm::ivec2 place) {
    return gridOf(level).cell(place.x, place.y) + 1;
}

void setAt(Level& level, glm::ivec2 place, std::string_view key, Value value) {
    Entity entity = *level.entities.find(idAt(level, place));
    entity.properties.set(key, std::move(value));
    level.entities.put(std::move(entity));
}

void put(Level& level, glm::ivec2 place, std::string type, Properties properties) {
    const glm::vec3 centre = gridOf(level).centre(gridOf(level).cell(place.x, place.y));
    level.entities.put({idAt(level, place), std::move(type), centre, std::move(properties)});
}

TestAssets::TestAssets(const std::map<std::string, std::string>& files) {
    std::filesystem::create_directory(folder / "entities");
    for (const auto& [path, bytes] : files) {
        test::must(writeFile(folder / path, bytes));
    }
    store = std::make_unique<AssetStore>(
        std::make_shared<FolderSource>(std::vector{folder.path(), test::sourceFolder() / "resources/stock"}));
}

void link(Level& level, glm::ivec2 from, glm::ivec2 to) {
    Value::List targets = level.entities.find(idAt(level, from))->properties["targets"].list();
    targets.emplace_back(idText(idAt(level, to)));
    setAt(level, from, "targets", std::move(targets));
}

void setCell(Level& level, std::string_view layer, glm::ivec2 place, int value) {
    level.layer(layer).set(gridOf(level).cell(place.x, place.y), static_cast<CellValue>(value));
}

void setTexture(Level& level, std::string_view layer, glm::ivec2 place, std::string_view texture) {
    setCell(level, layer, place, level.layer(layer).valueFor("textures/" + std::string(texture) + ".png"));
}

void setFloors(Level& level, const std::vector<std::string>& rows) {
    constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";
    level.layer("ceiling_height").fill(0, level.surface->cellCount(), heightValue(40));
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            if (const std::size_t height = digits.find(rows[y][x]); height != std::string_view::npos) {
                setCell(level, "floor_height", {x, y}, heightValue(static_cast<int>(height)));
            }
        }
    }
}

void addThinWall(Level& level, glm::ivec2 place, int side, CellValue flags) {
    const Cell cell = gridOf(level).cell(place.x, place.y);
    setTexture(level, "thin_wall", place, flags != 0 ? "railing" : "brick_dark");
    setCell(level, "thin_sides", place, level.layer("thin_sides")[cell] | 1 << side);
    setCell(level, "flags", place, level.layer("flags")[cell] | flags);
}

void roughen(Level& level, Random& random) {
    const SquareGrid& grid = gridOf(level);
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const glm::ivec2 place = grid.place(cell);
        const int floor = std::array{0, 0, 0, 0, 0, 1, 2, 3, 3, 5, -2, -4}[random.below(12)];
        setCell(level, "floor_height", place, heightValue(floor));
        setCell(level, "ceiling_height", place,
                heightValue(random.below(20) == 0 ? floor + 5 : random.between(11, 20)));
        if (random.below(3) == 0) {
            setCell(level, "flags", place, level.layer("flags")[cell] | flag::sky);
        }
        if (level.layer("walls")[cell] != 0) {
            continue;
        }
        if (random.below(12) == 0) {
            const int side = random.below(sideCount);
            addThinWall(level, place, side, random.below(2) * flag::bars);
        } else if (random.below(25) == 0 && level.entities.find(idAt(level, place)) == nullptr) {
            put(level, place, "lift",
                {{"floor_travel", random.below(2) == 0 ? 5 : -4}, {"seconds", 0.5}, {"returns", 1}});
        }
    }
}

std::vector<Problem> problemsOf(const Level& level) {
    Progress progress;
    return gridEditor().check(level, test::stockAssets(), progress);
}

const Problem* withCode(const std::vector<Problem>& problems, std::string_view code) {
    const auto found = std::find_if(problems.begin(), problems.end(), [&](auto& each) { return each.code == code; });
    return found == problems.end() ? nullptr : &*found;
}

std::vector<Level> sampleLevels() {
    const Path folder = test::sourceFolder() / "resources/sample";
    std::vector<Level> levels;
    const Project project = test::must(Project::load(folder));
    for (const std::string& path : project.levels) {
        // The hub needs the sample's own types and counters.
        if (path.ends_with(".grid.json") && !project.settings["level_options"][path]["stays"].flag()) {
            levels.push_back(test::must(loadLevel(folder / path)));
        }
    }
    return levels;
}

void Play::hold(std::initializer_list<Action> actions, int ticks) {
    Input input;
    for (const Action action : actions) {
        input.held.set(action);
    }
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick(input, events);
    }
}

void Play::use() {
    hold({Action::Use}, 1);
    wait(2 * ticksPerSecond);
}

const EntityState& Play::at(glm::ivec2 placed) const {
    const World& world = game.state().world;
    return world.state(world.entities().find(world.terrain().cell(placed) + 1));
}

bool Play::heard(std::string_view name) const {
    return std::any_of(events.begin(), events.end(),
                       [&](const GameEvent& event) { return event.sound == stock::soundPath(name); });
}

} // namespace diorama::grid
