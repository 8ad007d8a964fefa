#include "engine/kinds/planet/editor/tools/SculptTools.h"

#include "engine/edit/PaintTools.h"
#include "engine/edit/SelectTools.h"
#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/editor/tools/Clipping.h"
#include "engine/kinds/planet/editor/tools/RegionTools.h"
#include "engine/kinds/planet/editor/tools/Symmetry.h"
#include "engine/kinds/planet/game/ToyItem.h"
#include "engine/kinds/planet/view/Orbit.h"

namespace diorama::planet {
namespace {

/// A fill of terrain stops at the coast.
class TerrainPainter : public Painter {
public:
    Region reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const override {
        const Surface::Openness same = sameAs(level, seed, brush, schema);
        const Planet planet(level);
        return level.surface->flood(seed, [&](Cell first, std::span<std::uint8_t> open) {
            same(first, open);
            for (std::size_t index = 0; index < open.size(); ++index) {
                const bool dry = planet.height(first + static_cast<Cell>(index)) > 0;
                open[index] = open[index] != 0 && dry == (planet.height(seed) > 0) ? 1 : 0;
            }
        });
    }
};

/// The toy's own clicks. With a height chosen in the palette, the left button sets that; a way is only painted.
class Sculptor final : public Painter {
public:
    void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const override {
        if (stroke.brush.layer == waysLayer || (stroke.brush.layer == heightLayer && !stroke.pointer.secondary)) {
            Painter::paint(level, cells, strength, stroke);
            return;
        }
        const Planet before(stroke.start);
        const Catalogue catalogue(stroke.assets, level);
        const TerrainType& type =
            catalogue[static_cast<Terrain>(stroke.brush.layer == terrainLayer ? stroke.brush.value : 0)];
        cells.forEach([&](Cell cell) {
            if (stroke.pointer.secondary) {
                sink(level, before, cell);
            } else {
                build(level, before, cell, type);
            }
        });
        for (const char* layer : {heightLayer, terrainLayer, waysLayer}) {
            if (stroke.brush.locked.contains(layer)) {
                level.layer(layer) = stroke.start.layer(layer);
            }
        }
    }
};

ToolSpec heightBrush(const char* id, Message label, Message hint, const char* shortcut, AmountPainter::Mode mode) {
    ToolSpec spec = tools::namedBrush({id, std::move(label), std::move(hint), shortcut, {}, {}},
                                      symmetric(std::make_shared<AmountPainter>(heightLayer, mode)), false);
    spec.options.front().fallback = 2;
    spec.uses = ToolSpec::Uses::Nothing;
    return spec;
}

} // namespace

void addPin(Level& map, const std::string& level) {
    constexpr float elbowRoom = 0.3F;
    const Planet planet(map);
    const glm::vec3 front = glm::normalize(Orbit::firstFaced);
    Cell best = 0;
    float bestScore = std::numeric_limits<float>::lowest();
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        const glm::vec3 place = planet.sphere().centre(cell);
        float score = glm::dot(place, front) + (planet.height(cell) > 0 ? 0.5F : 0);
        for (auto other = map.entities.begin(); other != map.entities.end() && score > bestScore; ++other) {
            score -= 8 * std::max(0.0F, elbowRoom - glm::distance(place, glm::vec3(other->position)));
        }
        if (score > bestScore) {
            bestScore = score;
            best = cell;
        }
    }
    map.entities.put({newEntityId(), pinType, positionOn(map, best), {{"level", level}}});
}

std::vector<ToolSpec> sculptTools() {
    using Mode = AmountPainter::Mode;
    const auto plain = std::make_shared<TerrainPainter>();
    const auto painter = symmetric(plain);
    std::vector<ToolSpec> all{
        tools::namedBrush({"sculpt",
                           Message::tr("Sculpt"),
                           Message::tr("Click to build what is chosen in the palette. Right-click sinks."),
                           "C",
                           {},
                           {}},
                          symmetric(std::make_shared<Sculptor>()), false),
        heightBrush("raise", Message::tr("Raise"), Message::tr("Drag to raise. Right-drag lowers."), "U", Mode::Raise),
        heightBrush("lower", Message::tr("Lower"), Message::tr("Drag to lower. Right-drag raises."), "J", Mode::Lower),
        heightBrush("flatten", Message::tr("Flatten"), Message::tr("Drag to spread the height where you began."), "H",
                    Mode::Flatten),
        heightBrush("smooth", Message::tr("Smooth"), Message::tr("Drag to turn cliffs into slopes."), "M",
                    Mode::Smooth),
        tools::brush(painter),
        tools::line(painter),
        tools::fill(painter),
        tools::picker(plain),
        selectTool(),
        tools::wand(plain),
        placeTool(),
        pieceTool()};
    for (ToolSpec& tool : all) {
        tool.sharedOptions = {"mirror", "repeats"};
    }
    return all;
}

} // namespace diorama::planet
