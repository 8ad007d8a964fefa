#include "engine/kinds/grid/view/MovingTexture.h"

#include <glm/gtc/constants.hpp>

#include <cmath>

namespace diorama::grid {
namespace {

constexpr std::size_t leastRippleFrames = 16;

/// Rows sway across, and columns up and down. `phase` is in turns.
TileTexture rippled(const TileTexture& still, int ripple, double phase) {
    std::array<int, textureSide> sway{};
    for (int line = 0; line < textureSide; ++line) {
        sway[line] = textureSide + static_cast<int>(std::lround(
                                       ripple * std::sin(glm::two_pi<double>() * (phase + 2.0 * line / textureSide))));
    }
    TileTexture made{};
    for (int x = 0; x < textureSide; ++x) {
        for (int y = 0; y < textureSide; ++y) {
            made[x * textureSide + y] = still[(x + sway[y]) % textureSide * textureSide + (y + sway[x]) % textureSide];
        }
    }
    return made;
}

} // namespace

MovingTexture::MovingTexture(std::vector<TileTexture> frames, const TextureMotion& motion) : motion_(motion) {
    if (motion.ripple == 0) {
        frames_ = std::move(frames);
        return;
    }
    const std::size_t count = (leastRippleFrames + frames.size() - 1) / frames.size() * frames.size();
    for (std::size_t frame = 0; frame < count; ++frame) {
        frames_.push_back(rippled(frames[frame % frames.size()], motion.ripple,
                                  static_cast<double>(frame) / static_cast<double>(count)));
    }
}

TextureMoment MovingTexture::at(double seconds) const {
    const auto frame = static_cast<std::size_t>(std::fmod(seconds * motion_.fps, static_cast<double>(frames_.size())));
    const glm::ivec2 shift = glm::mod(glm::floor(-motion_.scroll * seconds), double{textureSide});
    return {frames_[frame].data(), shift & (textureSide - 1)};
}

} // namespace diorama::grid
