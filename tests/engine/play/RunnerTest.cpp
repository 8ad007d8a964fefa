#include "engine/play/Runner.h"
#include "engine/core/Random.h"
#include "tests/engine/play/CountingGame.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr int minute = 60 * ticksPerSecond;

struct LongRun {
    /// Plays random inputs for both players, and notes each tick's hash.
    void play(int ticks) {
        hashes.resize(runner.tick() + 1);
        for (; ticks > 0; --ticks) {
            Inputs inputs;
            inputs.players[random.below(2)].turn = static_cast<std::int16_t>(random.below(1000));
            runner.step(inputs);
            hashes.push_back(runner.game().hash());
        }
    }

    void editOrCheat() {
        if (random.below(2) == 0) {
            runner.setCheats({.invulnerable = !runner.game().cheats.invulnerable});
        } else {
            Level level;
            level.kind.resize(random.below(100));
            runner.adopt(level, stockAssets());
        }
    }

    /// Returns how many ticks it had to run.
    int seek(int tick) {
        const int before = *game.ticksRun;
        runner.seek(tick);
        REQUIRE(runner.game().hash() == hashes[runner.tick()]);
        REQUIRE(runner.keyframeCount() <= Keyframes::most);
        return *game.ticksRun - before;
    }

    CountingGame game;
    Runner runner{game.clone(), {}};
    Random random{1};
    std::vector<std::uint64_t> hashes{game.hash()};
};

} // namespace

TEST_CASE_METHOD(LongRun, "A long run keeps few copies, and a rewind costs in proportion to how far it goes") {
    play(20 * minute);
    const int end = runner.tick();
    CHECK(runner.keyframeCount() == Keyframes::most);
    for (const int seconds : {1, 5, 10, 20}) {
        CHECK(seek(end - seconds * ticksPerSecond - 1) <= 2 * ticksPerSecond);
    }
    for (const int back : {minute, 5 * minute, 19 * minute}) {
        CHECK(seek(end - back) < back / 5);
        CHECK(runner.tick() == end - back);
        CHECK(seek(end - back - 1) <= 2 * ticksPerSecond);
    }
}

TEST_CASE_METHOD(LongRun, "With few edits and cheats, every tick of a long run is still reached, as it was played") {
    for (int count = 0; count < 20; ++count) {
        play(random.below(minute) + 1);
        editOrCheat();
    }
    play(1);
    for (int count = 0; count < 40; ++count) {
        const int tick = random.below(runner.length() + 1);
        seek(tick);
        CHECK(runner.tick() == tick);
    }
}

TEST_CASE_METHOD(LongRun, "With any number of edits, copies stay few, and a rewind lands on a tick as it was played") {
    for (int count = 0; count < 1500; ++count) {
        play(random.below(10) == 0 ? random.below(600) + 1 : 1);
        editOrCheat();
        REQUIRE(runner.keyframeCount() <= Keyframes::most);
        for (int seeks = random.below(30) == 0 ? 3 : 0; seeks > 0; --seeks) {
            const int from = runner.tick();
            const int wanted = std::max(0, runner.length() - random.below(1500));
            seek(wanted);
            REQUIRE((wanted < from ? runner.tick() <= wanted : runner.tick() >= wanted));
        }
    }
    play(10);
    const int end = runner.length();
    for (int tick = end; tick >= 0; tick -= 97) {
        seek(tick);
    }
    seek(end - 5);
    CHECK(runner.tick() == end - 5);
}

TEST_CASE("Playing through keeps no copies, and can be rewound all the same") {
    Runner runner(std::make_unique<CountingGame>(), {});
    const std::vector<Input> inputs(minute, Input{.held = {}, .turn = 3});
    const RunResult result = playThrough(runner, inputs);
    CHECK(runner.keyframeCount() == 1);
    runner.seek(1000);
    CHECK((playThrough(runner, std::span(inputs).subspan(1000)) == result));
}

TEST_CASE_METHOD(LongRun, "A replay has both players' inputs, and repeats their run") {
    runner.step(Input{.held = {}, .turn = 1});
    CHECK(runner.replay().secondInputs.empty());
    play(10);
    const Replay replay = runner.replay();
    CHECK_FALSE(replay.trailOnly);
    Runner both(std::make_unique<CountingGame>(), {});
    Runner alone(std::make_unique<CountingGame>(), {});
    CHECK((playThrough(both, replay.inputs, replay.secondInputs) == replay.result));
    CHECK((playThrough(alone, replay.inputs) != replay.result));
}

TEST_CASE_METHOD(LongRun, "A counter that is set by hand marks the run, and holds when the run is rewound") {
    play(10);
    runner.setCounter("gold", 5);
    CHECK(runner.isMarked());
    play(10);
    seek(3);
    seek(15);
}

TEST_CASE_METHOD(LongRun, "Rule marks stay few, keep a rare rule, and go with the future") {
    runner.step(Input{.held = {}, .forward = 1});
    for (int tick = 0; tick < 3 * minute; ++tick) {
        runner.step(Input{.held = {}, .forward = 2});
    }
    CHECK(runner.ruleMarks().size() <= RuleLog::mostMarks);
    CHECK(runner.ruleMarks().front().tick == 1);
    CHECK(std::ranges::is_sorted(runner.ruleMarks(), {}, &RuleMark::tick));
    const int end = runner.tick();
    runner.seek(end - 10);
    CHECK(runner.ruleMarks().back().tick == end);
    runner.step({});
    CHECK(runner.ruleMarks().back().tick == end - 10);
}

TEST_CASE_METHOD(LongRun, "Playing through keeps no rule marks, and names each stopped rule once") {
    const RunResult result = playThrough(runner, std::vector(5, Input{.held = {}, .forward = -1}));
    CHECK(runner.ruleMarks().empty());
    REQUIRE(result.stoppedRules.size() == 1);
    CHECK_THAT(result.stoppedRules[0].text(), Catch::Contains("“rule” was stopped in tick 1"));
}

TEST_CASE_METHOD(LongRun,
                 "Going back to a checkpoint is quick without keyframes, and leaves a run that can be replayed") {
    runner.forgoKeyframes();
    Input reaching;
    reaching.held.set(Action::Run);
    playThrough(runner, std::vector(minute, Input{.held = {}, .turn = 1}));
    runner.step(reaching);
    playThrough(runner, std::vector(minute, Input{.held = {}, .turn = 2}));
    REQUIRE(runner.checkpoint() == minute + 1);
    const int before = *game.ticksRun;
    runner.seek(minute + 1);
    CHECK(*game.ticksRun == before);
    runner.step({});
    Runner again(game.clone(), {});
    CHECK((playThrough(again, runner.replay().inputs) == runner.result()));
    runner.seek(5);
    CHECK_FALSE(runner.checkpoint());
}
