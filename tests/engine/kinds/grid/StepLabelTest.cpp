#include "engine/edit/StepLabel.h"

#include "engine/kinds/grid/GridKind.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {

TEST_CASE("a step of the history says what it was done to") {
    Document document(drawn({"######", "#@...#", "#....#", "######"}));
    const Schema schema = gridEditor().schemaFor(test::stockAssets());
    const auto said = [&](const Document::Change& change) {
        document.edit(Message::verbatim("Do"), change);
        return describeStep(document.history()[document.position() - 1], document.history().back(), schema).text();
    };
    CHECK(said([](Level& level) { put(level, {2, 1}, "scarab"); }) == "Do: Scarab at 2, 1");
    CHECK(said([](Level& level) { setAt(level, {2, 1}, "name", "%1 Bob"); }) == "Do: Scarab “%1 Bob”");
    CHECK(said([](Level& level) {
              put(level, {3, 1}, "lamp");
              put(level, {4, 1}, "lamp");
          }) == "Do: Lamp × 2");
    CHECK(said([](Level& level) { level.entities = {}; }) == "Do: Entities × 4");
    CHECK(said([](Level& level) {
              setTexture(level, "walls", {1, 2}, "brick_dark");
              setTexture(level, "walls", {2, 2}, "brick_dark");
          }) == "Do: Walls, Dark brick, 2 cells");
    CHECK(said([](Level& level) {
              setCell(level, "light", {3, 2}, 3);
              setCell(level, "flags", {3, 2}, flag::secret);
          }) == "Do: 1 cell");
    CHECK(said([](Level& level) { level.settings.set("title", "Hall"); }) == "Do: Hall");
    CHECK(said([](Level& level) { level.settings.set("rules", Value::List{"when start: win"}); }) ==
          "Do: when start: win");
    CHECK(said([](Level& level) { level.settings.take("rules"); }) == "Do: when start: win");
}

} // namespace diorama::grid
