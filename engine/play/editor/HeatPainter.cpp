#include "engine/play/editor/HeatPainter.h"

#include "engine/core/Font.h"
#include "engine/render/Sketch.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr Colour ink = Colour::rgb(0x101216);
constexpr Colour white = Colour::rgb(0xFFFFFF);

/// Where the ground lies in a view's picture. Four of its points tell that, whatever the camera.
class Ground {
public:
    static std::optional<Ground> in(const HeatPainter::Rays& rayAt, glm::vec2 size) {
        // The upper half may show the sky.
        const std::array<glm::vec2, 4> pixels{{{0, size.y / 2}, {size.x, size.y / 2}, size, {0, size.y}}};
        std::array<glm::vec2, 4> places{};
        for (std::size_t corner = 0; corner < pixels.size(); ++corner) {
            const Ray ray = rayAt(pixels[corner]);
            const std::optional<float> reach = ray.hitGround();
            if (!reach) {
                return std::nullopt;
            }
            places[corner] = {ray.at(*reach).x, ray.at(*reach).z};
        }
        return Ground(basisOf(pixels) * glm::inverse(basisOf(places)), size);
    }

    /// Nothing for what is behind the camera.
    std::optional<glm::vec2> pixelOf(glm::vec3 point) const {
        const glm::dvec3 at = toPixels_ * glm::dvec3(point.x, point.z, 1);
        return at.z > 0.01 ? std::optional(glm::vec2(glm::dvec2(at) / at.z)) : std::nullopt;
    }

    bool shows(glm::vec2 pixel, float margin) const {
        return pixel == glm::clamp(pixel, glm::vec2(-margin), size_ + margin);
    }

private:
    Ground(const glm::dmat3& toPixels, glm::vec2 size) : toPixels_(toPixels), size_(size) {}

    /// The projection that takes the three axes to the first three points, and their sum to the fourth.
    static glm::dmat3 basisOf(const std::array<glm::vec2, 4>& points) {
        const glm::dmat3 three(glm::dvec3(points[0], 1), glm::dvec3(points[1], 1), glm::dvec3(points[2], 1));
        const glm::dvec3 weights = glm::inverse(three) * glm::dvec3(points[3], 1);
        return {three[0] * weights.x, three[1] * weights.y, three[2] * weights.z};
    }

    glm::dmat3 toPixels_;
    glm::vec2 size_;
};

void sketchVisits(Sketch& sketch, const Ground& ground, const HeatMap& map, float unit) {
    const float least = 2 * unit;
    std::vector<glm::vec2> corners;
    for (const auto& [cell, count] : map.visits) {
        corners.clear();
        for (const glm::vec3 corner : map.surface->outline(cell)) {
            if (const auto pixel = ground.pixelOf(corner)) {
                corners.push_back(*pixel);
            }
        }
        const float across = corners.size() == 4 ? glm::distance(corners[0], corners[2]) : -1;
        if (across < 0 || !ground.shows(corners[0], across)) {
            continue;
        }
        const Colour colour = heatColour(count, map.mostVisits);
        if (across < least) {
            sketch.rectangle(corners[0], glm::vec2(least), colour);
        } else {
            sketch.polygon(corners, faded(colour, 0.74F));
        }
    }
}

struct Badge {
    glm::vec2 at{};
    int count = 0;
};

/// Those that would cover each other are one, in the place of the largest, and come apart as the view closes in.
std::vector<Badge> badgesOf(HeatMap::Tally tally, const Ground& ground, const Surface& surface, float room) {
    std::ranges::stable_sort(tally, std::greater(), &HeatMap::Tally::value_type::second);
    std::vector<Badge> badges;
    for (const auto& [cell, count] : tally) {
        const std::optional<glm::vec2> at = ground.pixelOf(surface.centre(cell));
        if (!at || !ground.shows(*at, 2 * room)) {
            continue;
        }
        const auto near =
            std::ranges::find_if(badges, [&](const Badge& badge) { return glm::distance(badge.at, *at) < room; });
        (near != badges.end() ? *near : badges.emplace_back(Badge{glm::round(*at)})).count += count;
    }
    return badges;
}

void sketchCount(Sketch& sketch, const std::string& count, glm::vec2 middle, float dot, Colour colour) {
    // A digit has a gap after it, and room for tails under it.
    const glm::vec2 size(sketch.widthOf(count) - 1, Font::lineHeight);
    sketch.letters(count, glm::round(middle - dot * size / 2.0F), dot, colour, colour);
}

/// A lone one is small and has no number, so that the places where many died stand out.
void sketchDeaths(Sketch& sketch, const Badge& badge, float dot) {
    const std::string count = std::to_string(badge.count);
    const float growth = std::log2(static_cast<float>(badge.count));
    const float radius = dot * (badge.count == 1 ? 3 : std::max(5.0F, sketch.widthOf(count) / 2 + 1) + growth);
    sketch.disc(badge.at, radius + 0.75F * dot, white);
    sketch.disc(badge.at, radius, deathColour);
    if (badge.count > 1) {
        sketchCount(sketch, count, badge.at, dot, white);
    }
}

/// A white flag, whose pole stands on the place.
void sketchQuits(Sketch& sketch, const Badge& badge, float dot) {
    const std::string count = std::to_string(badge.count);
    const glm::vec2 cloth = dot * (badge.count == 1 ? glm::vec2(7, 5) : glm::vec2(sketch.widthOf(count) + 6, 10));
    const glm::vec2 pole(dot, 2 * cloth.y);
    const glm::vec2 top = badge.at - glm::vec2(dot / 2, pole.y);
    for (const auto& [rim, colour] : {std::pair(dot / 2, ink), std::pair(0.0F, quitColour)}) {
        sketch.rectangle(top - rim, cloth + 2 * rim, colour);
        sketch.rectangle(top - rim, pole + 2 * rim, colour);
    }
    if (badge.count > 1) {
        sketchCount(sketch, count, top + cloth / 2.0F, dot, ink);
    }
}

} // namespace

HeatPainter::HeatPainter() : sketch_(std::make_unique<Sketch>()) {}

HeatPainter::~HeatPainter() = default;

void HeatPainter::draw(const ShownHeat& heat, const Rays& rayAt, const Frame& frame) {
    const std::optional<Ground> ground = Ground::in(rayAt, frame.size);
    if (!ground) {
        return;
    }
    const HeatMap& map = *heat.map;
    if (heat.showsVisits) {
        sketch_->rectangle({0, 0}, frame.size, faded(ink, 0.5F));
        sketchVisits(*sketch_, *ground, map, frame.scale);
    }
    const float dot = std::round(2 * frame.scale);
    const auto badges = [&](bool isShown, const HeatMap::Tally& tally) {
        return isShown ? badgesOf(tally, *ground, *map.surface, 15 * dot) : std::vector<Badge>();
    };
    for (const Badge& badge : badges(heat.showsQuits, map.quits)) {
        sketchQuits(*sketch_, badge, dot);
    }
    for (const Badge& badge : badges(heat.showsDeaths, map.deaths)) {
        sketchDeaths(*sketch_, badge, dot);
    }
    sketch_->draw(frame);
}

} // namespace diorama
