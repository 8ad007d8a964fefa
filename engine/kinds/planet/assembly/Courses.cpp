#include "engine/kinds/planet/assembly/Courses.h"

#include "engine/kinds/planet/assembly/Noise.h"

#include <glm/gtc/constants.hpp>

#include <algorithm>

namespace diorama::planet {

Courses::Courses(Sites& sites, const Relief& relief, std::span<const Cell> cells) : spacing_(relief.spacing()) {
    for (const Cell cell : cells) {
        const Site site = sites[cell];
        if (site.rivers != 0 || sites.carries(cell, Way::River)) {
            add(sites, relief, cell, Way::River);
        }
        if ((site.roads != 0 || sites.carries(cell, Way::Road)) && !sites.isWater(cell)) {
            add(sites, relief, cell, Way::Road);
        }
    }
}

void Courses::add(Sites& sites, const Relief& relief, Cell cell, Way way) {
    constexpr int parts = 6;
    const Planet& planet = sites.planet;
    const glm::vec3 centre = planet.sphere().centre(cell);
    std::vector<Cell> ends;
    bool isStraight = planet.has(cell, Way::River) && planet.has(cell, Way::Road);
    for (const Cell next : planet.sphere().neighbours(cell)) {
        if (sites.links(way, cell, next)) {
            ends.push_back(next);
            // Ramps and bridges end at the vertex.
            isStraight = isStraight ||
                         (way == Way::Road && (sites.isWater(next) || planet.height(next) > planet.height(cell) + 1));
        }
    }
    const auto middleOf = [&](Cell next) { return (centre + planet.sphere().centre(next)) / 2.0F; };
    const auto pointAt = [&](glm::vec3 place, float width) {
        const glm::vec3 direction = relief.warp(glm::normalize(place));
        const float swell = way == Way::River ? 1 + 0.25F * noise(direction / (0.5F * spacing_), 9).x : 1;
        return glm::vec4(direction, width * swell);
    };
    const float usual = way == Way::River ? 0.115F : 0.062F;
    std::vector<Reach>& reaches = reaches_[cell];
    if (ends.size() <= 1 && sites.carries(cell, way)) {
        // A spring, or a place to turn around.
        reaches.push_back({pointAt(centre, 1.5F * usual), pointAt(centre, 1.5F * usual), way});
    }
    for (const Cell next : ends) {
        const int rise = planet.height(next) - planet.height(cell);
        if (way == Way::Road && rise >= 2) {
            // The yard in which the hairpins stand.
            const glm::vec3 yard = glm::mix(middleOf(next), centre, 0.85F);
            const glm::vec3 across = glm::cross(centre, planet.sphere().centre(next)) * 0.18F;
            reaches.push_back({pointAt(yard - across, 0.17F), pointAt(yard + across, 0.17F), way});
            reaches.push_back(
                {pointAt(yard, usual), pointAt(glm::mix(middleOf(next), centre, 1.3F), 1.8F * usual), way});
            continue;
        }
        // Through a vertex with two ways out, it is half of a parabola between the middles of their edges.
        const glm::vec3 other = ends.size() == 2 && !isStraight ? middleOf(ends[0] + ends[1] - next) : centre;
        const glm::vec3 pull = (centre + middleOf(next)) / 2.0F;
        glm::vec3 start = other == centre ? centre : (other + middleOf(next)) / 4.0F + centre / 2.0F;
        if (way == Way::Road && sites.typeOf(cell).isTown) {
            start = glm::mix(centre, middleOf(next), 0.72F); // At its gate.
        }
        float sway = way == Way::River ? 0.1F : 0.025F;
        if (way == Way::Road && std::abs(rise) == 1 && !sites.typeOf(cell).isTown && !sites.typeOf(next).isTown) {
            sway = 0.24F;
        }
        if (std::abs(rise) >= 2 || sites.isWater(next) || sites.isWater(cell)) {
            sway = 0;
        }
        const glm::vec3 aside = glm::cross(centre, planet.sphere().centre(next)) * sway;
        glm::vec4 last{};
        for (int part = 0; part <= parts; ++part) {
            const float share = static_cast<float>(part) / parts;
            const float bulge = std::sin(glm::pi<float>() * share);
            float width = usual;
            if (way == Way::River) {
                // A pool under a fall, and a mouth that opens.
                width += rise >= 2 ? 0.19F * std::sqrt(std::max(bulge, 0.0F)) * share : 0;
                width += rise == -1 && planet.height(next) == 0 ? 0.13F * share * share : 0;
                width += rise == 1 && planet.height(cell) == 0 ? 0.13F : 0;
            }
            const glm::vec3 place =
                glm::mix(glm::mix(start, pull, share), glm::mix(pull, middleOf(next), share), share);
            const glm::vec4 point = pointAt(place + aside * (bulge * std::min(1.0F, 1.8F * share)), width);
            if (part > 0) {
                reaches.push_back({last, point, way, rise >= 2 && part == 5});
            }
            last = point;
        }
    }
}

bool Courses::touches(const GeodesicSphere::Triangle& cells) const {
    return std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return reaches_.contains(cell); });
}

float Courses::churn(const GeodesicSphere::Triangle& cells, glm::vec3 direction) const {
    constexpr float widest = 0.42F;
    float most = 0;
    for (const Cell cell : cells) {
        const auto found = reaches_.find(cell);
        for (const Reach& reach : found != reaches_.end() ? found->second : std::span<const Reach>()) {
            if (reach.isPlunge) {
                most = std::max(most, 1 - glm::distance(direction, glm::vec3(reach.from)) / (widest * spacing_));
            }
        }
    }
    return most;
}

glm::vec2 Courses::distances(const GeodesicSphere::Triangle& cells, glm::vec3 direction) const {
    glm::vec2 nearest(1);
    for (const Cell cell : cells) {
        const auto found = reaches_.find(cell);
        if (found == reaches_.end()) {
            continue;
        }
        for (const Reach& reach : found->second) {
            const glm::vec4 along = reach.to - reach.from;
            const glm::vec3 line(along);
            const glm::vec3 away = direction - glm::vec3(reach.from);
            const float share = std::clamp(glm::dot(away, line) / std::max(glm::dot(line, line), 1e-16F), 0.0F, 1.0F);
            float& least = nearest[reach.way == Way::River ? 0 : 1];
            least = std::min(least, glm::length(away - line * share) / spacing_ - reach.from.w - along.w * share);
        }
    }
    return nearest;
}

} // namespace diorama::planet
