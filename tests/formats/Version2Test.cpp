// tests/formats/2 holds a file of each format that has a version 2, as users have stored them. Never change one.

#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/Project.h"
#include "tests/support/Support.h"

#include <sstream>

using namespace diorama;
using namespace diorama::test;

namespace {

Path stored(std::string_view path) {
    return sourceFolder() / "tests/formats" / path;
}

} // namespace

TEST_CASE("Levels of version 2 open as their originals in version 1 do, and saving only adds later layers") {
    for (const std::string name : {"maps/room.grid.json", "maps/isle.planet.json"}) {
        const Level level = must(loadLevel(stored("2/" + name)));
        CHECK((level == must(loadLevel(stored("1/" + name)))));
        const std::string saved = writeLevel(level);
        CHECK((must(readLevel(saved, name)) == level));
        std::size_t at = 0;
        std::istringstream lines(must(readFile(stored("2/" + name))));
        for (std::string line; std::getline(lines, line);) {
            INFO(line);
            at = saved.find(line, at);
            REQUIRE(at != std::string::npos);
        }
    }
}

TEST_CASE("Replays of version 2 hold a hash of their level's meaning, which never changes") {
    for (const std::string name : {"room", "yard"}) {
        const Replay replay = must(loadReplay(stored("2/replays/" + name + ".replay.json")));
        CHECK(replay.levelHash == hashLevel(must(loadLevel(stored("1/" + replay.level)))));
        CHECK(std::ssize(replay.inputs) == replay.result.ticks);
    }
}

TEST_CASE("A replay of the first release fits its level after that is saved as version 2, and no changed level") {
    const std::vector<std::string> paths = FolderSource({stored("1/sample")}).list("replays");
    REQUIRE(paths.size() == 8);
    for (const std::string& path : paths) {
        INFO(path);
        const Replay replay = must(loadReplay(stored("1/sample/" + path)));
        const std::string saved = writeLevel(must(loadLevel(stored("1/sample/" + replay.level))));
        Level level = must(readLevel(saved, replay.level));
        CHECK(checkReplayFits(replay, level).has_value());
        if (level.lines.empty()) {
            level.layer("walls").set(0, level.layer("walls").valueFor("textures/other.png"));
            CHECK_FALSE(checkReplayFits(replay, level).has_value());
        }
    }
}
