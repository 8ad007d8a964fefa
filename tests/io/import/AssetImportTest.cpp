#include "engine/core/Json.h"
#include "engine/core/Random.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "io/formats/image/PaletteFile.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/formats/sound/SoundFile.h"
#include "io/formats/sound/WavWriter.h"
#include "io/import/image/ColourReduction.h"
#include "io/import/image/PaletteBuilder.h"
#include "io/import/image/QtImages.h"
#include "io/kinds/AssetTypes.h"
#include "io/level/LevelFile.h"
#include "tests/io/import/Workshop.h"

#include <fmt/format.h>

#include <set>

namespace diorama::test {
namespace {

using Catch::Contains;

constexpr Colour clear{0, 0, 0, 0};

Colour shade(int number) {
    return Colour::rgb(0x400000 + number);
}

Image gradient() {
    Image image(64, 64);
    for (int at = 0; at < 64 * 64; ++at) {
        image.pixels[at] = Colour::fromUnit({at % 64 / 63.0, (at >> 6) / 63.0, 0.3, 1});
    }
    return image;
}

std::size_t coloursIn(const Image& image) {
    std::set<std::string> seen;
    for (const Colour pixel : image.pixels) {
        seen.insert(pixel.hex());
    }
    return seen.size();
}

double meanError(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t at = 0; at < a.pixels.size(); ++at) {
        sum += glm::distance(toOklab(a.pixels[at]), toOklab(b.pixels[at]));
    }
    return sum / static_cast<double>(a.pixels.size());
}

TEST_CASE("An import never overwrites unless it is told to") {
    Workshop shop;
    const Image first(2, 2, shade(1));
    const Image second(2, 2, shade(2));
    CHECK(shop.import(shop.put("Új wall.v2.png", first)).path == "textures/Új-wall-v2.png");
    CHECK(must(shop.plan(shop.source("Új wall.v2.png"))).changes().files.empty());

    const ImportPlan beside = shop.import(shop.put("Új WALL v2.png", second));
    CHECK(beside.path == "textures/Új-WALL-v2-2.png");
    CHECK(warnsOf(beside, "is there already"));
    CHECK(shop.image("textures/Új-wall-v2.png") == first);
    shop.import(shop.source("Új WALL v2.png"), {}, {.overwrite = true});
    CHECK(shop.image("textures/Új-wall-v2.png") == second);
    CHECK(shop.import(shop.source("Új WALL v2.png"), {}, {.name = "../../up"}).path == "textures/up.png");
}

TEST_CASE("An import that replaces an asset takes its old mask and recipe away") {
    const auto [as, format, asset, companion] = GENERATE(table<std::string, std::string, std::string, std::string>({
        {"texture", "png", "textures/lamp.png", "textures/lamp.bright.png"},
        {"texture", "png", "textures/lamp.png", "textures/Lamp.texture.json"},
        {"texture", "tex16", "textures/lamp.tex", "textures/lamp.tex.json"},
        {"sprite", "", "sprites/lamp.sprite.json", "sprites/lamp.bright.png"},
        {"sprite", "", "sprites/lamp.sprite.json", "sprites/lamp.bake.json"},
    }));
    CAPTURE(companion);
    Workshop shop;
    ImportChoices choices = withOptions({{"format", format}});
    REQUIRE(shop.import(shop.put("lamp.png", Image(2, 2, shade(1))), as, choices).path == asset);
    must(writeFile(shop.project() / companion, "{}"));
    const Path repainted = shop.put("lamp.png", gradient());

    CHECK(shop.import(repainted, as, choices).path != asset);
    CHECK(shop.snapshot().contains(companion));
    choices.overwrite = true;
    CHECK(warnsOf(shop.import(repainted, as, choices), companion.substr(companion.find('.'))));
    CHECK_FALSE(shop.snapshot().contains(companion));
    CHECK(shop.snapshot().contains(asset));
}

TEST_CASE("A recipe stays while its asset does, and holds the name of one that is missing") {
    Workshop shop;
    const Path source = shop.put("lamp.png", gradient());
    shop.import(source);
    must(writeFile(shop.project() / "textures/lamp.texture.json", "{}"));
    CHECK(must(shop.plan(source, {}, {.overwrite = true})).changes().files.empty());
    std::filesystem::remove(shop.project() / "textures/lamp.png");
    CHECK(shop.import(source).path == "textures/lamp-2.png");
}

TEST_CASE("Each file of the stock assets is of a known type, or belongs to one that is") {
    for (const std::string& path : stockAssets().list("")) {
        CAPTURE(path);
        CHECK((path == Project().palette() || assetTypeOf(path) != nullptr || isCompanion(stockAssets(), path)));
    }
    CHECK(isCompanion(stockAssets(), "sprites/barrel.png"));
    CHECK_FALSE(isCompanion(stockAssets(), "textures/door.png"));
    CHECK_FALSE(isCompanion(stockAssets(), "sounds/win.sound.json"));
    CHECK(assetTypeOf("Textures/Wall.PNG")->usesPalette);
    CHECK_FALSE(assetTypeOf("textures/tank/sky/night.png")->usesPalette);
    CHECK(assetTypeOf("notes/plan.json") == nullptr);
}

TEST_CASE("An import that fails leaves the project as it was") {
    Workshop shop;
    must(writeFile(shop.project() / "textures", "a file where the folder should be"));
    const auto before = shop.snapshot();
    const ImportPlan plan = must(shop.plan(shop.put("a.png", gradient()), {}, withOptions({{"format", "tex16"}})));
    CHECK_THAT(errorOf(plan.write()), Contains("a.tex"));
    for (const char* name : {"b.png", "b.obj", "b.glb", "b.wav", "b.gpl", "b.tmx", "b.json", "b.docx"}) {
        CHECK_THAT(errorOf(shop.plan(shop.put(name, "Dear reader"))), Contains(name));
    }
    CHECK(shop.snapshot() == before);
}

TEST_CASE("The recipe of a model or of music imports as one") {
    Workshop shop;
    const Path urn = shop.put("urn.model.json", R"({"shapes": [{"shape": "sphere"}]})");
    CHECK(shop.import(urn).path == "mesh/urn.mdl");
    CHECK(shop.import(urn, "sprite").path == "sprites/urn.sprite.json");
    CHECK(shop.read(shop.data("sprites/urn.bake.json")["model"].text()) == must(readFile(urn)));
    CHECK_THAT(errorOf(shop.plan(shop.put("bad.model.json", "{\n?"))), Contains("bad.model.json:2:1"));

    const Path tune = shop.put("tune.music.json", *must(stockAssets().bytes(stockAssets().list("sounds/music").at(0))));
    CHECK(shop.import(tune).path == "sounds/music/tune.music.json");
    CHECK(shop.read("sounds/music/tune.music.json") == must(readFile(tune)));
}

TEST_CASE("Diorama's other JSON files are named for what they are") {
    Workshop shop;
    for (const auto& [name, what] : {std::pair("a.texture.json", "a recipe"),
                                     {"a.bake.json", "a recipe"},
                                     {"A.Kit.json", "a planet kit"},
                                     {"a.replay.json", "a replay"},
                                     {"a.mapping.json", "the mapping"}}) {
        CHECK_THAT(errorOf(shop.plan(shop.put(name, "{}"))), Contains(fmt::format("{}: it is {}", name, what)));
    }
    CHECK_THAT(errorOf(shop.plan(shop.project() / "game.json")), Contains("game.json: it is a project"));
    CHECK_THAT(errorOf(shop.plan(shop.project() / "entities/rat.json")), Contains("it is an entity type"));
    CHECK_THAT(errorOf(shop.plan(shop.put("set.json", R"({"type": "tileset"})"))), Contains("only a part"));
    CHECK(shop.import(shop.put("game.json", R"({"width": 1, "height": 1})")).path == "maps/game.grid.json");
}

TEST_CASE("Textures get transparency, a bright mask or a palette of their own") {
    Workshop shop;
    Image lamp(3, 1, Colour::rgb(0xFF00FF));
    lamp.at(1, 0) = Colour::rgb(0xF0E000);
    lamp.at(2, 0) = shade(0);
    shop.import(shop.put("lamp.png", lamp), {}, withOptions({{"bright", 200}, {"transparent", "corner"}}));
    CHECK(shop.image("textures/lamp.png").pixels == std::vector{clear, lamp.at(1, 0), shade(0)});
    CHECK(shop.image("textures/lamp.bright.png").pixels == std::vector{Colour(), Colour::rgb(0xFFFFFF), Colour()});

    const Path source = shop.put("sky.png", gradient());
    const Image few = shop.image(shop.import(source, {}, withOptions({{"format", "tex16"}})).path);
    const Image many = shop.image(shop.import(source, {}, withOptions({{"format", "tex256"}})).path);
    CHECK((coloursIn(few) == 16 && coloursIn(many) > 240 && coloursIn(many) <= 256));
    CHECK(meanError(few, gradient()) < 0.05);
    CHECK(meanError(many, gradient()) < 0.013);
    CHECK_THAT(shop.read("materials/sky.mtl"), Contains("textures/sky.tex"));
}

TEST_CASE("Dithering keeps the mean of a colour that the palette lacks") {
    const std::array blackAndWhite{Colour(), Colour::rgb(0xFFFFFF)};
    const Image grey(32, 32, Colour::rgb(0x808080));
    CHECK(std::ranges::count(indexedWith(grey, blackAndWhite, false).pixels, 1) == 1024);
    CHECK(std::ranges::count(indexedWith(grey, blackAndWhite, true).pixels, 1) == Approx(512).margin(40));
}

TEST_CASE("A palette is kept as it is, and one can be built") {
    Workshop shop;
    const std::string text = "JASC-PAL\r\n0100\r\n1\r\n1 2 3\r\n";
    CHECK(shop.read(shop.import(shop.put("mine.pal", text)).path) == text);
    CHECK(shop.data("game.json")["palette"] == "palettes/mine.pal");

    PaletteBuilder builder;
    builder.add(gradient(), 1);
    const Palette built(must(decodePalette(encodeGimpPalette("built", builder.build()))));
    for (const float light : {1.0F, 0.45F}) {
        Image wanted = gradient();
        Image fitted = wanted;
        for (std::size_t at = 0; at < wanted.pixels.size(); ++at) {
            wanted.pixels[at] = Colour::fromUnit(wanted.pixels[at].unit() * light);
            fitted.pixels[at] = built[built.nearest(wanted.pixels[at])];
        }
        CHECK(meanError(wanted, fitted) < 0.025);
    }
}

TEST_CASE("A height map becomes a planet") {
    Workshop shop;
    Image map(16, 8);
    paste(map, Image(16, 4, Colour::rgb(0xFFFFFF)), 0, 0);
    const ImportPlan plan = shop.import(shop.put("north.png", map), "planet", withOptions({{"frequency", 4}}));
    const Level level = must(loadLevel(shop.project() / plan.path));
    CHECK(level.surface->dimensions()["frequency"] == 4);
    CHECK(level.layer("height")[level.surface->cellAt({0, 1, 0})] > 0);
    CHECK(level.layer("height")[level.surface->cellAt({0, -1, 0})] == 0);
    CHECK(plan.preview().at(0, 60) != plan.preview().at(0, 196));
}

TEST_CASE("An Aseprite sheet's tags become animations") {
    Workshop shop;
    Image sheet(12, 1);
    std::string frames;
    for (int frame = 0; frame < sheet.width; ++frame) {
        sheet.at(frame, 0) = shade(frame);
        frames += fmt::format(R"({}"imp {}.ase": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}}, "duration": 200,
            "spriteSourceSize": {{"x": 1, "y": 0}}, "sourceSize": {{"w": 2, "h": 2}}}})",
                              frame == 0 ? "" : ",", frame, frame);
    }
    shop.put("imp.png", sheet);
    const Path data = shop.put("imp.json", R"({"frames": {)" + frames + R"(}, "meta": {"frameTags": [
        {"name": "Run", "from": 9, "to": 11, "direction": "pingpong"}, {"name": "death", "from": 1, "to": 8, "direction": "reverse"}]}})");
    const Value sprite = shop.data(shop.import(data).path);
    CHECK(sprite["frame"] == Value::List{2, 2});
    CHECK(sprite["animations"]["walk"] == Properties{{"count", 4}, {"first", 0}, {"fps", 5}});
    CHECK(sprite["animations"]["idle"]["first"] == 12);
    const Image made = shop.image("sprites/" + sprite["image"].text());
    std::vector<int> order;
    for (int y = 0; y < made.height; y += 2) {
        order.push_back(made.at(1, y).b);
    }
    CHECK(order == std::vector{9, 10, 11, 10, 8, 7, 6, 5, 4, 3, 2, 1, 0});
    CHECK(made.at(0, 0).a == 0);
    shop.put("imp.png", Image(4, 1));
    CHECK_THAT(errorOf(shop.plan(data)), Contains("outside the sheet"));
}

TEST_CASE("Files named by action, direction and frame become a sprite") {
    Workshop shop;
    Image sideways(2, 1, shade(3));
    sideways.at(0, 0).a = 0;
    shop.put("guard_walk_s_10.png", Image(2, 2, shade(2)));
    shop.put("guard_walk_s_9.png", Image(2, 2, shade(1)));
    shop.put("GuardWalkRight9.png", sideways);
    shop.put("guard_salute_1.png", Image(2, 2, shade(4)));
    shop.put("dog_walk_s_1.png", Image(9, 9));
    const ImportPlan plan = shop.import(shop.source("guard_walk_s_9.png"), "sprite");
    const Value sprite = shop.data("sprites/guard.sprite.json");
    CHECK((sprite["facings"] == 8 && sprite["animations"]["walk"]["count"] == 2 &&
           sprite["animations"]["salute"]["first"] == 2));
    const Image made = shop.image("sprites/guard.png");
    CHECK((made.at(0, 0) == shade(1) && made.at(0, 2) == shade(2)));
    // The short picture stands on the frame's bottom edge, and west is east's mirror image.
    CHECK((made.at(5, 0).a == 0 && made.at(5, 1) == shade(3) && made.at(12, 1) == shade(3) && made.at(13, 1).a == 0));

    for (int direction = 1; direction <= 8; ++direction) {
        shop.put(fmt::format("orb/idle_{}_0.png", direction), Image(1, 1, shade(direction)));
    }
    CHECK(shop.import(shop.source("orb")).path == "sprites/orb.sprite.json");
    CHECK(shop.image("sprites/orb.png").at(7, 0) == shade(8));
    shop.import(shop.source("orb"), {}, {.name = "big", .options = {{"scale", 3}}});
    CHECK(shop.image("sprites/big.png").at(23, 2) == shade(8));
}

TEST_CASE("A sprite of another project keeps its mask, and takes the options") {
    Workshop shop;
    Image sheet(2, 1, shade(1));
    sheet.at(1, 0) = shade(2);
    const Image mask(2, 1, Colour::rgb(0xFFFFFF));
    shop.put("wisp.png", sheet);
    shop.put("wisp.bright.png", mask);
    const Path source = shop.put("wisp.sprite.json", R"({"frame": [2, 1]})");
    const ImportPlan plan = shop.import(source, {}, withOptions({{"scale", 2}, {"transparent", "corner"}}));
    CHECK(shop.data(plan.path)["frame"] == Value::List{4, 2});
    CHECK(shop.image("sprites/wisp.png").cropped(1, 1, 2, 1).pixels == std::vector{clear, shade(2)});
    CHECK(shop.image("sprites/wisp.bright.png") == mask);
}

TEST_CASE("A model keeps its colours, and gets a sensible size") {
    Workshop shop;
    shop.put("skin.png", Image(4, 4, Colour::rgb(0x0000FF)));
    shop.put("hut.mtl", "newmtl plain\nKd 1 0 0\nnewmtl painted\nmap_Kd C:\\art\\skin.png \n");
    const Path hut = shop.put("hut.obj", "mtllib hut.mtl\nv 0 0 0\nv 100 0 0\nv 100 0 400\nv 0 0 400\nvt 0.5 0.5\n"
                                         "usemtl plain\nf 1 2 3\nusemtl painted\nf 1/1 3/1 4/1\n");
    const ImportPlan plan = shop.import(hut, {}, withOptions({{"up", "z"}}));
    const Mesh mesh = must(decodeMesh(shop.read("mesh/hut.mdl")));
    const Image texture = shop.image("textures/hut.tex");
    const auto colourAt = [&](std::size_t corner) {
        const glm::vec2 uv = mesh.vertices[mesh.indices.at(corner)].uv;
        return texture.at(static_cast<int>(uv.x * texture.width), static_cast<int>((1 - uv.y) * texture.height)).hex();
    };
    CHECK(mesh.bounds().size() == glm::vec3(0.5, 2, 0));
    CHECK((colourAt(0) == "ff0000" && colourAt(3) == "0000ff" && warnsOf(plan, "scaled")));

    shop.import(hut, {}, withOptions({{"use", "buildings"}}));
    AssetStore assets(std::make_shared<FolderSource>(std::vector{shop.project()}));
    const planet::Kit kit(assets, std::vector<std::string>{"kits/hut/hut.kit.json"});
    const auto shapes = kit.shapes("buildings");
    REQUIRE(shapes.size() == 1);
    CHECK(shapes[0].points[shapes[0].indices[0]].colour != shapes[0].points[shapes[0].indices[3]].colour);

    std::filesystem::remove(shop.source("skin.png"));
    CHECK(warnsOf(must(shop.plan(hut)), "skin.png: there is no such file"));
}

TEST_CASE("A model becomes a sprite with a recipe, beside one of the same name") {
    Workshop shop;
    const std::string corners = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 1\nf 1 2 3\n";
    CHECK(shop.import(shop.put("imp.obj", corners), "sprite").path == "sprites/imp.sprite.json");
    CHECK(shop.data("sprites/imp.sprite.json")["facings"] == 8);
    const std::string first = shop.read("sprites/imp.png");

    const Path other = shop.put("imp.obj", corners + "f 1 3 4\n");
    CHECK(shop.import(other, {}, withOptions({{"use", "prop"}})).path == "sprites/imp-2.sprite.json");
    CHECK(shop.data("sprites/imp-2.sprite.json")["image"] == "imp-2.png");
    CHECK(shop.data("sprites/imp-2.sprite.json")["facings"] == 1);
    CHECK(shop.read(shop.data("sprites/imp-2.bake.json")["model"].text()) == must(readFile(other)));
    CHECK(shop.read("sprites/imp.png") == first);
    CHECK(shop.read("sprites/models/imp/imp.obj") == corners);
}

TEST_CASE("A short sound stays exact, and a long one is packed") {
    Workshop shop;
    Sound sound{8000, 2};
    for (int at = 0; at < 80'000; ++at) {
        sound.samples.push_back(static_cast<std::int16_t>(9000 * std::sin(at * 0.05)));
    }
    const std::string tune =
        shop.import(shop.put("tune.wav", encodeWav(sound)), {}, withOptions({{"use", "music"}})).path;
    CHECK(tune == "sounds/music/tune.ogg");
    CHECK(must(decodeSound(shop.read(tune))).seconds() == Approx(5).margin(0.01));
    CHECK(shop.read(tune).size() < 40'000);
    CHECK(shop.read(shop.import(shop.project() / tune).path) == shop.read(tune));

    sound.samples.resize(500);
    CHECK(must(decodeSound(shop.read(shop.import(shop.put("beep.wav", encodeWav(sound))).path))).samples ==
          sound.samples);
}

} // namespace
} // namespace diorama::test
