#include "engine/kinds/grid/view/raycaster/SpriteRenderer.h"

#include "engine/kinds/grid/view/raycaster/FaceRenderer.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr float nearestSprite = 0.25F;

} // namespace

void SpriteRenderer::draw(std::span<const Billboard> billboards, const RenderCells& cells, const LightMap& light,
                          TintedColormaps& colormaps, const Projection& view, const Columns& columns,
                          IndexedImage& picture) {
    project(billboards, cells.area(), view, picture.width);
    maskEnds_.resize(picture.width);
    for (int x = 0; x < picture.width; ++x) {
        maskEnds_[x] = columns.starts[x + 1].mask;
    }
    for (const ScreenSprite& sprite : sprites_) {
        const Luxel& luxel = light.at(glm::min(glm::vec2(sprite.billboard.position - glm::dvec2(cells.area().low)),
                                               glm::vec2(cells.area().size()) - 0.01F));
        const std::uint8_t* const colours =
            sprite.billboard.isBright ? colormaps.inFog(0)[0]
                                      : colormaps.inFog(view.fogAt(sprite.depth))[luxel.shade + view.dips[luxel.wave]];
        drawSprite(sprite, colours, cells, view, columns, picture);
    }
    for (int x = 0; x < picture.width && !columns.masks.empty(); ++x) {
        drawMasksBehind(x, 0, columns, picture);
    }
}

void SpriteRenderer::drawMasksBehind(int x, float depth, const Columns& columns, IndexedImage& picture) {
    for (int& end = maskEnds_[x]; end > columns.starts[x].mask && columns.masks[end - 1].depth > depth; --end) {
        drawMask(columns.masks[end - 1], picture);
    }
}

void SpriteRenderer::project(std::span<const Billboard> billboards, const Area& visible, const Projection& view,
                             int width) {
    sprites_.clear();
    for (const Billboard& billboard : billboards) {
        const glm::vec2 offset = billboard.position - view.eye;
        const float depth = glm::dot(offset, view.ahead);
        if (billboard.spriteFrame == nullptr || depth < nearestSprite ||
            !visible.contains(glm::floor(billboard.position))) {
            continue;
        }
        const float cell = view.focalLength / billboard.shownDepth(depth);
        const glm::vec2 size = glm::vec2(billboard.spriteFrame->size) * cell / float{textureSide};
        const float aside = glm::dot(offset, {-view.ahead.y, view.ahead.x}) * view.focalLength / depth;
        const glm::vec2 foot(static_cast<float>(width) / 2 + aside, view.rowOf(billboard.height, cell));
        sprites_.push_back(
            {billboard, sprites_.size(), depth, foot - glm::vec2(size.x / 2, size.y), cell / textureSide});
    }
    std::sort(sprites_.begin(), sprites_.end(), [](const ScreenSprite& a, const ScreenSprite& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.order < b.order;
    });
}

void SpriteRenderer::drawSprite(const ScreenSprite& sprite, const std::uint8_t* colours, const RenderCells& cells,
                                const Projection& view, const Columns& columns, IndexedImage& picture) {
    const SpriteFrame& frame = *sprite.billboard.spriteFrame;
    const float texelsAPixel = 1 / sprite.scale;
    const float wallScale = view.focalLength / sprite.depth;
    Face part{.colours = colours,
              .step = static_cast<std::uint32_t>(texelsAPixel * 65536),
              .lastTexel = static_cast<std::int16_t>(frame.size.y - 1),
              .shift = 16};
    const auto drawRows = [&](int top, int bottom) {
        if (top < bottom) {
            part.top = static_cast<std::int16_t>(top);
            part.bottom = static_cast<std::int16_t>(bottom);
            part.along = static_cast<std::uint32_t>(
                std::max(0.0F, (static_cast<float>(top) + 0.5F - sprite.corner.y) * texelsAPixel * 65536));
            drawMask(part, picture);
        }
    };
    const int right = pixelFrom(sprite.corner.x + static_cast<float>(frame.size.x) * sprite.scale, 0, picture.width);
    for (int x = pixelFrom(sprite.corner.x, 0, picture.width); x < right; ++x) {
        if (columns.starts[x].furthest < sprite.depth) {
            continue;
        }
        const int column = std::clamp(static_cast<int>((static_cast<float>(x) + 0.5F - sprite.corner.x) * texelsAPixel),
                                      0, frame.size.x - 1);
        const glm::vec2 extent = sprite.corner.y + glm::vec2(frame.extents[column]) * sprite.scale;
        const int bottom = pixelFrom(extent.y, 0, view.rows);
        int from = pixelFrom(extent.x, 0, view.rows);
        part.x = static_cast<std::int16_t>(x);
        part.texels = frame.column(column);
        drawMasksBehind(x, sprite.depth, columns, picture);
        // A face hides the sprite wholly or not at all, and a plane does from the row at which it is as deep.
        const Strip* strip = columns.stripsOf(x).data();
        for (int top = 0; top < bottom; top = strip++->bottom) {
            if (strip->bottom <= from) {
                continue;
            }
            int firstHidden = top;
            int endHidden = strip->bottom;
            if (strip->plane == RenderCells::noPlane) {
                endHidden = strip->depth < sprite.depth ? endHidden : top;
            } else if (const float height = cells.heightOf(strip->plane); height < view.eyeHeight) {
                firstHidden = pixelFrom(view.rowOf(height, wallScale), top, endHidden);
            } else {
                endHidden =
                    height == sprite.billboard.ceiling ? top : pixelFrom(view.rowOf(height, wallScale), top, endHidden);
            }
            if (firstHidden < endHidden) {
                drawRows(from, std::min(firstHidden, bottom));
                from = std::max(from, endHidden);
            }
        }
        drawRows(from, bottom);
    }
}

int SpriteRenderer::entityAt(glm::ivec2 pixel, float depth) const {
    int found = nothing;
    for (const ScreenSprite& sprite : sprites_) {
        if (sprite.depth > depth || static_cast<float>(pixel.x + 1) < sprite.corner.x) {
            continue;
        }
        const SpriteFrame& frame = *sprite.billboard.spriteFrame;
        const glm::ivec2 texel = glm::floor((glm::vec2(pixel) + 0.5F - sprite.corner) / sprite.scale);
        if (Area{{0, 0}, frame.size - 1}.contains(texel) && frame.column(texel.x)[texel.y] != 0 &&
            sprite.billboard.entity != nothing) {
            found = sprite.billboard.entity;
        }
    }
    return found;
}

} // namespace diorama::grid
