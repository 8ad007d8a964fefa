#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/raycaster/Raycaster.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

/// A level's light, as the raycaster has it.
struct Lit {
    explicit Lit(const Level& level) : world(level, test::stockAssets()) { update(); }

    void update() {
        IndexedImage picture(8, 8);
        raycaster.draw(world, {.eye = {1.5, 1.5}, .rows = 8, .focalLength = 8}, picture);
    }
    const Luxel& at(float x, float y) const {
        return raycaster.light().at(glm::vec2(x, y) - glm::vec2(raycaster.cells().area().low));
    }
    int levelAt(float x, float y) const { return brightestLight - at(x, y).shade % TintedColormaps::darknesses; }
    /// How white looks there.
    Colour whiteAt(float x, float y, int fog = 0) {
        return art.shading().palette[art.colormaps().inFog(fog)[at(x, y).shade][Palette::white]];
    }

    World world;
    Art art{test::stockAssets()};
    Raycaster raycaster{art};
};

Level litAt(Level level, int light) {
    level.layer("light").fill(0, level.surface->cellCount(), static_cast<CellValue>(light));
    level.settings.set("soft_light", true);
    return level;
}

TEST_CASE("the colormap starts at the palette, darkens toward warm, and leaves bright texels alone") {
    const Shading& shading = *test::stockAssets().shading();
    const Colormap colormap(shading);
    for (int entry = 0; entry < Palette::size; ++entry) {
        REQUIRE(colormap.shade(0)[entry] == entry);
        REQUIRE(colormap.shade(31)[entry + Colormap::bright] == entry);
    }
    const Colour half = shading.palette[colormap.shade(16)[Palette::white]];
    CHECK(half.g == Approx(128).margin(16));
    CHECK(half.r > half.b);
}

TEST_CASE("lamplight adds to the paint, spreads round corners, and stops at walls and doors") {
    Level level = drawn({"#######", "#*.D..#", "##.####", "#..#..#", "#######"});
    fill(level.layer("light"), Region({{0, 35}}), 5);
    const Bitmap<CellLight> light = lightIn(World(level, test::stockAssets()), wholeOf(gridOf(level)));
    CHECK(light.at(1, 1).level == 5 + 14);
    CHECK(light.at(2, 1).level > light.at(2, 2).level);
    CHECK(light.at(2, 3).level > light.at(1, 3).level);
    CHECK(light.at(1, 3).level > 5);
    CHECK(light.at(3, 1).level > 5);
    CHECK(light.at(4, 1).level == 5);
    CHECK(light.at(4, 3).level == 5);
}

TEST_CASE("tints colour the light, and blend from cell to cell in small steps") {
    Level level = drawn({"######", "#....#", "######"});
    for (int x = 1; x <= 4; ++x) {
        setCell(level, "tint", {x, 1}, x <= 2 ? 1 : 6);
    }
    Lit lit(level);
    CHECK(lit.whiteAt(1.2F, 1.5F).r > 2 * lit.whiteAt(1.2F, 1.5F).b);
    CHECK(lit.whiteAt(4.8F, 1.5F).b > 2 * lit.whiteAt(4.8F, 1.5F).r);
    std::set<int> shades;
    for (int eighth = 0; eighth < 16; ++eighth) {
        shades.insert(lit.at(2 + static_cast<float>(eighth) / 8, 1.5F).shade);
    }
    CHECK(shades.size() >= 12);
}

TEST_CASE("a lamp has a colour, and pulses only as far as it shines") {
    Level level = litAt(drawn({"##########", "#*.......#", "##########"}), 8);
    setAt(level, {1, 1}, "tint", "30ff30");
    setAt(level, {1, 1}, "waver", "pulse");
    setAt(level, {1, 1}, "reach", 3);
    Lit lit(level);
    CHECK(lit.whiteAt(1.5F, 1.5F).g > 3 * lit.whiteAt(1.5F, 1.5F).r / 2);
    CHECK(dipsAt(0, 0)[lit.at(1.5F, 1.5F).wave] == 0);
    CHECK(dipsAt(ticksPerSecond, 0)[lit.at(1.5F, 1.5F).wave] >= 8);
    CHECK(dipsAt(ticksPerSecond, 0)[lit.at(8.5F, 1.5F).wave] == 0);
}

TEST_CASE("light comes through a window, and through a door as far as it is open") {
    Level level = litAt(drawn({"#########", "#..D....#", "####.####", "#..#....#", "#########"}), 4);
    setCell(level, "walls", {4, 2}, 1);
    for (const glm::ivec2 place : {glm::ivec2(1, 1), {2, 1}, {1, 3}, {2, 3}}) {
        setCell(level, "light", place, 30);
    }
    CHECK(Lit(level).levelAt(4.5F, 3.5F) == 4);
    setCell(level, "flags", {3, 3}, flag::glass);
    Lit lit(level);
    CHECK(lit.levelAt(4.5F, 3.5F) > 20);
    CHECK(lit.levelAt(7.5F, 3.5F) < lit.levelAt(5.5F, 3.5F));
    std::vector<int> levels;
    for (const double open : {0.0, 0.5, 1.0}) {
        lit.world.edit(lit.world.find(idAt(level, {3, 1}))).open = Fixed::from(open);
        lit.update();
        levels.push_back(lit.levelAt(4.5F, 1.5F));
    }
    CHECK(levels[0] == 4);
    CHECK((levels[1] > 8 && levels[2] > levels[1] + 4));
}

TEST_CASE("the sun casts a shadow as long as its wall is high, on floors and on faces") {
    Level level = litAt(drawn({"##########", "#........#", "#........#", "#........#", "##########"}), 20);
    level.layer("flags").fill(0, 50, flag::sky);
    level.settings = {{"sun", 8}, {"sun_angle", 180}, {"sun_height", 45}};
    for (int y = 0; y < 5; ++y) {
        setCell(level, "ceiling_height", {0, y}, heightValue(28));
    }
    setCell(level, "walls", {3, 1}, 1);
    setCell(level, "ceiling_height", {3, 1}, heightValue(16));
    const Lit lit(level);
    CHECK(lit.levelAt(4.3F, 3.5F) == 16);
    CHECK(lit.levelAt(4.7F, 3.5F) == 24);
    CHECK(lit.levelAt(5.7F, 1.5F) == 16);
    CHECK(lit.raycaster.light().sun().shadowTop(lit.raycaster.cells().indexOf({3, 1}), 2, 0.5F) ==
          Approx(1.5).margin(0.05));
}

TEST_CASE("far things fade to the level's own fog") {
    Level level = drawn({"####", "#..#", "####"});
    CHECK(Lit(level).whiteAt(1.5F, 1.5F, TintedColormaps::mostFog).r < 30);
    level.settings.set("fog", "4080d0");
    const Colour far = Lit(level).whiteAt(1.5F, 1.5F, TintedColormaps::mostFog);
    CHECK(glm::distance(toOklab(far), toOklab(Colour::rgb(0x4080D0))) < 0.05F);
}

TEST_CASE("a texture scrolls, ripples or shows its frames as the file beside it says, and a faulty file is reported") {
    const TestAssets assets(std::map<std::string, std::string>{{"entities/none.txt", ""}});
    std::filesystem::create_directory(assets.folder / "textures");
    const auto textureWith = [&](const std::string& motion) {
        test::must(writeFile(assets.folder / "textures/screens.motion.json", motion));
        AssetStore store(std::make_shared<FolderSource>(
            std::vector{assets.folder.path(), test::sourceFolder() / "resources/stock"}));
        return TextureSource::load(store, "textures/screens.png").map([&](const auto&) {
            return Art(store).texture("textures/screens.png");
        });
    };
    CHECK(test::must(textureWith(R"({"scroll_y": 10})")).at(1).shift == glm::ivec2(0, textureSide - 10));
    for (const char* motion : {R"({"frames": 2, "fps": 4})", R"({"ripple": 2, "fps": 4})"}) {
        const MovingTexture texture = test::must(textureWith(motion));
        const auto isFirst = [&](double seconds) {
            return std::equal(texture.first().begin(), texture.first().end(), texture.at(seconds).texels);
        };
        CHECK((isFirst(0.2) && !isFirst(0.3) && isFirst(4.1)));
    }
    CHECK(textureWith(R"({"frames": 0})").error().file == "textures/screens.motion.json");
}

} // namespace

} // namespace diorama::grid
