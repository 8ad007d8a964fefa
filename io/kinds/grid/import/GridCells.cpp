#include "engine/kinds/grid/GridSchema.h"
#include "io/import/NameWords.h"
#include "io/import/maps/TiledDocument.h"
#include "io/kinds/grid/import/GridDraft.h"

#include <glm/glm.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// A wall that has no texture yet.
constexpr CellValue bare = TileTextures::unnumbered;
/// In a table by a source layer's values: nothing to do.
constexpr int untouched = -1;

/// Calls `visit(first, values)` for each block of a layer's cells.
template <class Visit>
void forEachBlock(const Layer& layer, Visit visit) {
    std::array<CellValue, 4096> block{};
    for (Cell first = 0; first < layer.size(); first += block.size()) {
        const std::span values = std::span(block).first(std::min<std::size_t>(block.size(), layer.size() - first));
        layer.read(first, values);
        visit(first, values);
    }
}

/// Sets each cell of `target` to `rule(its value, the source's value)`.
template <class Rule>
void combine(Layer& target, const Layer& source, Rule rule) {
    std::array<CellValue, 4096> block{};
    forEachBlock(source, [&](Cell first, std::span<CellValue> values) {
        target.read(first, std::span(block).first(values.size()));
        for (std::size_t at = 0; at < values.size(); ++at) {
            values[at] = rule(block[at], values[at]);
        }
        target.write(first, values);
    });
}

/// Like `combine`, where `effect(meaning, tile)` is not `untouched`, and with that effect as the source's value.
template <class Effect, class Rule>
void applyTiles(GridDraft& draft, std::size_t index, Layer& target, Effect effect, Rule rule) {
    const TileLayer& layer = draft.map.layers[index];
    std::vector<int> effects{untouched};
    for (std::size_t use = 0; use < layer.uses.size(); ++use) {
        const std::string& meaning = draft.meaning.tiles[index][use];
        effects.push_back(meaning == meaning::ignore ? untouched : effect(meaning, layer.uses[use].tile));
    }
    if (*std::max_element(effects.begin(), effects.end()) != untouched) {
        combine(target, layer.cells, [&](CellValue old, CellValue value) {
            return effects[value] == untouched ? old : rule(old, static_cast<CellValue>(effects[value]));
        });
    }
}

CellValue replaced(CellValue /*old*/, CellValue value) {
    return value;
}

void paintLayer(GridDraft& draft, std::size_t index) {
    const LayerRole role = draft.meaning.roles[index];
    const auto drawOver = [&](CellValue old, CellValue texture) {
        return old == 0 ? texture : draft.textures.over(texture, old);
    };
    const auto texture = [&](const std::string& meaning, TileRef tile) -> int {
        // Of the entities, only these live inside a wall. Any other needs its cell open.
        const bool opens =
            draft.schema.entityType(meaning) != nullptr && meaning != "switch" && meaning != "moving_wall";
        return role == LayerRole::Walls && opens && meaning != "door" ? untouched : draft.textures.of(tile);
    };
    const auto light = [&](const std::string& /*meaning*/, TileRef tile) {
        const Value& given = draft.map.tile(tile).properties["light"];
        const double level =
            given.isNull() ? grid::brightestLight * draft.textures.brightnessOf(tile) : numberOf(given);
        return static_cast<int>(std::lround(std::clamp<double>(level, 0, grid::brightestLight)));
    };
    const auto flag = [&](const std::string& meaning, TileRef /*tile*/) -> int {
        const CellValue bit = flagBit(draft.schema, meaning);
        return bit == 0 ? untouched : bit;
    };
    const std::string_view name = layerRoleNames[static_cast<std::size_t>(role)];
    Words heightless;
    const auto height = [&](const std::string& /*meaning*/, TileRef tile) {
        const LayerSpec& spec = *draft.schema.layer(name);
        const double eighths = numberOf(draft.map.tile(tile).properties["height"], spec.lowest - 1);
        if (eighths < spec.lowest || eighths > spec.lowest + spec.maximum) {
            heightless.push_back(draft.map.keyOf(tile));
        }
        return draft.map.tile(tile).properties.contains("height")
                   ? static_cast<int>(std::lround(std::clamp<double>(eighths - spec.lowest, 0, spec.maximum)))
                   : untouched;
    };
    if (role < LayerRole::Light) {
        applyTiles(draft, index, draft.level.layer(name), texture, drawOver);
    } else if (role == LayerRole::Light) {
        applyTiles(draft, index, draft.level.layer(name), light, replaced);
    } else if (role < LayerRole::Flags) {
        applyTiles(draft, index, draft.level.layer(name), height, replaced);
        warnOf(draft.warnings, Message::tr("These tiles have no “height” property, or one that is out of range: %1"),
               heightless);
    }
    applyTiles(draft, index, draft.level.layer("flags"), flag, std::bit_or<CellValue>());
}

/// 1 in the cells whose centres lie in an object with this meaning. One sweep, however many of them overlap.
std::optional<Layer> cellsUnder(const GridDraft& draft, std::string_view meaning) {
    struct Edge {
        int left;
        int right;
        int step;
    };
    const glm::dvec2 size(draft.map.width, draft.map.height);
    std::multimap<int, Edge> edges;
    for (std::size_t index = 0; index < draft.map.objects.size(); ++index) {
        if (const TiledObject& object = draft.map.objects[index]; draft.meaning.objects[index] == meaning) {
            const glm::dvec2 reach = glm::max(object.size, 1.0) / 2.0;
            const glm::ivec2 low(glm::clamp(glm::floor(object.centre - reach + 0.5), glm::dvec2(0), size));
            const glm::ivec2 high(glm::clamp(glm::floor(object.centre + reach + 0.5), glm::dvec2(0), size));
            edges.insert({{low.y, {low.x, high.x, 1}}, {high.y, {low.x, high.x, -1}}});
        }
    }
    if (edges.empty()) {
        return std::nullopt;
    }
    Layer covered(draft.map.width * draft.map.height);
    std::vector<int> steps(draft.map.width + 1);
    std::vector<CellValue> row(draft.map.width);
    auto edge = edges.begin();
    for (int y = 0; y < draft.map.height; ++y) {
        for (; edge != edges.end() && edge->first == y; ++edge) {
            steps[edge->second.left] += edge->second.step;
            steps[edge->second.right] -= edge->second.step;
        }
        for (int x = 0, depth = 0; x < draft.map.width; ++x) {
            depth += steps[x];
            row[x] = depth > 0 ? 1 : 0;
        }
        covered.write(y * draft.map.width, row);
    }
    return covered;
}

/// The first value that is not 0 in a cell or around it, those at its sides before those at its corners.
CellValue nearbyValue(const TiledMap& map, const Layer& layer, Cell cell) {
    constexpr std::array<glm::ivec2, 9> steps{
        {{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
    const glm::ivec2 place(cell % map.width, cell / map.width);
    for (const glm::ivec2 step : steps) {
        const glm::ivec2 at = place + step;
        if (at.x >= 0 && at.y >= 0 && at.x < map.width && at.y < map.height && layer[at.y * map.width + at.x] != 0) {
            return layer[at.y * map.width + at.x];
        }
    }
    return 0;
}

std::vector<std::size_t> histogramOf(const Layer& layer) {
    std::vector<std::size_t> counts(std::size_t{bare} + 1);
    forEachBlock(layer, [&](Cell, std::span<CellValue> values) {
        for (const CellValue value : values) {
            ++counts[value];
        }
    });
    return counts;
}

/// The commonest texture, or 0 if there is none.
CellValue commonest(const Layer& layer) {
    const std::vector<std::size_t> counts = histogramOf(layer);
    const auto most = std::max_element(counts.begin() + 1, counts.end() - 1);
    return *most == 0 ? 0 : static_cast<CellValue>(most - counts.begin());
}

/// Returns whether there may be walls with no texture.
bool raiseWalls(GridDraft& draft) {
    Layer& walls = draft.level.layer("walls");
    const Layer& floor = draft.level.layer("floor");
    const auto& roles = draft.meaning.roles;
    // A face is that of a wall.
    for (const LayerRole role : roles) {
        if (isFace(role)) {
            combine(walls, draft.level.layer(layerRoleNames[static_cast<std::size_t>(role)]),
                    [](CellValue wall, CellValue face) { return wall != 0 ? wall : face; });
        }
    }
    Layer solid(walls.size());
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const auto isWall = [](const std::string& meaning, TileRef) {
            return meaning == meaning::wall ? 1 : untouched;
        };
        applyTiles(draft, index, solid, isWall, replaced);
    }
    if (const auto covered = cellsUnder(draft, meaning::wall)) {
        combine(solid, *covered, std::bit_or<CellValue>());
    }
    for (Cell cell = 0; draft.meaning.enclose && cell < floor.size(); ++cell) {
        if (floor[cell] == 0 && nearbyValue(draft.map, floor, cell) != 0) {
            solid.set(cell, 1);
        }
    }
    // Where a layer says what is solid, a wall's texture alone does not make one.
    const bool solidRules = std::count(roles.begin(), roles.end(), LayerRole::Solid) > 0;
    if (!solidRules && solid.isAll(0)) {
        return false;
    }
    combine(walls, solid, [&](CellValue wall, CellValue isSolid) -> CellValue {
        return isSolid != 0 ? (wall == 0 ? bare : wall) : (solidRules ? 0 : wall);
    });
    return true;
}

/// A bare wall looks like most other walls; in a map with none, like the floor at its foot.
void dressWalls(GridDraft& draft) {
    Layer& walls = draft.level.layer("walls");
    const Layer& floor = draft.level.layer("floor");
    const CellValue usual = commonest(walls);
    CellValue fallback = usual != 0 ? usual : commonest(floor);
    fallback = fallback != 0 ? fallback : draft.textures.fromProject("sandstone wall");
    forEachBlock(walls, [&](Cell first, std::span<CellValue> values) {
        for (std::size_t at = 0; at < values.size(); ++at) {
            if (values[at] == bare) {
                const CellValue foot = usual == 0 ? nearbyValue(draft.map, floor, first + static_cast<Cell>(at)) : 0;
                values[at] = foot != 0 ? foot : fallback;
            }
        }
        walls.write(first, values);
    });
}

} // namespace

Result<> paintCells(GridDraft& draft, Progress& progress) {
    const std::size_t layers = draft.map.layers.size();
    for (std::size_t index = 0; index < layers; ++index) {
        DIORAMA_CHECK(progress.reach(0.6 + 0.2 * static_cast<double>(index) / static_cast<double>(layers)));
        paintLayer(draft, index);
    }
    for (const Choice& flag : draft.schema.layer("flags")->choices) {
        if (const auto covered = cellsUnder(draft, flag.key)) {
            const CellValue bit = flagBit(draft.schema, flag.key);
            combine(draft.level.layer("flags"), *covered,
                    [&](CellValue old, CellValue inside) -> CellValue { return old | inside * bit; });
        }
    }
    if (raiseWalls(draft)) {
        dressWalls(draft);
    }
    if (Layer& floor = draft.level.layer("floor"); floor.isAll(0)) {
        floor = Layer(floor.size(), draft.textures.fromProject("sand tiles"));
    }
    return progress.reach(0.85);
}

void nameTextures(GridDraft& draft) {
    for (const std::string_view key : std::span(layerRoleNames).first(static_cast<std::size_t>(LayerRole::Light))) {
        Layer& layer = draft.level.layer(key);
        if (layer.isAll(0)) {
            continue;
        }
        const std::vector<std::size_t> counts = histogramOf(layer);
        std::map<std::string, std::vector<CellValue>> numbersByPath;
        for (CellValue number = 1; number < bare; ++number) {
            if (counts[number] > 0) {
                numbersByPath[draft.textures.pathOf(number)].push_back(number);
            }
        }
        std::vector<std::string> names;
        std::vector<CellValue> renumbered(counts.size());
        for (const auto& [path, numbers] : numbersByPath) {
            names.push_back(path);
            for (const CellValue number : numbers) {
                renumbered[number] = static_cast<CellValue>(names.size());
            }
        }
        combine(layer, layer, [&](CellValue number, CellValue) { return renumbered[number]; });
        layer.setNames(std::move(names));
    }
}

} // namespace diorama
