#include "engine/kinds/tank/view/FlatMap.h"

namespace diorama::tank {

const GpuMaterial& FlatMap::material(const Scenery& scenery, GpuAssets& assets) {
    if (revision_ == scenery.revision()) {
        return material_;
    }
    revision_ = scenery.revision();
    constexpr int largestSide = 1024;
    const Box arena = scenery.arena();
    const glm::vec2 extent = glm::vec2(arena.half().x.toFloat(), arena.half().y.toFloat()) * 2.0F;
    const glm::ivec2 size = glm::min(glm::ivec2(glm::ceil(extent / float{blockSize})), largestSide);
    const auto texelOf = [&](FixedVec2 point, float inset) {
        const glm::vec2 within((point.x - arena.low.x).toFloat(), (point.y - arena.low.y).toFloat());
        return glm::clamp(glm::ivec2((within + inset) / extent * glm::vec2(size)), glm::ivec2(0), size - 1);
    };
    Image image(size.x, size.y, {90, 90, 90, 0});
    std::unordered_map<const Style*, Colour> colours;
    scenery.forEachIn(arena, [&](const Piece& piece) {
        const auto [colour, isNew] = colours.try_emplace(piece.style);
        if (isNew) {
            colour->second = assets.material(piece.style->material).average;
        }
        const glm::ivec2 low = texelOf(piece.footprint.bounds.low, 0.9F);
        const glm::ivec2 high = glm::max(low, texelOf(piece.footprint.bounds.high, -0.9F));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                if (piece.block != Block::Area && (image.at(x, y).a == 0 || piece.block != Block::Decoration)) {
                    image.at(x, y) = colour->second;
                }
            }
        }
    });
    texture_.upload(image);
    Material blended = Material::of("");
    blended.blends = true;
    material_ = GpuAssets::prepared(std::move(blended), {&texture_});
    return material_;
}

} // namespace diorama::tank
