#include "engine/kinds/grid/editor/views/PlanPen.h"

namespace diorama::grid {
namespace {

using namespace plan;

Region shiftedBy(const Region& cells, int offset) {
    std::vector<CellRun> runs = cells.runs();
    for (CellRun& run : runs) {
        run.first += offset;
    }
    return Region(std::move(runs));
}

} // namespace

void PlanPen::drawRegion(const Region& cells, const SquareGrid& grid, Colour colour, int wash) {
    if (cells.empty()) {
        return;
    }
    const Region part = cells.intersected(cellsIn(camera.visible().grown(1), grid));
    const auto forEachStrip = [&](const Region& region, const auto& visit) {
        std::size_t strips = 0;
        forEachRowPart(region, grid, [&](glm::ivec2 place, int count) {
            ++strips;
            if (strips <= mostMarks) {
                visit(glm::round(camera.pixelOf(place)), glm::round(camera.pixelOf(place + glm::ivec2(count, 1))));
            }
        });
    };
    const float width = std::round(1.5F * unit);
    forEachStrip(part, [&](glm::vec2 low, glm::vec2 high) {
        if (high.y > low.y) {
            sketch.rectangle(low, high - low, withAlpha(colour, wash));
            sketch.rectangle(low, {width, high.y - low.y}, colour);
            sketch.rectangle({high.x - width, low.y}, {width, high.y - low.y}, colour);
        }
    });
    forEachStrip(part.without(shiftedBy(part, grid.width())),
                 [&](glm::vec2 low, glm::vec2 high) { sketch.rectangle(low, {high.x - low.x, width}, colour); });
    forEachStrip(part.without(shiftedBy(part, -grid.width())), [&](glm::vec2 low, glm::vec2 high) {
        sketch.rectangle({low.x, high.y - width}, {high.x - low.x, width}, colour);
    });
}

void PlanPen::drawBox(const Area& cells, Colour colour) {
    const glm::vec2 low = camera.pixelOf(cells.low) + unit;
    const glm::vec2 high = camera.pixelOf(cells.high + 1) - unit;
    const std::array corners{low, glm::vec2(high.x, low.y), high, glm::vec2(low.x, high.y)};
    sketch.rectangle(low, high - low, withAlpha(colour, 36));
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        sketch.line(corners[corner], corners[(corner + 1) % corners.size()], unit, colour);
    }
}

void PlanPen::drawFacing(glm::vec2 at, glm::vec2 ahead, float radius, Colour colour) {
    const glm::vec2 side = glm::vec2(-ahead.y, ahead.x) * radius * 0.5F;
    sketch.polygon(
        std::array{at + ahead * radius * 1.6F, at + ahead * radius * 0.85F + side, at + ahead * radius * 0.85F - side},
        colour);
}

void PlanPen::drawArrow(glm::vec2 from, glm::vec2 to, Colour colour) {
    if (glm::distance(from, to) > 10 * unit) {
        sketch.line(from, to - glm::normalize(to - from) * 7.0F * unit, 3.5F * unit, withAlpha(ink, colour.a / 2));
        sketch.arrow(from, to, 1.75F * unit, colour);
    }
}

void PlanPen::drawDashedArrow(glm::vec2 from, glm::vec2 to, Colour colour) {
    constexpr float mostDashes = 40;
    const float length = glm::distance(from, to);
    const glm::vec2 along = (to - from) / length;
    const float shaft = std::max(0.0F, length - 14 * unit);
    const int dashes = static_cast<int>(std::min(shaft / (9 * unit), mostDashes));
    for (int dash = 0; dash < dashes; ++dash) {
        const glm::vec2 stride = along * shaft / static_cast<float>(dashes);
        const glm::vec2 start = from + stride * static_cast<float>(dash);
        sketch.line(start, start + stride * 0.6F, 3.5F * unit, withAlpha(ink, colour.a / 2));
        sketch.line(start, start + stride * 0.6F, 1.75F * unit, colour);
    }
    drawArrow(from + along * shaft, to, colour);
}

} // namespace diorama::grid
