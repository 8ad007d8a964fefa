// How a `Raycaster` draws billboards.
#include "engine/kinds/grid/view/Raycaster.h"

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

constexpr float nearestSprite = 0.25F;

/// The first pixel whose middle is at or past a coordinate, kept from 0 to `count`.
int pixelFrom(float coordinate, int count) {
    return static_cast<int>(std::clamp(coordinate + 0.4999F, 0.0F, static_cast<float>(count)));
}

} // namespace

void Raycaster::placeFigures() {
    figures_.clear();
    const glm::vec2 middle = glm::vec2(columns_.size(), shot_.rows) / 2.0F;
    for (const Billboard& billboard : shot_.billboards) {
        const glm::vec2 offset = billboard.position - shot_.eye;
        const float depth = glm::dot(offset, ahead_);
        if (billboard.cutout == nullptr || depth < nearestSprite ||
            !stage_.area().contains(glm::floor(billboard.position))) {
            continue;
        }
        const float cell = shot_.focalLength / depth;
        const glm::vec2 size = glm::vec2(billboard.cutout->size) * cell / float{textureSide};
        const glm::vec2 foot =
            middle + glm::vec2(glm::dot(offset, {-ahead_.y, ahead_.x}), 0.5F - billboard.lift) * cell;
        figures_.push_back({&billboard, depth, foot - glm::vec2(size.x / 2, size.y), cell / textureSide});
    }
    std::sort(figures_.begin(), figures_.end(), [](const Figure& a, const Figure& b) {
        return a.depth != b.depth ? a.depth > b.depth : a.billboard < b.billboard;
    });
}

void Raycaster::drawFigure(const Figure& figure, IndexedImage& picture) const {
    const Cutout& cutout = *figure.billboard->cutout;
    const int cell = stage_.indexOf(glm::floor(figure.billboard->position));
    const std::uint8_t* const shade =
        art_.colormap().shade(figure.billboard->isBright ? 0 : shadeOf(cell, fogAt(figure.depth)));
    const float texelsAPixel = 1 / figure.scale;
    const auto step = static_cast<int>(texelsAPixel * 65536);
    const std::ptrdiff_t pitch = picture.width;
    const int lastRow = cutout.size.y - 1;
    const int right = pixelFrom(figure.corner.x + static_cast<float>(cutout.size.x) * figure.scale, picture.width);
    for (int x = pixelFrom(figure.corner.x, picture.width); x < right; ++x) {
        if (columns_[x].depth < figure.depth) {
            continue;
        }
        const int column = std::min(cutout.size.x - 1,
                                    static_cast<int>((static_cast<float>(x) + 0.5F - figure.corner.x) * texelsAPixel));
        const glm::vec2 extent = figure.corner.y + glm::vec2(cutout.extents[column]) * figure.scale;
        const int top = pixelFrom(extent.x, shot_.rows);
        const int count = pixelFrom(extent.y, shot_.rows) - top;
        if (count <= 0) {
            continue;
        }
        const Texel* const texels = cutout.column(column);
        int along =
            std::max(0, static_cast<int>((static_cast<float>(top) + 0.5F - figure.corner.y) * texelsAPixel * 65536));
        std::uint8_t* const first = &picture.at(x, top);
        for (std::ptrdiff_t row = 0; row < count; ++row, along += step) {
            if (const Texel texel = texels[std::min(along >> 16, lastRow)]; texel != 0) {
                first[row * pitch] = shade[texel];
            }
        }
    }
}

int Raycaster::thingAt(glm::ivec2 pixel) const {
    int found = nothing;
    for (const Figure& figure : figures_) {
        const Cutout& cutout = *figure.billboard->cutout;
        const glm::ivec2 texel = glm::floor((glm::vec2(pixel) + 0.5F - figure.corner) / figure.scale);
        if (figure.depth <= columns_[pixel.x].depth && Area{{0, 0}, cutout.size - 1}.contains(texel) &&
            cutout.column(texel.x)[texel.y] != 0 && figure.billboard->thing != nothing) {
            found = figure.billboard->thing;
        }
    }
    return found;
}

} // namespace diorama::grid
