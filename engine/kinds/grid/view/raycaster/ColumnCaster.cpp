#include "engine/kinds/grid/view/raycaster/ColumnCaster.h"

#include "engine/kinds/grid/view/raycaster/CellWalk.h"
#include "engine/kinds/grid/view/raycaster/SlidingBlocks.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using Key = RenderCells::Key;
using Shape = RenderCells::Shape;

constexpr float nearestFace = 0.02F;

/// The part of a cell that a ray is in, and the rows that it may still fill.
struct Window {
    int floor = RenderCells::beyond;
    int ceiling = RenderCells::sky;
    bool isAloft = false;
    int top = 0;
    int bottom = 0;

    bool isOpen() const { return top < bottom; }
    bool isOutdoors() const { return ceiling == RenderCells::sky; }
};

/// Where a ray meets something upright.
struct Meeting {
    float depth = 0;
    /// Pixels to a wall's height.
    float scale = 0;
    int cell = 0;
    int side = 0;
    /// From 0 to 1 across the cell, in the map's own direction.
    float along = 0;
};

/// How a tile lies on a face: the height of its first row, and how many times it goes into a wall's height.
struct Hang {
    float top = 0;
    float repeats = 1;
};

/// A number of turns, of which only the fraction counts.
std::uint32_t turns(float value) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(value * 4294967296.0F));
}

class ColumnCaster {
public:
    ColumnCaster(const World& world, const RenderCells& cells, const LightMap& light, const Projection& view, Art& art,
                 Columns& columns)
        : world_(world), cells_(cells), light_(light), view_(view), colormaps_(art.colormaps()), columns_(columns),
          blocks_(world, cells, art), planes_(cells.planes()), width_(cells.width()), pixelSlope_(1 / view.focalLength),
          lower_(view.rows) {}

    [[gnu::flatten]] void cast(int x) {
        x_ = static_cast<std::int16_t>(x);
        ray_ = view_.rayAt(x);
        if (!blocks_.empty()) {
            block_ = blocks_.nearest(view_.localEye, ray_);
        }
        if (columns_.faceStore.size() < columns_.faceCount + view_.rows) {
            columns_.faceStore.resize(2 * (columns_.faceCount + view_.rows));
        }
        nextFace_ = &columns_.faceStore[columns_.faceCount];
        if (columns_.strips.size() < used_ + view_.rows) {
            columns_.strips.resize(2 * (used_ + view_.rows));
        }
        const std::size_t firstMask = columns_.masks.size();
        columns_.starts[x] = {static_cast<int>(used_), static_cast<int>(firstMask)};
        next_ = &columns_.strips[used_];
        furthest_ = 0;
        const CellWalk walk(view_.localEye, ray_, width_);
        const Shape& own = cells_[walk.index];
        const bool isAloft = own.top != RenderCells::noPlane && view_.eyeHeight > planes_[own.top].height;
        follow(walk, isAloft ? Window{own.top, RenderCells::sky, true, 0, view_.rows}
                             : Window{own.floor, own.ceiling, false, 0, view_.rows});
        used_ = static_cast<std::size_t>(next_ - columns_.strips.data());
        columns_.faceCount = static_cast<std::size_t>(nextFace_ - columns_.faceStore.data());
        columns_.starts[x].furthest = furthest_;
        columns_.starts[x + 1] = {static_cast<int>(used_), static_cast<int>(columns_.masks.size())};
        // They are nearly in order, and few.
        const auto first = columns_.masks.begin() + static_cast<std::ptrdiff_t>(firstMask);
        for (auto mask = first; mask != columns_.masks.end(); ++mask) {
            for (auto at = mask; at != first && at->depth < (at - 1)->depth; --at) {
                std::iter_swap(at, at - 1);
            }
        }
    }

private:
    int rowIn(const Window& window, float height, float scale) const {
        return pixelFrom(view_.rowOf(height, scale), window.top, window.bottom);
    }

    /// Strips come from the top and from the bottom by turns. Those from the bottom wait in `lower_`.
    void fillFromTop(Window& window, int row, int plane, float depth = 0) {
        if (row > window.top) {
            *next_++ = {row, plane, depth};
            window.top = row;
        }
    }

    void fillFromBottom(Window& window, int row, int plane, float depth = 0) {
        if (row < window.bottom) {
            lower_[lowerCount_++] = {window.bottom, depth, plane};
            window.bottom = row;
        }
    }

    void fillPlanesTo(Window& window, float scale) {
        if (const float floor = planes_[window.floor].height; floor < view_.eyeHeight) {
            fillFromBottom(window, rowIn(window, floor, scale), window.floor);
        }
        if (const float ceiling = planes_[window.ceiling].height; ceiling > view_.eyeHeight) {
            fillFromTop(window, rowIn(window, ceiling, scale), window.ceiling);
        }
    }

    Meeting meetingAt(float exactDepth, int cell, int axis) const {
        const float depth = std::max(exactDepth, nearestFace);
        const float across =
            axis == 0 ? view_.localEye.y + ray_.y * exactDepth : view_.localEye.x + ray_.x * exactDepth;
        const bool runsBack = (axis == 0 ? ray_.x : ray_.y) < 0;
        return {depth, view_.focalLength / depth, cell, runsBack ? axis : axis + 2,
                across - static_cast<float>(static_cast<int>(across))};
    }

    // What is rare is kept out of line and takes copies, so that the rest can stay in registers.
    [[gnu::noinline]] void followAbove(CellWalk walk, Window window) { follow(walk, window); }

    void follow(CellWalk walk, Window window) {
        const int waiting = lowerCount_;
        float depth = walk.entry;
        while (window.isOpen()) {
            const Key* const keys = cells_.keys(window.isAloft);
            Key key = keys[walk.index];
            if (key == RenderCells::uniqueKey) {
                window = meetPanels(walk, window);
                --key;
            }
            if (!window.isOpen()) {
                break;
            }
            do {
                walk.advance();
            } while (keys[walk.index] == key);
            if (block_.depth < walk.entry && block_.depth >= depth && !window.isAloft) {
                window = meetBlock(window);
            }
            depth = walk.entry;
            const Meeting meeting = meetingAt(depth, walk.index, walk.axis);
            fillPlanesTo(window, meeting.scale);
            if (window.isOpen()) {
                furthest_ = std::max(furthest_, depth);
                enter(walk, meeting, window);
            }
        }
        while (lowerCount_ > waiting) {
            --lowerCount_;
            *next_++ = {lower_[lowerCount_].bottom, lower_[lowerCount_].plane, lower_[lowerCount_].depth};
        }
    }

    /// Nothing but the sky is left, or the ground's end.
    void finish(Window& window) {
        furthest_ = RenderCells::skyHeight;
        if (window.isOutdoors()) {
            fillFromTop(window, pixelFrom(view_.horizon, window.top, window.bottom), RenderCells::sky);
        }
        fillFromTop(window, window.bottom, RenderCells::beyond);
    }

    bool isAboveAll(const Window& window, float scale) const {
        return cells_.highest() > view_.eyeHeight && rowIn(window, cells_.highest(), scale) == window.bottom;
    }

    void enter(const CellWalk& walk, const Meeting& meeting, Window& window) {
        const Shape& shape = cells_[meeting.cell];
        const bool isWall = shape.fill == RenderCells::Fill::Wall;
        const int side = meeting.side;
        if (shape.fill == RenderCells::Fill::Edge) {
            finish(window);
            return;
        }
        if (isWall && !window.isOutdoors()) {
            faceFromBottom(window, window.top, meeting, shape.faces[side], Part::Wall);
            return;
        }
        if (window.isOutdoors() && shape.top != RenderCells::noPlane) {
            const int topRow = rowIn(window, planes_[shape.top].height, meeting.scale);
            Window above{shape.top, RenderCells::sky, true, window.top, topRow};
            if (isWall || window.isAloft) {
                faceFromBottom(window, topRow, meeting, (isWall ? shape.faces : shape.lintels)[side],
                               isWall ? Part::Wall : Part::Lintel);
                window = above;
                if (window.isOpen() && isAboveAll(window, meeting.scale)) {
                    finish(window);
                }
                return;
            }
            if (above.isOpen()) {
                isAboveAll(above, meeting.scale) ? finish(above) : followAbove(walk, above);
                window.top = topRow;
            }
        }
        if (const int row = rowIn(window, planes_[shape.ceiling].height, meeting.scale); row > window.top) {
            addFace(window, window.top, row, meeting, cells_.texture(shape.lintels[side]), Part::Lintel,
                    {planes_[shape.ceiling].lifted});
            fillFromTop(window, row, RenderCells::noPlane, meeting.depth);
        }
        faceFromBottom(window, rowIn(window, planes_[shape.floor].height, meeting.scale), meeting, shape.faces[side],
                       Part::Riser, {planes_[shape.floor].lifted});
        window = {shape.floor, shape.ceiling, false, window.top, window.bottom};
    }

    void faceFromBottom(Window& window, int row, const Meeting& meeting, int texture, Part part, Hang hang = {}) {
        if (row < window.bottom) {
            addFace(window, row, window.bottom, meeting, cells_.texture(texture), part, hang);
            fillFromBottom(window, row, RenderCells::noPlane, meeting.depth);
        }
    }

    /// In shadow. A face takes the light of the ground before it.
    int shadeAt(const Window& window, const Meeting& meeting) const {
        const glm::vec2 before = view_.localEye + ray_ * meeting.depth + glm::vec2(sideSteps[meeting.side]) * 0.01F;
        const Luxel& luxel = window.isAloft ? light_.aloft() : light_.at(before);
        return luxel.shadeInShadow() + view_.dips[luxel.wave] + meeting.side % 2 * sideShade;
    }

    /// With no colours yet.
    Face faceOf(int top, int bottom, const Meeting& meeting, const TextureMoment& texture, Part part, Hang hang) const {
        const int across = std::clamp(static_cast<int>(meeting.along * textureSide), 0, textureSide - 1);
        const int column =
            ((meeting.side == 0 || meeting.side == 3 ? ~across : across) + texture.shift.x) & (textureSide - 1);
        const float drop = hang.repeats * meeting.depth * pixelSlope_;
        const float first =
            (hang.top - view_.eyeHeight) * hang.repeats + (static_cast<float>(top) + 0.5F - view_.horizon) * drop;
        return {.texels = texture.texels + std::ptrdiff_t{column} * textureSide,
                .along = turns(first) + (static_cast<std::uint32_t>(texture.shift.y) << 26),
                .step = turns(drop),
                .depth = meeting.depth,
                .cell = meeting.cell,
                .x = x_,
                .top = static_cast<std::int16_t>(top),
                .bottom = static_cast<std::int16_t>(bottom),
                .side = static_cast<std::uint8_t>(meeting.side),
                .part = part};
    }

    /// Adds it in shadow, or in two parts if the sun reaches the upper.
    template <class Output>
    Output addLit(Output list, Face face, const Window& window, const Meeting& meeting, bool takesSun) {
        const TintedColormaps::InFog colours = colormaps_.inFog(view_.fogAt(meeting.depth));
        const int shade = shadeAt(window, meeting);
        if (const int sun = light_.sun().strengthOn(meeting.side); sun > 0 && takesSun && window.isOutdoors()) {
            const float shadow = light_.sun().shadowTop(meeting.cell, meeting.side, meeting.along);
            const int shadowRow = pixelFrom(view_.rowOf(shadow, meeting.scale), face.top, face.bottom);
            if (shadowRow > face.top) {
                Face sunny = face;
                sunny.bottom = static_cast<std::int16_t>(shadowRow);
                sunny.colours = colours[shade - std::min(sun, shade % TintedColormaps::darknesses)];
                *list++ = sunny;
                face.along += face.step * static_cast<std::uint32_t>(shadowRow - face.top);
                face.top = static_cast<std::int16_t>(shadowRow);
            }
        }
        if (face.top < face.bottom) {
            face.colours = colours[shade];
            *list++ = face;
        }
        return list;
    }

    [[gnu::noinline]] void addMask(const Face& face, const Window window, const Meeting meeting, bool takesSun) {
        addLit(std::back_inserter(columns_.masks), face, window, meeting, takesSun);
    }

    void addFace(const Window& window, int top, int bottom, const Meeting& meeting, const TextureMoment& texture,
                 Part part, Hang hang) {
        nextFace_ = addLit(nextFace_, faceOf(top, bottom, meeting, texture, part, hang), window, meeting, true);
        const RenderCells::Range decals = cells_[meeting.cell].decals;
        for (int number = decals.first; number < decals.end; ++number) {
            addDecal(window, top, bottom, meeting, cells_.decal(number));
        }
    }

    [[gnu::noinline]] void addDecal(const Window window, int top, int bottom, const Meeting meeting,
                                    const RenderCells::Decal& decal) {
        const float across = meeting.side == 0 || meeting.side == 3 ? 0.5F - meeting.along : meeting.along - 0.5F;
        const float column = across * textureSide + static_cast<float>(decal.size.x) / 2;
        if (decal.side != meeting.side || decal.texels == nullptr || column < 0 ||
            column >= static_cast<float>(decal.size.x)) {
            return;
        }
        const float foot =
            planes_[decal.floor].height + static_cast<float>(world_.entity(decal.entity).elevation) / wallHeight;
        const float head = view_.rowOf(foot + static_cast<float>(decal.size.y) / textureSide, meeting.scale);
        const int first = pixelFrom(head, top, bottom);
        const float step = textureSide * 65536 / meeting.scale;
        const Face face{
            .texels = decal.texels + static_cast<std::ptrdiff_t>(column) * decal.size.y,
            .along = static_cast<std::uint32_t>(std::max(0.0F, (static_cast<float>(first) + 0.5F - head) * step)),
            .step = static_cast<std::uint32_t>(step),
            .depth = meeting.depth,
            .cell = meeting.cell,
            .entity = decal.entity,
            .x = x_,
            .top = static_cast<std::int16_t>(first),
            .bottom = static_cast<std::int16_t>(pixelFrom(view_.rowOf(foot, meeting.scale), top, bottom)),
            .lastTexel = static_cast<std::int16_t>(decal.size.y - 1),
            .shift = 16,
            .side = static_cast<std::uint8_t>(meeting.side)};
        addMask(face, window, meeting, true);
    }

    /// Something that stands on the floor inside a cell, and hides what is behind it.
    void meetObstacle(Window& window, const Meeting& meeting, float top, const TextureMoment& texture, Part part,
                      Hang hang) {
        fillPlanesTo(window, meeting.scale);
        const int row = window.isOutdoors() ? rowIn(window, top, meeting.scale) : window.top;
        furthest_ = std::max(furthest_, meeting.depth);
        if (row < window.bottom) {
            nextFace_ =
                addLit(nextFace_, faceOf(row, window.bottom, meeting, texture, part, hang), window, meeting, false);
            fillFromBottom(window, row, RenderCells::noPlane, meeting.depth);
        }
    }

    [[gnu::noinline]] Window meetBlock(Window window) {
        Meeting meeting = meetingAt(block_.depth, block_.cell, block_.axis);
        meeting.along = block_.along;
        meetObstacle(window, meeting, block_.top, (*block_.faces)[meeting.side], Part::Wall, {});
        return window;
    }

    /// A door that hides what is behind it comes after the panels in front of it, and before the others.
    [[gnu::noinline]] Window meetPanels(const CellWalk walk, Window window) {
        const RenderCells::Range range = cells_[walk.index].panels;
        if (window.isAloft || range.first == range.end) {
            return window;
        }
        const glm::vec2 corner(walk.index % cells_.width(), walk.index / cells_.width());
        const Window entered = window;
        float hiddenFrom = RenderCells::skyHeight;
        for (int number = range.first; number < range.end; ++number) {
            const RenderCells::Panel& panel = cells_.panel(number);
            const float depth = (corner[panel.axis] + panel.offset - view_.localEye[panel.axis]) / ray_[panel.axis];
            // A ray along the panel gives no number, which fails both tests.
            if (const bool isInCell = depth >= walk.entry && depth <= walk.exit(); !isInCell) {
                continue;
            }
            const Meeting meeting = meetingAt(depth, walk.index, panel.axis);
            if (meeting.along < panel.from || meeting.along >= panel.to) {
                continue;
            }
            const bool hides = meetPanel(panel, meeting, depth < hiddenFrom ? entered : window, window);
            hiddenFrom = hides ? depth : hiddenFrom;
        }
        return window;
    }

    /// It shows in `open`. Returns whether it has narrowed `window`.
    bool meetPanel(const RenderCells::Panel& panel, Meeting meeting, const Window open, Window& window) {
        float low = planes_[open.floor].height;
        float high = open.isOutdoors() ? panel.top : planes_[open.ceiling].height;
        Hang hang;
        Part part = Part::Wall;
        if (panel.side != nothing) {
            low = std::max(low, planes_[panel.otherFloor].height);
            high = std::min(low + 1, planes_[open.ceiling].height);
            hang.top = low;
            part = Part::ThinWall;
        } else if (panel.door == nothing) {
            hang.top = high;
        } else {
            const PlacedEntity& door = world_.entity(panel.door);
            const float opened = world_.state(panel.door).open.toFloat();
            const float travel =
                door.slide == Slide::Aside ? 0 : (high - low) * (door.slide == Slide::Up ? opened : -opened);
            const bool isSolid = door.transparency == Transparency::Solid;
            hang = {high + travel, isSolid ? 1 / std::max(high - low, 0.125F) : 1};
            part = Part::Door;
            meeting.along -= door.slide == Slide::Aside ? opened : 0;
            if (meeting.along < 0) {
                return false;
            }
            if (isSolid && travel == 0) {
                meetObstacle(window, meeting, high, cells_.texture(panel.texture), part, hang);
                return true;
            }
            low += std::max(travel, 0.0F);
            high += std::min(travel, 0.0F);
        }
        Face face = faceOf(rowIn(open, high, meeting.scale), rowIn(open, low, meeting.scale), meeting,
                           cells_.texture(panel.texture), part, hang);
        face.side = static_cast<std::uint8_t>(panel.side != nothing ? panel.side : meeting.side);
        addMask(face, open, meeting, false);
        return false;
    }

    const World& world_;
    const RenderCells& cells_;
    const LightMap& light_;
    const Projection view_;
    TintedColormaps& colormaps_;
    Columns& columns_;
    SlidingBlocks blocks_;
    const RenderCells::Plane* planes_;
    int width_;
    float pixelSlope_;
    /// Not `Strip`s: copying one whole just after its parts were written stalls the processor.
    struct Waiting {
        int bottom = 0;
        float depth = 0;
        int plane = 0;
    };
    std::vector<Waiting> lower_;
    int lowerCount_ = 0;
    std::size_t used_ = 0;

    /// These are of the column in progress.
    std::int16_t x_ = 0;
    glm::vec2 ray_{};
    SlidingBlocks::Hit block_;
    Strip* next_ = nullptr;
    Face* nextFace_ = nullptr;
    float furthest_ = 0;
};

} // namespace

void castColumns(const World& world, const RenderCells& cells, const LightMap& light, const Projection& view, Art& art,
                 int width, Columns& columns) {
    columns.starts.resize(width + 1);
    columns.faceCount = 0;
    columns.masks.clear();
    ColumnCaster caster(world, cells, light, view, art, columns);
    for (int x = 0; x < width; ++x) {
        caster.cast(x);
    }
}

} // namespace diorama::grid
