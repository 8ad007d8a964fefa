#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/ReplayFile.h"
#include "tests/app/player/ports/Shipped.h"
#include "widgets/Translate.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;
namespace fs = std::filesystem;

TEST_CASE("The tank template zips to at most 600,000 bytes") {
    if (__GLIBC_MINOR__ > 36) {
        WARN("Skipped: the limit is for the compilers of Debian 12, which make the packages");
        return;
    }
    const TemporaryFolder folder;
    mustRun({"new", folder / "tanks", "--template", "tank"});
    CHECK(fs::file_size(exported(folder / "tanks", folder / "tanks.zip")) <= 600'000);
}

TEST_CASE("A winning replay of each sample level, and one of two players, ends in the editor's state") {
    const TemporaryFolder folder;
    const Path project = folder / "sample";
    mustRun({"new", project});
    const Path launcher = exported(project, folder / "out");
    std::map<Path, std::string> results;
    for (const std::string& level : must(Project::load(project)).levels) {
        if (!level.ends_with(".planet.json")) {
            const Path replay = folder / (toUtf8(toPath(level).filename()) + ".replay.json");
            const Value result = mustRun({"autoplay", project / level, "-o", replay}).json();
            CHECK(result["outcome"].text() == "won");
            results[replay] = toJson(result);
        }
    }
    REQUIRE(results.size() >= 8);
    const Path pair = folder / "pair.replay.json";
    results[pair] = toJson(mustRun({"autoplay", project / "maps/depot.map", "--players", "2", "-o", pair}).json());
    fs::remove_all(project);
    const auto port = Port::create();
    for (const auto& [replay, result] : results) {
        CAPTURE(replay);
        CHECK(port->replay(launcher, replay) == result);
    }
}

TEST_CASE_METHOD(Shipped, "A player goes through the menu, wins, quits, and finds their progress on the next start") {
    port->start(launcher);
    port->waitForScreen("title");
    port->press(keyEnter);
    port->waitForScreen("playing " + hall);
    port->setKey(keyW, true);
    port->waitForScreen("won");
    port->setKey(keyW, false);
    port->press(keyEnter);
    port->waitForScreen("playing " + yard);
    port->setFocus(false);
    port->waitForScreen("paused");
    port->setFocus(true);
    port->quit();

    port->start(launcher);
    port->waitForScreen("title, continuing " + yard);
    port->press(keyEnter);
    port->waitForScreen("playing " + yard);
    port->press(keyEscape);
    port->waitForScreen("paused");
    port->quit();
}

TEST_CASE("The sample game is played from its title to its ending, with a quit in the middle of a level", "[long]") {
    const TemporaryFolder folder;
    mustRun({"new", folder / "sample"});
    const Path launcher = exported(folder / "sample", folder / "out");
    mustRun({"autoplay", folder / "sample", "--difficulty", "2", "-o", folder / "whole.json"});
    std::vector<Replay> legs = must(readWalkthrough(must(readFile(folder / "whole.json"))));
    std::vector<std::string> levels;
    std::ranges::transform(legs, std::back_inserter(levels), &Replay::level);
    REQUIRE(levels.size() >= 8);
    // The level after the hub begins with what the first has given.
    Replay& interrupted = legs[2];
    REQUIRE_FALSE(interrupted.start.belongings.empty());
    interrupted.inputs.resize(interrupted.inputs.size() / 2);
    must(writeFile(folder / "part.json", writeWalkthrough(legs)));

    const auto port = Port::create();
    std::vector<std::string> won;
    int pages = 0;
    const auto pressEnterUntil = [&](const std::string& wanted) {
        std::string level;
        for (std::string line; (line = port->waitForLine("screen: ")) != "screen: " + wanted;) {
            const bool isLevel = line.starts_with("screen: playing ") && !line.ends_with(".planet.json");
            level = isLevel ? line.substr(line.rfind(' ') + 1) : level;
            won.insert(won.end(), line == "screen: won" ? 1 : 0, level);
            pages += line == "screen: story" ? 1 : 0;
            REQUIRE(line != "screen: lost");
            if (!isLevel && line != "screen: loading") {
                port->press(keyEnter);
            }
        }
    };
    port->startWith(launcher, folder / "part.json");
    pressEnterUntil("paused");
    port->quit();

    port->startWith(launcher, folder / "whole.json");
    port->waitForScreen("title, continuing " + interrupted.level);
    port->press(keyEnter);
    CHECK(port->waitForLine("resumed") == "resumed at tick " + std::to_string(interrupted.inputs.size()));
    pressEnterUntil("ending");
    // The hub has no tally, and only its second visit opens the way on.
    CHECK(std::erase(levels, "maps/court.grid.json") == 2);
    CHECK(won == levels);
    CHECK(pages == 3);
}

TEST_CASE_METHOD(Shipped, "Movement follows the keys' places under other layouts", "[layouts]") {
    // Wine guesses a key's scan code from its letter, and guesses wrongly outside the Latin script.
    for (const char* layout : Port::target() != "linux" ? std::vector{"fr"} : std::vector{"ru", "il", "fr"}) {
        CAPTURE(layout);
        runTool("setxkbmap", {layout});
        port->start(launcher);
        port->waitForLine("screen: title");
        port->press(keyEnter);
        port->waitForLine("screen: playing");
        port->setKey(keyW, true);
        port->waitForScreen("won");
        port->setKey(keyW, false);
        port = nullptr;
        port = Port::create();
    }
    runTool("setxkbmap", {"us"});
}

TEST_CASE_METHOD(Shipped, "Each kind of level looks as it does in the editor") {
    for (const std::string& level : project.levels) {
        CAPTURE(level);
        mustRun({"render", moved / level, "-o", temporary / "editor.png", "--size", "1280x720"});
        const Image editors = must(decodeImage(must(readFile(temporary / "editor.png"))));
        CHECK(difference(port->picture(launcher, level), editors) < 3);
    }
}

TEST_CASE_METHOD(Shipped, "Damaged or missing data gets a message that a player can act on") {
    const bool isPage = Port::target() == "web";
    const Path data = isPage ? launcher : launcher.parent_path() / "Új мир.dgame";
    std::string bytes = must(readFile(data));
    char& byte = bytes[isPage ? bytes.find("receive(\"archive\"") + 100 : 100];
    byte = byte == 'A' ? 'B' : 'A';
    must(writeFile(data, bytes));
    CHECK_THAT(port->complaint(launcher), Contains("damaged") && Contains("download"));
    if (!isPage) {
        fs::remove(data);
        CHECK_THAT(port->complaint(launcher),
                   Contains("Új мир.dgame") && Contains("keep this file beside the program"));
    }
}
