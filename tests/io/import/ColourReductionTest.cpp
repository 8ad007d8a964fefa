#include "io/import/image/ColourReduction.h"
#include "engine/core/Random.h"
#include "tests/support/Support.h"

using namespace diorama;

TEST_CASE("Each pixel gets the nearest colour of all, whatever came before it") {
    Random random{7};
    const auto anyColour = [&] { return Colour::rgb(random.below(1 << 24)); };
    std::vector<Colour> colours(GENERATE(1, 5, 256));
    std::ranges::generate(colours, anyColour);
    colours.back() = colours.front();
    Image image(30, 20);
    std::ranges::generate(image.pixels, anyColour);
    image.pixels[0] = Colour::rgb(0);
    std::vector<glm::vec3> points;
    std::ranges::transform(colours, std::back_inserter(points), toOklab);

    IndexedImage expected(image.width, image.height);
    std::ranges::transform(image.pixels, expected.pixels.begin(), [&](Colour pixel) {
        const auto gap = [wanted = toOklab(pixel)](glm::vec3 point) { return glm::distance(point, wanted); };
        return std::ranges::min_element(points, {}, gap) - points.begin();
    });
    CHECK(indexedWith(image, colours, false) == expected);
}

TEST_CASE("A picture of more colours than are kept apart still comes out close") {
    Image image(256, 160);
    for (int at = 0; at < std::ssize(image.pixels); ++at) {
        image.pixels[at] = Colour::rgb(0x600000 + at);
    }
    ColourReduction reduction;
    reduction.add(image);
    const std::vector<Colour> colours = reduction.reducedTo(256);
    REQUIRE(colours.size() == 256);
    const IndexedImage indexed = indexedWith(image, colours, false);
    float worst = 0;
    for (std::size_t at = 0; at < image.pixels.size(); at += 7) {
        worst = std::max(worst, glm::distance(toOklab(image.pixels[at]), toOklab(colours[indexed.pixels[at]])));
    }
    CHECK(worst < 0.025F);
}
