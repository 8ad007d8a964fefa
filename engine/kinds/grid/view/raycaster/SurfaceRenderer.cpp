#include "engine/kinds/grid/view/raycaster/SurfaceRenderer.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid {
namespace {

constexpr std::ptrdiff_t shadeSize = std::tuple_size_v<TileTexture>;

/// The fractions of x and y in the two halves of one number, so that one addition steps both.
std::uint64_t packed(glm::vec2 point) {
    const auto fraction = [](float value) {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * 4294967296.0F));
    };
    return std::uint64_t{fraction(point.x)} << 32 | fraction(point.y);
}

/// The multiplication brings the top six bits of each half side by side.
std::size_t texelAt(std::uint64_t packedPoint) {
    static_assert(textureSide == 64);
    return static_cast<std::size_t>((packedPoint & 0xFC000000FC000000) * 0x4000001 >> 52);
}

} // namespace

void SurfaceRenderer::draw(const RenderCells& cells, const Projection& view, std::span<const WallColumn> columns,
                           const IndexedImage& sky, IndexedImage& picture) {
    view_ = view;
    grounds_ = cells.grounds();
    groundsWidth_ = cells.width();
    sky_ = &sky;
    aimAtSky(picture.width);
    for (int x = 0; x < picture.width; ++x) {
        drawWall(columns[x], x, picture);
    }
    drawGround(columns, picture);
}

void SurfaceRenderer::aimAtSky(int width) {
    if (static_cast<int>(bearings_.size()) != width || bearingsFocalLength_ != view_.focalLength) {
        const float middle = static_cast<float>(width - 1) / 2;
        skyColumns_.resize(width);
        bearings_.resize(width);
        bearingsFocalLength_ = view_.focalLength;
        for (int x = 0; x < width; ++x) {
            bearings_[x] = std::atan((static_cast<float>(x) - middle) / view_.focalLength) / glm::two_pi<float>();
        }
    }
    const float turn = glm::fract(view_.angle / glm::two_pi<float>()) + 1;
    for (int x = 0; x < width; ++x) {
        const float round = (turn + bearings_[x]) * skyRepeats;
        const float part = round - static_cast<float>(static_cast<int>(round));
        skyColumns_[x] = std::min(sky_->width - 1, static_cast<int>(part * static_cast<float>(sky_->width)));
    }
}

// The eye is half way up, so the two halves of a column mirror each other and share their arithmetic.
void SurfaceRenderer::drawWall(const WallColumn& column, int x, IndexedImage& picture) const {
    const std::ptrdiff_t pitch = picture.width;
    std::uint8_t* const horizon = &picture.at(x, view_.rows / 2);
    std::uint8_t* up = horizon;
    std::uint8_t* down = horizon - pitch;
    if (column.texels == nullptr) {
        const bool isOutdoors = grounds_[column.from].ceiling == nullptr;
        for (int row = 0; row < column.half; ++row) {
            up -= pitch;
            down += pitch;
            *up = isOutdoors ? skyRow(row)[skyColumns_[x]] : Palette::black;
            *down = Palette::black;
        }
        return;
    }
    const int shade = view_.shadeOf(grounds_[column.from], view_.fogAt(column.depth) + column.side % 2 * sideShade);
    const std::uint8_t* const middle = column.texels + shade * shadeSize + textureSide / 2;
    const auto step = static_cast<std::ptrdiff_t>(column.depth / view_.focalLength * (textureSide << 16));
    // Rounding must not carry the last row past the texture's end.
    std::ptrdiff_t along = std::min(step / 2, (textureSide << 15) - 1 - step * (column.half - 1));
#pragma GCC unroll 4
    for (int left = column.half; left > 0; --left, along += step) {
        const std::uint8_t upper = middle[~(along >> 16)];
        const std::uint8_t lower = middle[along >> 16];
        up -= pitch;
        down += pitch;
        *up = upper;
        *down = lower;
    }
}

const std::uint8_t* SurfaceRenderer::skyRow(int row) const {
    const float height = (static_cast<float>(row) + 0.5F) / view_.focalLength / skyHeight;
    return &sky_->at(0, std::max(0, static_cast<int>((1 - height) * static_cast<float>(sky_->height))));
}

// The ground shows outside the walls' outline. Following that outline gives each row's spans, and draws no pixel twice.
void SurfaceRenderer::drawGround(std::span<const WallColumn> columns, IndexedImage& picture) {
    const int halfRows = view_.rows / 2;
    spanStarts_.resize(halfRows);
    int covered = halfRows;
    for (int x = 0; x <= picture.width; ++x) {
        const int half = x < picture.width ? columns[x].half : halfRows;
        for (; covered > half; --covered) {
            spanStarts_[covered - 1] = x;
        }
        for (; covered < half; ++covered) {
            drawSpan(picture, covered, spanStarts_[covered], x);
        }
    }
}

void SurfaceRenderer::drawSpan(IndexedImage& picture, int row, int left, int right) const {
    const float depth = 0.5F * view_.focalLength / (static_cast<float>(row) + 0.5F);
    const glm::vec2 start = glm::max(view_.localEye + view_.rayAt(left) * depth, 0.0F);
    const glm::vec2 step = view_.rayStep * depth;
    CellWalk walk(start, step, groundsWidth_);
    std::uint64_t at = packed(start);
    const std::uint64_t stride = packed(step);
    const int fog = view_.fogAt(depth);
    const int* const skyColumns = skyColumns_.data();
    std::uint8_t* const floorRow = &picture.at(0, view_.rows / 2 + row);
    std::uint8_t* const ceilingRow = &picture.at(0, view_.rows / 2 - 1 - row);
    const auto length = static_cast<float>(right - left - 1);
    for (std::ptrdiff_t x = left; x < right; walk.advance()) {
        const std::ptrdiff_t end = left + static_cast<int>(std::min(walk.exit(), length)) + 1;
        const std::ptrdiff_t shade = view_.shadeOf(grounds_[walk.index], fog) * shadeSize;
        const std::uint8_t* const floor = grounds_[walk.index].floor + shade;
        if (const std::uint8_t* ceiling = grounds_[walk.index].ceiling) {
            for (ceiling += shade; x < end; ++x, at += stride) {
                floorRow[x] = floor[texelAt(at)];
                ceilingRow[x] = ceiling[texelAt(at)];
            }
        } else {
            for (const std::uint8_t* const sky = skyRow(row); x < end; ++x, at += stride) {
                floorRow[x] = floor[texelAt(at)];
                ceilingRow[x] = sky[skyColumns[x]];
            }
        }
    }
}

} // namespace diorama::grid
