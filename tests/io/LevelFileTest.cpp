#include "io/level/LevelFile.h"
#include "engine/core/Text.h"
#include "io/level/LayerRows.h"
#include "tests/support/Support.h"

#include <rapidcheck.h>

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

constexpr std::string_view small = R"({
  "kind": "grid",
  "version": 1,
  "height": 3,
  "width": 4,
  "from_the_future": {"a": [1, 2]},
  "settings": {
    "fog": "green"
  },
  "layers": {
    "walls": {
      "opacity": 0.5,
      "names": [
        "textures/gone.png"
      ],
      "rows": [
        "aaaa",
        "a..a",
        "aaaa"
      ]
    },
    "smell": {"rows": ["abc"]}
  },
  "entities": [
    {"id": "1f", "type": "dragon", "at": [1.5, 1.5], "hoard": {"gold": 3}}
  ]
}
)";

std::string with(std::string_view from, std::string_view to) {
    std::string text(small);
    return text.replace(text.find(from), from.size(), to);
}

std::string refusalOf(const std::string& text) {
    return errorOf(readLevel(text, "a.grid.json"));
}

} // namespace

TEST_CASE("Any row of cells survives being spelled") {
    CHECK(rc::check([](const std::vector<std::pair<CellValue, std::uint8_t>>& runs) {
        std::vector<CellValue> row;
        for (const auto& [value, length] : runs) {
            row.insert(row.end(), length % 40, value % 3 == 0 ? value : value % 60);
        }
        std::string text;
        appendRow(text, row);
        std::vector<CellValue> read(row.size());
        RC_ASSERT(parseRow(text, read).has_value());
        RC_ASSERT(read == row);
    }));
}

TEST_CASE("Unknown keys, layers, entity types and missing textures all survive a save") {
    CHECK(writeLevel(must(readLevel(small, "a.grid.json"))) == small);
}

TEST_CASE("Painting one cell changes one line") {
    Level level = must(readLevel(small, "a.grid.json"));
    level.layer("walls").set(5, 1);
    CHECK(writeLevel(level) == with("a..a", "aa.a"));
}

TEST_CASE("Entities typed without ids, or copied with theirs, each get their own, the same on every load") {
    const std::string text = with(
        R"({"id": "1f")", R"({"type": "lamp", "at": [1, 1]}, {"id": "1f", "type": "key", "at": [2, 1]}, {"id": "1f")");
    const Level level = must(readLevel(text, "a.grid.json"));
    CHECK(level.entities.size() == 3);
    CHECK(level.entities.find(0x1f)->type == "key");
    CHECK((level == must(readLevel(text, "a.grid.json"))));
}

TEST_CASE("A faulty level is refused with its name and the cause") {
    CHECK_THAT(refusalOf(with("\"version\": 1", "\"version\": 2")),
               Contains("a.grid.json: it was made by a newer Diorama"));
    CHECK_THAT(refusalOf(with("a..a", "a.a")), Contains("layer “walls”, row 2: it has 3 cells, not 4"));
    CHECK_THAT(refusalOf(with("a..a", "a99999999999999999999999")), Contains("more than 4 cells"));
    CHECK_THAT(refusalOf(with("a..a", "a.?a")), Contains("character 3"));
    CHECK_THAT(refusalOf(with("a..a", "a.ba")), Contains("it holds 2"));
    CHECK_THAT(refusalOf(with("\"width\": 4", "\"width\": 4097")), Contains("4096"));
    CHECK_THAT(refusalOf(with("[1.5, 1.5]", "[1e300, 0]")), Contains("entity 1"));
    CHECK_THAT(refusalOf(with("\"grid\"", "\"planet\"")), Contains("must be “grid”"));
    CHECK_THAT(errorOf(readLevel(R"({"kind": "planet", "frequency": 129})", "a.planet.json")), Contains("128"));
    CHECK_THAT(errorOf(readLevel(small, "a.txt")), Contains("not a level"));
}
