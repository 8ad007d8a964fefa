#include "tests/engine/kinds/grid/PlainRenderer.h"

#include "engine/core/Ticks.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/kinds/grid/view/raycaster/ColumnCaster.h"

#include <numbers>

namespace diorama::grid {
namespace {

Texel texelOf(const TextureMoment& texture, double u, double v) {
    const auto index = [](double part, int shift) {
        return (static_cast<int>(std::floor(part * textureSide)) + shift) & (textureSide - 1);
    };
    return texture.texels[index(u, texture.shift.x) * textureSide + index(v, texture.shift.y)];
}

} // namespace

PlainRenderer::PlainRenderer(const World& world, const GridScene& scene, Art& art, int width, const Raycaster& fast)
    : world_(world), terrain_(world.terrain()), scene_(scene), art_(art), width_(width), fast_(fast),
      light_(lightIn(world, wholeOf(*terrain_.grid))), ahead_(std::cos(scene.angle), std::sin(scene.angle)) {
    for (Cell cell = 0; cell < terrain_.grid->cellCount(); ++cell) {
        for (int side = 0; side < sideCount; ++side) {
            addSide(cell, side);
        }
        addPanels(cell);
        heights_.insert({floorOf(world, cell).toDouble(), ceilingHeightOf(world, cell).toDouble(), topOf(cell)});
    }
    for (const SlidingWall& slide : world.slidingWalls()) {
        addSlidingWall(slide);
    }
}

double PlainRenderer::topOf(Cell cell) const {
    return fromEighths(terrain_.topOf(cell)).toDouble();
}

TextureMoment PlainRenderer::textureOf(std::string_view path, bool isSeenThrough) const {
    return art_.texture(path, isSeenThrough).at(static_cast<double>(scene_.tick) / ticksPerSecond);
}

/// All that a cell shows to the air of one neighbour.
void PlainRenderer::addSide(Cell cell, int side) {
    const Cell next = terrain_.beside(cell, side);
    if (next == noCell) {
        return;
    }
    const bool isSolid = terrain_.isSolidWall(cell);
    std::string_view path = terrain_.faces[side].nameOf(terrain_.faces[side][cell]);
    if (const int lever = world_.switchAt(cell, side); lever != nothing) {
        path = world_.state(lever).toggled ? stock::switchOn : stock::switchOff;
    } else if (path.empty()) {
        path =
            world_.entities().doorAt(next) != nothing ? stock::doorFrame : terrain_.walls.nameOf(terrain_.walls[cell]);
    }
    const auto add = [&](double bottom, double top, bool isAloft, double hangsFrom) {
        const bool isOutdoors = isAloft || !terrain_.isRoofed(next);
        walls_.push_back({glm::dvec2(terrain_.grid->place(cell)) + 0.5 + glm::dvec2(sideSteps[side]) / 2.0, side,
                          bottom, top, textureOf(path), hangsFrom, 1, 0, isAloft, isOutdoors ? cell : noCell});
    };
    const double floor = floorOf(world_, cell).toDouble();
    const double lifted = floor - fromEighths(terrain_.floorAt(cell)).toDouble();
    if (isBuilt(next)) {
        add(topOf(next), isBuilt(cell) ? topOf(cell) : floor, true, isBuilt(cell) ? 0 : lifted);
    }
    if (terrain_.isSolidWall(next)) {
        return;
    }
    const double low = floorOf(world_, next).toDouble();
    const double high =
        terrain_.isRoofed(next) ? ceilingOf(world_, next).toDouble() : (isBuilt(cell) ? topOf(cell) : floor);
    if (isSolid) {
        add(low, high, false, 0);
    } else {
        add(low, std::min(floor, high), false, lifted);
        add(std::max(low, ceilingOf(world_, cell).toDouble()), high, false, 0);
    }
}

void PlainRenderer::addBothSides(Wall wall) {
    walls_.push_back(wall);
    wall.side = opposite(wall.side);
    walls_.push_back(wall);
}

void PlainRenderer::addPanels(Cell cell) {
    const glm::dvec2 middle = glm::dvec2(terrain_.grid->place(cell)) + 0.5;
    const double floor = floorOf(world_, cell).toDouble();
    const double top = ceilingHeightOf(world_, cell).toDouble();
    const int across = terrain_.doorRunsAcross(cell) ? 1 : 0;
    if (const int door = world_.entities().doorAt(cell); door != nothing) {
        const PlacedEntity& entity = world_.entity(door);
        const double open = world_.state(door).open.toDouble();
        const bool isSolid = entity.transparency == Transparency::Solid;
        const double raised = entity.slide == Slide::Up ? open * (top - floor) : 0;
        addBothSides({middle, across, floor + raised, top, textureOf(entity.look, !isSolid), top + raised,
                      isSolid ? 1 / (top - floor) : 1, entity.slide == Slide::Aside ? open : 0});
    } else if (terrain_.isWall(cell) && !terrain_.isSolidWall(cell)) {
        addBothSides({middle, across, floor, top, textureOf(terrain_.walls.nameOf(terrain_.walls[cell]), true), top});
    }
    for (int side = 0; side < sideCount; ++side) {
        if (terrain_.hasThinWall(cell, side)) {
            const double foot = std::max(floor, floorOf(world_, terrain_.beside(cell, side)).toDouble());
            addBothSides({middle + glm::dvec2(sideSteps[side]) * 0.496, side, foot,
                          std::min(foot + 1, ceilingOf(world_, cell).toDouble()),
                          textureOf(terrain_.thinWalls.nameOf(terrain_.thinWalls[cell]),
                                    terrain_.transparencyOf(cell) != Transparency::Solid),
                          foot});
        }
    }
}

void PlainRenderer::addSlidingWall(const SlidingWall& slide) {
    const glm::dvec2 middle = glm::dvec2(terrain_.grid->place(slide.from)) + 0.5 +
                              glm::dvec2(sideSteps[slide.side]) * slide.progress.toDouble();
    for (int side = 0; slide.isMoving() && side < sideCount; ++side) {
        const std::string_view own = terrain_.faces[side].nameOf(slide.faces[side]);
        walls_.push_back({middle + glm::dvec2(sideSteps[side]) / 2.0, side, 0, 1,
                          textureOf(own.empty() ? terrain_.walls.nameOf(slide.wall) : own)});
    }
}

std::uint8_t PlainRenderer::shaded(Texel texel, glm::dvec2 point, double depth, int extra, bool isAloft,
                                   bool takesSun) const {
    const double share = depth / viewDistanceOf(world_, art_.shading());
    const int fog =
        static_cast<int>(16 * (share + share * share)) - std::max(0, scene_.flash - static_cast<int>(depth));
    if (!fast_.light().isSoft() && !isAloft) {
        const int flicker = terrain_.has(terrain_.cell(point), flag::flicker) ? scene_.flicker : 0;
        const int level = light_.at(static_cast<int>(point.x), static_cast<int>(point.y)).level;
        return art_.colormap().shade(std::clamp(brightestLight - level + flicker + fog + extra, 0, 31))[texel];
    }
    const glm::dvec2 local = glm::clamp(point - glm::dvec2(fast_.cells().area().low), glm::dvec2(0),
                                        glm::dvec2(fast_.cells().area().size()) - 0.01);
    const Luxel& luxel = isAloft ? fast_.light().aloft() : fast_.light().at(local);
    const int shade =
        (takesSun ? luxel.shade : luxel.shadeInShadow()) + dipsAt(scene_.tick, scene_.flicker)[luxel.wave];
    return art_.colormaps().inFog(fog)[std::max(shade + extra, shade - shade % TintedColormaps::darknesses)][texel];
}

void PlainRenderer::meetWall(Sample& sample, const Crossing& crossing, glm::dvec2 ray, double slope) const {
    const Wall& wall = *crossing.wall;
    const double height = scene_.eyeHeight + slope * crossing.depth;
    if (crossing.depth >= sample.depth || height < wall.bottom || height >= wall.top) {
        return;
    }
    const double across = crossing.along - wall.open;
    const Texel texel = texelOf(wall.texture, wall.side == 0 || wall.side == 3 ? 1 - across : across,
                                (wall.hangsFrom - height) * wall.repeats);
    int extra = wall.side % 2 * sideShade;
    const Sunlight& sun = fast_.light().sun();
    if (wall.sunny != noCell && sun.strengthOn(wall.side) > 0 &&
        height > sun.shadowTop(fast_.cells().indexOf(terrain_.grid->place(wall.sunny)), wall.side,
                               static_cast<float>(crossing.along))) {
        extra -= sun.strengthOn(wall.side);
    }
    if (texel != 0) {
        const glm::dvec2 before = scene_.eye + ray * crossing.depth + glm::dvec2(sideSteps[wall.side]) * 0.01;
        sample = {crossing.depth, {shaded(texel, before, crossing.depth, extra, wall.isAloft, false)}};
    }
}

void PlainRenderer::meetPlanes(Sample& sample, glm::dvec2 ray, double slope) const {
    for (const double height : heights_) {
        const double depth = (height - scene_.eyeHeight) / slope;
        const glm::dvec2 point = scene_.eye + ray * depth;
        const Cell cell = depth > 0 && depth < sample.depth ? terrain_.cell(glm::floor(point)) : noCell;
        if (cell == noCell) {
            continue;
        }
        const bool isSolid = terrain_.isSolidWall(cell);
        const bool isTop = slope < 0 && isBuilt(cell) && height == topOf(cell);
        const Fixed own = slope < 0 ? floorOf(world_, cell) : ceilingOf(world_, cell);
        if (!isTop && (isSolid || height != own.toDouble())) {
            continue;
        }
        const Layer& layer = isSolid ? terrain_.walls : (slope < 0 && !isTop ? terrain_.floor : terrain_.ceiling);
        const Texel texel = texelOf(textureOf(layer.nameOf(layer[cell])), point.x, point.y);
        const int reach = fast_.light().isSoft() ? PlaneRenderer::runLength - 2 : 0;
        sample = {depth};
        for (int aside = -reach; aside <= reach / 2; ++aside) {
            const glm::dvec2 lit = point + glm::dvec2(-ahead_.y, ahead_.x) * (aside * depth / scene_.focalLength);
            sample.colours.insert(shaded(texel, lit, depth, 0, isTop, true));
        }
    }
}

void PlainRenderer::meetSprites(Sample& sample, glm::dvec2 ray, double slope) const {
    for (const Billboard& billboard : scene_.billboards) {
        const double depth = glm::dot(billboard.position - scene_.eye, ahead_);
        if (billboard.spriteFrame == nullptr || depth < 0.25 || depth > sample.depth) {
            continue;
        }
        const double shown = billboard.shownDepth(static_cast<float>(depth));
        const glm::ivec2 size = billboard.spriteFrame->size;
        const double aside =
            glm::dot(scene_.eye + ray * depth - billboard.position, {-ahead_.y, ahead_.x}) * shown / depth;
        const double above = scene_.eyeHeight + slope * shown - billboard.height;
        const glm::ivec2 at = glm::floor(glm::dvec2(size.x / 2.0 + aside * textureSide, size.y - above * textureSide));
        if (Area{{0, 0}, size - 1}.contains(at) && billboard.spriteFrame->column(at.x)[at.y] != 0) {
            const Texel found = billboard.spriteFrame->column(at.x)[at.y];
            sample = {depth,
                      {billboard.isBright ? static_cast<std::uint8_t>(found)
                                          : shaded(found, billboard.position, depth, 0, false, true)}};
        }
    }
}

std::vector<std::set<std::uint8_t>> PlainRenderer::column(int x) const {
    const glm::dvec2 ray = ahead_ + glm::dvec2(-ahead_.y, ahead_.x) * ((x + 0.5 - width_ / 2.0) / scene_.focalLength);
    std::vector<Crossing> crossings;
    for (const Wall& wall : walls_) {
        const int axis = wall.side % 2;
        const double depth = (wall.middle[axis] - scene_.eye[axis]) / ray[axis];
        const double along = scene_.eye[1 - axis] + ray[1 - axis] * depth - wall.middle[1 - axis] + 0.5;
        if (wall.bottom < wall.top && ray[axis] * sideSteps[wall.side][axis] < 0 && depth > 0 && along >= wall.open &&
            along < 1) {
            crossings.push_back({&wall, depth, along});
        }
    }
    const IndexedImage& sky = art_.sky(world_.settings()["sky"].text());
    const int repeats = world_.settings()["sky_repeats"].integer();
    const double round = glm::fract(std::atan2(ray.y, ray.x) / 2 / std::numbers::pi * repeats);
    const double horizon = std::round(scene_.rows / 2.0 + scene_.pitch * scene_.focalLength);
    const Colour fog = *Colour::parse(world_.settings()["fog"].text());
    const std::uint8_t beyond = fog == Colour::rgb(0) && !world_.isFlat() ? sky.at(0, sky.height - 1) : art_.entry(fog);
    std::vector<std::set<std::uint8_t>> pixels;
    for (int y = 0; y < scene_.rows; ++y) {
        const double slope = (horizon - y - 0.5) / scene_.focalLength;
        Sample sample;
        const auto skyAt = [&](float rise) {
            return rise > PlaneRenderer::skyHeight
                       ? PlaneRenderer::zenithOf(sky)
                       : sky.at(static_cast<int>(round * sky.width), PlaneRenderer::skyRowAt(rise, sky.height));
        };
        sample.colours = {slope > 0 ? skyAt(static_cast<float>(slope)) : beyond};
        for (const Crossing& crossing : crossings) {
            meetWall(sample, crossing, ray, slope);
        }
        meetPlanes(sample, ray, slope);
        meetSprites(sample, ray, slope);
        pixels.push_back(sample.colours);
    }
    return pixels;
}

} // namespace diorama::grid
