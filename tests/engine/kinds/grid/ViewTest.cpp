#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/editor/views/PlanPicture.h"
#include "engine/kinds/grid/editor/views/ShownWorld.h"
#include "engine/kinds/grid/view/Automap.h"
#include "engine/render/Offscreen.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {

TEST_CASE("after an edit the plan redraws only near it, and ends as a fresh one would") {
    Assets& assets = test::stockAssets();
    Level level = gridEditor().createLevel({{"width", 4096}, {"height", 4096}}, assets);
    const PlanCamera camera{{2000.3, 2000.6}, GENERATE(0.4, 7.5), {320, 240}};
    PlanPicture plan(assets);
    World world(level, assets);
    plan.update(world, camera, {});
    Random random{5};
    for (int edit = 0; edit < 16; ++edit) {
        const int column = random.between(1994, 2006);
        const Cell cell = gridOf(level).cell(column, random.between(1996, 2004));
        if (edit % 4 == 0) {
            level.entities.put({9, "lamp", level.surface->centre(cell), {{"reach", longestLampReach}}});
        } else {
            level.layer(std::array{"walls", "light", "flags"}[edit % 4 - 1]).set(cell, 1);
        }
        adoptLevel(world, level, assets);
        const Area redrawn = plan.update(world, camera, {});
        CHECK(redrawn.size().x < (edit % 4 < 2 ? 320 : 12));
        PlanPicture fresh(assets);
        fresh.update(world, camera, {});
        REQUIRE((fresh.image() == plan.image()));
    }
    CHECK(plan.update(world, camera, {}).empty());
}

TEST_CASE("during play the plan has walls where they were pushed, and lamps as they were switched") {
    Assets& assets = test::stockAssets();
    const auto dim = [](Level level) {
        level.layer("light").fill(0, level.surface->cellCount(), 4);
        return level;
    };
    const Level level = dim(drawn({"#######", "#@P...#", "#...*.#", "#######"}));
    const PlanCamera camera{{3.5, 2}, 16, {112, 64}};
    const World placed(level, assets);
    PlanPicture plan(assets);
    const auto pictureOf = [&](const World& played) {
        plan.update(asPlayed(placed, played), camera, {});
        return plan.image();
    };
    World played = placed;
    const Image before = pictureOf(played);

    played.toggle(played.find(idAt(level, {4, 2})));
    const Image dark = pictureOf(played);
    CHECK(dark.at(72, 40).r < before.at(72, 40).r);
    played.toggle(played.find(idAt(level, {4, 2})));
    CHECK((pictureOf(played) == before));

    REQUIRE(pushWall(played, gridOf(level).cell(2, 1), 0));
    for (const int column : {3, 4}) {
        advanceSlidingWalls(played, Fixed::fromInt(1));
        const Terrain shown = asPlayed(placed, played).terrain();
        for (int other = 2; other <= 5; ++other) {
            CHECK(shown.isWall(gridOf(level).cell(other, 1)) == (other == column));
        }
        CHECK_FALSE((pictureOf(played) == before));
    }
}

TEST_CASE("both views pick what they show") {
    test::useGl();
    const Level level = drawn({"#######", "#.....#", "#@..I.#", "#.....#", "#######"});
    const SquareGrid& grid = gridOf(level);
    const glm::vec2 size(320, 240);
    const auto plan = gridEditor().views()[0].create(test::stockAssets());
    CHECK(plan->pick(level, size / 2.0F, size).hit.cell == grid.cell(3, 2));
    CHECK(plan->pick(level, {200, 120}, size).hit.entity == idAt(level, {4, 2}));
    CHECK(plan->pick(level, {1, 1}, size).hit.cell == noCell);
    const Cell held = plan->pick(level, {250, 60}, size).hit.cell;
    plan->navigate(level, {.size = size, .pointer = {250, 60}, .zoom = 3});
    CHECK(plan->pick(level, {250, 60}, size).hit.cell == held);

    const auto walk = gridEditor().views()[1].create(test::stockAssets());
    CHECK(walk->pick(level, size / 2.0F, size).hit.entity == idAt(level, {4, 2}));
    const Hit wall = walk->pick(level, {205, 120}, size).hit;
    CHECK(std::tie(wall.cell, wall.before, wall.faceLayer) ==
          std::tuple(grid.cell(6, 3), grid.cell(5, 3), "face_west"));
    const Hit ceiling = walk->pick(level, {160, 5}, size).hit;
    CHECK(std::tie(ceiling.cell, ceiling.layer) == std::tuple(grid.cell(2, 2), "ceiling"));
}

TEST_CASE("every overlay of the plan shows something") {
    test::useGl();
    Level level = drawn({"#########", "#@.~#...#", "#r.tR.2X#", "#########"});
    link(level, {3, 2}, {6, 2});
    const Play play(level);
    const std::vector<Trail> trails{{{{1.5F, 0, 1.5F}, {2.5F, 0, 1.5F}}, {}, {}}};
    const auto plan = gridEditor().views()[0].create(test::stockAssets());
    for (const PropertySpec& spec : gridEditor().overlays()) {
        Overlay overlay;
        overlay.trails = trails;
        overlay.game = spec.key == "senses" ? &play.game : nullptr;
        const auto picture = [&] {
            return drawOffscreen({200, 100}, [&](const Frame& frame) { plan->draw(level, overlay, frame); });
        };
        const Image without = picture();
        overlay.shown.set(spec.key, true);
        INFO(spec.key);
        CHECK_FALSE((picture() == without));
    }
    CHECK(takeGlError() == 0);
}

TEST_CASE("during play the plan drops what was picked up, with its links, unless it is selected") {
    test::useGl();
    Level level = drawn({"#########", "#@r....d#", "#########"});
    link(level, {2, 1}, {7, 1});
    Level keyless = level;
    keyless.entities.erase(idAt(level, {2, 1}));
    Play play(level);
    Overlay overlay{.shown = {{"links", true}}, .game = &play.game};
    const auto plan = gridEditor().views()[0].create(test::stockAssets());
    const auto picture = [&](const Level& shown) {
        return drawOffscreen({200, 100}, [&](const Frame& frame) { plan->draw(shown, overlay, frame); });
    };
    CHECK_FALSE((picture(level) == picture(keyless)));
    play.hold({Action::Forward}, ticksPerSecond);
    REQUIRE(play.game.state().player.keys != 0);
    CHECK((picture(level) == picture(keyless)));
    overlay.selection.entities = {idAt(level, {2, 1})};
    CHECK_FALSE((picture(level) == picture(keyless)));
}

TEST_CASE("light painted during play shows in the next frame, and all of it is in the palette") {
    test::useGl();
    Level level = drawn({"######", "#@..X#", "######"});
    Play play(level);
    const auto view = gridKind().createGameView(test::stockAssets());
    const auto picture = [&] {
        return drawOffscreen({320, 240}, [&](const Frame& frame) { view->draw(play.game, frame, {}); });
    };
    const Image before = picture();
    const auto& colours = test::stockAssets().shading()->palette.colours();
    for (std::size_t pixel = 0; pixel < before.pixels.size(); pixel += 97) {
        REQUIRE(std::find(colours.begin(), colours.end(), before.pixels[pixel]) != colours.end());
    }
    level.layer("light").fill(0, 18, 2);
    play.game.adopt(level, test::stockAssets());
    CHECK(picture().at(20, 100).r < before.at(20, 100).r / 2);
    CHECK(takeGlError() == 0);
}

TEST_CASE("the automap shows only what has been seen") {
    const Play play(drawn({"#######", "#.@.D.#", "#######"}));
    Automap map;
    map.survey(play.game.state());
    CHECK((map.hasSeen(7 + 3) && map.hasSeen(7 + 4)));
    CHECK_FALSE((map.hasSeen(7 + 1) || map.hasSeen(7 + 5)));
}

} // namespace diorama::grid
