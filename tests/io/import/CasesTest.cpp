#include "engine/core/Json.h"
#include "engine/kinds/KindEditor.h"
#include "io/formats/mesh/MeshFile.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/sprite/SpriteBake.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/checks/ProjectCheck.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

// Each of these is a file that was once misread.

using Catch::Contains;

Path caseFile(std::string_view name) {
    return sourceFolder() / "tests/cases" / toPath(name);
}

struct Sprite {
    Value description;
    Image sheet;

    Sprite(const Workshop& shop, const ImportPlan& plan)
        : description(shop.data(plan.path)), sheet(shop.image("sprites/" + description["image"].text())) {}

    const Value& animation(std::string_view name) const { return description["animations"][name]; }

    Image frame(std::string_view name, int index = 0, int facing = 0) const {
        const int width = description["frame"].at(0).integer();
        const int height = description["frame"].at(1).integer();
        return sheet.cropped(facing * width, (animation(name)["first"].integer() + index) * height, width, height);
    }
};

/// 'r', 'g' or 'b' for a colour that is plainly that, ' ' for none, and '?' for any other.
char hueOf(Colour colour) {
    const auto leads = [](int own, int a, int b) { return 2 * own > 3 * std::max(a, b); };
    return colour.a < 128                        ? ' '
           : leads(colour.r, colour.g, colour.b) ? 'r'
           : leads(colour.g, colour.r, colour.b) ? 'g'
           : leads(colour.b, colour.r, colour.g) ? 'b'
                                                 : '?';
}

std::ptrdiff_t countOf(const Image& picture, char hue) {
    return std::ranges::count(picture.pixels, hue, hueOf);
}

Sprite bake(Workshop& shop, std::string_view file, const char* use = "prop") {
    return {shop, shop.import(caseFile(file), {}, withOptions({{"use", use}}))};
}

std::string_view textureAt(const Level& level, std::string_view layer, Cell cell) {
    return level.layer(layer).nameOf(level.layer(layer)[cell]);
}

TEST_CASE_METHOD(Workshop, "Case: actions in subfolders") {
    const Sprite blob(*this, import(caseFile("action-subfolders/blob"), "sprite"));
    for (const char* action : {"walk", "attack", "die"}) {
        CHECK(blob.animation(action)["count"] == 2);
    }
    CHECK(blob.animation("idle")["count"] == 1);
}

TEST_CASE_METHOD(Workshop, "Case: an animated GIF") {
    const Sprite blob(*this, import(caseFile("animated-gif/blob.gif"), "sprite"));
    CHECK(blob.animation("idle") == Properties{{"count", 3}, {"first", 0}, {"fps", 10}});
    CHECK(blob.frame("idle", 0) != blob.frame("idle", 2));
    import(caseFile("animated-gif/blob.gif"), "texture");
    CHECK(data("textures/blob.motion.json")["frames"] == 3);
    CHECK(image("textures/blob.png") == blob.sheet);
}

TEST_CASE_METHOD(Workshop, "Case: an Aseprite sheet without its empty frames") {
    const Sprite blob(*this, import(caseFile("aseprite-skipped-frames/blob.json")));
    std::string seen;
    for (const char* action : {"idle", "walk", "die"}) {
        for (int frame = 0; frame < blob.animation(action)["count"].integer(); ++frame) {
            seen += hueOf(blob.frame(action, frame).at(4, 4));
        }
        seen += ' ';
    }
    CHECK(seen == "r gg b ");
}

TEST_CASE_METHOD(Workshop, "Case: Doom's names") {
    const Sprite blob(*this, import(caseFile("doom-names/blob"), "sprite"));
    CHECK(blob.description["facings"] == 8);
    CHECK(blob.description["animations"].object().size() == 1);
    CHECK(blob.sheet.height == 2 * blob.description["frame"].at(1).integer());
    CHECK(blob.frame("idle", 1, 7) == must(loadSourceImage(caseFile("doom-names/blob/blobb2b8.png"))));
    CHECK(blob.frame("idle", 1, 1) == mirrored(blob.frame("idle", 1, 7), true));
}

TEST_CASE_METHOD(Workshop, "Case: a plain strip") {
    const Sprite blob(*this, import(caseFile("plain-strip/blob_walk_strip4.png"), "sprite"));
    CHECK(blob.description["frame"] == Value::List{8, 8});
    CHECK(blob.animation("walk")["count"] == 4);
}

TEST_CASE_METHOD(Workshop, "Case: Blockbench's models face north") {
    const Sprite model = bake(*this, "blockbench-faces-away/north.gltf", "enemy");
    CHECK(countOf(model.frame("idle"), 'g') > 10 * countOf(model.frame("idle", 0, 4), 'g'));
    const Sprite turned(*this, import(caseFile("blockbench-faces-away/north.gltf"), {},
                                      withOptions({{"front", "+z"}, {"use", "enemy"}})));
    CHECK(countOf(turned.frame("idle", 0, 4), 'g') > 10 * countOf(turned.frame("idle"), 'g'));
}

TEST_CASE_METHOD(Workshop, "Case: glTF's alpha modes") {
    const Image invisible = bake(*this, "gltf-alpha/invisible.gltf").sheet;
    CHECK((countOf(invisible, 'r') > 0 && countOf(invisible, 'b') == 0));
    const Image opaque = bake(*this, "gltf-alpha/opaque.gltf").sheet;
    CHECK((countOf(opaque, 'r') > 0 && countOf(opaque, 'g') > 0));
    const Image masked = bake(*this, "gltf-alpha/mask.gltf").sheet;
    CHECK((countOf(masked, 'r') > 0 && countOf(masked, 'g') == 0));
}

TEST_CASE_METHOD(Workshop, "Case: the choice of clips") {
    CHECK(bake(*this, "gltf-clip-choice/clips.gltf", "enemy").animation("attack")["clip"] == "1H_Melee_Attack_Chop");
    CHECK(bake(*this, "gltf-clip-choice/one-clip.gltf", "enemy").animation("walk")["clip"] == "ArmatureAction");
    const ImportPlan chosen = import(caseFile("gltf-clip-choice/clips.gltf"), {},
                                     withOptions({{"attack_clip", "Block_Attack"}, {"use", "enemy"}}));
    CHECK(Sprite(*this, chosen).animation("attack")["clip"] == "Block_Attack");
    CHECK(warnsOf(chosen, "not used: 1H_Melee_Attack_Chop"));
}

TEST_CASE_METHOD(Workshop, "Case: a model's texture is found, and its recipe finds it again") {
    const std::string file = GENERATE("gltf-encoded-names/spacetex.gltf", "gltf-uv-rotation/turned.gltf",
                                      "model-texture-elsewhere/models/tri.obj", "obj-tga-texture/tri.obj");
    CAPTURE(file);
    const Image sheet = bake(*this, file).sheet;
    CHECK(countOf(sheet, 'r') > 100);
    CHECK(countOf(sheet, 'r') + countOf(sheet, ' ') == std::ssize(sheet.pixels));
    AssetStore assets(std::make_shared<FolderSource>(std::vector{project()}));
    const std::string stem = "sprites/" + toUtf8(toPath(file).stem());
    CHECK(must(bakeRecipe(assets, stem + ".bake.json", allRecipeTypes())).files.at(stem + ".png") ==
          read(stem + ".png"));
    CHECK_FALSE(warnsOf(import(caseFile(file)), "placeholder"));
}

TEST_CASE_METHOD(Workshop, "Case: glTF nodes of one name") {
    const Image same = bake(*this, "gltf-same-name/same.gltf").sheet;
    CHECK(same == bake(*this, "gltf-same-name/control.gltf").sheet);
    CHECK((hueOf(same.at(same.width / 2, 3)) == 'g' && hueOf(same.at(same.width / 2, same.height - 3)) == 'r'));
}

/// Of the triangles that face up, as seen from above.
float areaFromAbove(const Mesh& mesh, float sign = 1) {
    float area = 0;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const auto point = [&](int corner) { return mesh.vertices[mesh.indices[at + corner]].position; };
        area += std::max(0.0F, sign * glm::cross(point(1) - point(0), point(2) - point(0)).y / 2);
    }
    return area;
}

TEST_CASE_METHOD(Workshop, "Case: a two-sided sheet") {
    const Mesh sheet = must(decodeMesh(read(import(caseFile("gltf-two-sided/twosided.gltf")).path)));
    CHECK(areaFromAbove(sheet) > 0);
    CHECK(areaFromAbove(sheet) == areaFromAbove(sheet, -1));
}

TEST_CASE("Case: a concave face") {
    const Mesh ell = must(readFile(caseFile("obj-concave/ell.obj")).and_then(decodeMesh));
    CHECK(areaFromAbove(ell) == 27);
    CHECK(areaFromAbove(ell, -1) == 0);
}

TEST_CASE_METHOD(Workshop, "Case: a missing MTL file") {
    CHECK(warnsOf(import(caseFile("obj-missing-mtl/tri.obj")), "gone.mtl"));
}

TEST_CASE_METHOD(Workshop, "Case: height maps of 16 bits") {
    const auto heightsOf = [&](const std::string& name) {
        return must(loadLevel(project() / import(caseFile("height-16bit/" + name + ".png"), "planet").path))
            .layer("height");
    };
    const Layer control = heightsOf("control8");
    CHECK(heightsOf("low16") == control);
    const Layer metres = heightsOf("metres16");
    CellValue highest = 0;
    for (Cell cell = 0; cell < metres.size(); ++cell) {
        highest = std::max(highest, metres[cell]);
    }
    CHECK(highest == 7);
}

TEST_CASE_METHOD(Workshop, "Case: another program's .map") {
    for (const char* file : {"foreign-map/room.map", "foreign-map/digits.map"}) {
        CHECK_THAT(errorOf(plan(caseFile(file))), Contains("not a tank level"));
    }
    CHECK(countFilled(
              must(loadLevel(project() / import(caseFile("foreign-map/digits.map"), "grid").path)).layer("walls")) ==
          8);
}

TEST_CASE("Case: values of the wrong type in game.json") {
    const TemporaryFolder folder;
    createStockedProject(folder / "game");
    must(writeFile(folder / "game/game.json", must(readFile(caseFile("game-json-types/game.json")))));
    must(writeFile(folder / "game/maps/room.grid.json", must(readFile(caseFile("game-json-types/room.grid.json")))));
    Progress progress;
    std::string said;
    for (const Finding& finding : checkProject(folder / "game", progress)) {
        said += finding.problem.message.text();
    }
    CHECK_THAT(said, Contains("view_distance") && Contains("accent"));
}

TEST_CASE_METHOD(Workshop, "Case: a door's picture in Tiled") {
    CHECK(entitiesOf(importLevel(caseFile("tiled-door-picture/door.tmx")), "door").at(0).properties["texture"] ==
          "textures/t/oak.png");
}

TEST_CASE_METHOD(Workshop, "Case: a Tiled layer for each face") {
    const Level level = importLevel(caseFile("tiled-face-layers/faces.tmx"));
    CHECK(countFilled(level.layer("walls")) == 12);
    for (const auto& [layer, picture] :
         {std::pair("face_north", "a"), {"face_south", "b"}, {"face_east", "c"}, {"face_west", "d"}}) {
        CHECK(textureAt(level, layer, 0) == fmt::format("textures/t/{}.png", picture));
    }
}

TEST_CASE_METHOD(Workshop, "Case: a Tiled group's offset") {
    CHECK(importLevel(caseFile("tiled-group-offset/off.tmx")) == importLevel(caseFile("tiled-group-offset/nooff.tmx")));
}

TEST_CASE_METHOD(Workshop, "Case: creatures in Tiled") {
    const Level tiles = importLevel(caseFile("tiled-npc-layer/tiles.tmx"));
    CHECK(entitiesOf(tiles, "rat").size() == 2);
    CHECK(entitiesOf(tiles, "player_start").at(0).position == glm::dvec3(1.5, 0, 1.5));
    CHECK(entitiesOf(importLevel(caseFile("tiled-npc-layer/objects.tmx")), "rat").size() == 1);
}

} // namespace

} // namespace diorama::test
