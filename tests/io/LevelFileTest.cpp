#include "io/level/LevelFile.h"
#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "io/level/LayerRows.h"
#include "io/level/LevelJson.h"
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

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

std::string with(std::string_view from, std::string_view to) {
    return replaced(std::string(small), from, to);
}

Level levelOf(std::string_view text) {
    return must(readLevel(text, "a.grid.json"));
}

/// The same as `with`, in the current version.
std::string savedWith(std::string_view from, std::string_view to) {
    return replaced(writeLevel(levelOf(small)), from, to);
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
        RowCodec codec(CellValue{0xFFFF});
        std::vector<CellValue> read(row.size());
        RC_ASSERT(codec.parse(codec.spell(row), read).has_value());
        RC_ASSERT(read == row);
    }));
}

TEST_CASE("Unknown keys, layers, entity types and missing textures all survive a save") {
    CHECK(writeLevelJson(levelOf(writeLevel(levelOf(small))), LevelVersion::First) == small);
    const std::string later = savedWith("\"legend\": [", "\"legend\": [\n    [\"A\", \"depth\", -1],");
    CHECK(writeLevel(levelOf(later)) == later);
}

TEST_CASE("Painting one cell changes one line") {
    Level level = must(readLevel(small, "a.grid.json"));
    level.layer("walls").set(5, 1);
    CHECK(writeLevel(level) == savedWith("walls 1/3: a..a", "walls 1/3: aa.a"));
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
    CHECK_THAT(refusalOf(with("\"version\": 1", "\"version\": 3")),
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

TEST_CASE("What a careless merge leaves is refused with the cause") {
    const std::string row = R"("walls 1/3: a..a",)";
    CHECK_THAT(refusalOf(savedWith(row, row + row)), Contains("“walls 1/3” is there twice"));
    CHECK_THAT(refusalOf(savedWith(row, "")), Contains("“walls 2/3” is out of place, near “walls 1/3”"));
    CHECK_THAT(refusalOf(savedWith(",\n        \"walls 2/3: aaaa\"", "")), Contains("“walls 2/3” is missing"));
    CHECK_THAT(refusalOf(savedWith("walls 1/3", "walls 1/4")), Contains("from a level of another size"));
    CHECK_THAT(refusalOf(savedWith("walls 1/3", "floor 1/3")), Contains("“floor 1/3” is out of place"));
    CHECK_THAT(refusalOf(savedWith("walls 1/3: ", "")), Contains("format version 1"));
    CHECK_THAT(refusalOf(savedWith("\"opacity\"", "\"names\"")), Contains("format version 1"));
    CHECK_THAT(refusalOf(savedWith("a..a", "a.qa")), Contains("row 1: it holds “q”, which the legend lacks"));
    CHECK_THAT(refusalOf(savedWith("\"-- 1 --\"", R"(["a", "walls", "textures/pipes.png"])")),
               Contains("“a” stands for both textures/gone.png and textures/pipes.png"));
    CHECK_THAT(refusalOf(savedWith("size 4x3", "size 5x3")), Contains("from a level of another size"));
    CHECK_THAT(refusalOf(savedWith("{\"id\"", R"({"id": "1f", "type": "key", "at": [2, 1]}, {"id")")),
               Contains("two entities have the id “1f”"));
    CHECK_THAT(refusalOf(with("\"entities\"", "\"entities\": [],\n\"entities\"")),
               Contains("a.grid.json:25:1: the key “entities” is there twice"));
}

TEST_CASE("An id that is a name keeps its links and its spelling") {
    const std::string pair = R"({"id": "gate1", "type": "door", "at": [2, 1]},
        {"id": "2", "type": "switch", "at": [1, 1], "targets": ["gate1", "1f"]}, {"id")";
    for (const std::string& text : {with("{\"id\"", pair), savedWith("{\"id\"", pair)}) {
        const Level level = levelOf(text);
        const Entity* gate = level.entities.find(parseId(level.entities.find(2)->properties["targets"].at(0).text()));
        REQUIRE(gate != nullptr);
        CHECK(gate->type == "door");
        const std::string saved = writeLevel(level);
        CHECK_THAT(saved, Contains(R"({"id": "gate1", "type": "door")") && Contains(R"("targets": ["gate1", "1f"])"));
        CHECK((levelOf(saved) == level));
    }
}

TEST_CASE("A name that nothing links to keeps the number that the first release gave it") {
    const Level level = levelOf(writeLevel(levelOf(with("\"1f\"", "\"smaug\""))));
    CHECK(writeLevelJson(level, LevelVersion::First) == with("\"1f\"", "\"5692161d100b05e5\""));
    CHECK_THAT(writeLevel(level), Contains("\"id\": \"smaug\""));
}

TEST_CASE("A level's hash follows its meaning, and nothing else") {
    const std::uint64_t hash = hashLevel(levelOf(small));
    const std::string otherNames = replaced(with("\"names\": [", R"("names": ["textures/unused.png",)"),
                                            "\"aaaa\",\n        \"a..a\",\n        \"aaaa\"", R"("b4", "b..b", "b4")");
    CHECK(hashLevel(levelOf(otherNames)) == hash);
    CHECK(hashLevel(levelOf(writeLevel(levelOf(otherNames)))) == hash);
    CHECK(hashLevel(levelOf(toJson(must(parseJson(small))))) == hash);
    CHECK(hashLevel(levelOf(with("\"smell\"", R"("light": {"rows": ["x4", "x4", "x4"]}, "taste")"))) == hash);
    for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{{"a..a", "a.aa"},
                                                                                   {"gone", "here"},
                                                                                   {"green", "grey"},
                                                                                   {"\"1f\"", "\"2f\""},
                                                                                   {"dragon", "wyvern"},
                                                                                   {"[1.5, 1.5]", "[1.5, 1.25]"},
                                                                                   {"\"gold\": 3", "\"gold\": 4"}}) {
        CHECK(hashLevel(levelOf(with(from, to))) != hash);
    }
    const auto ofText = [](std::string_view text) { return hashLevel(must(readLevel(text, "a.map"))); };
    const std::uint64_t yard = ofText("Objects:\nPoint 1 0 2 0 0 0 0 Base\n");
    CHECK(ofText("\xEF\xBB\xBF# A yard\r\n\r\nObjects:\r\tPoint  1 0 2 0 0 0 0 Base # ours") == yard);
    CHECK(ofText("Objects:\nPoint 1 0 3 0 0 0 0 Base\n") != yard);
}
