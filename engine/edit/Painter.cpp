#include "engine/edit/Painter.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// Moves a cell part of the way from where the stroke found it, unless the stroke has moved it further already.
void approach(Layer& layer, const Layer& start, Cell cell, float goal, float strength) {
    const int from = start[cell];
    const int to = from + static_cast<int>(std::lround((goal - static_cast<float>(from)) * strength));
    if (std::abs(to - from) > std::abs(layer[cell] - from)) {
        layer.set(cell, static_cast<CellValue>(to));
    }
}

} // namespace

void Painter::paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const {
    const LayerSpec* spec = stroke.schema.layer(stroke.brush.layer);
    if (spec == nullptr || cells.empty() || stroke.brush.locked.contains(spec->key)) {
        return;
    }
    Layer& layer = level.layer(spec->key);
    const bool erases = stroke.erases || stroke.pointer.secondary;
    if (spec->type == LayerSpec::Type::Flags) {
        const CellValue bits = stroke.brush.value;
        cells.forEach([&](Cell cell) { layer.set(cell, erases ? layer[cell] & ~bits : layer[cell] | bits); });
        return;
    }
    CellValue value = spec->initial;
    if (!erases) {
        value = spec->type == LayerSpec::Type::Asset ? layer.valueFor(stroke.brush.asset)
                                                     : std::min(stroke.brush.value, spec->largest(layer));
    }
    if (spec->type == LayerSpec::Type::Amount && strength < 1) {
        cells.forEach([&](Cell cell) { approach(layer, stroke.start.layer(spec->key), cell, value, strength); });
        return;
    }
    for (const CellRun run : cells.runs()) {
        layer.fill(run.first, run.count, value);
    }
}

Surface::Openness Painter::sameAs(const Level& level, Cell seed, const Brush& brush, const Schema& schema) {
    const LayerSpec& spec = schema.layer(brush.layer) != nullptr ? *schema.layer(brush.layer) : schema.layers.front();
    const Layer& layer = level.layer(spec.key);
    const CellValue mask = spec.type == LayerSpec::Type::Flags ? brush.value : 0xFFFF;
    const CellValue wanted = layer[seed] & mask;
    return [layer, mask, wanted](Cell first, std::span<std::uint8_t> open) {
        std::vector<CellValue> values(open.size());
        layer.read(first, values);
        std::transform(values.begin(), values.end(), open.begin(),
                       [=](CellValue value) { return (value & mask) == wanted; });
    };
}

Region Painter::reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const {
    return schema.layers.empty() ? Region() : level.surface->flood(seed, sameAs(level, seed, brush, schema));
}

void Painter::pick(const Level& level, const Hit& hit, Brush& brush, const Schema& schema) const {
    const LayerSpec* spec = schema.layer(brush.layer);
    const Cell cell = target(hit, brush, schema);
    if (spec == nullptr || cell == noCell) {
        return;
    }
    const Layer& layer = level.layer(spec->key);
    if (spec->type != LayerSpec::Type::Asset) {
        brush.value = layer[cell];
    } else if (layer[cell] != 0) {
        brush.asset = layer.nameOf(layer[cell]);
    }
}

float AmountPainter::goal(Cell cell, const Stroke& stroke) const {
    const Layer& start = stroke.start.layer(layer_);
    if (mode_ == Mode::Flatten) {
        const Cell pressed = stroke.pointer.hit.openCell();
        return start[pressed == noCell ? cell : pressed];
    }
    float amount = start[cell];
    if (mode_ == Mode::Smooth) {
        const Neighbours around = stroke.start.surface->neighbours(cell);
        for (const Cell neighbour : around) {
            amount += static_cast<float>(start[neighbour]);
        }
        return amount / static_cast<float>(around.count + 1);
    }
    const float step = stroke.brush.options["strength"].real(1);
    amount += (mode_ == Mode::Raise) != stroke.pointer.secondary ? step : -step;
    return std::clamp<float>(amount, 0, stroke.schema.layer(layer_)->maximum);
}

void AmountPainter::paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const {
    if (!stroke.brush.locked.contains(layer_)) {
        Layer& layer = level.layer(layer_);
        cells.forEach(
            [&](Cell cell) { approach(layer, stroke.start.layer(layer_), cell, goal(cell, stroke), strength); });
    }
}

} // namespace diorama
