#include "engine/make/TilingNoise.h"

#include "engine/core/Random.h"

namespace diorama {

TilingNoise TilingNoise::other(int number) const {
    return {Hasher().add(seed, number).value()};
}

float TilingNoise::at(glm::ivec2 cell) const {
    return Random{seed + static_cast<std::uint64_t>(cell.x) * 0x10001 + (static_cast<std::uint64_t>(cell.y) << 36)}
        .unit();
}

float TilingNoise::smooth(glm::vec2 place, glm::ivec2 cells) const {
    const glm::vec2 scaled = place * glm::vec2(cells);
    const glm::ivec2 low = wrapped(glm::floor(scaled), cells);
    const glm::ivec2 high = (low + 1) % cells;
    const glm::vec2 blend = glm::smoothstep(0.0F, 1.0F, glm::fract(scaled));
    return glm::mix(glm::mix(at(low), at({high.x, low.y}), blend.x), glm::mix(at({low.x, high.y}), at(high), blend.x),
                    blend.y);
}

float TilingNoise::fractal(glm::vec2 place, glm::ivec2 cells, int octaves) const {
    float sum = 0;
    float weight = 0.62F;
    for (int octave = 0; octave < octaves; ++octave, cells *= 2, weight *= 0.55F) {
        // Shifted, so that the octaves' lattices do not line up.
        sum += weight * (other(octave).smooth(place + 0.137F * static_cast<float>(octave), cells) - 0.5F);
    }
    return glm::clamp(sum + 0.5F, 0.0F, 1.0F);
}

} // namespace diorama
