#include "io/merge/DifferenceMarks.h"

namespace diorama {
namespace {

/// More would only slow the view.
constexpr std::size_t mostMarks = 20'000;

void outlineCells(const Region& cells, const Surface& surface, Colour colour, std::vector<Segment>& marks) {
    surface.rim(cells).forEach([&](Cell cell) {
        const std::vector<glm::vec3> corners =
            marks.size() < mostMarks ? surface.outline(cell) : std::vector<glm::vec3>();
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const glm::vec3 from = corners[index];
            const glm::vec3 to = corners[(index + 1) % corners.size()];
            const Cell beyond = surface.cellAt(from + to - surface.centre(cell));
            if (beyond == noCell || !cells.contains(beyond)) {
                marks.push_back({from, to, colour});
            }
        }
    });
}

void outlinePoint(glm::vec3 point, const Surface& surface, Colour colour, bool isCrossed, std::vector<Segment>& marks) {
    const Cell cell = std::max(0, surface.cellAt(point));
    std::vector<glm::vec3> corners = surface.outline(cell);
    for (glm::vec3& corner : corners) {
        corner = point + 1.15F * (corner - surface.centre(cell));
    }
    for (std::size_t index = 0; index < corners.size(); ++index) {
        marks.push_back({corners[index], corners[(index + 1) % corners.size()], colour});
        if (isCrossed) {
            marks.push_back({corners[index], point, colour});
        }
    }
}

} // namespace

Colour colourOf(Difference::Change change) {
    constexpr std::array<std::uint32_t, 3> colours{0x3DDC6B, 0xFF4A4A, 0xFFB020};
    return Colour::rgb(colours[static_cast<std::size_t>(change)]);
}

void addMarks(const Difference& difference, const Surface& surface, Colour colour, std::vector<Segment>& marks) {
    if (marks.size() >= mostMarks) {
        return;
    }
    if (!difference.cells.empty() && placeOf(difference, surface)) {
        outlineCells(difference.cells, surface, colour, marks);
    } else if (difference.from || difference.to) {
        outlinePoint(*placeOf(difference, surface), surface, colour, !difference.to, marks);
    }
    if (difference.from && difference.to && *difference.from != *difference.to) {
        marks.push_back({*difference.from, *difference.to, colour, true});
    }
}

std::optional<glm::vec3> placeOf(const Difference& difference, const Surface& surface) {
    const std::vector<CellRun>& runs = difference.cells.runs();
    if (!runs.empty() && runs.back().first + runs.back().count <= surface.cellCount()) {
        const CellRun middle = runs[runs.size() / 2];
        return surface.centre(middle.first + middle.count / 2);
    }
    return difference.to ? difference.to : difference.from;
}

} // namespace diorama
