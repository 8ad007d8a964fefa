// The first release's sample levels, each with a winning run. A change of the rules that alters a run's outcome, length
// or path would change games that designers have made. Only the state's hash may change, and only with `rulesVersion`.
#include "engine/kinds/Kind.h"
#include "engine/play/Runner.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "io/project/Project.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

TEST_CASE("The first release's winning replays still win, in as many ticks and along the same path") {
    const Path folder = sourceFolder() / "tests/formats/1/sample";
    AssetStore assets(std::make_shared<FolderSource>(std::vector{folder}));
    const std::vector<std::string> paths = assets.list("replays");
    REQUIRE(paths.size() == 8);
    for (const std::string& path : paths) {
        INFO(path);
        const Replay pinned = must(loadReplay(folder / path));
        const Level level = must(loadLevel(folder / pinned.level));
        Runner runner(kindOf(level).createGame(level, assets, pinned.start), pinned.start);
        const RunResult result = playThrough(runner, pinned.inputs);
        CHECK(result.outcome == Outcome::Won);
        CHECK(result.ticks == pinned.result.ticks);
        // A file holds a path to a tenth of a cell.
        CHECK((must(readReplay(writeReplay(runner.replay()))).trail == pinned.trail));
        if (pinned.rules == kindOf(level).rulesVersion()) {
            CHECK(result.state == pinned.result.state);
            CHECK(checkReplayFits(pinned, level));
        }
    }
}
