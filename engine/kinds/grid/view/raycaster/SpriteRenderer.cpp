#include "engine/kinds/grid/view/raycaster/SpriteRenderer.h"

namespace diorama::grid {
namespace {

constexpr float nearestSprite = 0.25F;

/// The first pixel whose middle is at or past a coordinate, kept from 0 to `count`.
int pixelFrom(float coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate + 0.4999F, 0.0F, static_cast<float>(count)));
}

} // namespace

void SpriteRenderer::draw(std::span<const Billboard> billboards, const RenderCells& cells, const Projection& view,
                          std::span<const WallColumn> columns, const Colormap& colormap, IndexedImage& picture) {
    project(billboards, cells.area(), view, picture.width);
    for (const ScreenSprite& sprite : sprites_) {
        const RenderCells::Ground& ground = cells.grounds()[cells.indexOf(glm::floor(sprite.billboard.position))];
        const int shade = sprite.billboard.isBright ? 0 : view.shadeOf(ground, view.fogAt(sprite.depth));
        drawSprite(sprite, colormap.shade(shade), columns, view.rows, picture);
    }
}

void SpriteRenderer::project(std::span<const Billboard> billboards, const Area& visible, const Projection& view,
                             int width) {
    sprites_.clear();
    const glm::vec2 middle = glm::vec2(width, view.rows) / 2.0F;
    for (const Billboard& billboard : billboards) {
        const glm::vec2 offset = billboard.position - view.eye;
        const float depth = glm::dot(offset, view.ahead);
        if (billboard.spriteFrame == nullptr || depth < nearestSprite ||
            !visible.contains(glm::floor(billboard.position))) {
            continue;
        }
        const float cell = view.focalLength / depth;
        const glm::vec2 size = glm::vec2(billboard.spriteFrame->size) * cell / float{textureSide};
        const glm::vec2 foot =
            middle + glm::vec2(glm::dot(offset, {-view.ahead.y, view.ahead.x}), 0.5F - billboard.lift) * cell;
        sprites_.push_back(
            {billboard, sprites_.size(), depth, foot - glm::vec2(size.x / 2, size.y), cell / textureSide});
    }
    std::sort(sprites_.begin(), sprites_.end(), [](const ScreenSprite& a, const ScreenSprite& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.order < b.order;
    });
}

void SpriteRenderer::drawSprite(const ScreenSprite& sprite, const std::uint8_t* shade,
                                std::span<const WallColumn> columns, int rows, IndexedImage& picture) {
    const SpriteFrame& frame = *sprite.billboard.spriteFrame;
    const float texelsAPixel = 1 / sprite.scale;
    const auto step = static_cast<int>(texelsAPixel * 65536);
    const std::ptrdiff_t pitch = picture.width;
    const int lastRow = frame.size.y - 1;
    const int right = pixelFrom(sprite.corner.x + static_cast<float>(frame.size.x) * sprite.scale, picture.width);
    for (int x = pixelFrom(sprite.corner.x, picture.width); x < right; ++x) {
        if (columns[x].depth < sprite.depth) {
            continue;
        }
        const int column = std::min(frame.size.x - 1,
                                    static_cast<int>((static_cast<float>(x) + 0.5F - sprite.corner.x) * texelsAPixel));
        const glm::vec2 extent = sprite.corner.y + glm::vec2(frame.extents[column]) * sprite.scale;
        const int top = pixelFrom(extent.x, rows);
        const int count = pixelFrom(extent.y, rows) - top;
        if (count <= 0) {
            continue;
        }
        const Texel* const texels = frame.column(column);
        int along =
            std::max(0, static_cast<int>((static_cast<float>(top) + 0.5F - sprite.corner.y) * texelsAPixel * 65536));
        std::uint8_t* const first = &picture.at(x, top);
        for (std::ptrdiff_t row = 0; row < count; ++row, along += step) {
            if (const Texel texel = texels[std::min(along >> 16, lastRow)]; texel != 0) {
                first[row * pitch] = shade[texel];
            }
        }
    }
}

int SpriteRenderer::entityAt(glm::ivec2 pixel, float wallDepth) const {
    int found = nothing;
    for (const ScreenSprite& sprite : sprites_) {
        const SpriteFrame& frame = *sprite.billboard.spriteFrame;
        const glm::ivec2 texel = glm::floor((glm::vec2(pixel) + 0.5F - sprite.corner) / sprite.scale);
        if (sprite.depth <= wallDepth && Area{{0, 0}, frame.size - 1}.contains(texel) &&
            frame.column(texel.x)[texel.y] != 0 && sprite.billboard.entity != nothing) {
            found = sprite.billboard.entity;
        }
    }
    return found;
}

} // namespace diorama::grid
