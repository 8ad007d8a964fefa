#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/view/Figures.h"
#include "engine/kinds/tank/view/SceneRenderer.h"
#include "engine/render/Offscreen.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using test::must;
constexpr glm::ivec2 size{160, 160};

Image pictureOf(const std::function<void(const Frame&)>& draw) {
    Image picture = drawOffscreen(size, [&](Frame frame) {
        frame.quality = Frame::Quality::Fast;
        draw(frame);
    });
    REQUIRE(takeGlError() == 0);
    return picture;
}

/// Looks straight down on the 16 units around the origin, at 10 pixels a unit.
struct TopView {
    explicit TopView(Assets& shown = test::stockAssets()) : assets(shown), renderer(shown) {}

    Image shoot(const Level& level, std::vector<Light> lights = {}, float span = 16) {
        obstacles.follow(level, assets);
        Scene scene{Viewpoint{{}, span, 90, 0, 0, true}.camera(size), obstacles, level.settings};
        scene.lights = std::move(lights);
        return pictureOf([&](const Frame& frame) { renderer.draw(scene, frame); });
    }

    Assets& assets;
    Obstacles obstacles;
    SceneRenderer renderer;
};

Colour at(const Image& picture, double x, double z) {
    return picture.at(static_cast<int>(80 + 10 * x), static_cast<int>(80 - 10 * z));
}

} // namespace

TEST_CASE("+X is right and +Z is up, the sun casts shadows, lights shine and rain darkens") {
    test::useGl();
    TopView view;
    const Level level = fieldWith(block("brick", 3, 5));
    const Image bare = view.shoot(fieldWith(""));
    const Image sunny = view.shoot(level);
    CHECK(at(sunny, 3.3, 5.25).r > at(sunny, 3.3, 5.25).g);
    CHECK(at(sunny, -3.3, 5.25) == at(bare, -3.3, 5.25));
    CHECK(at(sunny, 4.6, 4.6).g < 0.75 * at(bare, 4.6, 4.6).g);
    CHECK(at(view.shoot(level, {{{-4, 1, -4}, 5, glm::vec3(1)}}), -4, -4).r > at(sunny, -4, -4).r + 30);
    CHECK(at(view.shoot(fieldWith("", "Tags:\nWeather Rainy\n")), 0, 0).g < 0.85 * at(bare, 0, 0).g);
}

TEST_CASE("a material's states and combiners are drawn") {
    test::useGl();
    const test::TemporaryFolder folder;
    std::filesystem::create_directories(folder / "materials");
    const auto drawn = [&](const std::string& text) {
        must(writeFile(folder / "materials/own.mtl",
                       "[Texture]\nA = textures/tank/water.tex\nB = textures/tank/wood.tex\n" + text));
        AssetStore assets(assetFilesFor(folder / "level.map"));
        return at(TopView(assets).shoot(fieldWith(block("own", 0, 0))), 0.2, 0.2);
    };
    const Colour water = drawn("[Combiners]\nSample A\n");
    const Colour wood = drawn("[Combiners]\nSample B\n");
    CHECK(water.b > water.r + 80);
    CHECK(drawn("[Combiners]\nSample A\nInterpolate B 0.25\n").r == Approx(0.25 * water.r + 0.75 * wood.r).margin(2));
    CHECK(drawn("[RenderStates]\nB = 0\n[Combiners]\nSample A\nMultiplyColor A\n").b < 20);
    const Colour ground = drawn("[RenderStates]\nA = 0.2\nAlphaTest = 1\n[Combiners]\nMultiply A\n");
    CHECK(ground.g > ground.b);
    const Colour half = drawn("[RenderStates]\nA = 0.5\nAlphaBlend = 1\n[Combiners]\nMultiply A\n");
    CHECK((half.b > ground.b + 20 && half.b < water.b - 20));
}

TEST_CASE("only what is in view is sent to the GPU, and breaking a brick sends that brick") {
    test::useGl();
    const Level level = fieldWith(wall("brick", -1999, 1999, 1));
    TopView view;
    const Image whole = view.shoot(level);
    const std::size_t first = view.renderer.batches().uploaded();
    CHECK((first >= 8 && first <= 32));
    view.obstacles.forEachStanding(Box::around(Navigator::pointOf({1, 1}), shotHalf),
                                   [&](const Piece& piece) { view.obstacles.damage(piece, shotDamage); });
    const Image broken = view.shoot(level);
    CHECK(view.renderer.batches().uploaded() == first + 1);
    CHECK(at(broken, 1.7, 1).g > at(broken, 1.7, 1).r);
    CHECK(at(broken, -3, 1) == at(whole, -3, 1));

    Level unbreakable = level;
    unbreakable.settings.set(blocksSetting, Properties{{"brick", 0}});
    const Image standing = view.shoot(unbreakable);
    CHECK(at(standing, 1.7, 1) == at(whole, 1.7, 1));
}

TEST_CASE("a level with too many pieces in view is drawn as a flat map") {
    test::useGl();
    std::string objects;
    for (int z = 1; z < 120; z += 2) {
        objects += wall("water", 1, 139, z);
    }
    TopView view;
    const Image picture = view.shoot(fieldWith(objects), {}, 320);
    CHECK(picture.at(120, 50).b > picture.at(120, 50).r + 80);
    CHECK(picture.at(70, 50).g > picture.at(70, 50).b);
    CHECK((view.renderer.batches().uploaded() == 0) == isSoftwareGl()); // A GPU draws this many one by one.
}

TEST_CASE("each editing view picks the block and the cell under the pointer, and shows a running game") {
    test::useGl();
    const Level level = fieldWith(block("steel", 21, -13));
    for (const ViewSpec& spec : tankEditor().views()) {
        const auto view = spec.create(test::stockAssets());
        view->focus(level, Actor{{21, 0, -13}});
        view->navigate(level, {.size = size, .pointer = size / 2, .zoom = 3});
        const Hit hit = view->pick(level, size / 2, size).hit;
        CHECK(hit.entity == entityAt(level, 21, -13).id);
        CHECK(level.surface->centre(hit.cell) == glm::vec3(21, 0, -13));
        CHECK(view->pick(level, {150, 80}, size).hit.point.x > 25);

        Overlay overlay;
        const auto draw = [&] { return pictureOf([&](const Frame& frame) { view->draw(level, overlay, frame); }); };
        const Image plain = draw();
        overlay.selection.entities = {hit.entity};
        CHECK(draw().at(80, 80) != plain.at(80, 80));
        const std::array trails{Trail{{{0, 0, -13}, {40, 0, -13}}, {}, {}}};
        overlay = {.trails = trails};
        CHECK(draw().at(60, 80) != plain.at(60, 80));
        Match match(level);
        match.addEnemy("grunt", 14, -13);
        overlay = {.game = &match.game};
        CHECK(draw().at(70, 60) != plain.at(70, 60));
    }
}

TEST_CASE("a shovel plates the base's walls with steel, which blinks before it goes") {
    test::useGl();
    Match match(fieldWith(block("brick", -35, -37) + "Bonus 0 0 0 0 0 0 shovel\n"));
    GpuAssets assets(test::stockAssets());
    const auto platedTicksIn = [&](int ticks) {
        int plated = 0;
        for (; ticks > 0; --ticks) {
            match.hold({}, 1);
            Scene scene{Viewpoint().camera(size), match.battle().obstacles, match.game.settings()};
            addBattle(scene, assets, match.battle());
            plated += static_cast<int>(scene.figures[{Pass::Solid, "plate.mdl", "steel.mtl"}].size());
        }
        return plated;
    };
    CHECK(platedTicksIn(17 * ticksPerSecond) == 17 * ticksPerSecond);
    CHECK(platedTicksIn(3 * ticksPerSecond) == Approx(2 * ticksPerSecond).margin(ticksPerSecond / 2));
    CHECK(platedTicksIn(ticksPerSecond) == 0);
}

TEST_CASE("a level at the limits still checks, plays and draws") {
    test::useGl();
    const std::string objects =
        GENERATE(std::string(),
                 point("PlayerStart", 4096, 4096) + point("Base", 4096, 4096) + point("EnemySpawn", 4090, 4090) +
                     block("steel", -4096, -4096),
                 "StaticObject 0 4096 0 1e300 -1e300 33 1 missing.mdl missing.tex\nLamp 1 2 3\n" + point("Other", 0, 0),
                 wall("steel", -11, 11, 0) + wall("water", -11, 11, 5) + wall("steel", -11, 11, -5) +
                     wall("steel", -11, 11, 9) + wall("steel", -11, 11, -9));
    const Level level = mapOf("Tags:\nDifficultyMultiplier 1e9\nWeather Thunderstorm\nSky none\nObjects:\n" + objects);
    CHECK(problemsOf(level, "bad-value").size() == 1);
    Match match(level, false);
    match.hold({Action::Left, Action::Fire}, 400);
    CHECK(match.battle().arrivals + match.count(SoundId::Shot) > 0);
    const Image played = pictureOf(
        [&](const Frame& frame) { tankKind().createGameView(test::stockAssets())->draw(match.game, frame, {}); });
    CHECK(played.at(80, 80) != played.at(80, 8));
    const Image edited = pictureOf(
        [&](const Frame& frame) { tankEditor().views()[0].create(test::stockAssets())->draw(level, {}, frame); });
    CHECK(edited.at(80, 80) != edited.at(2, 2));
}

TEST_CASE("the game's view follows a whole battle to its tally") {
    test::useGl();
    Match match(sampleMap("citadel"), false);
    const auto view = tankKind().createGameView(test::stockAssets());
    const auto bot = tankEditor().createBot();
    const auto draw = [&](double seconds) {
        return pictureOf([&](Frame frame) {
            frame.seconds = seconds;
            view->draw(match.game, frame, {});
        });
    };
    Image last = draw(0);
    while (match.game.outcome() == Outcome::Unfinished && !bot->hasGivenUp()) {
        match.events.clear();
        match.game.tick(bot->next(match.game), match.events);
        view->notice(match.events, match.game);
        if (match.battle().tick % 700 == 0) {
            const Image next = draw(0);
            CHECK((next != last));
            last = next;
        }
    }
    CHECK((draw(1) != draw(4)));

    Controls controls;
    controls.moveStick = {-0.9F, 0.3F};
    CHECK(view->interpret(controls, match.game).held.has(Action::Left));
}

} // namespace diorama::tank
