#pragma once

#include "engine/edit/Tool.h"

namespace diorama {

/// One gesture of a painting tool.
struct Stroke {
    const Level& start;
    const Brush& brush;
    const Schema& schema;
    Assets& assets;
    /// As it was at the press.
    const Pointer& pointer;
    bool erases = false;
};

/// What painting a cell means. The brush, line, rectangle, fill, eraser and picker are written once against this.
/// This one sets the brush's layer to the brush's value; a kind overrides what differs.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// The cell that the pointer paints.
    virtual Cell target(const Hit& hit, const Brush& /*brush*/, const Schema& /*schema*/) const { return hit.cell; }
    /// The brush as it is for this pointer, where what is pointed at chooses the layer.
    virtual Brush aimed(Brush brush, const Pointer& /*pointer*/, const Schema& /*schema*/) const { return brush; }
    /// All that painting `cells` covers: more, with mirror symmetry.
    virtual Region spread(const Level& /*level*/, Region cells, const Brush& /*brush*/) const { return cells; }
    /// `strength` is from 0 to 1, and under 1 only toward the edge of a soft brush. Painting a cell twice in one
    /// stroke must be harmless.
    virtual void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const;
    /// The cells that a fill from `seed` reaches.
    virtual Region reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const;
    /// Loads the brush with what is under the pointer.
    virtual void pick(const Level& level, const Hit& hit, Brush& brush, const Schema& schema) const;
    /// Options that every painting tool gets.
    virtual std::vector<PropertySpec> options() const { return {}; }

protected:
    /// Marks the cells that hold what `seed` holds in the brush's layer.
    static Surface::Openness sameAs(const Level& level, Cell seed, const Brush& brush, const Schema& schema);
};

/// Works a layer of amounts from what it held at the stroke's start: brighten and darken, or raise and lower.
/// The right button swaps raising and lowering. The step is the "strength" option, or 1.
class AmountPainter final : public Painter {
public:
    enum class Mode : std::uint8_t { Raise, Lower, Flatten, Smooth };

    AmountPainter(std::string layer, Mode mode) : layer_(std::move(layer)), mode_(mode) {}

    Cell target(const Hit& hit, const Brush& /*brush*/, const Schema& /*schema*/) const override {
        return hit.openCell();
    }
    void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const override;

private:
    float goal(Cell cell, const Stroke& stroke) const;

    std::string layer_;
    Mode mode_;
};

} // namespace diorama
