#include "engine/kinds/planet/editor/tools/Clipping.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/PlanetSchema.h"

#include <unordered_map>

namespace diorama::planet {
namespace {

constexpr std::array layerKeys{heightLayer, terrainLayer, waysLayer};
/// Anticlockwise.
constexpr std::array<glm::ivec2, 6> latticeSteps{{{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

int stepsTo(glm::ivec2 place) {
    return (std::abs(place.x) + std::abs(place.y) + std::abs(place.x + place.y)) / 2;
}

/// Sets a landmark's angle, and leaves other entities alone.
void aim(Entity& entity, double degrees) {
    if (entity.type == propType) {
        entity.properties.set("angle", degrees - 360 * std::floor(degrees / 360));
    }
}

/// A cell, and where it lies on a flat lattice.
struct Reached {
    Cell cell = noCell;
    glm::ivec2 place{};
    /// The number of one of its neighbours, and the lattice's step that leads there.
    int side = 0;
    int step = 0;
    int steps = 0;

    /// Where the lattice's first step leads, in degrees clockwise from north. They are whole, so that turning a
    /// landmark there and back is exact.
    int bearingOn(const Surface& sphere) const {
        const Neighbours around = sphere.neighbours(cell);
        const auto toward = [&](int to) { return degreesToward(sphere.centre(cell), sphere.centre(around.cells[to])); };
        // The sphere's triangles are uneven, so each neighbour has its say.
        const float apart = 360.0F / static_cast<float>(around.count);
        float skew = 0;
        for (int other = 1; other < around.count; ++other) {
            skew += std::remainder(toward(other) + apart * static_cast<float>(other) - toward(0), 360.0F);
        }
        const auto first = static_cast<int>(std::lround(toward(0) + skew / static_cast<float>(around.count)));
        return static_cast<int>(std::remainder(first - 360 / around.count * side + 60 * step, 360));
    }
};

/// Walks outward from a cell until `visit` returns false. The lattice's first step is the nearest to a bearing.
void unroll(const Surface& sphere, Cell middle, int bearing, const std::function<bool(const Reached&)>& visit) {
    std::vector<Reached> queue;
    for (int side = 0; side < sphere.neighbours(middle).count; ++side) {
        queue.push_back({middle, {}, side});
    }
    queue = {std::ranges::min(queue, {}, [&](const Reached& start) {
        return std::abs(std::remainder(start.bearingOn(sphere) - bearing, 360));
    })};
    std::vector<bool> seen(sphere.cellCount());
    seen[middle] = true;
    for (std::size_t at = 0; at < queue.size() && visit(queue[at]); ++at) {
        const Reached here = queue[at];
        const Neighbours around = sphere.neighbours(here.cell);
        for (int turn = -2; turn < around.count - 2; ++turn) {
            const Cell next = around.cells[(here.side + turn + around.count) % around.count];
            if (!seen[next]) {
                seen[next] = true;
                const int step = (here.step + turn + 6) % 6;
                const Neighbours theirs = sphere.neighbours(next);
                queue.push_back({next, here.place + latticeSteps[step],
                                 static_cast<int>(std::ranges::find(theirs, here.cell) - theirs.begin()),
                                 (step + 3) % 6, here.steps + 1});
            }
        }
    }
}

} // namespace

glm::dvec3 positionOn(const Level& level, Cell cell) {
    return glm::round(glm::dvec3(level.surface->centre(cell)) * 1e4) / 1e4;
}

Clipping::Clipping(const Level& level, const Selection& selection) : cellCount_(level.surface->cellCount()) {
    const Surface& sphere = *level.surface;
    std::multimap<Cell, const Entity*> entities;
    std::vector<Cell> cells;
    for (const EntityId id : selection.entities) {
        if (const Entity* entity = level.entities.find(id);
            entity != nullptr && sphere.cellAt(entity->position) != noCell) {
            cells.push_back(sphere.cellAt(entity->position));
            entities.emplace(cells.back(), entity);
        }
    }
    const Region all = selection.cells.united(Region::of(cells));
    glm::vec3 sum(0, 0, 1e-4F);
    all.forEach([&](Cell cell) { sum += sphere.centre(cell); });
    middle_ = sphere.centre(std::max(sphere.cellAt(sum), 0));
    std::size_t left = all.size();
    bearing_ = 0;
    // A landmark with no land around it goes by the compass.
    const bool isLone = selection.cells.empty() && entities.size() == 1;
    unroll(sphere, homeOn(level), bearing_, [&](const Reached& reached) {
        const Cell cell = reached.cell;
        const Place place = reached.place;
        if (reached.steps == 0 && !isLone) {
            bearing_ = reached.bearingOn(sphere);
        }
        if (selection.cells.contains(cell)) {
            vertices_.push_back(
                {place,
                 cell,
                 {level.layer(heightLayer)[cell], level.layer(terrainLayer)[cell], level.layer(waysLayer)[cell]}});
        }
        for (auto [entity, end] = entities.equal_range(cell); entity != end; ++entity) {
            things_.push_back(
                {place, cell, *entity->second, isLone ? std::nullopt : std::optional(reached.bearingOn(sphere))});
        }
        left -= all.contains(cell) ? 1 : 0;
        return left > 0;
    });
}

std::string Clipping::text() const {
    if (vertices_.empty() && things_.empty()) {
        return {};
    }
    Value::List vertices;
    for (const auto& [place, cell, values] : vertices_) {
        vertices.emplace_back(Value::List{place.x, place.y, cell, values.x, values.y, values.z});
    }
    Value::List things;
    for (const auto& [place, cell, entity, bearing] : things_) {
        things.emplace_back(
            Value::List{place.x, place.y, cell, entity.type, entity.properties, bearing ? Value(*bearing) : Value()});
    }
    const glm::dvec3 middle = glm::round(glm::dvec3(middle_) * 1e4) / 1e4;
    return toJson(Properties{{"kind", kindId},
                             {"version", 1},
                             {"middle", Value::List{middle.x, middle.y, middle.z}},
                             {"bearing", bearing_},
                             {"terrains", definitions},
                             {"from_vertices", cellCount_},
                             {"vertices", std::move(vertices)},
                             {"entities", std::move(things)}});
}

Result<Clipping> Clipping::parse(std::string_view text) {
    const Value value = parseJson(text).value_or(Value());
    if (value["kind"].text() != kindId || !value["vertices"].isList()) {
        return fail(Message::tr("The clipboard holds no part of a planet"));
    }
    DIORAMA_CHECK(checkFormatVersion(value["version"], 1));
    Clipping clipping;
    const glm::vec3 middle(value["middle"].at(0).real(), value["middle"].at(1).real(), value["middle"].at(2).real());
    clipping.middle_ = std::abs(glm::length(middle) - 1) < 0.5F ? middle : clipping.middle_;
    clipping.bearing_ = value["bearing"].integer(clipping.bearing_) % 360;
    clipping.definitions = value["terrains"].list();
    clipping.cellCount_ = value["from_vertices"].integer();
    const auto placeOf = [](const Value& item) {
        return glm::clamp(Place(item.at(0).integer(), item.at(1).integer()), -9999, 9999);
    };
    for (const Value& item : value["vertices"].list()) {
        const glm::ivec3 values(item.at(3).integer(), item.at(4).integer(), item.at(5).integer());
        clipping.vertices_.push_back(
            {placeOf(item), item.at(2).integer(noCell), glm::clamp(values, glm::ivec3(0), {highest, lastTerrain, 3})});
    }
    for (const Value& item : value["entities"].list()) {
        if (!item.at(3).text().empty() && clipping.things_.size() < limits::entities) {
            clipping.things_.push_back(
                {placeOf(item),
                 item.at(2).integer(noCell),
                 {noEntity, item.at(3).text(), {}, item.at(4).object()},
                 item.at(5).isNumber() ? std::optional(item.at(5).integer() % 360) : std::nullopt});
        }
    }
    return clipping;
}

std::set<int> Clipping::terrains() const {
    std::set<int> numbers;
    for (const Vertex& vertex : vertices_) {
        numbers.insert(vertex.values.y);
    }
    return numbers;
}

void Clipping::renumberTerrains(const std::map<int, int>& numbers) {
    for (Vertex& vertex : vertices_) {
        if (const auto found = numbers.find(vertex.values.y); found != numbers.end()) {
            vertex.values.y = found->second;
        }
    }
}

void Clipping::transform(const std::function<Place(Place)>& move,
                         const std::function<double(double angle, int bearing)>& turnAngle) {
    cellCount_ = 0;
    for (Vertex& vertex : vertices_) {
        vertex.place = move(vertex.place);
    }
    for (Thing& thing : things_) {
        thing.place = move(thing.place);
        aim(thing.entity, turnAngle(thing.entity.properties["angle"].number(), thing.bearing.value_or(bearing_)));
    }
}

void Clipping::turn(int sixths) {
    for (int left = (sixths % 6 + 6) % 6; left > 0; --left) {
        transform([](Place place) { return Place(place.x + place.y, -place.x); },
                  [](double angle, int /*bearing*/) { return angle + 60; });
    }
}

void Clipping::flip() {
    transform([](Place place) { return Place(place.x + place.y, -place.y); },
              [](double angle, int bearing) { return 2 * bearing - angle; });
    // That mirror lay along the first direction. Turning a mirror by 30° turns its image by 60°.
    turn(static_cast<int>(std::lround(-bearing_ / 30.0)));
}

Selection Clipping::layOn(Level& level, Cell at, bool keepsIds) const {
    const int cellCount = level.surface->cellCount();
    // Far from its middle, a sphere does not unroll one to one. So where it came from, each goes to its own cell.
    const bool isHome = at == noCell && cellCount == cellCount_;
    std::vector<Cell> laid;
    Selection made;
    const auto lay = [&](const Vertex& vertex, Cell cell) {
        for (int layer = 0; layer < 3; ++layer) {
            level.layer(layerKeys[layer]).set(cell, static_cast<CellValue>(vertex.values[layer]));
        }
        laid.push_back(cell);
    };
    const auto put = [&](Entity entity, Cell cell) {
        entity.id = keepsIds ? entity.id : newEntityId();
        entity.position = positionOn(level, cell);
        made.entities.insert(entity.id);
        level.entities.put(std::move(entity));
    };
    const auto keyOf = [](Place place) { return place.x * 65536 + place.y; };
    std::unordered_map<int, const Vertex*> byPlace;
    int furthest = 0;
    for (const Vertex& vertex : vertices_) {
        if (isHome && vertex.cell >= 0 && vertex.cell < cellCount) {
            lay(vertex, vertex.cell);
        }
        byPlace.emplace(keyOf(vertex.place), &vertex);
        furthest = std::max(furthest, stepsTo(vertex.place));
    }
    for (const Thing& thing : things_) {
        furthest = std::max(furthest, stepsTo(thing.place));
    }
    // For each thing, how far off its place the best cell so far is, and that cell.
    std::vector<std::pair<int, Reached>> nearest(things_.size(), {std::numeric_limits<int>::max(), {}});
    unroll(*level.surface, at != noCell ? at : homeOn(level), bearing_, [&](const Reached& reached) {
        if (const auto found = byPlace.find(keyOf(reached.place)); found != byPlace.end() && !isHome) {
            lay(*found->second, reached.cell);
        }
        for (std::size_t index = 0; index < things_.size(); ++index) {
            if (const int off = stepsTo(things_[index].place - reached.place); off < nearest[index].first) {
                nearest[index] = {off, reached};
            }
        }
        return reached.steps <= furthest && !isHome;
    });
    for (std::size_t index = 0; index < things_.size(); ++index) {
        Thing thing = things_[index];
        const Reached& reached = nearest[index].second;
        if (thing.bearing && !isHome) {
            aim(thing.entity,
                thing.entity.properties["angle"].number() + (reached.bearingOn(*level.surface) - *thing.bearing));
        }
        put(thing.entity, isHome ? std::clamp(thing.cell, 0, cellCount - 1) : reached.cell);
    }
    made.cells = Region::of(laid);
    return made;
}

} // namespace diorama::planet
