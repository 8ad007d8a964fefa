#include "engine/kinds/tank/view/Interpolation.h"
#include "engine/kinds/tank/TankKind.h"
#include "engine/render/Offscreen.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

/// A game with its view, which hears of every tick.
struct Watched {
    Watched() {
        test::useGl();
        view = tankKind().createGameView(test::stockAssets());
        picture(1);
    }

    void hold(std::initializer_list<Action> actions, int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            match.events.clear();
            match.hold(actions, 1);
            view->notice(match.events, match.game);
        }
    }

    Image picture(float tickBlend, const Game* game = nullptr) const {
        return drawOffscreen({320, 240}, [&](Frame frame) {
            frame.quality = Frame::Quality::Fast;
            frame.tickBlend = tickBlend;
            view->draw(game != nullptr ? *game : match.game, frame, {});
        });
    }

    Level level = fieldWith(wall("steel", -9, -5, 5) + wall("brick", 5, 9, 9));
    Match match{level};
    std::unique_ptr<GameView> view;
};

float difference(const Image& one, const Image& other) {
    float sum = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at) {
        sum += glm::distance(one.pixels[at].unit(), other.pixels[at].unit());
    }
    return sum;
}

} // namespace

TEST_CASE("tanks and shots are placed between their last two ticks, and a new tank where it is") {
    Match match(fieldWith(""));
    match.hold({Action::Forward, Action::Fire}, 10);
    const Battle before = match.battle();
    const std::vector<Interpolation::Pose> poses = Interpolation::posesOf(before);
    match.hold({Action::Left}, 1);
    const Unit& player = match.battle().player();
    const Shot& shot = match.battle().shots.at(0);
    REQUIRE(player.position != before.player().position);

    const Interpolation half(poses, 0.5F);
    CHECK(half.positionOf(player).z == Approx((player.position.y + before.player().position.y).toFloat() / 2));
    CHECK(half.yawOf(player) == Approx(360 - 22.5 / 2));
    CHECK(half.shown(shot).position.y == shot.position.y - shot.speed / 2);
    CHECK(Interpolation(poses, 0).shown(shot).position == before.shots.at(0).position);
    CHECK(Interpolation(poses, 1).positionOf(player) == inWorld(player.position));

    const Unit respawned =
        Unit::at(match.battle().types().player(), Navigator::pointOf({20, 20}), Heading::South, noEntity);
    CHECK(half.positionOf(respawned) == glm::vec3(20, 0, 20));
    CHECK(half.yawOf(respawned) == Approx(180));
}

TEST_CASE_METHOD(Watched, "the picture between two ticks goes from the one to the other") {
    hold({Action::Forward, Action::Fire}, 32);
    const Image before = picture(1);
    hold({Action::Forward}, 1);
    const Image after = picture(1);
    const Image half = picture(0.5F);
    const float whole = difference(before, after);
    CHECK(difference(picture(0), before) < whole / 20);
    CHECK(difference(half, before) == Approx(0.6F * whole).margin(0.2F * whole));
    CHECK(difference(half, after) == Approx(0.6F * whole).margin(0.2F * whole));
    CHECK((picture(1) == after));
}

TEST_CASE_METHOD(Watched, "nothing is blended across a rewind or an edit, or after the end") {
    hold({Action::Forward}, 20);
    const auto earlier = match.game.clone();
    hold({Action::Forward}, 20);
    REQUIRE((picture(0) != picture(1)));
    SECTION("a rewind") {
        const Image first = picture(0, earlier.get());
        CHECK((first == picture(1, earlier.get())));
    }
    SECTION("an edit, before or after the last tick") {
        match.game.adopt(edited(level,
                                [](Level& changed) {
                                    Entity start = entityAt(changed, 0, 0);
                                    start.position.x = 3;
                                    changed.entities.put(start);
                                }),
                         test::stockAssets());
        CHECK((picture(0) == picture(1)));
        hold({Action::Forward}, 1);
        CHECK((picture(0) == picture(1)));
        hold({Action::Forward}, 1);
        CHECK((picture(0) != picture(1)));
    }
    SECTION("the end") {
        match.stage().units[1].health = 0;
        hold({Action::Forward}, 1);
        CHECK((picture(0) == picture(1)));
    }
}

} // namespace diorama::tank
