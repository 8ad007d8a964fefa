#include "engine/kinds/grid/view/Shatter.h"

#include "engine/core/Random.h"
#include "engine/kinds/grid/Area.h"

namespace diorama::grid {

namespace {

constexpr int seedsASide = 4;

/// One point at random in each cell of a grid over the area.
std::vector<glm::ivec2> seedsOver(const Area& ink) {
    Random random{1};
    std::vector<glm::ivec2> seeds;
    for (int seed = 0; seed < seedsASide * seedsASide; ++seed) {
        const int across = seed % seedsASide * 100 + random.below(100);
        const int down = seed / seedsASide * 100 + random.below(100);
        seeds.push_back(ink.low + ink.size() * glm::ivec2(across, down) / (100 * seedsASide));
    }
    return seeds;
}

Piece pieceOf(const SpriteFrame& whole, const std::vector<glm::ivec2>& texels) {
    Area bounds;
    for (const glm::ivec2 texel : texels) {
        bounds.include(texel);
    }
    const glm::ivec2 size = bounds.size();
    Piece piece{{size, std::vector<Texel>(static_cast<std::size_t>(size.x) * size.y),
                 std::vector(size.x, glm::ivec2(0, size.y))},
                glm::vec2(bounds.low.x + (size.x - whole.size.x) / 2, whole.size.y - 1 - bounds.high.y) /
                    float{textureSide}};
    for (const glm::ivec2 texel : texels) {
        const glm::ivec2 at = texel - bounds.low;
        piece.frame.texels[static_cast<std::size_t>(at.x) * size.y + at.y] = whole.column(texel.x)[texel.y];
    }
    return piece;
}

} // namespace

std::vector<Piece> shatter(const SpriteFrame& whole) {
    std::vector<glm::ivec2> texels;
    Area ink;
    for (int x = 0; x < whole.size.x; ++x) {
        for (int y = 0; y < whole.size.y; ++y) {
            if (whole.column(x)[y] != 0) {
                ink.include(texels.emplace_back(x, y));
            }
        }
    }
    const std::vector<glm::ivec2> seeds = seedsOver(ink);
    std::vector<std::vector<glm::ivec2>> groups(seeds.size());
    for (const glm::ivec2 texel : texels) {
        const auto squareTo = [&](glm::ivec2 seed) {
            return (seed.x - texel.x) * (seed.x - texel.x) + (seed.y - texel.y) * (seed.y - texel.y);
        };
        const auto nearest =
            std::min_element(seeds.begin(), seeds.end(), [&](auto a, auto b) { return squareTo(a) < squareTo(b); });
        groups[nearest - seeds.begin()].push_back(texel);
    }
    std::vector<Piece> pieces;
    for (const std::vector<glm::ivec2>& group : groups) {
        if (!group.empty()) {
            pieces.push_back(pieceOf(whole, group));
        }
    }
    return pieces;
}

} // namespace diorama::grid
