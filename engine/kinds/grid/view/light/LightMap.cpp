#include "engine/kinds/grid/view/light/LightMap.h"

#include "engine/core/Hash.h"
#include "engine/core/Ticks.h"

#include <glm/gtc/constants.hpp>

#include <cmath>
#include <map>

namespace diorama::grid {
namespace {

constexpr int levelsAWave = 32;
/// So that darkness, a dip and a side's shade together stay under `TintedColormaps::darknesses`.
constexpr int deepestDip = 28;
/// Of a cell that flickers, at which it dips by just what it is given.
constexpr int wholeFlicker = 16;

/// Less on a wide view, where most luxels would be smaller than a pixel.
int detailFor(const Area& area) {
    const int cells = area.size().x * area.size().y;
    return cells <= 128 * 128 ? 3 : (cells <= 256 * 256 ? 2 : 1);
}

} // namespace

Dips dipsAt(int tick, int flicker) {
    constexpr int pulseTicks = 2 * ticksPerSecond;
    Dips dips{};
    for (int wave = 0; wave < waveCount; ++wave) {
        // In sixteenths of what wavers.
        int share = flicker;
        if (wave == 1) {
            share = static_cast<int>(
                7.5F - 7 * std::cos(glm::two_pi<float>() * static_cast<float>(tick % pulseTicks) / pulseTicks));
        } else if (wave > 1) {
            share = static_cast<int>(scramble(static_cast<std::uint64_t>((tick + wave) / 5) * waveCount + wave) % 5);
        }
        for (int levels = 0; levels < levelsAWave; ++levels) {
            dips[wave * levelsAWave + levels] =
                static_cast<std::uint8_t>(std::min(deepestDip, levels * share / wholeFlicker));
        }
    }
    return dips;
}

void LightMap::update(const World& world, const RenderCells& cells, TintedColormaps& colormaps) {
    const bool isNew = cellsRevision_ != cells.revision();
    if (isNew) {
        isSoft_ = hasSoftLight(world);
    }
    const std::uint64_t lampsHash = world.appearanceHash() + (isSoft_ || !world.isFlat() ? openingsHash(world) : 0);
    if (!isNew && lampsHash == lampsHash_) {
        return;
    }
    cellsRevision_ = cells.revision();
    lampsHash_ = lampsHash;
    const glm::ivec2 size = cells.area().size();
    if (isNew) {
        detail_ = isSoft_ ? detailFor(cells.area()) : 0;
        luxels_ = Bitmap<Luxel>(size.x << detail_, size.y << detail_);
        corners_ = {};
        sun_.update(world.settings(), cells);
        findSun(cells);
        findAloft(world, cells, colormaps);
    }
    const Area inside = cells.area().grown(-1);
    Bitmap<CellLight> light = lightIn(world, inside);
    if (isSoft_) {
        addSpill(world, inside, light);
    }
    Bitmap<Corner> middles(size.x, size.y);
    wavers_ = false;
    for (int y = 1; y <= light.height; ++y) {
        for (int x = 1; x <= light.width; ++x) {
            const Corner middle = cornerOf(cells[y * size.x + x], light.at(x - 1, y - 1));
            middles.at(x, y) = middle;
            wavers_ = wavers_ || middle.light.w > 0;
            if (!isSoft_) {
                luxels_.at(x, y) = luxelOf(middle.light, middle.wave, 0, colormaps);
            }
        }
    }
    if (isSoft_) {
        blend(cells, middles, colormaps);
    }
}

// The sun lifts the painted level as much as its shadows lower it.
LightMap::Corner LightMap::cornerOf(const RenderCells::Shape& shape, const CellLight& light) const {
    const int shadow = shape.ceiling == RenderCells::sky ? sun_.strength() / 2 : 0;
    const int darkness = std::min(brightestLight, brightestLight - light.level + shadow);
    return {{darkness, TintedColormaps::chromaOf(light.colour), shape.flickers ? wholeFlicker : light.wavering},
            shape.flickers ? 0 : light.wave};
}

Luxel LightMap::luxelOf(glm::vec4 light, int wave, int sun, TintedColormaps& colormaps) const {
    const glm::ivec2 levels = glm::vec2(light.x, light.w) + 0.5F;
    const int tint = colormaps.tintOf({light.y, light.z});
    return {static_cast<std::uint16_t>(tint * TintedColormaps::darknesses + std::max(0, levels.x - sun)),
            static_cast<std::uint8_t>(wave * levelsAWave + levels.y), static_cast<std::uint8_t>(levels.x)};
}

// Most cells are wholly in the sun or out of it, which a few rays tell. The others get four for each luxel.
void LightMap::findSun(const RenderCells& cells) {
    constexpr std::array probes{0.02F, 0.34F, 0.66F, 0.98F};
    const int side = 1 << detail_;
    sunlight_ = Bitmap<std::uint8_t>(luxels_.width, luxels_.height);
    for (int index = 0; index < static_cast<int>(cells.count()) && sun_.strength() > 0; ++index) {
        if (cells[index].fill == RenderCells::Fill::Edge || cells[index].fill == RenderCells::Fill::Wall) {
            continue;
        }
        const glm::ivec2 place(index % cells.width(), index / cells.width());
        const auto isLit = [&](glm::vec2 within) {
            return sun_.reachesFloor(cells, glm::vec2(place) + within) ? 1 : 0;
        };
        int litProbes = 0;
        for (int probe = 0; probe < 16; ++probe) {
            litProbes += isLit({probes[probe % 4], probes[probe / 4]});
        }
        for (int luxel = 0; luxel < side * side && litProbes > 0; ++luxel) {
            const glm::ivec2 at(luxel % side, luxel / side);
            int quarters = litProbes == 16 ? 4 : 0;
            for (int quarter = 0; quarter < 4 && litProbes < 16; ++quarter) {
                quarters += isLit((glm::vec2(at) + 0.25F + 0.5F * glm::vec2(quarter % 2, quarter / 2)) /
                                  static_cast<float>(side));
            }
            sunlight_.at(place.x * side + at.x, place.y * side + at.y) =
                static_cast<std::uint8_t>(sun_.strength() * quarters / 4);
        }
    }
}

void LightMap::findAloft(const World& world, const RenderCells& cells, TintedColormaps& colormaps) {
    const Terrain& terrain = world.terrain();
    std::map<std::pair<int, int>, int> counts;
    std::pair commonest(24, 0);
    for (int index = 0; index < static_cast<int>(cells.count()) && (!world.isFlat() || terrain.roofThickness > 0);
         ++index) {
        if (cells[index].fill == RenderCells::Fill::Open && cells[index].ceiling == RenderCells::sky) {
            const Cell cell = terrain.cell(cells.placeAt(index));
            const std::pair<int, int> painted(std::min<int>(terrain.light[cell], brightestLight),
                                              terrain.tint[cell] % tints().size());
            const int count = ++counts[painted];
            commonest = count > counts[commonest] ? painted : commonest;
        }
    }
    const CellLight light{static_cast<std::uint8_t>(commonest.first), 0, 0, tints()[commonest.second].colour.unit()};
    aloft_ = luxelOf(cornerOf({}, light).light, 0, sun_.strength(), colormaps);
}

// A corner has the mean light of the open cells round it. A door's own counts only where no other does, or light would
// creep round a shut one.
void LightMap::blend(const RenderCells& cells, const Bitmap<Corner>& middles, TintedColormaps& colormaps) {
    const Bitmap<Corner> before = std::move(corners_);
    corners_ = Bitmap<Corner>(middles.width + 1, middles.height + 1);
    for (int y = 1; y < middles.height; ++y) {
        for (int x = 1; x < middles.width; ++x) {
            glm::vec4 sum(0);
            float weights = 0;
            const Corner* mostWavering = &middles.at(x, y);
            for (int around = 0; around < 4; ++around) {
                const glm::ivec2 place(x - around % 2, y - around / 2);
                const RenderCells::Fill fill = cells[place.y * cells.width() + place.x].fill;
                const float weight =
                    fill == RenderCells::Fill::Open ? 1 : (fill == RenderCells::Fill::Door ? 0.01F : 0);
                const Corner& middle = middles.at(place.x, place.y);
                sum += middle.light * weight;
                weights += weight;
                mostWavering = middle.light.w * weight > mostWavering->light.w ? &middle : mostWavering;
            }
            corners_.at(x, y) = weights > 0 ? Corner{sum / weights, mostWavering->wave} : Corner();
        }
    }
    const Corner unlit;
    for (int y = 0; y < middles.height; ++y) {
        for (int x = 0; x < middles.width; ++x) {
            bool hasChanged = false;
            for (int corner = 0; corner < 4; ++corner) {
                const glm::ivec2 at(x + corner % 2, y + corner / 2);
                hasChanged = hasChanged || corners_.at(at.x, at.y) != (before.empty() ? unlit : before.at(at.x, at.y));
            }
            const bool isSunlit =
                before.empty() && sun_.strength() > 0 && cells[y * cells.width() + x].fill == RenderCells::Fill::Open;
            if (hasChanged || isSunlit) {
                blendCell({x, y}, colormaps);
            }
        }
    }
}

void LightMap::blendCell(glm::ivec2 place, TintedColormaps& colormaps) {
    const int side = 1 << detail_;
    const std::array corners{corners_.at(place.x, place.y), corners_.at(place.x + 1, place.y),
                             corners_.at(place.x, place.y + 1), corners_.at(place.x + 1, place.y + 1)};
    const int wave =
        std::max_element(corners.begin(), corners.end(), [](auto& a, auto& b) { return a.light.w < b.light.w; })->wave;
    const float step = 1 / static_cast<float>(side);
    for (int y = 0; y < side; ++y) {
        const float down = (static_cast<float>(y) + 0.5F) * step;
        const glm::vec4 left = glm::mix(corners[0].light, corners[2].light, down);
        const glm::vec4 change = (glm::mix(corners[1].light, corners[3].light, down) - left) * step;
        Luxel* const row = &luxels_.at(place.x * side, place.y * side + y);
        const std::uint8_t* const sun = &sunlight_.at(place.x * side, place.y * side + y);
        glm::vec4 light = left + change * 0.5F;
        for (int x = 0; x < side; ++x, light += change) {
            row[x] = luxelOf(light, wave, sun[x], colormaps);
        }
    }
}

} // namespace diorama::grid
