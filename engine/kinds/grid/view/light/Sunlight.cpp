#include "engine/kinds/grid/view/light/Sunlight.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"

#include <cmath>

namespace diorama::grid {

void Sunlight::update(const Properties& settings, const RenderCells& cells) {
    strength_ = settings["sun"].integer();
    faceStrengths_ = {};
    if (strength_ == 0) {
        return;
    }
    const float bearing = glm::radians(settings["sun_angle"].real());
    toward_ = {std::cos(bearing), std::sin(bearing)};
    slope_ = std::tan(glm::radians(settings["sun_height"].real()));
    shadows_.assign(2 * cells.count(), {});
    for (int side = 0; side < sideCount; ++side) {
        const glm::vec2 outward = sideSteps[side];
        const float facing = glm::dot(outward, toward_);
        if (facing < 0.01F) {
            continue;
        }
        faceStrengths_[side] = static_cast<int>(std::lround(static_cast<float>(strength_) * (0.6F + 0.4F * facing)));
        const glm::vec2 along(side % 2, 1 - side % 2);
        for (int index = 0; index < static_cast<int>(cells.count()); ++index) {
            if (cells[index].fill == RenderCells::Fill::Edge ||
                cells.summitOf(index) <= cells.summitOf(index + cells.stepTo(side))) {
                continue;
            }
            const glm::vec2 middle = glm::vec2(index % cells.width(), index / cells.width()) + 0.5F + outward * 0.51F;
            for (int sample = 0; sample < shadowSamples; ++sample) {
                const float aside = (static_cast<float>(sample) / (shadowSamples - 1) - 0.5F) * 0.98F;
                shadows_[2 * index + side % 2][sample] = shadowTopAt(cells, middle + along * aside);
            }
        }
    }
}

float Sunlight::shadowTopAt(const RenderCells& cells, glm::vec2 point) const {
    CellWalk walk(point, toward_, cells.width());
    float top = cells.summitOf(walk.index) - 1;
    while (cells[walk.index].fill != RenderCells::Fill::Edge && cells.highest() - slope_ * walk.entry > top) {
        top = std::max(top, cells.summitOf(walk.index) - slope_ * walk.entry);
        walk.advance();
    }
    return top;
}

bool Sunlight::reachesFloor(const RenderCells& cells, glm::vec2 point) const {
    CellWalk walk(point, toward_, cells.width());
    const float floor = cells.heightOf(cells[walk.index].floor);
    float ceiling = cells.heightOf(cells[walk.index].ceiling);
    while (floor + slope_ * walk.exit() <= ceiling) {
        walk.advance();
        const RenderCells::Shape& shape = cells[walk.index];
        const float height = floor + slope_ * walk.entry;
        const bool isOutdoors = ceiling == RenderCells::skyHeight;
        if (shape.fill == RenderCells::Fill::Edge || (isOutdoors && height > cells.highest())) {
            return isOutdoors;
        }
        if (isOutdoors && height >= cells.summitOf(walk.index)) {
            continue;
        }
        ceiling = cells.heightOf(shape.ceiling);
        if (shape.fill != RenderCells::Fill::Open || height < cells.heightOf(shape.floor) || height > ceiling) {
            return false;
        }
    }
    return false;
}

} // namespace diorama::grid
