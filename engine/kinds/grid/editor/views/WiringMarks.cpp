#include "engine/kinds/grid/editor/views/WiringMarks.h"

#include "engine/kinds/grid/editor/views/EntityMarks.h"
#include "engine/logic/editor/Wiring.h"

#include <set>

namespace diorama::grid {

using namespace plan;

void WiringMarks::follow(const World& world) {
    if (entities_ == world.sharedEntities()) {
        return;
    }
    entities_ = world.sharedEntities();
    sources_.clear();
    walkers_.clear();
    program_.reset();
    for (int index = 0; index < entities_->size(); ++index) {
        if (!world.entity(index).targets.empty()) {
            sources_.push_back(index);
        }
        if (!world.entity(index).patrol.empty()) {
            walkers_.push_back(index);
        }
    }
}

std::optional<std::pair<glm::vec2, glm::vec2>> WiringMarks::arrowBetween(const World& world, const Overlay& overlay,
                                                                         int source, int target) const {
    const PlacedEntity& from = world.entity(source);
    const PlacedEntity& to = world.entity(target);
    const Area reach = Area::between(placeOf(from.position), placeOf(to.position));
    if (reach.within(pen_.camera.visible()).empty() || !isShown(from, overlay) || !isShown(to, overlay)) {
        return std::nullopt;
    }
    const glm::vec2 start = pen_.camera.pixelOf(anchorOf(world, from));
    const glm::vec2 end = pen_.camera.pixelOf(anchorOf(world, to));
    if (glm::distance(start, end) <= pen_.span(0.7F)) {
        return std::nullopt;
    }
    const glm::vec2 gap = glm::normalize(end - start) * pen_.span(0.35F);
    return std::pair(start + gap, end - gap);
}

void WiringMarks::drawLinks(const World& world, const Overlay& overlay) {
    const auto isChosen = [&](int index) { return overlay.selection.entities.contains(world.entity(index).id); };
    std::size_t drawn = 0;
    for (const int source : sources_) {
        for (const int target : world.entity(source).targets) {
            if (const auto ends = arrowBetween(world, overlay, source, target); ends && drawn < mostMarks) {
                ++drawn;
                pen_.drawArrow(ends->first, ends->second,
                               isChosen(source) || isChosen(target) ? selected : withAlpha(Colour::rgb(0x7CE8FF), 200));
            }
        }
    }
}

void WiringMarks::findWires(const World& world, const std::shared_ptr<const logic::Program>& program) {
    std::set<std::pair<int, int>> wires;
    for (const logic::Wire& wire : logic::wiresOf(*program)) {
        wires.emplace(world.find(wire.from), world.find(wire.to));
    }
    wires_.assign(wires.begin(), wires.end());
    program_ = program;
}

void WiringMarks::drawWires(const World& world, const std::shared_ptr<const logic::Program>& program,
                            const Overlay& overlay) {
    if (program_ != program) {
        findWires(world, program);
    }
    // Dashes are many shapes, and among this many arrows nobody could make them out.
    constexpr int mostDashed = 300;
    const auto isChosen = [&](int index) {
        return index != nothing && overlay.selection.entities.contains(world.entity(index).id);
    };
    int drawn = 0;
    for (const auto& [source, target] : wires_) {
        const Colour colour = isChosen(source) || isChosen(target) ? selected : ruled;
        const PlacedEntity& to = world.entity(target);
        if (source == nothing && pen_.camera.visible().contains(placeOf(to.position)) && isShown(to, overlay)) {
            // What only the level sets off has an arrow from nowhere.
            const glm::vec2 end = pen_.camera.pixelOf(anchorOf(world, to)) - pen_.span(0.25F);
            pen_.drawDashedArrow(end - pen_.span(0.5F, 18), end, colour);
        } else if (const auto ends = source != nothing ? arrowBetween(world, overlay, source, target) : std::nullopt) {
            ++drawn;
            drawn <= mostDashed ? pen_.drawDashedArrow(ends->first, ends->second, colour)
                                : pen_.drawArrow(ends->first, ends->second, colour);
        }
    }
}

void WiringMarks::drawPatrols(const World& world, const Overlay& overlay) {
    std::size_t drawn = 0;
    for (const int index : walkers_) {
        const PlacedEntity& walker = world.entity(index);
        const bool isSelected = overlay.selection.entities.contains(walker.id);
        if (!isSelected && !overlay.shown["links"].flag()) {
            continue;
        }
        const Colour colour = isSelected ? selected : withAlpha(Colour::rgb(0xFFE070), 200);
        FixedVec2 from = walker.position;
        for (const FixedVec2 to : walker.patrol) {
            if (drawn < mostMarks && !Area::between(placeOf(from), placeOf(to)).within(pen_.camera.visible()).empty()) {
                ++drawn;
                pen_.drawArrow(pen_.camera.pixelOf(toDouble(from)), pen_.camera.pixelOf(toDouble(to)), colour);
                pen_.sketch.disc(pen_.camera.pixelOf(toDouble(to)), pen_.span(0.09F, 2), colour);
            }
            from = to;
        }
    }
}

} // namespace diorama::grid
