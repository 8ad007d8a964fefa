#include "engine/render/Offscreen.h"
#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "tests/engine/kinds/contract/Monkey.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace diorama;
using namespace diorama::test;

namespace {

Level reloaded(const Level& level) {
    return must(readLevel(writeLevel(level), kindOf(level).fileEnding()));
}

Runner startGame(const Level& level) {
    return {kindOf(level).createGame(level, stockAssets(), {}), {}};
}

} // namespace

TEST_CASE("Every kind has an editor half, and an icon for itself and each tool") {
    REQUIRE(allKindEditors().size() == allKinds().size());
    const KindEditor& editor = eachKind();
    const FolderSource icons({sourceFolder() / "resources/icons"});
    CHECK(icons.exists(std::string(editor.kind().id()) + ".svg"));
    for (const ToolSpec& tool : editor.tools()) {
        INFO(tool.id);
        CHECK(icons.exists(tool.id + ".svg"));
        CHECK_FALSE(tool.hint.empty());
    }
}

TEST_CASE("A new level passes its checks, and the bot wins it") {
    const Monkey monkey(eachKind(), 1);
    const Level& level = monkey.document.level();
    INFO(level.kind);
    Progress progress;
    const std::vector<Problem> problems = checkLevel(level, monkey.assets, progress);
    CHECK((problems.empty() ? "" : problems.front().message.text()).empty());
    if (const auto bot = monkey.editor.createBot()) {
        Runner runner = startGame(level);
        CHECK(playThrough(runner, *bot).outcome == Outcome::Won);
    }
}

TEST_CASE("Saving and loading gives an equal level, and the same bytes again") {
    Monkey monkey(eachKind(), 2);
    const Level level = monkey.editAtRandom();
    INFO(level.kind);
    CHECK((reloaded(level) == level));
    CHECK(writeLevel(reloaded(level)) == writeLevel(level));
}

TEST_CASE("Every tool undoes, redoes and cancels exactly") {
    Monkey monkey(eachKind(), 3);
    Document& document = monkey.document;
    for (const ToolSpec& spec : monkey.editor.tools()) {
        INFO(document.level().kind << " " << spec.id);
        int edits = 0;
        for (int trial = 0; trial < 12; ++trial) {
            document.select({});
            const std::string before = writeLevel(document.level());
            const std::size_t position = document.position();
            const auto tool = monkey.takeUp(spec);
            monkey.drag(*tool);
            tool->cancel();
            REQUIRE(writeLevel(document.level()) == before);
            REQUIRE(document.position() == position);

            monkey.drag(*tool);
            tool->release(monkey.point());
            const std::string after = writeLevel(document.level());
            REQUIRE(document.position() == position + (after == before ? 0 : 1));
            if (after != before) {
                ++edits;
                document.undo();
                REQUIRE(writeLevel(document.level()) == before);
                document.redo();
                REQUIRE(writeLevel(document.level()) == after);
            }
        }
        CHECK((edits > 0 || spec.uses == ToolSpec::Uses::Nothing));
    }
}

TEST_CASE("Playing leaves the document alone, and does not reach the next run") {
    Monkey monkey(eachKind(), 4);
    const Level level = monkey.editAtRandom();
    INFO(level.kind);
    const std::string bytes = writeLevel(level);
    const std::vector<Input> inputs = monkey.inputs(600);
    Runner first = startGame(monkey.document.level());
    const std::uint64_t atStart = first.game().hash();
    const RunResult result = playThrough(first, inputs);
    CHECK(result.state != atStart);
    CHECK(writeLevel(monkey.document.level()) == bytes);
    Runner second = startGame(monkey.document.level());
    CHECK((playThrough(second, inputs) == result));
}

TEST_CASE("A replay ends in the same state after its level and itself are saved") {
    Monkey monkey(eachKind(), 5);
    const Level level = monkey.editAtRandom();
    INFO(level.kind);
    Runner recorder = startGame(level);
    const RunResult result = playThrough(recorder, monkey.inputs(500));
    const Replay replay = must(readReplay(writeReplay(signedFor(recorder.replay(), level, "level"))));
    CHECK((must(runReplay(replay, reloaded(level), monkey.assets)) == result));
    CHECK_THAT(errorOf(runReplay(replay, monkey.editAtRandom(), monkey.assets)), Catch::Contains("another version"));
    Replay older = replay;
    --older.rules;
    CHECK_THAT(errorOf(runReplay(older, level, monkey.assets)), Catch::Contains("rules"));
}

TEST_CASE("Rewinding to any tick and playing on with the same inputs gives the same end") {
    Monkey monkey(eachKind(), 6);
    Runner runner = startGame(monkey.editAtRandom());
    INFO(monkey.document.level().kind);
    const std::vector<Input> inputs = monkey.inputs(400);
    const RunResult result = playThrough(runner, inputs);
    for (const int tick : {0, 1, 119, 120, 121, monkey.random.below(400), 399}) {
        runner.seek(tick);
        REQUIRE(runner.tick() == std::min(tick, result.ticks));
        REQUIRE((playThrough(runner, std::span(inputs).subspan(runner.tick())) == result));
    }
    CHECK_FALSE(runner.isMarked());
}

TEST_CASE("A run with an edit or a cheat is kept as a trail only") {
    Monkey monkey(eachKind(), 7);
    Runner runner = startGame(monkey.document.level());
    playThrough(runner, monkey.inputs(60));
    if (GENERATE(true, false)) {
        runner.adopt(monkey.editAtRandom(), monkey.assets);
    } else {
        runner.setCheats({.invulnerable = true});
    }
    runner.seek(30);
    const Replay replay = runner.replay();
    CHECK(replay.trailOnly);
    CHECK(replay.inputs.empty());
    CHECK_FALSE(replay.trail.path.empty());
}

TEST_CASE("Every view draws an edited level as a fresh view does") {
    useGl();
    Monkey monkey(eachKind(), 22);
    Overlay overlay;
    overlay.shown = withDefaults(monkey.editor.overlays());
    double seconds = 0;
    const auto picture = [&](LevelView& view) {
        view.focus(monkey.document.level(), std::nullopt);
        seconds += 100; // Long enough for whatever an edit sets off.
        return drawOffscreen({160, 120}, [&](Frame frame) {
            frame.seconds = seconds;
            view.draw(monkey.document.level(), overlay, frame);
        });
    };
    const auto differs = [](Colour a, Colour b) { return a != b ? 1 : 0; };
    for (const ViewSpec& spec : monkey.editor.views()) {
        const auto kept = spec.create(monkey.assets);
        picture(*kept);
        for (int round = 0; round < 3; ++round) {
            INFO(monkey.document.level().kind << ", the view " << spec.id << ", round " << round);
            if (round == 2) {
                monkey.document.goTo(0);
            } else {
                monkey.editAtRandom();
            }
            if (round == 1) {
                monkey.runCommand();
            }
            Image shown = picture(*kept);
            for (int frames = 0; kept->isAnimating() && frames < 50; ++frames) {
                shown = picture(*kept);
            }
            const Image fresh = picture(*spec.create(monkey.assets));
            CHECK(std::inner_product(shown.pixels.begin(), shown.pixels.end(), fresh.pixels.begin(), 0, std::plus(),
                                     differs) == 0);
            CHECK(std::ranges::count(fresh.pixels, fresh.pixels.front()) < std::ssize(fresh.pixels));
        }
    }
    CHECK(takeGlError() == 0);
    CHECK_FALSE(takeGraphicsFailure());
}
