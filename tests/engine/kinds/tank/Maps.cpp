#include "tests/engine/kinds/tank/Maps.h"

#include "engine/core/Json.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "io/level/LevelFile.h"

#include <fmt/format.h>

namespace diorama::tank {

Level mapOf(std::string_view text) {
    return test::must(readLevel(text, "test.map"));
}

std::string block(std::string_view name, double x, double z, double degrees) {
    return fmt::format("StaticObject {} 1 {} 0 {} 0 1 crate.mdl {}.mtl 1\n", x, z, degrees, name);
}

std::string wall(std::string_view name, int fromX, int toX, int z) {
    std::string lines;
    for (int x = fromX; x <= toX; x += 2) {
        lines += block(name, x, z);
    }
    return lines;
}

std::string point(std::string_view role, double x, double z) {
    return fmt::format("Point {} 0 {} 0 0 0 0 {}\n", x, z, role);
}

Level fieldWith(const std::string& objects, const std::string& header) {
    return mapOf(header + "Objects:\n" + point("PlayerStart", 0, 0) + point("Base", -38, -38) +
                 point("EnemySpawn", 38, 38) + objects);
}

std::string named(std::string lines, const std::string& name) {
    for (std::size_t end = lines.find('\n'); end != std::string::npos; end = lines.find('\n', end + name.size() + 7)) {
        lines.insert(end, " name=" + name);
    }
    return lines;
}

std::string device(std::string_view key, double x, double z, double degrees) {
    const Definitions types(test::stockAssets());
    const BlockType& type = *std::ranges::find(types.blocks(), key, &BlockType::key);
    return fmt::format("StaticObject {} 0 {} 0 {} 0 {:d} {} {} 1\n", x, z, degrees, type.block == Block::Solid,
                       type.look.mesh, type.look.material);
}

std::string tankLine(std::string_view type, double x, double z) {
    return fmt::format("Tank {} 0 {} 0 180 0 {}\n", x, z, type);
}

std::string cage(int x, int z) {
    std::string lines = wall("steel", x - 3, x + 3, z - 3) + wall("steel", x - 3, x + 3, z + 3);
    for (const int aside : {-1, 1}) {
        lines += block("steel", x - 3, z + aside) + block("steel", x + 3, z + aside);
    }
    return lines;
}

std::vector<Level> templateMaps() {
    const Path folder = test::sourceFolder() / "resources/templates/tank";
    const Value game = test::must(parseJson(test::must(readFile(folder / "game.json"))));
    std::vector<Level> levels;
    for (const Value& path : game["levels"].list()) {
        levels.push_back(test::must(loadLevel(folder / path.text())));
    }
    return levels;
}

std::vector<std::string> Match::tanks() const {
    std::vector<std::string> keys;
    for (const Unit& unit : battle().units) {
        if (unit.isExtra()) {
            keys.push_back(unit.type->key);
        }
    }
    return keys;
}

void Match::destroyEnemies() {
    for (Unit& unit : stage().units) {
        if (unit.isEnemy() && unit.isAlive()) {
            hurt(stage(), unit, unit.health, events);
        }
    }
    hold({}, 1);
}

Level sampleMap(std::string_view name) {
    return test::must(loadLevel(test::sourceFolder() / "resources/sample/maps" / (std::string(name) + ".map")));
}

Level edited(const Level& level, const Document::Change& change) {
    Document document(level, tankEditor().reconciler());
    document.edit({}, change);
    return document.level();
}

const Entity& entityAt(const Level& level, double x, double z) {
    const auto found = std::find_if(level.entities.begin(), level.entities.end(), [&](const Entity& entity) {
        return entity.position.x == x && entity.position.z == z;
    });
    REQUIRE((found != level.entities.end()));
    return *found;
}

std::vector<Problem> problemsOf(const Level& level, std::string_view code) {
    Progress progress;
    std::vector<Problem> problems = tankEditor().check(level, test::stockAssets(), progress);
    std::erase_if(problems, [&](const Problem& problem) { return !code.empty() && problem.code != code; });
    return problems;
}

Match::Match(const Level& level, bool frozen, const StartConditions& start) : game(level, test::stockAssets(), start) {
    game.cheats.frozenEnemies = frozen;
    stage().player().ticksShielded = 0;
}

void Match::hold(std::initializer_list<Action> actions, int ticks) {
    Input input;
    for (const Action action : actions) {
        input.held.set(action);
    }
    for (int tick = 0; tick < ticks; ++tick) {
        game.tick(input, events);
    }
}

Unit& Match::addEnemy(std::string_view type, int x, int z, Heading heading) {
    Unit& enemy = stage().units.emplace_back(
        Unit::at(*battle().types().tank(type), Navigator::pointOf({x, z}), heading, noEntity));
    enemy.age = Unit::arrivalTicks;
    return enemy;
}

int Match::count(SoundId sound) const {
    return static_cast<int>(std::ranges::count(events, pathOf(sound), &GameEvent::sound));
}

} // namespace diorama::tank
