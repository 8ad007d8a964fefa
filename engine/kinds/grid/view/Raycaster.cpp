#include "engine/kinds/grid/view/Raycaster.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

using Fill = Stage::Fill;

constexpr float nearest = 0.02F;
constexpr float never = 1e30F;
constexpr std::ptrdiff_t shadeSize = std::tuple_size_v<Tiling>;

/// The column of a texture at `along` of the way, in the map's own direction, across one side of a block.
inline const std::uint8_t* textureColumn(const std::uint8_t* texture, float along, int side) {
    const int column = std::clamp(static_cast<int>(along * textureSide), 0, textureSide - 1);
    const bool runsBackward = side == 0 || side == 3;
    return texture + std::ptrdiff_t{runsBackward ? textureSide - 1 - column : column} * textureSide;
}

/// The side of a block that a ray meets, going along an axis.
int sideMet(glm::vec2 ray, int axis) {
    return ray[axis] < 0 ? axis : axis + 2;
}

/// Goes along a line through the stage, a cell at a time. Distances are in lengths of `along`.
struct CellWalk {
    int index;
    /// Where it came into this cell, and along which axis.
    float entry = 0;
    int axis = 0;
    glm::ivec2 step;
    glm::vec2 stride;
    glm::vec2 next;

    CellWalk(glm::vec2 from, glm::vec2 along, int width)
        : index(static_cast<int>(from.y) * width + static_cast<int>(from.x)),
          step(along.x < 0 ? -1 : 1, along.y < 0 ? -width : width), stride(1.0F / glm::max(glm::abs(along), 1e-9F)),
          next(from - glm::vec2(glm::ivec2(from))) {
        next = stride * glm::vec2(along.x < 0 ? next.x : 1 - next.x, along.y < 0 ? next.y : 1 - next.y);
    }

    float exit() const { return std::min(next.x, next.y); }

    void advance() {
        entry = exit();
        if (next.x < next.y) {
            next.x += stride.x;
            index += step.x;
            axis = 0;
        } else {
            next.y += stride.y;
            index += step.y;
            axis = 1;
        }
    }
};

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

int Shot::flickerAt(int tick) {
    constexpr std::array<int, 8> dips{0, 0, 0, 1, 2, 5, 9, 12};
    return dips[scramble(static_cast<std::uint64_t>(tick / 6)) % dips.size()];
}

void Raycaster::draw(const World& world, const Shot& shot, IndexedImage& picture) {
    shot_ = shot;
    aim(world, picture.width);
    for (int x = 0; x < picture.width; ++x) {
        cast(world, rayAt(x), columns_[x]);
    }
    for (const Slide& slide : world.slides()) {
        if (slide.isMoving()) {
            meetSlide(world, slide);
        }
    }
    for (int x = 0; x < picture.width; ++x) {
        Column& column = columns_[x];
        column.depth = std::max(column.depth, nearest);
        column.half = std::min(shot.rows / 2, static_cast<int>(0.5F * shot.focalLength / column.depth + 0.4999F));
        drawWall(column, &picture.at(x, shot.rows / 2), picture.width);
    }
    drawGround(picture);
    placeFigures();
    for (const Figure& figure : figures_) {
        drawFigure(figure, picture);
    }
}

void Raycaster::aim(const World& world, int width) {
    shot_.eye = glm::clamp(shot_.eye, glm::dvec2(0.01), glm::dvec2(wholeOf(*world.terrain().grid).size()) - 0.01);
    stage_.set(world, art_, glm::ivec2(shot_.eye));
    sky_ = &art_.sky(world.settings()["sky"].text());
    eye_ = shot_.eye - glm::dvec2(stage_.area().low);
    ahead_ = {std::cos(shot_.angle), std::sin(shot_.angle)};
    rayStep_ = glm::vec2(-ahead_.y, ahead_.x) / shot_.focalLength;
    const float middle = static_cast<float>(width - 1) / 2;
    leftRay_ = ahead_ - rayStep_ * middle;
    fogRate_ = 1 / art_.shading().viewDistance;
    if (static_cast<int>(columns_.size()) != width || bearingsFocalLength_ != shot_.focalLength) {
        columns_.resize(width);
        bearings_.resize(width);
        bearingsFocalLength_ = shot_.focalLength;
        for (int x = 0; x < width; ++x) {
            bearings_[x] = std::atan((static_cast<float>(x) - middle) / shot_.focalLength) / glm::two_pi<float>();
        }
    }
    const float turn = glm::fract(shot_.angle / glm::two_pi<float>()) + 1;
    for (int x = 0; x < width; ++x) {
        const float round = (turn + bearings_[x]) * skyRepeats;
        const float part = round - static_cast<float>(static_cast<int>(round));
        columns_[x].skyColumn = std::min(sky_->width - 1, static_cast<int>(part * static_cast<float>(sky_->width)));
    }
}

void Raycaster::cast(const World& world, glm::vec2 ray, Column& column) const {
    const Fill* const fills = stage_.fills();
    CellWalk walk(eye_, ray, stage_.width());
    do {
        column.hit = walk.index;
        if (fills[walk.index] == Fill::Door && meetsDoor(world, ray, walk.entry, walk.exit(), column)) {
            return;
        }
        do {
            walk.advance();
        } while (fills[walk.index] == Fill::Open);
    } while (fills[walk.index] == Fill::Door);
    column.depth = walk.entry;
    column.hit = walk.index;
    column.from = walk.index - (walk.axis == 0 ? walk.step.x : walk.step.y);
    column.side = sideMet(ray, walk.axis);
    const glm::vec2 point = eye_ + ray * walk.entry;
    const float along = walk.axis == 0 ? point.y : point.x;
    const std::uint8_t* const face = stage_.blocks()[walk.index].faces[column.side];
    column.texels = fills[walk.index] == Fill::Edge
                        ? nullptr
                        : textureColumn(face, along - static_cast<float>(static_cast<int>(along)), column.side);
}

bool Raycaster::meetsDoor(const World& world, glm::vec2 ray, float entry, float exit, Column& column) const {
    const Stage::Block& door = stage_.blocks()[column.hit];
    const glm::vec2 corner = stage_.placeAt(column.hit) - stage_.area().low;
    const int axis = door.runsAcross ? 1 : 0;
    const float depth = ray[axis] == 0 ? never : (corner[axis] + 0.5F - eye_[axis]) / ray[axis];
    if (depth < entry || depth > exit) {
        return false;
    }
    const float along =
        eye_[1 - axis] + ray[1 - axis] * depth - corner[1 - axis] - world.live(door.door).open.toFloat();
    if (along < 0) {
        return false;
    }
    column.depth = depth;
    column.from = column.hit;
    column.side = sideMet(ray, axis);
    column.texels = textureColumn(door.faces[0], along, column.side);
    return true;
}

void Raycaster::meetSlide(const World& world, const Slide& slide) {
    const Terrain& terrain = world.terrain();
    const glm::ivec2 start = terrain.grid->place(slide.from);
    const glm::vec2 corner =
        glm::vec2(start - stage_.area().low) + glm::vec2(sideSteps[slide.side]) * slide.progress.toFloat();
    const glm::ivec2 place = start + sideSteps[slide.side] * slide.progress.floor();
    if (!stage_.area().grown(-1).contains(place)) {
        return;
    }
    std::array<const std::uint8_t*, sideCount> faces{};
    for (int side = 0; side < sideCount; ++side) {
        faces[side] = art_.shaded(slide.faces[side] != 0 ? terrain.faces[side].nameOf(slide.faces[side])
                                                         : terrain.walls.nameOf(slide.wall))
                          .data();
    }
    for (int x = 0; x < static_cast<int>(columns_.size()); ++x) {
        const glm::vec2 ray = rayAt(x);
        const glm::vec2 safe(ray.x == 0 ? 1e-9F : ray.x, ray.y == 0 ? 1e-9F : ray.y);
        const glm::vec2 entries = glm::min((corner - eye_) / safe, (corner + 1.0F - eye_) / safe);
        const glm::vec2 exits = glm::max((corner - eye_) / safe, (corner + 1.0F - eye_) / safe);
        const int axis = entries.x > entries.y ? 0 : 1;
        const float depth = entries[axis];
        if (Column& column = columns_[x]; depth > 0 && depth < std::min(exits.x, exits.y) && depth <= column.depth) {
            const glm::ivec2 seenFrom(eye_ + ray * std::max(0.0F, depth - nearest));
            column.depth = depth;
            column.hit = stage_.indexOf(place);
            column.from = seenFrom.y * stage_.width() + seenFrom.x;
            column.side = sideMet(ray, axis);
            column.texels = textureColumn(faces[column.side], (eye_ + ray * depth - corner)[1 - axis], column.side);
        }
    }
}

// The eye is half way up, so the two halves of a column mirror each other and share their arithmetic.
void Raycaster::drawWall(const Column& column, std::uint8_t* horizon, std::ptrdiff_t pitch) const {
    std::uint8_t* up = horizon;
    std::uint8_t* down = horizon - pitch;
    if (column.texels == nullptr) {
        const bool isOutdoors = stage_.grounds()[column.from].ceiling == nullptr;
        for (int row = 0; row < column.half; ++row) {
            *(up -= pitch) = isOutdoors ? skyRow(row)[column.skyColumn] : Palette::black;
            *(down += pitch) = Palette::black;
        }
        return;
    }
    const int shade = shadeOf(column.from, fogAt(column.depth) + column.side % 2 * sideShade);
    const std::uint8_t* const middle = column.texels + shade * shadeSize + textureSide / 2;
    const auto step = static_cast<std::ptrdiff_t>(column.depth / shot_.focalLength * (textureSide << 16));
    // Rounding must not carry the last row past the texture's end.
    std::ptrdiff_t along = std::min(step / 2, (textureSide << 15) - 1 - step * (column.half - 1));
#pragma GCC unroll 4
    for (int left = column.half; left > 0; --left, along += step) {
        const std::uint8_t upper = middle[~(along >> 16)];
        const std::uint8_t lower = middle[along >> 16];
        *(up -= pitch) = upper;
        *(down += pitch) = lower;
    }
}

const std::uint8_t* Raycaster::skyRow(int row) const {
    const float height = (static_cast<float>(row) + 0.5F) / shot_.focalLength / skyHeight;
    return &sky_->at(0, std::max(0, static_cast<int>((1 - height) * static_cast<float>(sky_->height))));
}

// The ground shows outside the walls' outline. Following that outline gives each row's spans, and draws no pixel twice.
void Raycaster::drawGround(IndexedImage& picture) {
    const int halfRows = shot_.rows / 2;
    spanStarts_.resize(halfRows);
    int covered = halfRows;
    for (int x = 0; x <= picture.width; ++x) {
        const int half = x < picture.width ? columns_[x].half : halfRows;
        for (; covered > half; --covered) {
            spanStarts_[covered - 1] = x;
        }
        for (; covered < half; ++covered) {
            drawSpan(picture, covered, spanStarts_[covered], x);
        }
    }
}

void Raycaster::drawSpan(IndexedImage& picture, int row, int left, int right) const {
    const float depth = 0.5F * shot_.focalLength / (static_cast<float>(row) + 0.5F);
    const glm::vec2 start = glm::max(eye_ + rayAt(left) * depth, 0.0F);
    const glm::vec2 step = rayStep_ * depth;
    CellWalk walk(start, step, stage_.width());
    std::uint64_t at = packed(start);
    const std::uint64_t stride = packed(step);
    const int fog = fogAt(depth);
    const Column* const columns = columns_.data();
    std::uint8_t* const floorRow = &picture.at(0, shot_.rows / 2 + row);
    std::uint8_t* const ceilingRow = &picture.at(0, shot_.rows / 2 - 1 - row);
    const auto length = static_cast<float>(right - left - 1);
    for (std::ptrdiff_t x = left; x < right; walk.advance()) {
        const std::ptrdiff_t end = left + static_cast<int>(std::min(walk.exit(), length)) + 1;
        const std::ptrdiff_t shade = shadeOf(walk.index, fog) * shadeSize;
        const std::uint8_t* const floor = stage_.grounds()[walk.index].floor + shade;
        if (const std::uint8_t* ceiling = stage_.grounds()[walk.index].ceiling) {
            for (ceiling += shade; x < end; ++x, at += stride) {
                floorRow[x] = floor[texelAt(at)];
                ceilingRow[x] = ceiling[texelAt(at)];
            }
        } else {
            for (const std::uint8_t* const sky = skyRow(row); x < end; ++x, at += stride) {
                floorRow[x] = floor[texelAt(at)];
                ceilingRow[x] = sky[columns[x].skyColumn];
            }
        }
    }
}

Raycaster::Sighting Raycaster::sightingAt(glm::ivec2 pixel) const {
    using Part = Sighting::Part;
    const Column& column = columns_[pixel.x];
    const float rise = (static_cast<float>(shot_.rows) / 2 - static_cast<float>(pixel.y) - 0.5F) / shot_.focalLength;
    const float depth = std::min(column.depth, 0.5F / std::abs(rise));
    const glm::vec3 ray(rayAt(pixel.x).x, rise, rayAt(pixel.x).y);
    Sighting seen{Part::Nothing, stage_.placeAt(column.hit), column.side,
                  glm::vec3(shot_.eye.x, 0.5, shot_.eye.y) + ray * depth, glm::normalize(ray)};
    if (depth < column.depth) {
        seen.part = rise < 0 ? Part::Floor : Part::Ceiling;
        seen.place = glm::ivec2(eye_ + rayAt(pixel.x) * depth) + stage_.area().low;
    } else if (column.texels != nullptr) {
        seen.part = stage_.fills()[column.hit] == Fill::Door ? Part::Door : Part::Wall;
    }
    return seen;
}

} // namespace diorama::grid
