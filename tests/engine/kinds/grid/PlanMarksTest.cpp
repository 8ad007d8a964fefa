#include "engine/render/Offscreen.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

/// One plan, so that what it keeps between pictures is tested too.
struct Plan {
    Plan() {
        test::useGl();
        view = gridEditor().views()[0].create(test::stockAssets());
    }

    /// The pixels of a cell of a map of 7 × 3, which is drawn at 40 a cell.
    Image cell(const Level& level, glm::ivec2 place, bool showsLinks = true, const Game* game = nullptr) const {
        Overlay overlay;
        overlay.shown.set("links", showsLinks);
        overlay.game = game;
        const Image whole = drawOffscreen({310, 160}, [&](const Frame& frame) { view->draw(level, overlay, frame); });
        Image part(40, 40);
        for (int index = 0; index < 40 * 40; ++index) {
            part.pixels[index] = whole.at(15 + 40 * place.x + index % 40, 20 + 40 * place.y + index / 40);
        }
        return part;
    }

    std::unique_ptr<LevelView> view;
};

TEST_CASE("the plan draws a rule's arrow, by way of a counter too, and unlike a link's") {
    const Plan plan;
    Level level = drawn({"#######", "S....d#", "#######"});
    const Image plain = plan.cell(level, {3, 1});
    setAt(level, {0, 1}, "rules", Value::List{"when used: add n 1"});
    setAt(level, {5, 1}, "rules", Value::List{"when n > 0: open self"});
    const Image wired = plan.cell(level, {3, 1});
    CHECK_FALSE((wired == plain));
    CHECK((plan.cell(level, {3, 1}, false) == plain));
    setAt(level, {5, 1}, "rules", Value::List());
    CHECK((plan.cell(level, {3, 1}) == plain));
    link(level, {0, 1}, {5, 1});
    CHECK_FALSE((plan.cell(level, {3, 1}) == wired));
}

TEST_CASE("the plan shows names and patrols, and what play has spawned or moved") {
    const Plan plan;
    const Level plain = drawn({"@......", "I.1....", "......."});
    Level level = plain;
    setAt(level, {0, 1}, "name", "post");
    setAt(level, {2, 1}, "path", Value::List(1, Value::List{5.5, 1.5}));
    CHECK_FALSE((plan.cell(level, {0, 2}) == plan.cell(plain, {0, 2})));
    CHECK_FALSE((plan.cell(level, {4, 1}) == plan.cell(plain, {4, 1})));

    put(level, {6, 0}, "marker", {{"name", "north"}});
    put(level, {6, 2}, "marker", {{"name", "south"}});
    level.settings.set("rules", Value::List{"when start: spawn medkit at north; teleport post at south"});
    Play play(level);
    play.wait(1);
    for (const glm::ivec2 place : {glm::ivec2(6, 0), {6, 2}, {0, 1}}) {
        CHECK_FALSE((plan.cell(level, place, false, &play.game) == plan.cell(level, place, false)));
    }
}

} // namespace
} // namespace diorama::grid
