#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "tests/engine/kinds/grid/GridSupport.h"
#include "tests/engine/kinds/grid/PlainRenderer.h"

#include <numbers>

namespace diorama::grid {
namespace {

Level rooms() {
    return drawn({"####S#######", "#@..*..D..2#", "#.I..P.#.3.#", "#..r...#...#", "##R##..#.O.#", "#.1..#.*...#",
                  "############"});
}

GridScene anyView(const World& world, Random& random, int rows) {
    GridScene scene{
        {}, random.within(0, 6.28F), rows, GridScene::focalLengthFor(120), random.below(6), random.below(3) * 4};
    while (!fits(world, toFixed({scene.eye.x, 0, scene.eye.y})) ||
           glm::distance(glm::fract(scene.eye), glm::dvec2(0.5)) > 0.4) {
        scene.eye.x = random.within(1, 11);
        scene.eye.y = random.within(1, 6);
    }
    scene.tick = random.below(600);
    return scene;
}

/// Of every third column's pixels, those that the plain renderer would not draw.
int wrongPixels(const World& world, GridScene scene, Art& art, Raycaster& raycaster) {
    // The raycaster's own choice of entities must lose none that shows.
    IndexedImage chosen(160, scene.rows);
    GridScene choosing = scene;
    choosing.showsEntities = true;
    raycaster.draw(world, choosing, chosen);
    addEntities(scene, world, art, [](glm::dvec2, float) { return true; });
    IndexedImage picture(160, scene.rows);
    raycaster.draw(world, scene, picture);
    CHECK((picture.pixels == chosen.pixels));
    for (Billboard& billboard : scene.billboards) {
        billboard.ceiling = world.isFlat() ? billboard.ceiling : 0;
    }
    raycaster.draw(world, scene, picture);
    REQUIRE(std::count(picture.pixels.begin(), picture.pixels.end(), Palette::transparent) == 0);
    const PlainRenderer plain(world, scene, art, picture.width, raycaster);
    int wrong = 0;
    for (int x = 0; x < picture.width; x += 3) {
        const std::vector<std::set<std::uint8_t>> expected = plain.column(x);
        for (int y = 0; y < picture.height; ++y) {
            wrong += expected[y].contains(picture.at(x, y)) ? 0 : 1;
        }
    }
    return wrong;
}

/// A pixel whose middle lies on the line between two texels may round either way.
constexpr int mostWrong = 12;

TEST_CASE("on a flat map the raycaster draws what a plain renderer draws") {
    Level level = rooms();
    Random random{7};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        level.layer("light").set(cell, static_cast<CellValue>(random.between(8, 31)));
        level.layer("flags").set(cell, level.layer("flags")[cell] |
                                           std::array<CellValue, 4>{0, 0, flag::sky, flag::flicker}[random.below(4)]);
        setTexture(level, faceLayers[random.below(sideCount)], gridOf(level).place(cell), "screens");
    }
    World world(level, test::stockAssets());
    world.edit(world.entities().find(idAt(level, {7, 1}))).open = Fixed::from(0.4);
    REQUIRE(pushWall(world, world.terrain().cell({5, 2}), 1));
    advanceSlidingWalls(world, Fixed::from(0.3));
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    for (int view = 0; view < 24; ++view) {
        INFO("view " << view);
        CHECK(wrongPixels(world, anyView(world, random, 104), art, raycaster) <= mostWrong);
    }
    CHECK_FALSE(raycaster.light().isSoft());
}

Level randomArchitecture(Random& random, bool isColoured) {
    Level level = rooms();
    level.entities.erase(idAt(level, {4, 0}));
    level.settings = {{"roof", random.below(3)}};
    roughen(level, random);
    const std::array textures{"screens", "waterfall", "sandstone_frieze", "floor_water", "metal_pipes"};
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        const glm::ivec2 place = gridOf(level).place(cell);
        setCell(level, "light", place, random.between(8, 31));
        setCell(level, "tint", place, isColoured ? random.below(static_cast<int>(tints().size())) : 0);
        for (const std::string_view layer :
             {faceLayers[0], faceLayers[1], faceLayers[2], faceLayers[3], std::string_view("floor")}) {
            setTexture(level, layer, place, textures[random.below(textures.size())]);
        }
    }
    for (const glm::ivec2 window : {glm::ivec2(7, 3), {7, 2}}) {
        setTexture(level, "walls", window, "bars");
        setCell(level, "flags", window, flag::bars);
    }
    setAt(level, {2, 4}, "slides", "up");
    setAt(level, {2, 4}, "see_through", "bars");
    setAt(level, {2, 4}, "texture", "textures/bars.png");
    if (isColoured) {
        level.settings = {{"roof", 2},
                          {"sun", 8},
                          {"sun_angle", random.below(360)},
                          {"fog", random.below(2) == 0 ? "000000" : "506080"},
                          {"fog_distance", 14}};
        setAt(level, {4, 1}, "waver", "pulse");
    }
    return level;
}

TEST_CASE("on random maps of heights, windows and tints the raycaster draws what a plain renderer draws") {
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Random random{scramble(seed)};
        const Level level = randomArchitecture(random, seed % 2 == 0);
        World world(level, test::stockAssets());
        for (int index = 0; index < world.entityCount(); ++index) {
            const Role role = world.entity(index).role();
            world.edit(index).open = Fixed::from(role == Role::Door || role == Role::Lift ? 0.25 : 0);
        }
        for (int view = 0; view < 4; ++view) {
            GridScene scene = anyView(world, random, 104);
            const bool flies = view == 3;
            scene.eyeHeight =
                flies ? random.within(3, 4) : floorOf(world, world.terrain().cell(scene.eye)).toFloat() + 0.53F;
            scene.pitch = flies ? -0.6F : random.within(-0.6F, 0.6F);
            INFO("seed " << seed << ", view " << view);
            CHECK(wrongPixels(world, scene, art, raycaster) <= mostWrong);
        }
    }
}

TEST_CASE("a decal hangs on its face, a switch on a tall wall shows once, and a lintel looks like its wall") {
    Level level = drawn({"#####", "#...S", "#@...", "#...#", "#####"});
    setFloors(level, {});
    setCell(level, "ceiling_height", {4, 2}, heightValue(wallHeight));
    put(level, {4, 3}, "decal", {{"side", "west"}, {"lift", 8}});
    const World world(level, test::stockAssets());
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    IndexedImage picture(320, 240);
    raycaster.draw(world, {.eye = {1, 2.5}, .rows = 240, .focalLength = 120}, picture);
    // A wall is 40 pixels high and wide there.
    const auto idSeenAt = [&](glm::ivec2 pixel) {
        const int entity = raycaster.hitAt(pixel).entity;
        return entity == nothing ? noEntity : world.entity(entity).id;
    };
    CHECK(idSeenAt({120, 120}) == idAt(level, {4, 1}));
    CHECK(idSeenAt({120, 80}) == noEntity);
    CHECK(idSeenAt({200, 70}) == idAt(level, {4, 3}));
    CHECK(idSeenAt({200, 120}) == noEntity);
    CHECK(raycaster.hitAt({160, 80}).part == Part::Lintel);
    for (int row = 60; row < 100; ++row) {
        CHECK(picture.at(165, row) == picture.at(125, row));
    }
}

TEST_CASE("a creature at biting range is whole, and clear of the status bar") {
    Play play(drawn({"#####", "#@1.#", "#####"}));
    play.game.cheats.invulnerable = true;
    play.wait(3 * ticksPerSecond);
    const GameState& game = play.game.state();
    REQUIRE(length(play.at({2, 1}).position - game.player.position) < Fixed::fromInt(1));
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    IndexedImage picture(320, 240);
    constexpr int rows = 208;
    raycaster.draw(game.world, sceneOf(game, rows, picture.height, art), picture);
    int lowest = 0;
    for (int pixel = 0; pixel < picture.width * rows; ++pixel) {
        lowest = raycaster.hitAt({pixel % picture.width, pixel / picture.width}).entity != nothing
                     ? pixel / picture.width
                     : lowest;
    }
    CHECK(lowest > rows * 3 / 4);
    CHECK(lowest < rows - 1);
}

TEST_CASE("the raycaster fills every pixel from anywhere, even with no walls and no assets") {
    const test::TemporaryFolder empty;
    AssetStore assets(std::make_shared<FolderSource>(std::vector{empty.path()}));
    Level level = gridSchema().emptyLevel("grid", std::make_shared<SquareGrid>(GENERATE(1, 4096), 4096));
    level.entities.put({1, "key", {0.5, 0, 4094.5}, {}});
    const World world(level, assets);
    Art art(assets);
    Raycaster raycaster(art);
    for (const glm::dvec2 eye : {glm::dvec2(0, 4095), {-9, 9000}, {2000, 2000}, {0.5, 4094.2}}) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            IndexedImage picture(65, 40);
            GridScene scene{eye, static_cast<float>(quarter) * std::numbers::pi_v<float> / 2, picture.height, 36};
            scene.showsEntities = true;
            raycaster.draw(world, scene, picture);
            CHECK(std::count(picture.pixels.begin(), picture.pixels.end(), Palette::transparent) == 0);
        }
    }
}

} // namespace

} // namespace diorama::grid
