#include "engine/kinds/tank/editor/views/EditOverlay.h"

#include "engine/kinds/tank/editor/tools/BlockPainter.h"

namespace diorama::tank {
namespace {

constexpr Colour white = Colour::rgb(0xFFFFFF);
constexpr Colour selected = Colour::rgb(0xFFE040);
constexpr Colour danger = Colour::rgb(0xFF4838);
constexpr Colour shadow = Colour::rgb(0x101418, 130);
/// Outlining more than this at once would only be slow.
constexpr std::size_t mostOutlines = 3000;

/// Sketches things that lie in the world. Widths are in logical pixels.
class Pen {
public:
    Pen(Sketch& sketch, const Camera& camera, float scale) : sketch_(sketch), camera_(camera), scale_(scale) {}

    void line(glm::vec3 from, glm::vec3 to, float width, Colour colour, bool arrow = false) {
        const auto a = camera_.project(from);
        const auto b = camera_.project(to);
        if (a && b && *a != *b) {
            arrow ? sketch_.arrow(*a, *b, width * scale_, colour) : sketch_.line(*a, *b, width * scale_, colour);
        }
    }

    void path(std::span<const glm::vec3> points, float width, Colour colour) {
        for (std::size_t index = 1; index < points.size(); ++index) {
            line(points[index - 1], points[index], width, colour);
        }
    }

    /// Convex.
    void fill(std::span<const glm::vec3> corners, Colour colour) {
        std::vector<glm::vec2> pixels;
        for (const glm::vec3 corner : corners) {
            if (const auto pixel = camera_.project(corner)) {
                pixels.push_back(*pixel);
            }
        }
        if (pixels.size() == corners.size()) {
            sketch_.polygon(pixels, colour);
        }
    }

    /// Its edges, and a wash over its top.
    void box(const Bounds& bounds, const glm::mat4& transform, Colour colour, float wash) {
        const auto cornerAt = [&](int index, bool top) {
            const glm::bvec3 high((index + 1) % 4 >= 2, top, index % 4 >= 2);
            return glm::vec3(transform * glm::vec4(glm::mix(bounds.low, bounds.high, high), 1));
        };
        fill(std::array{cornerAt(0, true), cornerAt(1, true), cornerAt(2, true), cornerAt(3, true)},
             faded(colour, wash));
        for (int index = 0; index < 4; ++index) {
            line(cornerAt(index, false), cornerAt(index + 1, false), 1, faded(colour, 0.5F));
            line(cornerAt(index, false), cornerAt(index, true), 1, faded(colour, 0.5F));
            line(cornerAt(index, true), cornerAt(index + 1, true), 2, colour);
        }
    }

    void ring(glm::vec3 centre, float radius, float width, Colour colour) {
        if (const auto pixel = camera_.project(centre)) {
            sketch_.ring(*pixel, radius * scale_, width * scale_, colour);
        }
    }

    void cross(glm::vec3 centre, Colour colour) {
        const float arm = 7 * scale_ * camera_.pixelSizeAt(centre);
        for (const float side : {-arm, arm}) {
            line(centre - glm::vec3(arm, 0, side), centre + glm::vec3(arm, 0, side), 3.5F, colour);
        }
    }

    float pixelsFor(float size, glm::vec3 at) const { return size / camera_.pixelSizeAt(at) / scale_; }

private:
    Sketch& sketch_;
    const Camera& camera_;
    float scale_;
};

/// Darkens the blocks that no trail's tank came near.
void sketchUnvisited(Pen& pen, const Box& seen, std::span<const Trail> trails) {
    const auto blockAt = [](glm::vec3 place) {
        return glm::ivec2(glm::floor(glm::vec2(place.x, place.z) / float{blockSize}));
    };
    const glm::ivec2 low = blockAt(inWorld(seen.low));
    const glm::ivec2 size = blockAt(inWorld(seen.high) - 0.01F) - low + 1;
    if (constexpr int widest = 500; size.x > widest || size.y > widest || size.x < 1 || size.y < 1) {
        return;
    }
    std::vector<bool> visited(static_cast<std::size_t>(size.x) * size.y);
    for (const Trail& trail : trails) {
        for (const glm::vec3 place : trail.path) {
            const glm::ivec2 first = glm::max(blockAt(place - 2.5F) - low, 0);
            const glm::ivec2 last = glm::min(blockAt(place + 2.5F) - low, size - 1);
            for (int row = first.y; row <= last.y && first.x <= last.x; ++row) {
                std::fill_n(visited.begin() + (row * size.x + first.x), last.x - first.x + 1, true);
            }
        }
    }
    const auto corner = [&](int column, int row) {
        return glm::vec3(low.x + column, 0, low.y + row) * float{blockSize};
    };
    for (int row = 0; row < size.y; ++row) {
        for (int first = 0, end = 0; first < size.x; first = ++end) {
            while (end < size.x && !visited[row * size.x + end]) {
                ++end;
            }
            if (end > first) {
                pen.fill(std::array{corner(first, row), corner(end, row), corner(end, row + 1), corner(first, row + 1)},
                         shadow);
            }
        }
    }
}

void sketchTrails(Pen& pen, const Scene& scene, std::span<const Trail> trails) {
    // No tank drives this far between two points of a trail: it has come back after a death.
    constexpr float longestStride = 5;
    if (!trails.empty()) {
        sketchUnvisited(pen, scene.groundInView(), trails);
    }
    for (const Trail& trail : trails) {
        for (std::size_t index = 1; index < trail.path.size(); ++index) {
            if (glm::distance(trail.path[index - 1], trail.path[index]) < longestStride) {
                pen.line(trail.path[index - 1], trail.path[index], 2.5F, Colour::rgb(0x9CF0FF, 230));
            }
        }
    }
    for (const Trail& trail : trails) {
        for (const glm::vec3 place : trail.hurts) {
            pen.ring(place, 6, 3, Colour::rgb(0xFFA020));
        }
        for (const glm::vec3 place : trail.deaths) {
            pen.cross(place, danger);
        }
    }
}

void sketchGame(Pen& pen, const Game& game) {
    for (const Actor& enemy : game.enemies()) {
        const Colour alarm = enemy.seesPlayer ? faded(danger, 0.3F) : faded(white, 0.16F);
        for (std::size_t index = 1; index < enemy.sight.size(); ++index) {
            pen.fill(std::array{enemy.position, enemy.sight[index - 1], enemy.sight[index]}, alarm);
        }
        pen.path(enemy.sight, 1, faded(enemy.seesPlayer ? danger : white, 0.6F));
        pen.ring(enemy.position, std::max(6.0F, pen.pixelsFor(2.8F, enemy.position)), 2, danger);
        glm::vec3 from = enemy.position;
        for (const glm::vec3& to : enemy.route) {
            pen.line(from, to, 2, danger, &to == &enemy.route.back());
            from = to;
        }
    }
    const glm::vec3 player = game.player().position;
    pen.ring(player, std::max(8.0F, pen.pixelsFor(3, player)), 2, selected);
}

void sketchPieces(Pen& pen, const Scene& scene, const Overlay& overlay) {
    const bool showsFootprints = overlay.shown["footprints"].flag();
    if (overlay.selection.entities.empty() && !showsFootprints && overlay.game == nullptr) {
        return;
    }
    std::size_t count = 0;
    scene.obstacles.scenery().forEachIn(scene.groundInView().grown(Fixed::fromInt(4)), [&](const Piece& piece) {
        const bool isBroken = scene.obstacles.isBroken(piece);
        if (count == mostOutlines) {
            return;
        }
        if (overlay.selection.entities.contains(piece.id)) {
            ++count;
            pen.box(piece.style->bounds, piece.transform(), selected, 0.25F);
        } else if (isBroken || (showsFootprints && piece.stopsTanks())) {
            ++count;
            const glm::vec3 centre = inWorld(piece.footprint.bounds.centre());
            const glm::vec3 axis = inWorld(piece.footprint.axis);
            const glm::vec3 x = axis * piece.footprint.half.x.toFloat();
            const glm::vec3 z = glm::vec3(-axis.z, 0, axis.x) * piece.footprint.half.y.toFloat();
            pen.path(std::array{centre - x - z, centre + x - z, centre + x + z, centre - x + z, centre - x - z}, 1,
                     isBroken ? faded(white, 0.4F) : Colour::rgb(0x40FFE0));
        }
    });
    for (const auto& [id, marker] : scene.obstacles.scenery().markers()) {
        if (overlay.selection.entities.contains(id) && count < mostOutlines) {
            ++count;
            pen.box({{-2, 0, -2}, {2, 2, 2}}, posed(inWorld(marker.position)), selected, 0.1F);
        }
    }
}

/// Runs that lie one above another become one box.
void sketchCells(Pen& pen, const Region& cells, float height, Colour colour) {
    const Surface& grid = *tankSurface();
    const std::vector<CellRun>& runs = cells.runs();
    for (std::size_t first = 0, last = 0; first < std::min(runs.size(), mostOutlines); first = ++last) {
        while (last + 1 < runs.size() &&
               runs[last + 1] == CellRun{runs[last].first + grid.rowLength(), runs[last].count}) {
            ++last;
        }
        pen.box({grid.centre(runs[first].first) - glm::vec3(1, 0, 1),
                 grid.centre(runs[last].first + runs[last].count - 1) + glm::vec3(1, height, 1)},
                glm::mat4(1), colour, 0.22F);
    }
}

} // namespace

void addGridLines(Scene& scene, const Brush& brush) {
    const Box seen = scene.groundInView();
    const glm::vec3 middle = inWorld(seen.centre(), 0.09F);
    const glm::vec3 half = inWorld(seen.half(), 1);
    const float pixel = scene.camera.pixelSizeAt(middle);
    for (const int axis : {0, 2}) {
        const auto addLine = [&](float at, float width, Colour colour) {
            glm::vec3 centre = middle;
            glm::vec3 size = half;
            centre[axis] = at;
            size[axis] = width * pixel / 2;
            scene.add(Pass::Translucent, {squareMesh, plainMaterial},
                      Instance::of(posed(centre, size), colour, Colour{colour.r, colour.g, colour.b}));
        };
        const int last = static_cast<int>(std::floor((middle[axis] + half[axis]) / blockSize));
        const int first = static_cast<int>(std::ceil((middle[axis] - half[axis]) / blockSize));
        for (int line = first; pixel < 0.25F && line <= std::min(last, first + 400); ++line) {
            addLine(static_cast<float>(line * blockSize), 1.2F, Colour::rgb(0x000000, line % 2 == 0 ? 44 : 20));
        }
        if (mirrorsOf(brush)[axis / 2]) {
            addLine(0, 3, Colour::rgb(0x40E0FF));
        }
    }
}

void sketchOverlay(Sketch& sketch, const Scene& scene, const Overlay& overlay, float scale) {
    Pen pen(sketch, scene.camera, scale);
    sketchTrails(pen, scene, overlay.trails);
    if (overlay.game != nullptr) {
        sketchGame(pen, *overlay.game);
    }
    sketchPieces(pen, scene, overlay);
    sketchCells(pen, overlay.selection.cells, 0, selected);
    if (overlay.ghost.entities.empty()) {
        sketchCells(pen, overlay.ghost.cells, blockSize, white);
    }
    for (const Segment& segment : overlay.ghost.segments) {
        pen.line(segment.from, segment.to, 4.5F, shadow, segment.arrow);
    }
    for (const Segment& segment : overlay.ghost.segments) {
        pen.line(segment.from, segment.to, 3, segment.colour, segment.arrow);
    }
}

} // namespace diorama::tank
