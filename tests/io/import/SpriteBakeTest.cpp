#include "io/import/sprite/SpriteBake.h"
#include "engine/core/Json.h"
#include "engine/make/ModelBuilder.h"
#include "io/formats/image/ImageFile.h"
#include "io/import/model/ModelScene.h"
#include "tests/support/Support.h"

#include <numeric>

using namespace diorama;
using namespace diorama::test;

namespace {

struct ModelFolder {
    TemporaryFolder folder;
    AssetStore assets{std::make_shared<FolderSource>(std::vector{folder / "project"})};

    void put(const std::string& name, std::string_view bytes) const {
        must(writeFile(folder / ("project/" + name), bytes));
    }
};

template <class T>
std::string bytesOf(std::initializer_list<T> numbers) {
    return {reinterpret_cast<const char*>(numbers.begin()), numbers.size() * sizeof(T)};
}

} // namespace

TEST_CASE("The stock pictures are what their recipes make") {
    const std::vector<RecipeType> types = allRecipeTypes();
    int pictures = 0;
    for (const std::string& path : stockAssets().list("")) {
        if (!path.ends_with(".texture.json") && !path.ends_with(".bake.json")) {
            continue;
        }
        for (const auto& [name, bytes] : must(bakeRecipe(stockAssets(), path, types)).files) {
            INFO(name + " is out of date; run diorama bake resources/stock");
            REQUIRE(stockAssets().exists(name) == bytes.has_value());
            if (bytes && name.ends_with(".json")) {
                CHECK(*bytes == *must(stockAssets().bytes(name)));
            } else if (bytes) {
                const Image fresh = must(decodeImage(*bytes));
                const auto kept = must(stockAssets().image(name));
                REQUIRE(fresh.pixels.size() == kept->pixels.size());
                // Maths libraries differ in their last digit, which can tip a pixel to the next colour.
                const std::size_t differing =
                    std::inner_product(fresh.pixels.begin(), fresh.pixels.end(), kept->pixels.begin(), std::size_t{0},
                                       std::plus(), std::not_equal_to());
                CHECK(differing <= fresh.pixels.size() / 500);
                ++pictures;
            }
        }
    }
    CHECK(pictures > 60);
}

TEST_CASE("A model's recipe comes through glTF with its shape, colours and animations") {
    const std::string path = "sprites/models/sentinel.model.json";
    const Model built = must(buildModel(*must(stockAssets().data(path))));
    const Model read = must(readModelScene(stockAssets(), path));
    REQUIRE(read.animations.size() == built.animations.size());
    const auto summary = [](const Model& model, std::size_t animation) {
        std::array<double, 3> sums{};
        for (const FinishedMesh& piece : model.posed(&model.animations[animation], 0.2F)) {
            for (const std::uint32_t index : piece.mesh.indices) {
                const Vertex& vertex = piece.mesh.vertices[index];
                sums[0] += glm::length(vertex.position + 1.0F);
                sums[1] += vertex.colour.g;
                sums[2] += (piece.finish.glows ? 1 : 0) + (piece.finish.shines ? 0.1 : 0);
            }
        }
        return std::vector(sums.begin(), sums.end());
    };
    for (std::size_t animation = 0; animation < built.animations.size(); ++animation) {
        CHECK_THAT(summary(read, animation), Catch::Matchers::Approx(summary(built, animation)).epsilon(1e-4));
    }
}

TEST_CASE_METHOD(ModelFolder, "Bones move the vertices of a skinned glTF model by their weights") {
    const std::string identity = bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    put("skin.bin", bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 2, 0}) +
                        bytesOf<std::uint8_t>({0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0}) +
                        bytesOf<float>({1, 0, 0, 0, 0.5F, 0.5F, 0, 0, 1, 0, 0, 0}) + identity +
                        bytesOf<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1}) +
                        bytesOf<float>({0, 2, 0, 1, 0, 0, 1, 4}));
    put("skin.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"mesh": 0, "skin": 0}, {"name": "root", "children": [2]}, {"name": "tip", "translation": [0, 1, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "JOINTS_0": 1, "WEIGHTS_0": 2}}]}],
        "skins": [{"joints": [1, 2], "inverseBindMatrices": 3}],
        "animations": [{"name": "Bow", "samplers": [{"input": 4, "output": 5}],
                        "channels": [{"sampler": 0, "target": {"node": 2, "path": "translation"}}]}],
        "buffers": [{"uri": "skin.bin", "byteLength": 256}], "bufferViews": [{"buffer": 0, "byteLength": 256}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 2, 0]},
            {"bufferView": 0, "byteOffset": 36, "componentType": 5121, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 48, "componentType": 5126, "count": 3, "type": "VEC4"},
            {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 2, "type": "MAT4"},
            {"bufferView": 0, "byteOffset": 224, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [2]},
            {"bufferView": 0, "byteOffset": 232, "componentType": 5126, "count": 2, "type": "VEC3"}]})");
    const Model model = must(readModelScene(assets, "skin.gltf"));
    const std::vector<Vertex> vertices = model.posed(&model.animations.at(0), 1).at(0).mesh.vertices;
    CHECK(vertices.at(0).position == glm::vec3(0, 0, 0));
    CHECK(vertices.at(1).position == glm::vec3(1, 0, 1));
    CHECK(vertices.at(2).position == glm::vec3(0, 2, 2));
}

TEST_CASE_METHOD(ModelFolder, "An OBJ model is baked with its texture the right way up") {
    put("sign.obj", "mtllib sign.mtl\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl "
                    "paint\nf 1/1 2/2 3/3 4/4\n");
    put("sign.mtl", "newmtl paint\nmap_Kd C:\\Art\\paint.png\n");
    put("sign.bake.json", R"({"model": "sign.obj", "use": "prop"})");
    put("palette.gpl", *must(stockAssets().bytes("palette.gpl")));
    CHECK_THAT(errorOf(bakeRecipe(assets, "sign.bake.json", allRecipeTypes())),
               Catch::StartsWith("sign.obj: its texture"));

    Image paint(1, 2, Colour::rgb(0xFF0000));
    paint.at(0, 1) = Colour::rgb(0x0000FF);
    put("paint.png", encodePng(paint));
    assets.reload();
    const Image sprite =
        must(decodeImage(*must(bakeRecipe(assets, "sign.bake.json", allRecipeTypes())).files.at("sign.png")));
    CHECK(sprite.at(16, 6).r > 2 * sprite.at(16, 6).b);
    CHECK(sprite.at(16, 26).b > 2 * sprite.at(16, 26).r);
    CHECK(must(copyOfModel(folder / "project/sign.obj")).files.files.size() == 3);
}

TEST_CASE_METHOD(ModelFolder, "A recipe reaches no model outside its project") {
    must(writeFile(folder / "other.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nf 1 2 3\n"));
    put("other.bake.json", R"({"model": "../other.obj"})");
    CHECK_THAT(errorOf(bakeRecipe(assets, "other.bake.json", allRecipeTypes())),
               Catch::Contains("outside the project"));
}

TEST_CASE("Every real model bakes into an enemy") {
    const auto corpus = corpusFolder();
    if (!corpus) {
        return;
    }
    int models = 0;
    for (const std::string& path : FolderSource({*corpus}).list("models")) {
        if (path.ends_with(".obj") || path.ends_with(".gltf") || path.ends_with(".glb")) {
            CAPTURE(path);
            const BakedSprite sprite = must(bakeSprite(must(copyOfModel(*corpus / path)).model,
                                                       Properties{{"size", 0.3}}, stockAssets().shading()->palette));
            CHECK(sprite.description["animations"].object().size() == 5);
            CHECK(std::ranges::count(sprite.sheet.image.pixels, 255, &Colour::a) > 2000);
            ++models;
        }
    }
    CHECK(models > 0);
}
