#include "engine/core/Json.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/sound/WavWriter.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

// The rule: each picture, layer, object and clip of a source is either used or named in a warning. A part is used if
// what the import writes changes when that part does.

using Files = std::map<std::string, std::string>;

struct Part {
    /// What a warning would call it.
    std::string name;
    std::string file;
    /// The change. With no `from`, `to` is the whole file.
    std::string from;
    std::string to;
};

struct Sample {
    std::string type;
    Properties options;
    std::string source;
    Files files;
    std::vector<Part> parts;
};

std::string png(std::uint32_t colour, int width = 4) {
    return encodePng(Image(width, 4, Colour::rgb(colour)));
}

std::string ours(std::string_view path) {
    return must(readFile(sourceFolder() / "tests" / toPath(path)));
}

Part repainted(const std::string& file) {
    return {toUtf8(toPath(file).filename()), file, {}, png(0x10F0F0)};
}

Sample tiledMap(const char* type) {
    return {
        type,
        {},
        "a.tmx",
        {{"a.tmx",
          R"(<map width="4" height="4" tilewidth="4" tileheight="4"><tileset firstgid="1" name="t" tilewidth="4" tileheight="4">
                <tile id="0"><image source="brick.png"/></tile><tile id="1"><image source="water.png"/></tile></tileset>
                <layer name="walls"><data encoding="csv">1,1,1,1,1,0,0,1,1,0,0,1,1,1,1,1</data></layer>
                <layer name="puddles" visible="0"><data encoding="csv">0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0</data></layer>
                <imagelayer name="backdrop"><image source="back.png"/></imagelayer>
                <objectgroup><object id="1" name="player" x="5" y="9"/><object id="2" name="well" x="9" y="5"/></objectgroup></map>)"},
         {"brick.png", png(0xA04020)},
         {"water.png", png(0x2040F0)},
         {"back.png", png(0)}},
        {{"walls", "a.tmx", ">1,1,1,1", ">1,0,1,1"},
         {"puddles", "a.tmx", "0,2,0", "0,0,2"},
         {"backdrop", "back.png", {}, png(1)},
         {"player", "a.tmx", R"(x="5" y="9")", R"(x="9" y="9")"},
         {"well", "a.tmx", R"(x="9" y="5")", R"(x="5" y="5")"}}};
}

Sample ldtkProject(const char* type, Properties options) {
    return {type,
            std::move(options),
            "a.ldtk",
            {{"a.ldtk", ours("formats/foreign/house.ldtk")}},
            {{"Attic", "a.ldtk", R"("px": [32, 32])", R"("px": [48, 48])"},
             {"Item", "a.ldtk", R"("px": [48, 16])", R"("px": [32, 48])"},
             {"Rock", "a.ldtk", "[1, 1, 1,", "[1, 0, 1,"}}};
}

Sample twoArrays(const char* type) {
    return {type,
            {},
            "a.py",
            {{"a.py", "walls = [[1,1,1,1],[1,0,0,1],[1,1,1,1]]\nroof = [[2,2,2],[2,0,2],[2,2,2]]\n"}},
            {{"walls", "a.py", "1,0,0,1", "1,0,1,1"}, {"roof", "a.py", "2,0,2", "0,2,2"}}};
}

Sample aseprite(const char* type) {
    return {type,
            {},
            "a.aseprite",
            {{"a.aseprite", ours("formats/foreign/wand.aseprite")}},
            {{"body", "a.aseprite", "\xC8\x64\x32", "\x11\xF0\x11"}, {"sketch", "a.aseprite", "SKE", "XYZ"}}};
}

Sample gif(const char* type, Properties options = {}) {
    const std::string bytes = ours("cases/animated-gif/blob.gif");
    return {type,
            std::move(options),
            "a.gif",
            {{"a.gif", bytes}},
            {{"frames", "a.gif", {}, bytes.substr(0, bytes.rfind("\x21\xF9")) + ";"}}};
}

Sample gltf(const char* use) {
    std::string text = ours("cases/gltf-clip-choice/clips.gltf");
    text.insert(
        1, R"("images": [{"uri": "skin.png"}, {"uri": "bumps.png"}], "textures": [{"source": 0}, {"source": 1}], )");
    const auto edit = [&](const std::string& from, const std::string& to) {
        text.replace(text.find(from), from.size(), to);
    };
    edit(R"("pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]})",
         R"("normalTexture": {"index": 1}, "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})");
    edit(R"("name": "a", "mesh": 0})", R"("name": "a", "mesh": 0}, {"name": "spare", "mesh": 0, "scale": [2, 2, 2]})");
    return {"model",
            {{"use", use}},
            "a.gltf",
            {{"a.gltf", text}, {"skin.png", png(0xF02020)}, {"bumps.png", png(0x8080FF)}},
            {repainted("skin.png"),
             repainted("bumps.png"),
             {"spare", "a.gltf", "[2, 2, 2]", "[3, 3, 3]"},
             {"Block_Attack", "a.gltf", R"("input": 2, "output": 3)", R"("input": 2, "output": 0)"},
             {"1H_Melee_Attack_Chop", "a.gltf", R"("input": 4, "output": 5)", R"("input": 4, "output": 0)"}}};
}

std::string beep(std::int16_t level) {
    return encodeWav({8000, 1, std::vector(100, level)});
}

std::vector<Sample> samples() {
    const std::string frame = R"("frame": {"y": 0, "w": 4, "h": 4, "x": )";
    return {
        tiledMap("grid"),
        tiledMap("tank"),
        ldtkProject("grid", {}),
        ldtkProject("grid", {{"level", "Cellar"}}),
        ldtkProject("tank", {}),
        twoArrays("grid"),
        twoArrays("tank"),
        aseprite("sprite"),
        aseprite("texture"),
        gif("sprite"),
        gif("texture"),
        gif("texture", {{"format", "tex16"}}),
        gif("planet"),
        gif("palette"),
        gif("grid"),
        gltf("enemy"),
        gltf("prop"),
        gltf("tank"),
        gltf("trees"),
        {"model",
         {},
         "a.obj",
         {{"a.obj",
           "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 1\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\no wire\nl 1 4\n"},
          {"a.mtl", "newmtl m\nmap_Kd -s 1 1 1 old skin.png\nmap_Bump bumps.png\n"},
          {"old skin.png", png(0xF02020)},
          {"bumps.png", png(1)}},
         {repainted("old skin.png"), repainted("bumps.png"), {"wire", "a.obj", "l 1 4", "l 2 4"}}},
        {"sprite",
         {},
         "orc",
         {{"orc/stand.png", png(1)},
          {"orc/run/1.png", png(2)},
          {"orc/walk/1.png", png(3)},
          {"orc/walk/left/1.png", png(4)},
          {"orc/extra/deep/x.png", png(5)}},
         {repainted("orc/stand.png"), repainted("orc/run/1.png"), repainted("orc/walk/1.png"),
          repainted("orc/walk/left/1.png"), repainted("orc/extra/deep/x.png")}},
        {"sprite",
         {},
         "doom",
         {{"doom/ogrea1.png", png(1)}, {"doom/ogrea2a8.png", png(2)}, {"doom/bal1a0.png", png(3)}},
         {repainted("doom/ogrea1.png"), repainted("doom/ogrea2a8.png"), repainted("doom/bal1a0.png")}},
        {"sprite",
         {},
         "a.json",
         {{"a.json", R"({"frames": {"a (hat) 0.ase": {)" + frame + R"(0}}, "a (hat) 1.ase": {)" + frame +
                         R"(4}}}, "meta": {"slices": [{"name": "feet", "keys": []}]}})"},
          {"a.png", encodePng(Image(4, 4, Colour::rgb(9)).cropped(0, 0, 8, 4, Colour::rgb(0xFF0000)))}},
         {{"a (hat) 1", "a.json", R"("x": 4)", R"("x": 0)"}, {"feet", "a.json", "[]", "[{}]"}}},
        {"sound", {}, "a.wav", {{"a.wav", beep(100)}}, {{"a.wav", "a.wav", {}, beep(200)}}},
        {"level",
         {},
         "maps/a.grid.json",
         {{"maps/a.grid.json",
           R"({"kind": "grid", "version": 1, "width": 1, "height": 1, "layers": {"walls": {"names": ["textures/own.png"], "rows": ["a"]}}})"},
          {"textures/own.png", png(1)}},
         {repainted("textures/own.png")}},
    };
}

/// What it makes, without copies of its sources.
Files resultOf(const ImportPlan& plan) {
    Files made;
    for (const auto& [path, bytes] : plan.changes().files) {
        if (!path.starts_with('.') && !path.starts_with("sprites/models/")) {
            made[path] = bytes.value_or("");
        }
    }
    return made;
}

TEST_CASE("Each part of a source is either used or named in a warning") {
    std::set<std::string> covered;
    for (const Sample& sample : samples()) {
        CAPTURE(sample.type, sample.source, toJson(sample.options));
        covered.insert(sample.type);
        Workshop shop;
        for (const auto& [name, bytes] : sample.files) {
            shop.put(name, bytes);
        }
        const auto planned = [&] {
            return must(shop.plan(shop.source(sample.source), sample.type, withOptions(sample.options)));
        };
        const ImportPlan whole = planned();
        const Files before = resultOf(whole);
        REQUIRE(resultOf(planned()) == before);
        CHECK((sample.type == "level" || !whole.preview().empty()));
        for (const Part& part : sample.parts) {
            CAPTURE(part.name);
            std::string bytes = sample.files.at(part.file);
            REQUIRE(bytes.find(part.from) != std::string::npos);
            shop.put(part.file,
                     part.from.empty() ? part.to : bytes.replace(bytes.find(part.from), part.from.size(), part.to));
            CHECK((resultOf(planned()) != before || warnsOf(whole, part.name)));
            shop.put(part.file, sample.files.at(part.file));
        }
    }
    for (const ImportType& type : allImportTypes()) {
        INFO("There is no sample for " + type.id);
        CHECK(covered.contains(type.id));
    }
}

} // namespace

} // namespace diorama::test
