#include "engine/kinds/grid/view/raycaster/Raycaster.h"

#include "engine/core/Ticks.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/raycaster/ColumnCaster.h"
#include "engine/kinds/grid/view/raycaster/FaceRenderer.h"
#include "engine/kinds/grid/view/raycaster/RenderCellsBuilder.h"

#include <algorithm>
#include <cmath>

namespace diorama::grid {
namespace {

/// In the air of its cell, or else on top of that.
float eyeHeightIn(const RenderCells& cells, glm::ivec2 place, float wanted) {
    constexpr float margin = 0.06F;
    const RenderCells::Shape& shape = cells[cells.indexOf(place)];
    if (shape.top != RenderCells::noPlane && wanted > cells.heightOf(shape.top)) {
        return wanted;
    }
    return std::max(cells.heightOf(shape.floor) + margin, std::min(wanted, cells.heightOf(shape.ceiling) - margin));
}

Projection projectionOf(const GridScene& scene, glm::dvec2 eye, const RenderCells& cells, int width,
                        float viewDistance) {
    const glm::vec2 ahead(std::cos(scene.angle), std::sin(scene.angle));
    const glm::vec2 rayStep = glm::vec2(-ahead.y, ahead.x) / scene.focalLength;
    const float middle = static_cast<float>(width - 1) / 2;
    return {.eye = eye,
            .localEye = eye - glm::dvec2(cells.area().low),
            .eyeHeight = eyeHeightIn(cells, eye, scene.eyeHeight),
            .ahead = ahead,
            .leftRay = ahead - rayStep * middle,
            .rayStep = rayStep,
            .horizon = std::round(static_cast<float>(scene.rows) / 2 + scene.pitch * scene.focalLength),
            .angle = scene.angle,
            .rows = scene.rows,
            .focalLength = scene.focalLength,
            .flash = scene.flash,
            .fogRate = 1 / viewDistance,
            .dips = dipsAt(scene.tick, scene.flicker)};
}

} // namespace

void Raycaster::draw(const World& world, GridScene scene, IndexedImage& picture) {
    const glm::dvec2 mapSize = wholeOf(*world.terrain().grid).size();
    const glm::dvec2 eye = glm::clamp(scene.eye, glm::dvec2(0.01), mapSize - 0.01);
    const float viewDistance = viewDistanceOf(world, art_.shading());
    const Colour fog = Colour::parse(world.settings()["fog"].text()).value_or(Colour());
    TintedColormaps& colormaps = art_.colormaps();
    if (cells_.follow(world, art_, glm::ivec2(eye), static_cast<int>(viewDistance))) {
        RenderCellsBuilder(cells_, world, art_).build();
    }
    cells_.animate(world, art_, static_cast<double>(scene.tick) / ticksPerSecond, scene.showsWaiting);
    light_.update(world, cells_, colormaps);
    colormaps.begin(fog);
    view_ = projectionOf(scene, eye, cells_, picture.width, viewDistance);
    castColumns(world, cells_, light_, view_, art_, picture.width, columns_);
    const IndexedImage& sky = art_.sky(world.settings()["sky"].text());
    // From a tower one sees past the map, where a black band under the sky would look like a hole.
    const std::uint8_t beyond = world.isFlat() || fog != Colour::rgb(0) ? art_.entry(fog) : sky.at(0, sky.height - 1);
    const int skyRepeats = world.settings()["sky_repeats"].integer();
    planes_.draw(cells_, light_, colormaps, view_, columns_, {sky, skyRepeats, beyond}, picture);
    drawFaces(columns_.faces(), picture);
    if (scene.showsEntities) {
        addEntities(scene, world, art_, [&](glm::dvec2 position, float reach) { return mayShow(position, reach); });
    }
    sprites_.draw(scene.billboards, cells_, light_, colormaps, view_, columns_, picture);
}

bool Raycaster::mayShow(glm::dvec2 position, float reach) const {
    const glm::vec2 offset = position - view_.eye;
    const float depth = std::max(0.01F, glm::dot(offset, view_.ahead));
    const float aside = glm::dot(offset, {-view_.ahead.y, view_.ahead.x});
    const float scale = view_.focalLength / depth;
    const int width = static_cast<int>(columns_.starts.size()) - 1;
    const auto startAt = [&](float across) {
        return columns_.starts.begin() + pixelFrom(static_cast<float>(width) / 2 + across * scale, 0, width);
    };
    return std::any_of(startAt(aside - reach), startAt(aside + reach),
                       [&](const Columns::Start& column) { return column.furthest >= depth - reach; });
}

// Never as dark as its surroundings, so that the player can tell what it is.
const std::uint8_t* Raycaster::coloursInHand() const {
    const Luxel& luxel = light_.at(view_.localEye);
    const int darkness = luxel.shade % TintedColormaps::darknesses;
    const int shown = std::clamp(darkness + view_.dips[luxel.wave] + view_.fogAt(0), 0, Colormap::shades - 1) * 2 / 3;
    return art_.colormaps().inFog(0)[luxel.shade - darkness + shown];
}

Raycaster::PixelHit Raycaster::hitAt(glm::ivec2 pixel, bool findsSprites) const {
    const auto covers = [&](const Face& face) {
        return face.x == pixel.x && face.top <= pixel.y && pixel.y < face.bottom;
    };
    const std::span<const Strip> strips = columns_.stripsOf(pixel.x);
    const Strip& strip =
        *std::find_if(strips.begin(), strips.end(), [&](const Strip& each) { return each.bottom > pixel.y; });
    const glm::vec3 ray(view_.rayAt(pixel.x).x, view_.slopeOf(pixel.y), view_.rayAt(pixel.x).y);
    PixelHit seen;
    float depth = 1 / view_.fogRate;
    const auto take = [&](const Face& face) {
        seen = {face.part, cells_.placeAt(face.cell), face.side};
        depth = face.depth;
    };
    if (strip.plane == RenderCells::noPlane) {
        const std::span<const Face> faces = columns_.faces();
        const auto first =
            std::partition_point(faces.begin(), faces.end(), [&](const Face& face) { return face.x < pixel.x; });
        take(*std::find_if(first, faces.end(), covers));
    } else if (strip.plane > RenderCells::beyond) {
        const RenderCells::Plane& plane = cells_.planes()[strip.plane];
        depth = (plane.height - view_.eyeHeight) / ray.y;
        seen.part = plane.isAloft ? Part::Top : (ray.y < 0 ? Part::Floor : Part::Ceiling);
        seen.place = glm::ivec2(view_.localEye + view_.rayAt(pixel.x) * depth) + cells_.area().low;
    }
    // A pane is picked by its gaps too, but it does not keep what stands behind them from being picked.
    float spriteDepth = depth;
    int decal = nothing;
    for (int number = columns_.starts[pixel.x + 1].mask - 1; number >= columns_.starts[pixel.x].mask; --number) {
        const Face& mask = columns_.masks[number];
        if (!covers(mask)) {
            continue;
        }
        const std::uint32_t row =
            (mask.along + mask.step * static_cast<std::uint32_t>(pixel.y - mask.top)) >> mask.shift;
        if (mask.texels[std::min<std::uint32_t>(row, mask.lastTexel)] != 0) {
            spriteDepth = mask.depth;
            decal = mask.entity;
        }
        if (mask.entity == nothing) {
            take(mask);
        }
    }
    const int sprite = findsSprites ? sprites_.entityAt(pixel, spriteDepth) : nothing;
    seen.entity = sprite != nothing ? sprite : decal;
    seen.point = glm::vec3(view_.eye.x, view_.eyeHeight, view_.eye.y) + ray * depth;
    seen.along = glm::normalize(ray);
    return seen;
}

} // namespace diorama::grid
