#include "engine/kinds/planet/assembly/Noise.h"

#include "engine/core/Hash.h"

#include <glm/glm.hpp>

namespace diorama::planet {

glm::vec3 noise(glm::vec3 point, std::uint32_t seed, std::uint32_t period) {
    const glm::vec3 floor = glm::floor(point);
    const glm::uvec3 origin{glm::ivec3(floor)};
    const glm::vec3 blend = glm::smoothstep(0.0F, 1.0F, point - floor);
    const std::uint64_t salt = scramble(seed + 1ULL);
    const auto at = [&](unsigned x, unsigned y, unsigned z) {
        const glm::uvec3 corner = (origin + glm::uvec3(x, y, z)) & (period - 1);
        const std::uint64_t bits = scramble(salt + (corner.x | corner.y << 16 | std::uint64_t{corner.z} << 32));
        return glm::vec3(glm::ivec3(bits & 0xFFFF, bits >> 16 & 0xFFFF, bits >> 32 & 0xFFFF));
    };
    const auto row = [&](unsigned y, unsigned z) { return glm::mix(at(0, y, z), at(1, y, z), blend.x); };
    const auto sheet = [&](unsigned z) { return glm::mix(row(0, z), row(1, z), blend.y); };
    return glm::mix(sheet(0), sheet(1), blend.z) / 32767.5F - 1.0F;
}

glm::vec3 fractalNoise(glm::vec3 point, int octaves, std::uint32_t seed) {
    glm::vec3 sum(0);
    float strength = 0.6F;
    for (int octave = 0; octave < octaves; ++octave) {
        // Turning each octave hides the lattice that the noise is made on.
        point = glm::mat3(0, 0.8F, 0.6F, -0.8F, 0.36F, -0.48F, -0.6F, -0.48F, 0.64F) * point + 0.37F;
        sum += strength * noise(point, seed * 16 + octave);
        point *= 2;
        strength /= 2;
    }
    return sum;
}

} // namespace diorama::planet
