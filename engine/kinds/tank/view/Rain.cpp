#include "engine/kinds/tank/view/Rain.h"

#include "engine/core/Random.h"

namespace diorama::tank {
namespace {

void addPuddle(Scene& scene, glm::vec3 centre, Random random) {
    const float size = random.within(0.7F, 1.5F);
    // The ground shows through, so that a puddle is not taken for water or ice.
    for (int blob = 0; blob < 3; ++blob) {
        const float x = random.within(-1, 1);
        const float z = random.within(-0.5F, 0.5F);
        const float scale = size * random.within(0.7F, 1.2F);
        scene.add(Pass::Translucent, {models::disc, plainMaterial},
                  Instance::of(posed(centre + glm::vec3(x * size, 0.1F, z * size), {scale, 1, scale * 0.7F}),
                               Colour::rgb(0x101C30, 45)));
    }
    const double cycle = scene.seconds * 1.6 + random.unit();
    const auto spent = static_cast<float>(cycle - std::floor(cycle));
    const float x = Random{random.state + static_cast<std::uint64_t>(cycle)}.within(-0.5F, 0.5F);
    scene.add(Pass::Translucent, {models::ring, plainMaterial},
              Instance::of(posed(centre + glm::vec3(x * size, 0.12F, 0), glm::vec3(0.1F + 0.5F * size * spent)),
                           faded(Colour::rgb(0xFFFFFF), 1 - spent), Colour::rgb(0xD8E4F0)));
}

} // namespace

void addWetGround(Scene& scene) {
    constexpr int spacing = 8;
    constexpr int mostSpots = 1000;
    const Box seen = scene.groundInView().grown(Fixed::fromInt(3));
    const Box dry = scene.obstacles.arena().grown(Fixed::fromInt(-3));
    const glm::ivec2 low = glm::ivec2(seen.low.x.floor(), seen.low.y.floor()) >> 3;
    const glm::ivec2 high = glm::ivec2(seen.high.x.floor(), seen.high.y.floor()) >> 3;
    if ((high.x - low.x) * (high.y - low.y) > mostSpots) {
        return;
    }
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            Random random{Hasher().add(x, y).value()};
            const int east = random.below(spacing);
            const int north = random.below(spacing);
            const FixedVec2 spot{Fixed::fromInt(x * spacing + east), Fixed::fromInt(y * spacing + north)};
            bool isClear = random.below(3) > 0 && dry.overlaps({spot, spot});
            scene.obstacles.scenery().forEachIn(Box::around(spot, Fixed::from(1.5)), [&](const Piece& piece) {
                isClear = isClear && piece.block == Block::Decoration;
            });
            if (isClear) {
                addPuddle(scene, inWorld(spot), random);
            }
        }
    }
}

void sketchRain(Sketch& sketch, const Scene& scene, Weather weather) {
    const bool heavy = weather == Weather::Thunderstorm;
    const glm::vec2 size = scene.camera.size;
    const glm::vec2 fall(heavy ? 0.38F : 0.16F, 1);
    const int count = static_cast<int>((heavy ? 170 : 110) * std::min(size.x / size.y, 3.0F));
    Random random{1};
    for (int drop = 0; drop < count; ++drop) {
        const float near = random.within(0.4F, 1);
        const double cycle = scene.seconds * (1.2 + 1.2 * near) + random.unit();
        const float column = Random{random.next() + static_cast<std::uint64_t>(cycle)}.unit();
        const float down = static_cast<float>(cycle - std::floor(cycle)) * size.y;
        const glm::vec2 head(std::fmod(column * size.x + fall.x * down, size.x), down);
        sketch.line(head - fall * near * size.y * 0.05F, head, std::max(1.0F, near * size.y / 500),
                    faded(Colour::rgb(0xDCE8FF), 0.42F * near));
    }
}

// One swell and fade, with no flicker, which would harm some players.
float lightningFlash(double age) {
    return age < 0 || age > 0.6 ? 0 : static_cast<float>(std::min(age / 0.03, std::exp(-7 * (age - 0.03))));
}

void sketchBolt(Sketch& sketch, const Scene& scene, double time) {
    if (scene.flash < 0.1F) {
        return;
    }
    const glm::vec2 size = scene.camera.size;
    Random random{static_cast<std::uint64_t>(time * 60)};
    glm::vec2 from(random.within(0.1F, 0.9F) * size.x, 0);
    for (int step = 9; step > 0; --step) {
        const float across = random.within(-0.045F, 0.045F);
        const glm::vec2 to = from + glm::vec2(across, random.within(0.025F, 0.06F)) * size.y;
        const float width = size.y * (0.002F + 0.0007F * static_cast<float>(step));
        sketch.line(from, to, 4 * width, faded(Colour::rgb(0xA8B8FF), 0.3F * scene.flash));
        sketch.line(from, to, width, faded(Colour::rgb(0xFFFFFF), 2 * scene.flash));
        from = to;
    }
}

} // namespace diorama::tank
