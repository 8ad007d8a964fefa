#include "engine/kinds/grid/view/raycaster/Raycaster.h"

namespace diorama::grid {
namespace {

Projection projectionOf(const GridScene& scene, glm::dvec2 eye, glm::ivec2 cellsCorner, int width, float viewDistance) {
    const glm::vec2 ahead(std::cos(scene.angle), std::sin(scene.angle));
    const glm::vec2 rayStep = glm::vec2(-ahead.y, ahead.x) / scene.focalLength;
    const float middle = static_cast<float>(width - 1) / 2;
    return {.eye = eye,
            .localEye = eye - glm::dvec2(cellsCorner),
            .ahead = ahead,
            .leftRay = ahead - rayStep * middle,
            .rayStep = rayStep,
            .angle = scene.angle,
            .rows = scene.rows,
            .focalLength = scene.focalLength,
            .flicker = scene.flicker,
            .flash = scene.flash,
            .fogRate = 1 / viewDistance};
}

} // namespace

void Raycaster::draw(const World& world, const GridScene& scene, IndexedImage& picture) {
    const glm::dvec2 mapSize = wholeOf(*world.terrain().grid).size();
    const glm::dvec2 eye = glm::clamp(scene.eye, glm::dvec2(0.01), mapSize - 0.01);
    cells_.update(world, art_, glm::ivec2(eye));
    view_ = projectionOf(scene, eye, cells_.area().low, picture.width, art_.shading().viewDistance);
    columns_.resize(picture.width);
    castWalls(world, cells_, view_, art_, columns_);
    surfaces_.draw(cells_, view_, columns_, art_.sky(world.settings()["sky"].text()), picture);
    sprites_.draw(scene.billboards, cells_, view_, columns_, art_.colormap(), picture);
}

int Raycaster::shadeAtEye() const {
    return view_.shadeOf(cells_.grounds()[cells_.indexOf(glm::ivec2(view_.eye))], view_.fogAt(0));
}

Raycaster::PixelHit Raycaster::hitAt(glm::ivec2 pixel) const {
    using Part = PixelHit::Part;
    const WallColumn& column = columns_[pixel.x];
    const float rise = (static_cast<float>(view_.rows) / 2 - static_cast<float>(pixel.y) - 0.5F) / view_.focalLength;
    const float depth = std::min(column.depth, 0.5F / std::abs(rise));
    const glm::vec3 ray(view_.rayAt(pixel.x).x, rise, view_.rayAt(pixel.x).y);
    PixelHit seen{Part::Nothing, cells_.placeAt(column.hit), column.side,
                  glm::vec3(view_.eye.x, 0.5, view_.eye.y) + ray * depth, glm::normalize(ray)};
    if (depth < column.depth) {
        seen.part = rise < 0 ? Part::Floor : Part::Ceiling;
        seen.place = glm::ivec2(view_.localEye + view_.rayAt(pixel.x) * depth) + cells_.area().low;
    } else if (column.texels != nullptr) {
        seen.part = cells_.fills()[column.hit] == RenderCells::Fill::Door ? Part::Door : Part::Wall;
    }
    return seen;
}

} // namespace diorama::grid
