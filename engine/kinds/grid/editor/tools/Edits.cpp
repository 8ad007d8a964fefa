#include "engine/kinds/grid/editor/tools/Edits.h"

#include "engine/core/Text.h"

#include "engine/kinds/grid/game/state/Definitions.h"
#include "engine/kinds/grid/view/TextureSource.h"

namespace diorama::grid {

void fill(Layer& layer, const Region& cells, CellValue value) {
    for (const CellRun run : cells.runs()) {
        layer.fill(run.first, run.count, value);
    }
}

void clearFaces(Level& level, const Region& cells) {
    for (const std::string_view face : faceLayers) {
        if (!level.layer(face).names().empty()) {
            fill(level.layer(face), cells, 0);
        }
    }
    if (!level.layer("thin_wall").names().empty()) {
        fill(level.layer("thin_wall"), cells, 0);
        fill(level.layer("thin_sides"), cells, 0);
    }
}

namespace {

/// `wanted` is for those that have neither flag; with 0, both are taken away.
void flagSeeThrough(Level& level, const Region& cells, CellValue wanted) {
    constexpr CellValue either = flag::bars | flag::glass;
    Layer& flags = level.layer("flags");
    if (wanted == 0 && flags.isAll(0)) {
        return;
    }
    cells.forEach([&](Cell cell) {
        if (const CellValue was = flags[cell]; ((was & either) != 0) != (wanted != 0)) {
            flags.set(cell, (was & ~either) | wanted);
        }
    });
}

} // namespace

void setTransparency(Level& level, const Region& cells, std::string_view texture, Assets& assets) {
    const Result<TextureSource> source = texture.empty() ? fail(Error()) : TextureSource::load(assets, texture);
    const bool isGlass = lowerCase(baseName(texture)).find("glass") != std::string::npos;
    const CellValue seenThrough = isGlass ? flag::glass : flag::bars;
    flagSeeThrough(level, cells, source && source->hasGaps() ? seenThrough : 0);
}

void cutDoorway(Level& level, Cell cell, Assets& assets) {
    const Terrain before(level);
    std::optional<int> sill;
    for (const Cell next : before.grid->neighbours(cell)) {
        sill = before.isWall(next) ? sill : std::max(sill.value_or(lowestHeight), before.floorAt(next));
    }
    const int floor = before.isWall(cell) ? sill.value_or(before.floorAt(cell)) : before.floorAt(cell);
    const bool needsLintel =
        before.isWall(cell) && before.ceilingAt(cell) > floor + wallHeight && !before.isRoofed(cell);
    level.layer("floor_height").set(cell, heightValue(floor));
    if (before.isWall(cell) || !before.isRoofed(cell)) {
        level.layer("ceiling_height").set(cell, heightValue(floor + wallHeight));
    }
    if (needsLintel) {
        const std::string_view under =
            assets.exists(usualCeiling) ? usualCeiling : before.walls.nameOf(before.walls[cell]);
        level.layer("ceiling").set(cell, level.layer("ceiling").valueFor(under));
        level.layer("flags").set(cell, before.flags[cell] & ~flag::sky);
    }
    carve(level, cell);
}

void carve(Level& level, Cell cell) {
    if (cell != noCell) {
        level.layer("walls").set(cell, 0);
        clearFaces(level, Region::only(cell));
        flagSeeThrough(level, Region::only(cell), 0);
    }
}

void wallIn(Level& level) {
    const SquareGrid& grid = gridOf(level);
    Layer& walls = level.layer("walls");
    const std::vector<std::string_view> used = namesInUse(walls);
    const CellValue texture = walls.valueFor(used.empty() ? usualWall : used.front());
    cellsIn(wholeOf(grid), grid).without(cellsIn(wholeOf(grid).grown(-1), grid)).forEach([&](Cell cell) {
        if (walls[cell] == 0) {
            walls.set(cell, texture);
        }
    });
}

void layRoom(Level& level, const Region& cells, const Region& rim, const Properties& textures, int light,
             const Locks& locked, Assets& assets) {
    const auto lay = [&](const char* key, const Region& where, std::string_view usual) {
        if (Layer& layer = level.layer(key); !locked.contains(key)) {
            fill(layer, cells.without(where), 0);
            fill(layer, where, layer.valueFor(textures[key].textOr(usual)));
        }
    };
    // Without a texture there would be no wall, so it is named even if its file is gone.
    lay("walls", rim, usualWall);
    const auto ifThere = [&](std::string_view path) { return assets.exists(path) ? path : ""; };
    lay("floor", cells, ifThere(usualFloor));
    lay("ceiling", cells, ifThere(usualCeiling));
    if (!locked.contains("walls")) {
        clearFaces(level, cells);
        flagSeeThrough(level, cells, 0);
        setTransparency(level, rim, textures["walls"].text(), assets);
    }
    if (!locked.contains("light")) {
        fill(level.layer("light"), cells, static_cast<CellValue>(light));
    }
}

glm::dvec3 freeSpotNear(const Level& level, glm::ivec2 place) {
    constexpr int furthest = 64;
    const SquareGrid& grid = gridOf(level);
    const Layer& walls = level.layer("walls");
    std::set<Cell> taken;
    for (const Entity& entity : level.entities) {
        taken.insert(grid.cellAt(entity.position));
    }
    place = glm::clamp(place, glm::ivec2(0), wholeOf(grid).high);
    const Cell middle = grid.cell(place.x, place.y);
    Cell best = noCell;
    grid.disc(middle, furthest).forEach([&](Cell cell) {
        if (walls[cell] == 0 && (best == noCell || grid.distance(middle, cell) < grid.distance(middle, best)) &&
            !taken.contains(cell)) {
            best = cell;
        }
    });
    return grid.centre(best != noCell ? best : middle);
}

std::optional<int> nearestWallSide(const Terrain& terrain, glm::vec3 point, bool wall) {
    const Cell cell = terrain.grid->cellAt(point);
    std::optional<int> best;
    const auto distanceTo = [&](int side) {
        return glm::distance(point, terrain.grid->centre(terrain.beside(cell, side)));
    };
    for (int side = 0; cell != noCell && side < sideCount; ++side) {
        const Cell next = terrain.beside(cell, side);
        if (next != noCell && terrain.isWall(next) == wall && (!best || distanceTo(side) < distanceTo(*best))) {
            best = side;
        }
    }
    return best;
}

void mount(const Terrain& terrain, Entity& entity, Role role) {
    if (const std::optional<int> side = nearestWallSide(terrain, entity.position)) {
        entity.position = terrain.grid->centre(terrain.beside(terrain.grid->cellAt(entity.position), *side));
        if (role == Role::Switch) {
            entity.properties.set("side", sideNames[opposite(*side)]);
        }
    }
}

bool hasProperty(const Schema& schema, std::string_view type, std::string_view key) {
    const EntityType* found = schema.entityType(lowerCase(type));
    return found != nullptr && std::ranges::count(found->properties, key, &PropertySpec::key) > 0;
}

Role fittingRole(const Schema& schema, std::string_view type) {
    for (const auto& [key, role] :
         {std::pair("width", Role::Trigger), {"remote", Role::Door}, {"side", Role::Switch}}) {
        if (hasProperty(schema, type, key)) {
            return role;
        }
    }
    return Role::Marker;
}

void movePath(Entity& entity, const std::function<glm::dvec2(glm::dvec2)>& move) {
    static const PropertySpec spec = PropertySpec::path("path", {});
    Value::List path = spec.in(entity.properties).list();
    for (Value& point : path) {
        const glm::dvec2 at = glm::round(move({point.at(0).number(), point.at(1).number()}) * 1e6) / 1e6;
        point = Value::List{at.x, at.y};
    }
    if (!path.empty()) {
        entity.properties.set("path", std::move(path));
    }
}

void dropDeadLinks(const Level& level, Entity& entity) {
    Value::List links = entity.properties["targets"].list();
    const std::size_t dropped =
        std::erase_if(links, [&](const Value& link) { return level.entities.find(parseId(link.text())) == nullptr; });
    if (dropped > 0) {
        entity.properties.set("targets", std::move(links));
    }
}

} // namespace diorama::grid
