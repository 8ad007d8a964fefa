#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/view/GridInterpolation.h"
#include "engine/render/Offscreen.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

/// A game whose every tick is recorded.
struct Recorded {
    explicit Recorded(const Level& level) : play(level) { play.game.cheats.invulnerable = true; }

    void hold(std::initializer_list<Action> actions, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            before = now();
            play.hold(actions, 1);
            interpolation.record(now(), play.game.cheats);
        }
    }
    const GameState& now() const { return play.game.state(); }
    std::optional<GameState> at(float blend) const { return interpolation.between(now(), blend); }

    Play play;
    GameState before = now();
    GridInterpolation interpolation;
};

/// Whether `value` is half way between two numbers that differ.
bool isMidway(Fixed from, Fixed value, Fixed to) {
    return from != to && std::abs(from.raw + to.raw - 2 * value.raw) <= 2;
}

} // namespace

TEST_CASE("between ticks the camera, the weapon, sprites, missiles, doors and walls are part of the way") {
    Level level = drawn({"############", "#@t.......3#", "#d#M...#####", "############"});
    setAt(level, {3, 2}, "distance", 3);
    for (const glm::ivec2 target : {glm::ivec2(1, 2), {3, 2}, {10, 1}}) {
        link(level, {2, 1}, target);
    }
    Recorded game(level);
    const GameState& before = game.before;
    const GameState& after = game.now();
    game.hold({Action::Forward}, ticksPerSecond / 3);
    GameState half = game.at(0.5F).value();
    const int door = after.world.entities().first(Role::Door);
    CHECK(isMidway(before.world.state(door).open, half.world.state(door).open, after.world.state(door).open));

    while (game.now().missiles.empty()) {
        game.hold({Action::Forward}, 1);
        REQUIRE(game.now().now < 2 * ticksPerSecond);
    }
    game.hold({Action::Forward, Action::TurnLeft}, 1);
    half = game.at(0.5F).value();
    CHECK(isMidway(before.player.position.x, half.player.position.x, after.player.position.x));
    CHECK(isMidway(before.player.stride, half.player.stride, after.player.stride));
    // It turns through 0, and takes the short way.
    CHECK(half.player.angle == 65'536 - 240);
    CHECK(isMidway(before.missiles[0].position.x, half.missiles[0].position.x, after.missiles[0].position.x));
    CHECK(isMidway(before.world.slidingWalls()[0].progress, half.world.slidingWalls()[0].progress,
                   after.world.slidingWalls()[0].progress));
    CHECK(game.at(0).value().player.position == before.player.position);
    CHECK_FALSE(game.at(1).has_value());

    game.hold({}, ticksPerSecond / 2);
    half = game.at(0.5F).value();
    const int enemy = after.world.entities().first(Role::Enemy);
    CHECK(isMidway(before.world.state(enemy).position.x, half.world.state(enemy).position.x,
                   after.world.state(enemy).position.x));
}

TEST_CASE("nothing is blended across a teleport, a rewind or an edit") {
    Level level = drawn({"#########", "#@..T#T.#", "#########"});
    link(level, {4, 1}, {6, 1});
    setAt(level, {6, 1}, "angle", 90);
    Recorded game(level);
    game.hold({Action::Forward}, 10);
    const GridGame earlier = game.play.game;
    game.hold({Action::Forward}, 10);
    REQUIRE(game.at(0.5F).has_value());

    SECTION("a teleport") {
        while (game.now().player.teleportedAt != game.now().now) {
            game.hold({Action::Forward}, 1);
        }
        CHECK(game.at(0.5F).value().player.position == game.now().player.position);
        CHECK(game.at(0.5F).value().player.angle == quarterTurn);
    }
    SECTION("a rewind or an edit, and the tick after it") {
        if (GENERATE(false, true)) {
            game.play.game = earlier;
        } else {
            game.play.game.adopt(level, test::stockAssets());
        }
        CHECK_FALSE(game.at(0.5F).has_value());
        game.hold({Action::Forward}, 1);
        CHECK_FALSE(game.at(0.5F).has_value());
        game.hold({Action::Forward}, 1);
        CHECK(game.at(0.5F).has_value());
    }
}

TEST_CASE("the game's view draws the last tick but one at a blend of 0, and the last at 1") {
    test::useGl();
    Play play(drawn({"########", "#@...I.#", "#......#", "########"}));
    const auto pictureOf = [](GameView& view, const Game& game, float blend) {
        return drawOffscreen({320, 240}, [&](Frame frame) {
            frame.tickBlend = blend;
            view.draw(game, frame, {});
        });
    };
    const auto view = gridKind().createGameView(test::stockAssets());
    const auto withoutHistory = gridKind().createGameView(test::stockAssets());
    play.hold({Action::Forward, Action::TurnRight}, 12);
    view->notice({}, play.game);
    const Image before = pictureOf(*withoutHistory, play.game, 1);
    play.hold({Action::Forward, Action::TurnRight}, 1);
    view->notice({}, play.game);
    const Image after = pictureOf(*withoutHistory, play.game, 1);
    const Image half = pictureOf(*view, play.game, 0.5F);
    CHECK((pictureOf(*view, play.game, 0) == before));
    CHECK((pictureOf(*view, play.game, 1) == after));
    CHECK((half != before && half != after));
    CHECK(takeGlError() == 0);
}

} // namespace diorama::grid
