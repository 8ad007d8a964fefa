#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/Detail.h"
#include "engine/kinds/planet/view/Flags.h"
#include "engine/kinds/planet/view/Globe.h"
#include "engine/play/Runner.h"
#include "engine/render/Offscreen.h"
#include "io/export/Photographer.h"
#include "tests/engine/kinds/planet/Planets.h"

using namespace diorama;
using namespace diorama::planet;

namespace {

constexpr glm::ivec2 size(160, 120);

int pixelsThatDiffer(const Image& one, const Image& other, float by = 0.1F) {
    int count = 0;
    for (std::size_t at = 0; at < one.pixels.size(); ++at) {
        count += glm::distance(one.pixels[at].unit(), other.pixels[at].unit()) > by ? 1 : 0;
    }
    return count;
}

Image picture(Globe& globe, const Level& level, double seconds, Frame::Quality quality = Frame::Quality::Fast) {
    Globe::Options options;
    options.animated = false;
    return drawOffscreen(size, [&](Frame frame) {
        frame.seconds = seconds;
        frame.quality = quality;
        globe.draw(level, options, frame);
    });
}

/// The toy, played through its view.
struct Playing {
    Playing() {
        test::useGl();
        level.entities.put({1, pinType, {0, 0, 1}, {{"level", "maps/a.map"}}});
        StartConditions facingThePin;
        facingThePin.position = {0, 0, 1};
        runner.emplace(planetKind().createGame(level, test::stockAssets(), facingThePin), facingThePin);
        view = planetKind().createGameView(test::stockAssets());
        drawOffscreen({400, 300}, [&](Frame frame) {
            frame.quality = Frame::Quality::Fast;
            view->draw(runner->game(), frame, {});
        });
    }

    void drag(glm::vec2 from, glm::vec2 to, Action button = Action::Fire) {
        for (int tick = 0; tick < 4; ++tick) {
            Controls controls;
            controls.pointer = tick < 2 ? from : to;
            controls.held.set(button, tick == 1 || tick == 2);
            runner->step(view->interpret(controls, runner->game()));
        }
    }
    void click(glm::vec2 at, Action button = Action::Fire) { drag(at, at, button); }
    const Toy& toy() const { return static_cast<const Toy&>(runner->game()); }
    std::vector<Cell> changes() const { return Planet(toy().level()).differences(Planet(level)); }

    Level level = emptyPlanet(8);
    std::optional<Runner> runner;
    std::unique_ptr<GameView> view;
};

} // namespace

TEST_CASE("An edit pops in and ripples, and then the kept picture is that of a fresh view") {
    test::useGl();
    Level level = generated("archipelago", 8);
    Globe globe(test::stockAssets());
    const Image before = picture(globe, level, 1);
    CHECK_FALSE(globe.isSettling());
    level.surface->disc(level.surface->cellAt({-0.4F, 0.4F, 1}), 1.3F).forEach([&](Cell cell) {
        put(level, cell, 3, Terrain::City);
    });
    put(level, level.surface->cellAt({0.2F, 0, 1}), 0);
    const Image popping = picture(globe, level, 2);
    CHECK(globe.isSettling());
    double seconds = 2;
    while (globe.isSettling() && seconds < 20) {
        picture(globe, level, seconds += 0.5);
    }
    CHECK(seconds < 10);
    const Image after = picture(globe, level, seconds);
    Globe fresh(test::stockAssets());
    CHECK(pixelsThatDiffer(after, before) > 100);
    CHECK(pixelsThatDiffer(after, popping) > 50);
    CHECK(pixelsThatDiffer(after, picture(fresh, level, 0)) < 10);
    CHECK(pixelsThatDiffer(picture(globe, level, 30, Frame::Quality::Full),
                           picture(fresh, level, 0, Frame::Quality::Full), 0) == 0);
    CHECK(takeGlError() == 0);
}

TEST_CASE("A quick stroke leaves no piece half grown") {
    test::useGl();
    Level level = generated("continents", 16);
    Globe globe(test::stockAssets());
    double seconds = 1;
    picture(globe, level, seconds);
    for (int step = -3; step <= 3; ++step) {
        put(level, level.surface->cellAt({0.25F * static_cast<float>(step), 0.2F, 1}), 6, Terrain::City);
        picture(globe, level, seconds += 0.01);
    }
    while (globe.isSettling() && seconds < 20) {
        picture(globe, level, seconds += 0.5);
    }
    Globe fresh(test::stockAssets());
    CHECK(pixelsThatDiffer(picture(globe, level, seconds), picture(fresh, level, 0)) < 50);
}

TEST_CASE("A planet may shrink while an edit is still popping in") {
    test::useGl();
    Level level = emptyPlanet(16);
    Globe globe(test::stockAssets());
    picture(globe, level, 1);
    put(level, level.surface->cellCount() - 1, 3);
    picture(globe, level, 2);
    const Level shrunk = emptyPlanet(2);
    const Image first = picture(globe, shrunk, 2.05);
    CHECK(pixelsThatDiffer(picture(globe, shrunk, 2.1), first) == 0);
}

TEST_CASE("A large planet is sketched from afar, and assembled from near") {
    test::useGl();
    const Level level = generated("continents", 40);
    Globe globe(test::stockAssets());
    picture(globe, level, 0);
    CHECK(globe.ground().nearCells().empty());
    CHECK(globe.ground().triangleCount() < 20 * 40 * 40);
    globe.orbit.closeIn(4, globe.follow(level).relief());
    picture(globe, level, 0);
    CHECK_FALSE(globe.ground().nearCells().empty());
    CHECK(takeGlError() == 0);
}

TEST_CASE("A planet of cities keeps within its budget of points, and is still assembled where it is nearest") {
    Level level = emptyPlanet(40);
    Random random{3};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        put(level, cell, random.between(1, highest), Terrain::City);
    }
    Assembly assembly(level, test::stockAssets());
    const GlobeScene scene(Orbit().camera({1920, 1080}, assembly.relief()), assembly.relief(), level.settings, 0);
    const std::vector<ChosenPatch> chosen = choosePatches(assembly, scene, 8);
    int points = 0;
    for (const auto& [detail, tile] : chosen) {
        points += detail == Assembly::Detail::Sketch ? 0 : assembly.pointsOf(tile)[static_cast<int>(detail)];
    }
    CHECK(chosen.front().detail != Assembly::Detail::Sketch);
    CHECK(points > 1'000'000);
    CHECK(points < 2'500'000);
}

TEST_CASE("Nothing of a volcanic planet is green, and its night comes and goes") {
    test::useGl();
    Level level = generated("continents", 8);
    const auto greens = [&] {
        Globe globe(test::stockAssets());
        return std::ranges::count_if(picture(globe, level, 0).pixels,
                                     [](Colour pixel) { return pixel.g > pixel.r + 20 && pixel.g > pixel.b + 20; });
    };
    CHECK(greens() > 300);
    level.settings = {{"theme", "volcanic"}, {"day_length", 60}};
    CHECK(greens() < 5);
    const Relief relief(Planet(level).sphere());
    const auto sunAt = [&](double seconds) {
        return GlobeScene(Orbit().camera(size, relief), relief, level.settings, seconds).sun;
    };
    CHECK(glm::dot(sunAt(0), sunAt(30)) == Approx(-1));
    CHECK(glm::dot(sunAt(0), sunAt(60)) == Approx(1));
}

TEST_CASE("A photo has its own camera, a clear background and no pins") {
    test::useGl();
    Level level = generated("continents", 8);
    level.entities.put({1, pinType, {0, 0, 1}, {{"level", "maps/a.map"}}});
    Photographer camera(level, test::stockAssets());
    const Image clean = camera.take({{}, size, false, true});
    CHECK(clean.at(0, 0).a == 0);
    CHECK(clean.at(80, 60).a == 255);
    CHECK(pixelsThatDiffer(clean, camera.take({{}, size, true, true})) > 100);
    CHECK(pixelsThatDiffer(clean, camera.take({{90, 0, 1}, size, false, true})) > 1000);
    CHECK(camera.take({{0, 0, 4}, size, false, true}).at(0, 119).a == 255);

    const std::string gif =
        test::must(camera.turntableGif({{}, size, false, true}, 3, [](int /*index*/) { return true; }));
    CHECK((gif.starts_with("GIF89a") && gif.ends_with(';')));
    CHECK_THAT(test::errorOf(camera.turntableGif({{}, {2000, 10}}, 3, {})), Catch::Contains("at most 1024"));
}

TEST_CASE("The globe's view picks the vertex that it shows, also over a pole") {
    test::useGl();
    const Level level = emptyPlanet(6);
    const auto view = planetEditor().views().front().create(test::stockAssets());
    const glm::vec2 middle = glm::vec2(size) / 2.0F;
    view->focus(level, Actor{{0, 1, 0}});
    CHECK(view->pick(level, middle, size).hit.cell == Planet(level).sphere().northPole());
    const glm::vec2 drag(15, -20);
    view->navigate(level, {size, middle, drag});
    CHECK(view->pick(level, middle + drag, size).hit.cell == Planet(level).sphere().northPole());
    view->focus(level, {});
    CHECK(view->pick(level, {1, 1}, size).hit.cell == noCell);
}

TEST_CASE("A pin behind a mountain is hidden") {
    Level level = emptyPlanet(16);
    level.entities.put({1, pinType, {0, 0, 1}, {}});
    Orbit orbit;
    orbit.face({0, 0, 1});
    orbit.lean(0, 1.1F);
    const auto flagsInSight = [&] {
        const Assembly assembly(level, test::stockAssets());
        return flagsOf(level, assembly, orbit.camera(size, assembly.relief()), {test::stockAssets()}).size();
    };
    CHECK(flagsInSight() == 1);
    for (const Cell cell : level.surface->neighbours(level.surface->cellAt({0, 0, 1}))) {
        put(level, cell, highest);
    }
    CHECK(flagsInSight() == 0);
}

TEST_CASE_METHOD(Playing, "In the toy, a click sculpts with the tray's terrain and a drag only spins") {
    click({35, 124});
    click({250, 110});
    REQUIRE(changes().size() == 1);
    CHECK(Planet(toy().level()).shows(changes()[0], Terrain::Forest));
    click({313, 265});
    CHECK(changes().empty());
    click({365, 265});
    CHECK(changes().size() == 1);
    click({250, 110}, Action::Secondary);
    CHECK(changes().empty());
    drag({250, 110}, {150, 110});
    CHECK(changes().empty());
}

TEST_CASE_METHOD(Playing, "Between two ticks, the toy is drawn part of the way through its spin") {
    const auto shown = [](Playing& playing, float tickBlend) {
        return drawOffscreen({400, 300}, [&](Frame frame) {
            frame.tickBlend = tickBlend;
            playing.view->draw(playing.runner->game(), frame, {});
        });
    };
    const auto push = [](Playing& playing, float amount) {
        Controls controls;
        controls.pointer = glm::vec2(399, 0);
        controls.moveStick.x = amount;
        playing.runner->step(playing.view->interpret(controls, playing.runner->game()));
    };
    const Image before = shown(*this, 1);
    CHECK(pixelsThatDiffer(shown(*this, 0), before, 0) == 0);
    push(*this, 8);
    const Image half = shown(*this, 0.5F);
    CHECK(pixelsThatDiffer(shown(*this, 0), before) < 20);
    CHECK(pixelsThatDiffer(half, before) > 200);
    CHECK(pixelsThatDiffer(half, shown(*this, 1)) > 200);

    push(*this, -4);
    CHECK(pixelsThatDiffer(shown(*this, 1), half) < 20);
    push(*this, 0);
    CHECK(pixelsThatDiffer(shown(*this, 0.3F), shown(*this, 1), 0) == 0);
}

TEST_CASE_METHOD(Playing, "In the toy, a click on a pin chooses its level and does not sculpt") {
    CHECK(toy().chosenLevel().empty());
    click({212, 128}); // Its cloth, which flies above and right of the middle.
    CHECK(toy().chosenLevel() == "maps/a.map");
    CHECK(changes().empty());
}
