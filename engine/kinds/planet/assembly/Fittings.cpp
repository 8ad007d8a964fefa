#include "engine/kinds/planet/assembly/Fittings.h"

#include "engine/core/Hash.h"
#include "engine/core/Random.h"
#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/assembly/Relief.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Lays pieces along an edge. A place on it is X to the side, the height in steps, and Z from 0 to 1 along it.
class EdgeFitter {
public:
    EdgeFitter(const Sites& sites, const GeodesicSphere::Triangle& cells, std::vector<Module>& modules)
        : sphere_(sites.planet.sphere()), cells_(cells), modules_(modules), from_(sphere_.centre(cells[0])),
          to_(sphere_.centre(cells[1])), top_(static_cast<float>(sites.planet.height(cells[0]))),
          foot_(std::max(0.5F, static_cast<float>(sites.planet.height(cells[1])))),
          random_{Hasher().add(cells[0], cells[1]).value()} {}

    /// A piece of length 1 about its origin, stretched and tilted from one place to another.
    void span(const char* piece, glm::vec3 from, glm::vec3 to) {
        const glm::vec3 middle = directionAt((from + to) / 2.0F);
        add(piece, {middle, directionAt(to) - directionAt(from), width(), (from.y + to.y) / 2, to.y - from.y, 1, true});
    }

    void stand(const char* piece, glm::vec3 place, bool isFitted = true) {
        add(piece, {directionAt(place), to_ - from_, width(), place.y, 0, 1, isFitted});
    }

    /// A piece of height 1, stretched from the foot of a cliff to its lip.
    void hang(const char* piece, bool isMirrored = false) {
        const glm::vec3 lip = directionAt({0, 0, 0.5F});
        add(piece, {lip + shiftAt(lip, top_), to_ - from_, isMirrored ? -width() : width(), foot_, 0,
                    (top_ - foot_) * prism::step, true});
        modules_.back().mirrored = isMirrored;
    }

    /// Pillars of differing heights, whose tops are ledges.
    void buttress() {
        for (const float side : {-0.14F, 0.14F}) {
            const float share = random_.within(-0.3F, 0.95F);
            const float girth = random_.within(0.75F, 1.3F);
            const glm::vec3 place = directionAt({side + random_.within(-0.08F, 0.08F), 0, random_.within(0.43F, 0.5F)});
            const glm::vec3 ahead = bearingAt(place, random_.within(0, 360)) * (girth * width());
            if (share > 0.15F) {
                add("buttress", {place + shiftAt(place, foot_), ahead, girth * width(), foot_, 0,
                                 share * (top_ - foot_) * prism::step, true});
            }
        }
    }

private:
    float width() const { return glm::distance(from_, to_); }

    glm::vec3 directionAt(glm::vec3 place) const {
        return glm::normalize(glm::mix(from_, to_, place.z) + glm::cross(from_, to_) * place.x);
    }

    /// How far a cliff is pushed from its place at some height.
    glm::vec3 shiftAt(glm::vec3 direction, float height) const {
        const Relief relief(sphere_);
        return relief.roughen(relief.warp(direction), height) - relief.warp(direction);
    }

    void add(const char* piece, const Pose& pose) {
        const std::string name = piece;
        modules_.push_back({name, Family::Fitting, name.substr(0, name.find('_')), cells_, 0,
                            static_cast<std::uint32_t>(random_.next()), false, pose});
    }

    const GeodesicSphere& sphere_;
    const GeodesicSphere::Triangle& cells_;
    std::vector<Module>& modules_;
    glm::vec3 from_;
    glm::vec3 to_;
    float top_;
    float foot_;
    Random random_;
};

float deckOf(Sites& sites, Cell cell) {
    return static_cast<float>(sites[cell].deck) + (sites.typeOf(cell).isWater ? 0.25F : 0);
}

} // namespace

void selectFittings(Sites& sites, const GeodesicSphere::Triangle& cells, std::vector<Module>& modules) {
    const Planet& planet = sites.planet;
    const Cell from = cells[0];
    const Cell to = cells[1];
    const int drop = planet.height(from) - planet.height(to);
    const bool isRoad = sites.links(Way::Road, from, to);
    if (!isRoad && drop < 2) {
        return;
    }
    EdgeFitter fitter(sites, cells, modules);
    const bool isBridged = isRoad && (sites.isWater(from) || sites.isWater(to));
    if (isBridged && from < to) {
        const auto inset = [&](Cell cell) { return sites.isWater(cell) ? 0 : 0.2F; };
        fitter.span("road_bridge", {0, deckOf(sites, from), inset(from)}, {0, deckOf(sites, to), 1 - inset(to)});
    } else if (isRoad && !isBridged && drop >= 2) {
        // Its first bend lies close to the cliff, so it goes to the side that has more room.
        fitter.hang("road_climb", planet.height(cells[2]) > planet.height(planet.sphere().opposite(to, from)));
    }
    const Pattern* pattern = sites[from].pattern;
    const bool isOpen = planet.top(to) == 0 && pattern != nullptr && !pattern->joins.empty();
    if (isRoad && sites.typeOf(from).isTown && !isOpen) {
        // The wall stands about a quarter of the way along a slope.
        const float slope = std::abs(drop) == 1 && !isBridged ? -0.27F * static_cast<float>(drop) : 0;
        fitter.stand("road_gate", {0, static_cast<float>(planet.height(from)) + slope, 0.37F}, false);
    }
    if (drop >= 2 && sites.links(Way::River, from, to)) {
        fitter.hang(sites.typeOf(from).grain == Grain::Lava ? "lavafall" : "waterfall");
    } else if (drop >= 2 && !isRoad && planet.terrain(from) != Terrain::Glacier &&
               planet.terrain(to) != Terrain::Glacier && !sites.typeOf(to).isTown) {
        fitter.buttress();
    }
}

void selectCrossing(Sites& sites, const GeodesicSphere::Triangle& cells, std::vector<Module>& modules) {
    const Cell cell = cells[0];
    if (!sites.carries(cell, Way::Road)) {
        return;
    }
    if (sites.isWater(cell)) {
        EdgeFitter(sites, cells, modules).stand("road_turn", {0, std::max(1.0F, deckOf(sites, cell)), 0});
    } else if (sites.carries(cell, Way::River)) {
        // From the first way out toward the last.
        const GeodesicSphere& sphere = sites.planet.sphere();
        std::vector<glm::vec3> ends;
        for (const Cell next : sphere.neighbours(cell)) {
            if (sites.links(Way::Road, cell, next)) {
                ends.push_back(sphere.centre(next));
            }
        }
        if (!ends.empty()) {
            const glm::vec3 up = sphere.centre(cell);
            const glm::vec3 along = glm::normalize(ends.front() - (ends.size() > 1 ? ends[1] : up));
            modules.push_back({"road_bridge", Family::Fitting, "road", cells, sites.planet.height(cell), 0, false,
                               Pose{up, along * (0.52F * sphere.spacing()), sphere.spacing()}});
        }
    }
}

} // namespace diorama::planet
