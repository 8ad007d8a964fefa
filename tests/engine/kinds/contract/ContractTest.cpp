#include "io/level/LevelFile.h"
#include "io/level/ReplayFile.h"
#include "tests/engine/kinds/contract/Monkey.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

const KindEditor& eachKind() {
    return *allKindEditors()[GENERATE(range<std::size_t>(0, allKindEditors().size()))];
}

Level reloaded(const Level& level) {
    return must(readLevel(writeLevel(level), kindOf(level).fileEnding()));
}

Runner startGame(const Level& level) {
    return {kindOf(level).createGame(level, stockAssets(), {}), {}};
}

/// A level that has had some of everything done to it.
Level mauled(Monkey& monkey) {
    for (int count = 0; count < 25; ++count) {
        monkey.gesture();
    }
    return monkey.document.level();
}

std::vector<Input> randomInputs(Monkey& monkey, int ticks) {
    std::vector<Input> inputs(ticks);
    std::ranges::generate(inputs, [&] { return monkey.input(); });
    return inputs;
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
    const Level level = mauled(monkey);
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
    const Level level = mauled(monkey);
    INFO(level.kind);
    const std::string bytes = writeLevel(level);
    const std::vector<Input> inputs = randomInputs(monkey, 600);
    Runner first = startGame(monkey.document.level());
    const std::uint64_t atStart = first.game().hash();
    const RunResult result = playThrough(first, inputs);
    CHECK(result.state != atStart);
    CHECK(writeLevel(monkey.document.level()) == bytes);
    Runner second = startGame(monkey.document.level());
    CHECK((playThrough(second, inputs) == result));
}

TEST_CASE("A replay ends in the same state at any frame rate, and after its level and itself are saved") {
    Monkey monkey(eachKind(), 5);
    const Level level = mauled(monkey);
    INFO(level.kind);
    Runner recorder = startGame(level);
    const RunResult result = playThrough(recorder, randomInputs(monkey, 500));
    const Replay replay = must(readReplay(writeReplay(signedFor(recorder.replay(), level, "level"))));
    CHECK((must(runReplay(replay, reloaded(level), monkey.assets)) == result));
    for (const double framesPerSecond : {7.0, 59.94, 240.0}) {
        Runner runner = startGame(level);
        while (runner.tick() < result.ticks) {
            for (int due = runner.ticksDue(1 / framesPerSecond); due > 0 && runner.tick() < result.ticks; --due) {
                runner.step(replay.inputs[runner.tick()]);
            }
        }
        CHECK((runner.result() == result));
    }
    CHECK_THAT(errorOf(runReplay(replay, mauled(monkey), monkey.assets)), Catch::Contains("another version"));
    Replay older = replay;
    --older.rules;
    CHECK_THAT(errorOf(runReplay(older, level, monkey.assets)), Catch::Contains("rules"));
}

TEST_CASE("Rewinding to any tick and playing on with the same inputs gives the same end") {
    Monkey monkey(eachKind(), 6);
    Runner runner = startGame(mauled(monkey));
    INFO(monkey.document.level().kind);
    const std::vector<Input> inputs = randomInputs(monkey, 400);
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
    playThrough(runner, randomInputs(monkey, 60));
    if (GENERATE(true, false)) {
        runner.adopt(mauled(monkey), monkey.assets);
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
    Monkey monkey(eachKind(), 8);
    Overlay overlay;
    overlay.shown = withDefaults(monkey.editor.overlays());
    const ViewSpec spec = monkey.editor.views().front();
    INFO(monkey.document.level().kind);
    const auto picture = [&](LevelView& view, double seconds) {
        return drawOffscreen({160, 120}, [&](Frame frame) {
            frame.seconds = seconds;
            view.draw(monkey.document.level(), overlay, frame);
        });
    };
    const auto live = spec.create(monkey.assets);
    const Image first = picture(*live, 0);
    mauled(monkey);
    picture(*live, 1);
    CHECK_FALSE((picture(*live, 100) == first));
    monkey.document.goTo(0);
    picture(*live, 101);
    const Image last = picture(*live, 200);
    const auto differs = [](Colour a, Colour b) { return glm::distance(a.unit(), b.unit()) > 0.1F ? 1 : 0; };
    CHECK(std::inner_product(first.pixels.begin(), first.pixels.end(), last.pixels.begin(), 0, std::plus(), differs) <
          200);
    CHECK(takeGlError() == 0);
}
