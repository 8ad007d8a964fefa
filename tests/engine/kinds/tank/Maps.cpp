#include "tests/engine/kinds/tank/Maps.h"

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

Unit& Match::addEnemy(UnitType type, int x, int z, Heading heading) {
    Unit& enemy = stage().units.emplace_back(Unit::at(type, Navigator::pointOf({x, z}), heading, noEntity));
    enemy.age = Unit::arrivalTicks;
    return enemy;
}

int Match::count(SoundId sound) const {
    return static_cast<int>(std::ranges::count(events, pathOf(sound), &GameEvent::sound));
}

} // namespace diorama::tank
