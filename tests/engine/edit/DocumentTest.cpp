#include "engine/edit/PaintTools.h"
#include "engine/edit/SelectTools.h"
#include "engine/world/SquareGrid.h"
#include "tests/support/Support.h"

using namespace diorama;

namespace {

/// A small world that belongs to no kind.
struct Bench {
    Schema schema{{},
                  {{"light", {}, LayerSpec::Type::Amount, 31}, {"flags", {}, LayerSpec::Type::Flags}},
                  {{"start", {}, {}, {PropertySpec::angle("angle", {})}, true}}};
    std::shared_ptr<SquareGrid> grid = std::make_shared<SquareGrid>(32, 32);
    Document document{schema.emptyLevel("bench", grid)};
    Brush brush{"light", 20};
    std::shared_ptr<Painter> painter = std::make_shared<Painter>();

    Pointer at(int column, int row) const {
        const glm::vec3 centre = grid->centre(grid->cell(column, row));
        return {{centre + glm::vec3(0, 5, 0)}, {grid->cell(column, row), centre}};
    }

    void drag(const ToolSpec& spec, const std::vector<Pointer>& path, const Properties& options = {}) {
        brush.options = withDefaults(spec.options, options);
        const auto tool = spec.create({document, brush, schema, test::stockAssets()});
        tool->press(path.front());
        std::for_each(path.begin() + 1, path.end(), [&](const Pointer& pointer) { tool->move(pointer); });
        tool->release(path.back());
    }

    int value(int column, int row) const { return document.level().layer(brush.layer)[grid->cell(column, row)]; }
    void setLight(Cell cell, std::uint64_t mergeKey = 0) {
        document.edit({}, [&](Level& level) { level.layer("light").set(cell, 9); }, mergeKey);
    }
};

} // namespace

TEST_CASE_METHOD(Bench, "Leaving an edit without committing restores the start") {
    {
        Document::Edit edit(document, {});
        edit.change([](Level& level) { level.layer("light").set(0, 5); });
        CHECK(value(0, 0) == 5);
    }
    CHECK(value(0, 0) == 0);
    CHECK_FALSE(document.canUndo());
}

TEST_CASE_METHOD(Bench, "The modified mark follows the contents, and not the history or the selection") {
    document.select({Region({{0, 4}}), {}});
    CHECK_FALSE(document.isModified());
    setLight(1);
    CHECK(document.isModified());
    document.undo();
    CHECK_FALSE(document.isModified());
    document.redo();
    document.markSaved(document.level());
    document.undo();
    CHECK(document.isModified());
}

TEST_CASE_METHOD(Bench,
                 "Edits with one key are one step until a save or an undo, and one that changes nothing is none") {
    setLight(1, 7);
    setLight(2, 7);
    setLight(2);
    CHECK(document.position() == 1);
    document.markSaved(document.level());
    setLight(3, 7);
    CHECK(document.position() == 2);
    document.goTo(0);
    setLight(4, 7);
    CHECK(document.history().size() == 2);
    CHECK(value(1, 0) == 0);
}

TEST_CASE_METHOD(Bench, "A fast stroke leaves no gaps, and stays inside a selection") {
    document.select({grid->span(grid->cell(0, 0), grid->cell(20, 31)), {}});
    drag(tools::brush(painter), {at(1, 5), at(30, 5)});
    for (int column = 0; column < 32; ++column) {
        REQUIRE(value(column, 5) == (column >= 1 && column <= 20 ? 20 : 0));
    }
    CHECK(document.position() == 1);
}

TEST_CASE_METHOD(Bench, "A soft brush fades to its edge, and raising happens once a stroke") {
    drag(tools::brush(painter, true), {at(10, 10)}, {{"falloff", 100}, {"size", 5}});
    CHECK(value(10, 10) == 20);
    CHECK(value(12, 10) < 20);
    CHECK(value(14, 10) < value(12, 10));
    CHECK(value(14, 10) > 0);
    drag(tools::brush(std::make_shared<AmountPainter>("light", AmountPainter::Mode::Raise)),
         {at(25, 25), at(28, 25), at(25, 25)});
    CHECK(value(26, 25) == 1);
}

TEST_CASE_METHOD(Bench, "A rectangle keeps only its last extent, and a fill stops at it") {
    drag(tools::rectangle(painter), {at(2, 2), at(20, 20), at(8, 8)}, {{"hollow", true}});
    CHECK(value(20, 2) == 0);
    brush.value = 3;
    drag(tools::fill(painter), {at(5, 5)});
    CHECK(std::array{value(7, 7), value(8, 7), value(9, 7)} == std::array{3, 20, 0});
}

TEST_CASE_METHOD(Bench, "A second flag joins the first, and a locked layer is left alone") {
    for (const CellValue flag : {1, 4}) {
        brush = {"flags", flag};
        drag(tools::brush(painter), {at(3, 3)});
    }
    CHECK(value(3, 3) == 5);
    drag(tools::eraser(painter), {at(3, 3)});
    CHECK(value(3, 3) == 1);
    brush.locked = {"flags"};
    drag(tools::brush(painter), {at(3, 3)});
    CHECK(value(3, 3) == 1);
}

TEST_CASE_METHOD(Bench, "Placing turns an entity by the drag, moves a unique one, and a box selects it for moving") {
    brush.entityType = "start";
    drag(tools::place(), {at(3, 3), at(3, 9)});
    drag(tools::place(), {at(6, 6)});
    REQUIRE(document.level().entities.size() == 1);
    CHECK(document.level().entities[0].properties["angle"] == 90);

    drag(tools::select(), {at(20, 20), at(21, 21)});
    CHECK(document.selection().empty());
    drag(tools::select(), {at(1, 1), at(9, 9)});
    Pointer onIt = at(6, 6);
    onIt.hit.entity = *document.selection().entities.begin();
    drag(tools::select(), {onIt, at(8, 7)});
    CHECK(document.level().entities[0].position == glm::dvec3(8.5, 0, 7.5));
}
