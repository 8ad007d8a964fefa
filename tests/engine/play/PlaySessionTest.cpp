#include "engine/play/PlaySession.h"

#include "engine/core/Random.h"
#include "engine/play/Options.h"
#include "tests/engine/play/CountingGame.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Type = DeviceEvent::Type;

namespace {

/// Draws nothing, and notes how far between ticks it was asked to.
struct BlindView final : GameView {
    explicit BlindView(float& noted) : blend(noted) {}
    void draw(const Game& /*game*/, const Frame& frame, const DisplayOptions& /*options*/) override {
        blend = frame.tickBlend;
    }
    Input interpret(const Controls& controls, const Game& /*game*/) override { return {controls.held}; }

    float& blend;
};

struct Session : LevelSource {
    Session() { enter("map"); }

    Result<Opened> open(const std::string& /*path*/, const StartConditions& start) override {
        loadout = start.loadout;
        return Opened{{}, std::make_unique<CountingGame>()};
    }
    std::unique_ptr<GameView> createView(const Level& /*level*/) override {
        ++viewsMade;
        return std::make_unique<BlindView>(blend);
    }

    void enter(const std::string& path) {
        must(play.enter(path, PlaySession::Mode::Campaign));
        play.draw({}, {});
    }
    /// Runs and draws a frame at this time, and returns its ticks.
    int frameAt(double seconds) {
        const int ticks = play.advance(seconds - now);
        now = seconds;
        play.draw({}, {});
        return ticks;
    }
    /// In ticks.
    double shownTime() const { return play.runner().tick() - 1 + static_cast<double>(blend); }
    void tap(std::string_view key) {
        play.input().handle({Type::KeyDown, static_cast<int>(keyFromName(key))});
        play.input().handle({Type::KeyUp, static_cast<int>(keyFromName(key))});
    }
    /// From -`most` to `most`.
    double jitter(double most) { return most * (random.below(2001) - 1000) / 1000; }

    PlaySession play{*this, stockAssets(), Campaign({"map", "pinned"}, "map", {"pinned"})};
    Random random{1};
    double now = 0;
    float blend = 1;
    int viewsMade = 0;
    Properties loadout;
};

} // namespace

TEST_CASE_METHOD(Session, "A game runs at 60 ticks a second at any frame rate, and never drifts by a tick") {
    const double rate = GENERATE(7.0, 30.0, 50.0, 59.94, 60.0, 61.0, 64.0, 75.0, 144.0, 240.0);
    const double unevenness = GENERATE(0.0, 0.49);
    CAPTURE(rate, unevenness);
    double worst = 0;
    for (int frame = 1; now < 120; ++frame) {
        frameAt((frame + jitter(unevenness / (rate < 10 ? 2 : 1))) / rate);
        worst = std::max(worst, std::abs(play.runner().tick() - now * ticksPerSecond));
    }
    CHECK(worst <= 1);
}

TEST_CASE_METHOD(Session, "On a jittery 60 Hz screen each frame shows one new tick, in full") {
    const double rate = GENERATE(60.0, 59.94);
    const double phase = GENERATE(0.0, 0.25, 0.5, 0.75);
    CAPTURE(rate, phase);
    std::map<int, int> framesByTicks;
    int blended = 0;
    for (int frame = 1; frame <= 6000; ++frame) {
        const int ticks = frameAt((frame + phase) / rate + jitter(0.003));
        framesByTicks[ticks] += frame > 60 ? 1 : 0;
        blended += frame > 60 && blend != 1 ? 1 : 0;
    }
    CHECK(blended == 0);
    CHECK(framesByTicks[0] == 0);
    // The slower screen is six frames short in this time.
    CHECK(framesByTicks[2] <= (rate == 60 ? 1 : 7));
}

TEST_CASE_METHOD(Session, "On any other screen, each frame shows the game at the frame's own time") {
    const double rate = GENERATE(50.0, 64.0, 75.0, 120.0, 144.0);
    CAPTURE(rate);
    double worst = 0;
    for (int frame = 1; now < 10; ++frame) {
        frameAt(frame / rate);
        worst = now < 2 ? 0 : std::max(worst, std::abs(shownTime() - now * ticksPerSecond));
    }
    CHECK(worst < 0.001);
    frameAt(now + 0.003);
    play.setPaused(true);
    CHECK(frameAt(now + 1) == 0);
    CHECK(blend == 1);
}

TEST_CASE_METHOD(Session, "A long stall is dropped") {
    CHECK(frameAt(10) == ticksPerSecond / 4);
}

TEST_CASE_METHOD(Session, "A short press reaches exactly one tick at any frame rate") {
    const double rate = GENERATE(20.0, 60.0, 144.0);
    for (int frame = 1; now < 2; ++frame) {
        if (frame % 8 == 1 && frame < 30) {
            tap("Space");
        }
        frameAt(frame / rate);
    }
    const auto fires = [](const Input& input) { return input.held.has(Action::Fire); };
    CHECK(std::ranges::count_if(play.runner().replay().inputs, fires) == 4);
}

TEST_CASE_METHOD(Session, "Recorded inputs end in the same state at any frame rate, and then hand over") {
    std::vector<Input> inputs(200);
    std::ranges::generate(inputs, [&] { return Input{{}, static_cast<std::int16_t>(random.below(99))}; });
    Runner direct(std::make_unique<CountingGame>(), {});
    play.setDriver({nullptr, inputs});
    const double rate = GENERATE(7.0, 60.0, 144.0);
    for (int frame = 1; now < 5; ++frame) {
        tap("Space");
        frameAt(frame / rate);
    }
    CHECK((play.runner().result() == playThrough(direct, inputs)));
    CHECK(play.isPaused());
    CHECK_FALSE(play.driver().drives());
    CHECK_FALSE(play.hasNewInputs());
}

TEST_CASE_METHOD(Session, "A session leads from the world map to a level, and back to the same view with it finished") {
    int changes = 0;
    play.onProgress = [&] { ++changes; };
    tap("Tab");
    CHECK(frameAt(0.2) == 1);
    REQUIRE(play.departure()->destination == "pinned");
    enter("pinned");
    tap("KeyE");
    frameAt(0.4);
    CHECK(changes == 2);
    CHECK(play.campaign().isEndingDue());
    enter(play.campaign().current());
    CHECK(play.isOnWorldMap());
    CHECK(loadout["finished"].at(0).text() == "pinned");
    CHECK(viewsMade == 2);
}

TEST_CASE("No default key is Ctrl, Alt or right Shift, and a player may still choose one") {
    Options options;
    for (const char* name : {"ControlLeft", "ControlRight", "AltLeft", "AltRight", "ShiftRight"}) {
        CHECK_FALSE(options.bindings.actionOf(keyFromName(name)));
    }
    options.bindings.bind(Action::Fire, Key::RightControl);
    options.bindings.bind(Action::Run, Key::RightShift);
    CHECK(Options::from(options.toSave()) == options);
}
