// Not run with the tests: `test-planet [bench]` prints processor time, and the ratios that docs/planets.md gives.
#include "engine/kinds/planet/view/Globe.h"
#include "tests/engine/kinds/planet/Planets.h"

#include <fmt/format.h>

#include <ctime>

using namespace diorama;
using namespace diorama::planet;

namespace {

constexpr glm::ivec2 size(1280, 720);
using Work = std::function<void(Frame&)>;

/// The median of each, in milliseconds. They take turns, so that a machine's drift falls on both alike.
void compare(const char* name, int rounds, const Work& work, const Work& baseline) {
    constexpr int warmUp = 3;
    std::array<std::vector<double>, 2> times;
    drawOffscreen(size, [&](Frame frame) {
        frame.quality = Frame::Quality::Fast;
        for (int round = 0; round < 2 * (warmUp + rounds); ++round) {
            frame.seconds += 1.0 / 60;
            const std::clock_t start = std::clock();
            (round % 2 == 0 ? work : baseline)(frame);
            glFinish();
            if (round >= 2 * warmUp) {
                times[round % 2].push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
            }
        }
    });
    for (auto& each : times) {
        std::sort(each.begin(), each.end());
    }
    const double ours = times[0][rounds / 2];
    const double theirs = times[1][rounds / 2];
    fmt::print("{}: {:.2f} ms against {:.2f} ms, {:.2f} times\n", name, ours, theirs, ours / theirs);
    CHECK(takeGlError() == 0);
}

/// The same rough land around the same place of a planet of any size, seen from close by.
Work clicking(int frequency) {
    Level level = emptyPlanet(frequency);
    const Planet blank(level);
    Random random{3};
    for (int index = 0; index < 16 * 16; ++index) {
        putAtRandom(level, blank.sphere().cell({0, index % 16, index / 16}), random);
    }
    const Cell cell = blank.sphere().cell({0, 8, 8});
    const auto globe = std::make_shared<Globe>(test::stockAssets());
    globe->orbit.face(blank.sphere().centre(cell));
    globe->orbit.closeIn(12, globe->follow(level).relief());
    globe->orbit.lean(0, -0.85F);
    return [=](Frame& frame) mutable {
        put(level, cell, (Planet(level).height(cell) + 1) % highest);
        globe->prepare(level, {}, frame);
    };
}

/// A stroke that raises a new vertex in every frame.
Work sculpting(int frequency, bool animated) {
    return [level = generated("continents", frequency), globe = std::make_shared<Globe>(test::stockAssets()), animated,
            angle = 0.0F](Frame& frame) mutable {
        angle += 0.3F;
        const glm::vec2 pixel = glm::vec2(size) / 2.0F + 75.0F * glm::vec2(std::cos(angle), std::sin(angle));
        const Cell cell = globe->follow(level).touch(globe->camera(level, size).ray(pixel))->cell;
        raise(level, Planet(level), cell, Terrain::Forest);
        Globe::Options options{[&](Cell other) { return glm::vec4(other == cell ? 0.3F : 0); }};
        options.pointer = pixel;
        options.animated = animated;
        globe->draw(level, options, frame);
    };
}

Work spinning(int frequency, Frame::Quality quality) {
    return [level = generated("continents", frequency), globe = std::make_shared<Globe>(test::stockAssets()),
            quality](Frame frame) {
        frame.quality = quality;
        globe->orbit.spin({2, 0}, size);
        globe->draw(level, {}, frame);
    };
}

/// 100,000 triangles that fill the view, lit at their corners.
Work plainTriangles() {
    constexpr std::uint32_t columns = 299;
    constexpr std::uint32_t rows = 169;
    Mesh sheet;
    for (std::uint32_t at = 0; at < columns * rows; ++at) {
        const glm::vec2 corner(glm::uvec2(at % columns, at / columns));
        sheet.vertices.push_back({{corner * 2.0F / glm::vec2(columns - 1, rows - 1) - 1.0F, 0}});
        if (corner.x > 0 && corner.y > 0) {
            sheet.indices.insert(sheet.indices.end(),
                                 {at, at - 1, at - columns - 1, at, at - columns - 1, at - columns});
        }
    }
    return [mesh = std::make_shared<GpuMesh>(sheet),
            shader = std::make_shared<Shader>("planet_piece.vert", "planet_piece.frag")](Frame& frame) {
        frame.clear({});
        glEnable(GL_DEPTH_TEST);
        shader->use();
        shader->set("viewProjection", glm::mat4(1));
        mesh->draw();
    };
}

} // namespace

TEST_CASE("The speed of planets", "[.][bench]") {
    using Quality = Frame::Quality;
    test::useGl();
    compare("A click at frequency 128, against 16", 60, clicking(128), clicking(16));
    compare("Sculpting, against plain triangles", 20, sculpting(16, false), plainTriangles());
    compare("The same, with clouds and swell moving", 20, sculpting(16, true), plainTriangles());
    compare("Spinning, against plain triangles", 8, spinning(16, Quality::Fast), plainTriangles());
    compare("Sculpting at frequency 64, against 16", 20, sculpting(64, false), sculpting(16, false));
    compare("Spinning at frequency 64, against 16", 8, spinning(64, Quality::Fast), spinning(16, Quality::Fast));
    compare("The same at full quality", 3, spinning(64, Quality::Full), spinning(16, Quality::Full));
}
