#pragma once

#include "engine/kinds/grid/view/RenderCells.h"

namespace diorama::grid {

/// A sprite that stands in the world.
struct Billboard {
    glm::dvec2 position{};
    const Cutout* cutout = nullptr;
    /// Of its bottom edge over the floor, in cells.
    float lift = 0;
    bool isBright = false;
    int thing = nothing;
};

/// What to take a picture of, besides the world.
struct Shot {
    /// On the map, half a cell above the floor.
    glm::dvec2 eye{};
    /// Radians, clockwise from the map's right.
    float angle = 0;
    /// The picture fills this many rows from the top; an even number.
    int rows = 0;
    /// The height in pixels of a wall one cell away.
    float focalLength = 0;
    /// Shades by which cells that flicker are darker just now, and by which a flash lights everything near.
    int flicker = 0;
    int flash = 0;
    std::vector<Billboard> billboards = {};

    /// The game's angle of view, for a screen of this height.
    static float focalLengthFor(int height) { return 0.9F * static_cast<float>(height); }
    static int flickerAt(int tick);
};

/// Draws a world in first person, one byte a pixel. It uses no GL.
class Raycaster {
public:
    /// The faces that look north and south are this many shades darker.
    static constexpr int sideShade = 3;
    /// How often the sky's picture goes round.
    static constexpr int skyRepeats = 3;
    /// The slope at which the top of the sky's picture is seen.
    static constexpr float skyHeight = 0.56F;

    /// What a pixel of the last picture shows.
    struct Sighting {
        enum class Part : std::uint8_t { Nothing, Wall, Door, Floor, Ceiling };

        Part part = Part::Nothing;
        glm::ivec2 place{};
        /// Of a wall or a door: the side that is seen.
        int side = 0;
        glm::vec3 point{};
        /// The unit vector from the eye.
        glm::vec3 along{};
    };

    explicit Raycaster(Art& art) : art_(art) {}

    void draw(const World& world, const Shot& shot, IndexedImage& picture);
    /// These three speak of the last picture.
    Sighting sightingAt(glm::ivec2 pixel) const;
    /// The thing of the nearest billboard that shows there, or `nothing`.
    int thingAt(glm::ivec2 pixel) const;
    /// The shade of something held in the hand.
    int shadeAtEye() const { return shadeOf(stage_.indexOf(glm::ivec2(shot_.eye)), fogAt(0)); }

private:
    struct Column {
        /// Along the view, not along the ray.
        float depth = 0;
        /// The wall covers this many rows each side of the horizon.
        int half = 0;
        /// Indices of the stage: what was hit, and the cell that it is seen from.
        int hit = 0;
        int from = 0;
        int side = 0;
        /// One column of a tiling, in its first shade; null at the stage's edge.
        const std::uint8_t* texels = nullptr;
        int skyColumn = 0;
    };
    /// A billboard on the screen.
    struct Figure {
        const Billboard* billboard = nullptr;
        float depth = 0;
        glm::vec2 corner{};
        /// Pixels to a texel.
        float scale = 1;
    };

    glm::vec2 rayAt(int x) const { return leftRay_ + rayStep_ * static_cast<float>(x); }
    /// Slow at first, so that what is in the same room keeps its colour.
    int fogAt(float depth) const {
        const float share = depth * fogRate_;
        return static_cast<int>(share * (1 + share) * (Colormap::shades / 2.0F)) - flashAt(depth);
    }
    int flashAt(float depth) const { return std::max(0, shot_.flash - static_cast<int>(depth)); }
    int shadeOf(int index, int fog) const {
        const Stage::Ground& ground = stage_.grounds()[index];
        return std::clamp(ground.darkness + (ground.flickerMask & shot_.flicker) + fog, 0, Colormap::shades - 1);
    }

    void aim(const World& world, int width);
    void cast(const World& world, glm::vec2 ray, Column& column) const;
    bool meetsDoor(const World& world, glm::vec2 ray, float entry, float exit, Column& column) const;
    void meetSlide(const World& world, const Slide& slide);
    void drawWall(const Column& column, std::uint8_t* horizon, std::ptrdiff_t pitch) const;
    void drawGround(IndexedImage& picture);
    /// Both the floor and the ceiling, `row` rows from the horizon.
    void drawSpan(IndexedImage& picture, int row, int left, int right) const;
    const std::uint8_t* skyRow(int row) const;
    void placeFigures();
    void drawFigure(const Figure& figure, IndexedImage& picture) const;

    Art& art_;
    Stage stage_;
    Shot shot_;
    const IndexedImage* sky_ = nullptr;
    /// The eye from the stage's corner, where floats are exact enough.
    glm::vec2 eye_{};
    glm::vec2 ahead_{};
    glm::vec2 leftRay_{};
    glm::vec2 rayStep_{};
    float fogRate_ = 1;
    std::vector<Column> columns_;
    /// Each column's angle from the middle, in turns, for the lens that it was made for.
    std::vector<float> bearings_;
    float bearingsFocalLength_ = 0;
    std::vector<int> spanStarts_;
    std::vector<Figure> figures_;
};

} // namespace diorama::grid
