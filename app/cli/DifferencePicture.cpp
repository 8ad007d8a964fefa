#include "app/cli/DifferencePicture.h"

#include "app/cli/HeadlessGl.h"
#include "engine/kinds/KindEditor.h"
#include "engine/render/Offscreen.h"
#include "io/merge/DifferenceMarks.h"

#include <algorithm>

namespace diorama::cli {
namespace {

constexpr int side = 900;

/// `facing` is for a sphere, of which only one side shows.
Image drawMarked(const Level& level, const std::vector<Difference>& places, std::optional<glm::vec3> facing,
                 Assets& assets) {
    constexpr float notchesToWholeGlobe = 30;
    const KindEditor& editor = editorOf(level);
    Overlay overlay;
    overlay.shown = withDefaults(editor.overlays());
    for (const Difference& place : places) {
        addMarks(place, *level.surface, colourOf(place.change), overlay.ghost.segments);
    }
    const std::vector<ViewSpec> views = editor.views();
    const auto top = std::ranges::find(views, "top", &ViewSpec::id);
    return drawOffscreen(glm::ivec2(side), [&](const Frame& frame) {
        const auto view = (top != views.end() ? *top : views.front()).create(assets);
        if (facing && level.surface->coordinates(0).size() == 1) {
            view->focus(level, Actor{*facing});
            view->navigate(level, {.size = frame.size, .pointer = frame.size / 2, .zoom = -notchesToWholeGlobe});
        }
        view->draw(level, overlay, frame);
    });
}

} // namespace

Result<Image> drawDifferences(const Level& before, const Level& after, Assets& assets) {
    DIORAMA_TRY(context, HeadlessGl::create());
    const std::vector<Difference> forward = differences(before, after);
    std::vector<Difference> backward = differences(after, before);
    std::erase_if(backward, [](const Difference& place) { return place.change == Difference::Change::Removed; });
    for (Difference& place : backward) {
        place.change = place.change == Difference::Change::Added ? Difference::Change::Removed : place.change;
        place.from.reset();
    }
    const auto largest = std::ranges::max_element(
        forward, {}, [](const Difference& place) { return place.cells.size() + (place.to || place.from ? 1 : 0); });
    const auto facing = largest != forward.end() ? placeOf(*largest, *after.surface) : std::nullopt;
    Image both = drawMarked(before, backward, facing, assets).cropped(0, 0, 2 * side, side);
    const Image right = drawMarked(after, forward, facing, assets);
    for (int row = 0; row < side; ++row) {
        std::copy_n(&right.at(0, row), side, &both.at(side, row));
    }
    DIORAMA_CHECK(context->checkErrors());
    return both;
}

} // namespace diorama::cli
