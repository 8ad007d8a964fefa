#include "engine/kinds/grid/editor/views/PlanPicture.h"

#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/view/light/Lighting.h"

#include <algorithm>
#include <bit>

namespace diorama::grid {
namespace {

constexpr Colour backdrop = Colour::rgb(0x1B1D21);
/// Pixels to a cell, below which lamps, rims and marks are too small to be worth drawing.
constexpr double lampScale = 2;
constexpr double detailScale = 7;

/// Bits 0 to 3 of a border are a wall's rim on each side. The others are shadows from the west and north, and the grid.
constexpr std::uint8_t rims = 0x0F;
constexpr std::uint8_t firstShadow = 0x10;
constexpr std::uint8_t shadows = 0x30;
constexpr std::uint8_t gridLine = 0x40;
/// Bits 8 to 11 are a broad line on each side: a step, a ledge or a thin wall.
constexpr int firstEdgeBit = 8;

constexpr std::array<Colour, std::size_t{textureSide} * textureSide> blank{};

glm::ivec3 channels(Colour colour) {
    return {colour.r, colour.g, colour.b};
}

/// The colour of an area that needs a set of keys.
Colour keyTint(int keys) {
    constexpr std::array<std::uint32_t, 8> tints{0xD8D8D8, 0xF0402E, 0x48D848, 0xF0D030,
                                                 0x4888FF, 0xE050E0, 0x40E0E0, 0xFF9020};
    return Colour::rgb(tints[keys % tints.size()]);
}

/// Higher is lighter and warmer, and lower is darker and cooler.
glm::vec3 heightGain(int eighths) {
    const float share = std::tanh(static_cast<float>(eighths) / 18);
    return 1.0F + share * (share > 0 ? glm::vec3(0.62F, 0.6F, 0.55F) : glm::vec3(0.72F, 0.62F, 0.3F));
}

const std::vector<CellValue>& markTable() {
    static const std::vector<CellValue> table = [] {
        std::vector<CellValue> marks(std::size_t{markSide} * markSide);
        for (int index = 0; index < markSide * markSide; ++index) {
            marks[index] = marksAt(index % markSide, index / markSide);
        }
        return marks;
    }();
    return table;
}

} // namespace

Area PlanPicture::update(const World& world, const PlanCamera& camera, const Style& style) {
    art_->refresh();
    if (artRevision_ != art_->revision()) {
        artRevision_ = art_->revision();
        textures_.clear();
        terrain_.reset();
    }
    Area pixels{{0, 0}, camera.size - 1};
    if (terrain_ && terrain_->grid == world.terrain().grid && camera == camera_ && style == style_ &&
        lamps_ == world.appearanceHash()) {
        const Area cells = changedCells(world).within(camera.visible());
        pixels = cells.empty()
                     ? Area()
                     : Area{camera.pixelOf(cells.low), camera.pixelOf(cells.high + 1)}.grown(1).within(pixels);
    }
    camera_ = camera;
    style_ = style;
    lamps_ = world.appearanceHash();
    terrain_ = world.terrain();
    entities_ = world.sharedEntities();
    if (image_.width != camera.size.x || image_.height != camera.size.y) {
        image_ = Image(camera.size.x, camera.size.y);
    }
    if (!pixels.empty()) {
        paint(world, pixels);
    }
    return pixels;
}

Area PlanPicture::changedCells(const World& world) const {
    const Terrain& now = world.terrain();
    Area changed;
    int patience = 20'000;
    const auto compare = [&](const Layer& layer, const Layer& before) {
        // The same value may stand for another texture, after an undo or a reload.
        const std::size_t common = std::min(layer.names().size(), before.names().size());
        patience =
            std::equal(layer.names().data(), layer.names().data() + common, before.names().data()) ? patience : 0;
        layer.forEachDifference(before, [&](Cell cell) {
            changed.include(now.grid->place(cell));
            return --patience > 0;
        });
    };
    compare(now.walls, terrain_->walls);
    if (entities_ != world.sharedEntities()) {
        world.entities().source().forEachDifference(
            entities_->source(), [&](const Entity* before, const Entity* after) {
                changed.include(placeOf(toFixed((before != nullptr ? before : after)->position)));
                changed.include(placeOf(toFixed((after != nullptr ? after : before)->position)));
            });
    }
    compare(now.floorHeights, terrain_->floorHeights);
    compare(now.ceilingHeights, terrain_->ceilingHeights);
    compare(now.thinWalls, terrain_->thinWalls);
    compare(now.thinSides, terrain_->thinSides);
    now.flags.forEachDifference(terrain_->flags, [&](Cell cell) {
        if (((now.flags[cell] ^ terrain_->flags[cell]) & (flag::bars | flag::glass | (now.isFlat ? 0 : flag::sky))) !=
            0) {
            changed.include(now.grid->place(cell));
        }
        return --patience > 0;
    });
    if (!now.isFlat) {
        compare(now.ceiling, terrain_->ceiling);
    }
    // All of those change the lamplight as far as it reaches.
    changed = changed.grown(longestLampReach + 1);
    compare(now.floor, terrain_->floor);
    compare(now.ceiling, terrain_->ceiling);
    compare(now.light, terrain_->light);
    compare(now.tint, terrain_->tint);
    compare(now.flags, terrain_->flags);
    return patience > 0 ? changed : wholeOf(*now.grid);
}

std::vector<PlanPicture::Axis> PlanPicture::axis(int which, int first, int last) const {
    const double scale = camera_.scale;
    const double rim = std::max(1.0, std::round(scale / 16));
    const double edge = std::max(1.0, std::round(scale / 9));
    std::vector<Axis> lines;
    for (int pixel = first; pixel <= last; ++pixel) {
        // Just off the pixel's middle, where a cell's edge can lie exactly, and rounding would drop its rim.
        const double at = camera_.pointAt(glm::dvec2(pixel + 0.501))[which];
        const double inside = std::min(at - std::floor(at), 0.9999);
        Axis line{static_cast<int>(std::floor(at)), 0, static_cast<int>(inside * textureSide_),
                  static_cast<int>(inside * markSide)};
        line.slot = lines.empty() ? 0 : lines.back().slot + static_cast<int>(line.cell != lines.back().cell);
        line.borders |= (1 - inside) * scale <= rim ? 1 << which : 0;
        line.borders |= inside * scale < rim ? 1 << opposite(which) : 0;
        line.borders |= inside < 0.2 ? firstShadow << which : 0;
        line.borders |= inside * scale < 1 ? gridLine : 0;
        line.borders |= (1 - inside) * scale <= edge ? 1 << (firstEdgeBit + which) : 0;
        line.borders |= inside * scale < edge ? 1 << (firstEdgeBit + opposite(which)) : 0;
        lines.push_back(line);
    }
    return lines;
}

const Colour* PlanPicture::texture(const Layer& layer, std::vector<const Colour*>& known, Cell cell) {
    known.resize(layer.names().size() + 1);
    const Colour*& found = known[layer[cell]];
    if (found != nullptr) {
        return found;
    }
    const std::string_view name = layer.nameOf(layer[cell]);
    std::vector<Colour>& texels = textures_[{std::string(name), textureSide_}];
    const int block = textureSide / textureSide_;
    const TileTexture& tileTexture = art_->tileTexture(name);
    for (int index = static_cast<int>(texels.size()); index < textureSide_ * textureSide_; ++index) {
        const int first = (index % textureSide_ * textureSide + index / textureSide_) * block;
        const Texel* corner = &tileTexture[first];
        glm::ivec3 sum(block * block / 2);
        for (int x = 0; x < block; ++x) {
            for (int y = 0; y < block; ++y) {
                sum += channels(art_->shading().palette[static_cast<std::uint8_t>(corner[x * textureSide + y])]);
            }
        }
        const glm::u8vec3 mean(sum / (block * block));
        texels.push_back({mean.r, mean.g, mean.b});
    }
    return found = texels.data();
}

// A line lies on the side that cannot be come into: the top of a ledge, or under a low ceiling.
void PlanPicture::markEdges(Look& look, const World& world, Cell cell) {
    const Terrain& terrain = world.terrain();
    for (int side = 0; side < sideCount; ++side) {
        const Cell next = terrain.beside(cell, side);
        if (terrain.hasThinWall(cell, side)) {
            look.edges[side] = Colour::rgb(terrain.transparencyOf(cell) == Transparency::Solid ? 0xF4EEE0 : 0x8CF0F0);
        } else if (!terrain.isWall(next) && barriersBetween(world, next, cell, Mover::player()).height) {
            look.edges[side] = Colour::rgb(0xFF5A28);
        } else if (!terrain.isWall(next) && terrain.floorAt(next) != terrain.floorAt(cell)) {
            look.edges[side] =
                terrain.floorAt(next) < terrain.floorAt(cell) ? Colour::rgb(0xFFFFFF, 90) : Colour::rgb(0, 130);
        } else {
            continue;
        }
        look.borders |= 1 << (firstEdgeBit + side);
    }
}

PlanPicture::Look PlanPicture::lookOf(const World& world, glm::ivec2 place, const CellLight& light) {
    const Terrain& terrain = world.terrain();
    const Cell cell = terrain.cell(place);
    if (cell == noCell) {
        return {blank.data(), {}, channels(backdrop)};
    }
    const bool isDetailed = camera_.scale >= detailScale;
    const auto isOpen = [&](glm::ivec2 step) { return !terrain.isWall(terrain.cell(place + step)); };
    Look look{blank.data()};
    const Layer& ground = style_.showsCeiling ? terrain.ceiling : terrain.floor;
    if (terrain.isWall(cell)) {
        bool isExposed = !isDetailed;
        for (int side = 0; isDetailed && side < sideCount; ++side) {
            look.borders |= isOpen(sideSteps[side]) ? 1 << side : 0;
            isExposed = isExposed || look.borders != 0 || isOpen(sideSteps[side] + sideSteps[(side + 1) % sideCount]);
        }
        look.texels = texture(terrain.walls, wallTextures_, cell);
        look.gain = glm::vec3(isExposed ? 105 : 34) * heightGain((terrain.ceilingAt(cell) - wallHeight) / 2);
        look.lift = channels(backdrop) / 2;
    } else {
        for (int which = 0; isDetailed && which < 2; ++which) {
            look.borders |= isOpen(-sideSteps[which]) ? 0 : firstShadow << which;
        }
        // Never quite black, so that a dark room can still be worked in.
        const glm::vec3 hue = light.colour / std::max({light.colour.r, light.colour.g, light.colour.b, 1e-6F});
        const glm::ivec3 level =
            glm::mix(glm::vec3(84, 72, 62), glm::vec3(272), static_cast<float>(light.level) / brightestLight);
        if (style_.showsLight) {
            look.lift = glm::vec3((level - 56) * glm::ivec3(15, 14, 11) / 14) * hue;
        } else if (style_.showsCeiling && (ground[cell] == 0 || terrain.has(cell, flag::sky))) {
            look.lift = channels(flagColour(flag::sky)) * 3 / 4;
        } else {
            look.texels = texture(ground, groundTextures_, cell);
            const int height = style_.showsCeiling ? terrain.ceilingAt(cell) - wallHeight : terrain.floorAt(cell);
            look.gain = glm::vec3(level) * hue * heightGain(height);
            // Blue light on yellow stone would else not show.
            look.lift = glm::vec3(level) * (hue - std::min({hue.r, hue.g, hue.b})) * 0.3F;
        }
        if (isDetailed && !world.isFlat()) {
            markEdges(look, world, cell);
        }
    }
    look.borders |= isDetailed && style_.showsGrid ? gridLine : 0;
    wash(look, terrain, cell);
    return look;
}

void PlanPicture::wash(Look& look, const Terrain& terrain, Cell cell) const {
    const auto tint = [&](Colour colour, int percent) {
        look.gain = look.gain * (100 - percent) / 100;
        look.lift = (look.lift * (100 - percent) + channels(colour) * percent) / 100;
    };
    if (style_.keys.size() == terrain.walls.size() && !terrain.isWall(cell)) {
        tint(style_.keys[cell] == 0 ? Colour() : keyTint(style_.keys[cell] - 1), style_.keys[cell] == 0 ? 75 : 50);
    }
    if (style_.visited.size() == terrain.walls.size() && !terrain.isWall(cell) && style_.visited[cell] == 0) {
        tint(Colour::rgb(0x203868), 60);
    }
    constexpr CellValue known = 2 * flag::water - 1;
    if (const auto flags = static_cast<CellValue>(style_.showsFlags ? terrain.flags[cell] & known : 0);
        camera_.scale >= detailScale) {
        look.marks = flags;
    } else if (flags != 0) {
        tint(flagColour(flags), 50);
    }
}

void PlanPicture::paint(const World& world, const Area& pixels) {
    const Terrain& terrain = world.terrain();
    textureSide_ =
        std::min<int>(textureSide, std::bit_floor(static_cast<unsigned>(std::max(1.0, camera_.scale * 1.25))));
    wallTextures_.clear();
    groundTextures_.clear();
    const std::vector<Axis> columns = axis(0, pixels.low.x, pixels.high.x);
    const std::vector<Axis> rows = axis(1, pixels.low.y, pixels.high.y);
    const Area cells{{columns.front().cell, rows.front().cell}, {columns.back().cell, rows.back().cell}};
    const Area lit = camera_.scale >= lampScale ? cells.within(wholeOf(*terrain.grid)) : Area();
    const Bitmap<CellLight> light = lightIn(world, lit);
    std::vector<Look> looks(columns.back().slot + 1);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const Axis& row = rows[y];
        for (std::size_t x = 0; (y == 0 || row.cell != rows[y - 1].cell) && x < columns.size(); ++x) {
            if (const glm::ivec2 place(columns[x].cell, row.cell); x == 0 || place.x != columns[x - 1].cell) {
                const Cell cell = terrain.cell(place);
                const CellLight painted{static_cast<std::uint8_t>(cell == noCell ? 0 : terrain.light[cell])};
                looks[columns[x].slot] = lookOf(
                    world, place, lit.contains(place) ? light.at(place.x - lit.low.x, place.y - lit.low.y) : painted);
            }
        }
        const CellValue* const marks = &markTable()[static_cast<std::size_t>(row.mark) * markSide];
        const int firstTexel = row.texel * textureSide_;
        Colour* out = &image_.at(pixels.low.x, pixels.low.y + static_cast<int>(y));
        for (const Axis& column : columns) {
            const Look& look = looks[column.slot];
            glm::ivec3 colour = (channels(look.texels[firstTexel + column.texel]) * look.gain >> 8) + look.lift;
            const unsigned borders = look.borders & (row.borders | column.borders);
            if (const unsigned marked = look.marks & marks[column.mark]; marked != 0) {
                colour = channels(flagColour(marked));
            } else if (borders >> firstEdgeBit != 0) {
                const Colour edge = look.edges[std::countr_zero(borders >> firstEdgeBit)];
                colour = (colour * (255 - edge.a) + channels(edge) * static_cast<int>(edge.a)) / 255;
            } else if ((borders & rims) != 0) {
                colour = colour / 2 + glm::ivec3(190, 180, 160);
            } else if (borders != 0) {
                colour = colour * ((borders & shadows) != 0 ? 10 : 13) >> 4;
            }
            colour = glm::min(colour, 255);
            *out++ = {static_cast<std::uint8_t>(colour.r), static_cast<std::uint8_t>(colour.g),
                      static_cast<std::uint8_t>(colour.b)};
        }
    }
}

} // namespace diorama::grid
