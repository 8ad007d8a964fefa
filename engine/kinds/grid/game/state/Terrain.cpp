#include "engine/kinds/grid/game/state/Terrain.h"

#include <cstdlib>

namespace diorama::grid {

FixedVec2 unit(FixedVec2 vector) {
    const Fixed size = length(vector);
    return size.raw == 0 ? FixedVec2{Fixed::fromInt(1), {}} : FixedVec2{vector.x / size, vector.y / size};
}

std::vector<std::string_view> namesInUse(const Layer& layer) {
    constexpr int batch = 4096;
    std::vector<bool> isUsed(layer.names().size() + 1);
    std::vector<std::string_view> names;
    std::vector<CellValue> values;
    for (Cell first = 0; first < layer.size() && names.size() < layer.names().size(); first += batch) {
        values.resize(std::min(batch, layer.size() - first));
        layer.read(first, values);
        values.resize(std::equal(values.begin() + 1, values.end(), values.begin()) ? 1 : values.size());
        for (const CellValue value : values) {
            if (value != 0 && value < isUsed.size() && !isUsed[value]) {
                isUsed[value] = true;
                names.push_back(layer.nameOf(value));
            }
        }
    }
    return names;
}

std::set<std::string_view> texturesInUse(const Level& level) {
    std::set<std::string_view> textures;
    for (const auto& entry : level.layers) {
        const std::vector<std::string_view> used = namesInUse(entry.second);
        textures.insert(used.begin(), used.end());
    }
    return textures;
}

Terrain::Terrain(const Level& level)
    : grid(std::static_pointer_cast<const SquareGrid>(level.surface)), walls(level.layer("walls")),
      floor(level.layer("floor")), ceiling(level.layer("ceiling")), light(level.layer("light")),
      flags(level.layer("flags")), floorHeights(level.layer("floor_height")),
      ceilingHeights(level.layer("ceiling_height")), tint(level.layer("tint")), thinWalls(level.layer("thin_wall")),
      thinSides(level.layer("thin_sides")), roofThickness(std::clamp(level.settings["roof"].integer(), 0, wallHeight)),
      isFlat(floorHeights.isAll(heightValue(0)) && ceilingHeights.isAll(heightValue(wallHeight)) &&
             thinSides.isAll(0)) {
    for (int side = 0; side < sideCount; ++side) {
        faces[side] = level.layer(faceLayers[side]);
    }
}

FixedVec2 Terrain::centre(Cell cell) const {
    const glm::ivec2 place = grid->place(cell);
    return {Fixed::fromInt(place.x) + Fixed::from(0.5), Fixed::fromInt(place.y) + Fixed::from(0.5)};
}

Transparency Terrain::transparencyOf(Cell cell) const {
    if (has(cell, flag::glass)) {
        return Transparency::Glass;
    }
    return has(cell, flag::bars) ? Transparency::Bars : Transparency::Solid;
}

int Terrain::topOf(Cell cell) const {
    constexpr int widestOpening = 4;
    const auto isRoom = [&](Cell near) { return !isSolidWall(near) && isRoofed(near); };
    int top = ceilingAt(cell);
    if (isSolidWall(cell)) {
        for (int around = 0; around < 9 && (!isFlat || roofThickness > 0); ++around) {
            const Cell near = this->cell(grid->place(cell) + glm::ivec2(around % 3, around / 3) - 1);
            top = isRoom(near) ? std::max(top, ceilingAt(near) + roofThickness) : top;
        }
        return top;
    }
    top += roofThickness;
    for (int axis = 0; axis < 2 && !isFlat; ++axis) {
        int width = 1;
        int lowerWall = highestHeight;
        for (const int side : {axis, opposite(axis)}) {
            Cell end = beside(cell, side);
            for (; width <= widestOpening && isRoom(end); ++width) {
                end = beside(end, side);
            }
            lowerWall = std::min(lowerWall, end != noCell && isSolidWall(end) ? ceilingAt(end) : lowestHeight);
        }
        top = width <= widestOpening ? std::max(top, lowerWall) : top;
    }
    return top;
}

int Terrain::sideToward(Cell from, Cell neighbour) const {
    const int axis = std::abs(neighbour - from) == grid->width() ? 1 : 0;
    return neighbour > from ? axis : opposite(axis);
}

bool Terrain::hasAnywhere(CellValue anyFlag) const {
    return !flags.forEachDifference(Layer(flags.size()), [&](Cell cell) { return !has(cell, anyFlag); });
}

bool Terrain::doorRunsAcross(Cell cell) const {
    int balance = 0;
    for (int side = 0; side < sideCount; ++side) {
        if (isWall(beside(cell, side))) {
            balance += side % 2 == 0 ? 1 : -1;
        }
    }
    return balance >= 0;
}

Region Terrain::patch(Cell seed, CellValue flag) const {
    return grid->flood(seed, [&](Cell first, std::span<std::uint8_t> open) {
        for (std::size_t index = 0; index < open.size(); ++index) {
            open[index] = has(first + static_cast<Cell>(index), flag) ? 1 : 0;
        }
    });
}

// One pass that joins each row's runs to those above: a flood for each patch would cost a row's width many times over.
std::vector<Region> Terrain::secrets() const {
    std::vector<CellRun> runs;
    flags.forEachDifference(Layer(flags.size()), [&](Cell cell) {
        if (!has(cell, flag::secret)) {
            return true;
        }
        if (!runs.empty() && runs.back().first + runs.back().count == cell && cell % grid->width() != 0) {
            ++runs.back().count;
        } else {
            runs.push_back({cell, 1});
        }
        return true;
    });
    std::vector<std::size_t> leader(runs.size());
    const auto leaderOf = [&](std::size_t run) {
        while (leader[run] != run) {
            leader[run] = leader[leader[run]];
            run = leader[run];
        }
        return run;
    };
    for (std::size_t run = 0, above = 0; run < runs.size(); ++run) {
        leader[run] = run;
        const Cell first = runs[run].first - grid->width();
        while (runs[above].first + runs[above].count <= first) {
            ++above;
        }
        for (std::size_t other = above; runs[other].first < first + runs[run].count; ++other) {
            leader[leaderOf(other)] = run;
        }
    }
    std::vector<std::vector<CellRun>> groups(runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        groups[leaderOf(run)].push_back(runs[run]);
    }
    std::vector<Region> patches;
    for (std::vector<CellRun>& group : groups) {
        if (!group.empty()) {
            patches.emplace_back(std::move(group));
        }
    }
    return patches;
}

Trace Terrain::trace(FixedVec2 from, FixedVec2 along, Fixed limit,
                     const std::function<bool(const Trace&)>& stops) const {
    const std::array<std::int64_t, 2> start{from.x.raw, from.y.raw};
    const std::array<std::int64_t, 2> heading{along.x.raw, along.y.raw};
    std::array<std::int64_t, 2> stride{};
    std::array<std::int64_t, 2> next{};
    for (int axis = 0; axis < 2; ++axis) {
        const std::int64_t inside = start[axis] & (Fixed::one - 1);
        stride[axis] = std::int64_t{Fixed::one} * Fixed::one / std::max<std::int64_t>(1, std::abs(heading[axis]));
        next[axis] = stride[axis] * (heading[axis] < 0 ? inside : Fixed::one - inside) / Fixed::one;
    }
    for (glm::ivec2 place = placeOf(from);;) {
        const int axis = next[0] < next[1] ? 0 : 1;
        if (next[axis] >= limit.raw) {
            return {false, cell(place), 0, limit};
        }
        const int side = heading[axis] < 0 ? axis + 2 : axis;
        place += sideSteps[side];
        const Trace entry{true, cell(place), opposite(side), Fixed::fromRaw(next[axis])};
        if (entry.cell == noCell || stops(entry)) {
            return entry;
        }
        next[axis] += stride[axis];
    }
}

} // namespace diorama::grid
