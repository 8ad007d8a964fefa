#include "engine/edit/PaintTools.h"

namespace diorama::tools {
namespace {

class PaintTool : public Tool {
public:
    PaintTool(const ToolContext& context, SharedPainter painter, Message label, bool erases)
        : Tool(context), painter_(std::move(painter)), label_(std::move(label)), erases_(erases) {}

    void press(const Pointer& pointer) override {
        pressed_ = pointer;
        first_ = last_ = noCell;
        begin(label_);
        move(pointer);
    }

    void move(const Pointer& pointer) override {
        const Cell cell = target(pointer);
        if (edit() != nullptr && cell != last_) {
            if (cell != noCell) {
                first_ = first_ == noCell ? cell : first_;
                reach(*edit(), cell);
            }
            last_ = cell;
        }
    }

    Ghost ghost(const Pointer& pointer) const override {
        const Cell cell = target(pointer);
        return {cell == noCell ? Region() : covered(level().surface->disc(cell, radius()))};
    }

protected:
    /// The pointer has come to another cell.
    virtual void reach(Document::Edit& gesture, Cell cell) = 0;

    Cell target(const Pointer& pointer) const { return painter_->target(pointer.hit, brush_, schema_); }
    /// Size 1 is one cell, and each size adds a ring. The slack rounds the ring out, and suits a sphere's uneven steps.
    float radius() const { return brush_.options["size"].real(1) - 0.7F; }

    Region covered(Region cells) const {
        const Region& selected = document_.selection().cells;
        cells = painter_->spread(level(), std::move(cells), brush_);
        return selected.empty() ? cells : cells.intersected(selected);
    }

    void paint(Level& changed, const Document::Edit& gesture, Region cells, float strength = 1) const {
        const Stroke stroke{gesture.start(), brush_, schema_, assets_, pressed_, erases_};
        painter_->paint(changed, covered(std::move(cells)), strength, stroke);
    }

    /// A soft brush is a stack of discs, each smaller and stronger than the last.
    void paintAlong(Level& changed, const Document::Edit& gesture, Cell from, Cell to) const {
        const float falloff = brush_.options["falloff"].real() / 100;
        const int discs = falloff > 0 ? brush_.options["size"].integer(1) : 1;
        const std::vector<Cell> path = changed.surface->line(from, to);
        for (int disc = 0; disc < discs; ++disc) {
            const float strength = static_cast<float>(disc + 1) / static_cast<float>(discs);
            const float size = radius() * (1 - falloff * static_cast<float>(disc) / static_cast<float>(discs));
            std::vector<CellRun> runs;
            for (const Cell cell : path) {
                const Region dab = changed.surface->disc(cell, size);
                runs.insert(runs.end(), dab.runs().begin(), dab.runs().end());
            }
            paint(changed, gesture, Region(std::move(runs)), strength);
        }
    }

    SharedPainter painter_;
    Pointer pressed_;
    Cell first_ = noCell;
    Cell last_ = noCell;

private:
    Message label_;
    bool erases_;
};

class BrushTool final : public PaintTool {
    using PaintTool::PaintTool;

    void reach(Document::Edit& gesture, Cell cell) override {
        gesture.change([&](Level& changed) { paintAlong(changed, gesture, last_ == noCell ? cell : last_, cell); });
    }
};

class LineTool final : public PaintTool {
    using PaintTool::PaintTool;

    void reach(Document::Edit& gesture, Cell cell) override {
        gesture.replace([&](Level& changed) { paintAlong(changed, gesture, first_, cell); });
    }
};

class RectangleTool final : public PaintTool {
    using PaintTool::PaintTool;

    void reach(Document::Edit& gesture, Cell cell) override {
        gesture.replace([&](Level& changed) {
            const Region cells = changed.surface->span(first_, cell);
            paint(changed, gesture, brush_.options["hollow"].flag() ? changed.surface->rim(cells) : cells);
        });
    }
};

class FillTool final : public PaintTool {
    using PaintTool::PaintTool;

    void reach(Document::Edit& gesture, Cell cell) override {
        if (cell == first_) {
            const Brush brush = painter_->aimed(brush_, pressed_, schema_);
            gesture.replace(
                [&](Level& changed) { paint(changed, gesture, painter_->reach(changed, cell, brush, schema_)); });
        }
    }
};

class PickerTool final : public Tool {
public:
    PickerTool(const ToolContext& context, SharedPainter painter) : Tool(context), painter_(std::move(painter)) {}

    void press(const Pointer& pointer) override { painter_->pick(level(), pointer.hit, brush_, schema_); }
    void move(const Pointer& pointer) override { press(pointer); }

    Ghost ghost(const Pointer& pointer) const override {
        return {Region::only(painter_->target(pointer.hit, brush_, schema_))};
    }

private:
    SharedPainter painter_;
};

PropertySpec sizeOption() {
    return PropertySpec::integer("size", Message::tr("Size"), 1, 1, 32);
}

template <class ToolType>
ToolSpec painting(ToolSpec spec, const SharedPainter& painter, bool erases = false) {
    for (PropertySpec& option : painter->options()) {
        spec.options.push_back(std::move(option));
    }
    spec.create = [painter, label = spec.label, erases](const ToolContext& context) {
        return std::make_unique<ToolType>(context, painter, label, erases);
    };
    spec.uses = ToolSpec::Uses::Paint;
    return spec;
}

} // namespace

ToolSpec brush(const SharedPainter& painter, bool soft) {
    return namedBrush({"brush", Message::tr("Brush"), Message::tr("Drag to paint. Right-drag erases."), "B", {}, {}},
                      painter, soft);
}

ToolSpec namedBrush(ToolSpec spec, const SharedPainter& painter, bool soft) {
    if (soft) {
        spec.options.insert(spec.options.begin(), PropertySpec::integer("falloff", Message::tr("Falloff"), 0, 0, 100));
    }
    spec.options.insert(spec.options.begin(), sizeOption());
    return painting<BrushTool>(std::move(spec), painter);
}

ToolSpec eraser(const SharedPainter& painter) {
    ToolSpec spec{"eraser", Message::tr("Eraser"), Message::tr("Drag to erase."), "X", {sizeOption()}, {}};
    spec.role = ToolSpec::Role::Erase;
    return painting<BrushTool>(std::move(spec), painter, true);
}

ToolSpec line(const SharedPainter& painter) {
    return painting<LineTool>(
        {"line", Message::tr("Line"), Message::tr("Drag out a line. Right-drag erases."), "L", {sizeOption()}, {}},
        painter);
}

ToolSpec rectangle(const SharedPainter& painter) {
    return painting<RectangleTool>({"rectangle",
                                    Message::tr("Rectangle"),
                                    Message::tr("Drag out a rectangle. Right-drag erases."),
                                    "P",
                                    {PropertySpec::flag("hollow", Message::tr("Hollow"))},
                                    {}},
                                   painter);
}

ToolSpec fill(const SharedPainter& painter) {
    return painting<FillTool>(
        {"fill", Message::tr("Fill"), Message::tr("Click to fill an area. Right-click erases it."), "F", {}, {}},
        painter);
}

ToolSpec picker(const SharedPainter& painter) {
    return {"picker",
            Message::tr("Picker"),
            Message::tr("Click to take up what is painted there."),
            "I",
            {},
            [painter](const ToolContext& context) { return std::make_unique<PickerTool>(context, painter); }};
}

} // namespace diorama::tools
