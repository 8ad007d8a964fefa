#include "engine/make/TextureMaker.h"
#include "engine/make/TexturePattern.h"
#include "io/formats/image/ImageFile.h"
#include "io/formats/image/PngWriter.h"
#include "tests/engine/make/Recipes.h"

using namespace diorama;
using namespace diorama::test;

namespace {

Artwork made(std::string_view recipe) {
    return must(makeTexture(json(recipe), stockPalette()));
}

float lightness(Colour colour) {
    return toOklab(colour).x;
}

/// How much each column, or row, differs from the next. The last is compared with the first.
std::vector<float> steps(const Image& image, bool across) {
    std::vector<float> sums(across ? image.width : image.height);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Colour next = across ? image.at((x + 1) % image.width, y) : image.at(x, (y + 1) % image.height);
            sums[across ? x : y] += std::abs(lightness(next) - lightness(image.at(x, y)));
        }
    }
    return sums;
}

} // namespace

TEST_CASE("A texture follows its seed, and nothing else") {
    const Image first = made(R"({"seed": 1, "layers": [{"pattern": "stones", "count": 3}]})").image;
    CHECK(first == made(R"({"seed": 1, "layers": [{"pattern": "stones", "count": 3}]})").image);
    CHECK(first != made(R"({"seed": 2, "layers": [{"pattern": "stones", "count": 3}]})").image);
}

TEST_CASE("Patterns that flow over the whole texture leave no seam") {
    const std::string pattern = GENERATE("stones", "cracks", "clouds", "waves");
    CAPTURE(pattern);
    const Image image = made(R"({"size": [48, 40], "palette": false, "noise": 0.8, "grain": 2, "layers": [{"count": 3,
        "amount": 0.7, "jitter": 1, "height": 2, "bevel": 3, "pattern": ")" +
                             pattern + "\"}]}")
                            .image;
    for (const bool across : {true, false}) {
        const std::vector<float> differences = steps(image, across);
        CHECK(differences.back() < 1.15F * *std::max_element(differences.begin(), differences.end() - 1));
    }
}

TEST_CASE("A layer that passes an edge comes in at the opposite one") {
    const Artwork art = made(R"({"size": 8, "layers": [{"at": [6, 7], "area": [4, 2], "bright": true}]})");
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            CHECK((art.bright.at(x, y).r > 0) == ((x >= 6 || x < 2) && (y == 7 || y == 0)));
        }
    }
}

TEST_CASE("Raised shapes are lit from the top left, and grime gathers low") {
    const Image block =
        made(R"({"size": 16, "noise": 0, "grime": 0, "tone": 0.6, "layers": [{"size": 8, "height": 2}]})").image;
    CHECK(lightness(block.at(8, 4)) > lightness(block.at(8, 8)));
    CHECK(lightness(block.at(8, 11)) < lightness(block.at(8, 8)));
    CHECK(lightness(block.at(8, 12)) < lightness(block.at(8, 2)));
    const Image wall = made(R"({"noise": 0, "grime": 0, "damp": 1})").image;
    CHECK(lightness(wall.at(30, 63)) < lightness(wall.at(30, 0)) - 0.05F);
}

TEST_CASE("A texture keeps to the palette unless it asks not to") {
    const auto strays = [](const Image& image) {
        return std::ranges::count_if(image.pixels,
                                     [](Colour c) { return stockPalette()[stockPalette().nearest(c)] != c; });
    };
    CHECK(strays(made(R"({"size": 16})").image) == 0);
    CHECK(strays(made(R"({"size": 16, "palette": false})").image) > 0);
}

TEST_CASE("Every pattern copes with the extremes of its settings") {
    for (const std::string_view pattern : TexturePattern::names()) {
        for (const std::string settings :
             {R"("count": 4096, "jitter": 1, "stagger": 1, "chips": 1)", R"("area": 1, "gap": 4096, "border": 1)",
              R"("size": 4096, "at": -4096, "amount": 0, "pictures": [[], [""]])"}) {
            const Artwork art =
                made(R"({"size": [5, 3], "layers": [{"pattern": ")" + std::string(pattern) + "\", " + settings + "}]}");
            CHECK(art.image.pixels.size() == 15);
        }
    }
}

TEST_CASE("A fault in a recipe is named with its place") {
    const auto [recipe, expected] = GENERATE(table<std::string, std::string>({
        {R"({"size": 99999})", "size: numbers from 1 to 1024"},
        {R"({"size": [1, 2, 3]})", "size: it must be 2 number"},
        {R"({"layers": [{}, {"bevl": 1}]})", "layers[2].bevl: there is no such setting"},
        {R"({"layers": [{"pattern": "tartan"}]})", "layers[1].pattern: it must be one of blocks, discs"},
        {R"({"layers": [7]})", "layers[1]: it must be a JSON object"},
        {R"({"dark": "brown"})", "dark: it must be a colour"},
        {R"({"version": 2, "new": 1})", "newer Diorama"},
    }));
    CHECK_THAT(errorOf(makeTexture(json(recipe), stockPalette())), Catch::Contains(expected));
}

TEST_CASE("A compact PNG reads back the same, with few colours or many") {
    const int side = GENERATE(16, 17);
    Image image(side, side);
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
        image.pixels[index] = Colour::rgb(static_cast<std::uint32_t>(index * 9973), index == 5 ? 0 : 255);
    }
    CHECK(must(decodeImage(encodeCompactPng(image))) == image);
}
