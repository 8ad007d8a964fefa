#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/world/SquareGrid.h"
#include "io/level/LevelFile.h"
#include "tests/io/import/Workshop.h"

namespace diorama::test {
namespace {

using Catch::Contains;

void checkMap(const Value& expected, const ImportPlan& plan) {
    const Value& size = expected["used_bounds"].isObject() ? expected["used_bounds"] : expected;
    const Level level = must(readLevel(*plan.changes().files.at(plan.path), plan.path));
    CHECK(level.surface->dimensions() == Properties{{"height", size["height"]}, {"width", size["width"]}});
    CHECK(plan.facts["objects"] == expected["objects"]);
    REQUIRE(plan.facts["layers"].list().size() == expected["tile_layers"].list().size());
    for (std::size_t index = 0; index < expected["tile_layers"].list().size(); ++index) {
        CHECK(plan.facts["layers"].at(index)["name"] == expected["tile_layers"].at(index)["name"]);
        CHECK(plan.facts["layers"].at(index)["cells"] == expected["tile_layers"].at(index)["non_empty"]);
    }
    CHECK_FALSE(warnsOf(plan, "placeholder"));
}

/// As "rrggbb".
std::string firstColourOf(const Value& palette) {
    if (palette["first_line"].isText()) {
        // Paint.NET puts the alpha before the colour, and hex files after it.
        return lowerCase(palette["first_line"].text().substr(palette["format"] == "paint.net" ? 2 : 0, 6));
    }
    // The one palette of six bits a channel starts with 3f170c.
    return palette["max_byte"] == 63 ? "ff5d30" : palette["first"].text();
}

void checkAsset(const Value& expected, const Properties& facts) {
    if (expected["rate"].isNumber()) {
        CHECK(facts["seconds"].number() == Approx(expected["frames"].number() / expected["rate"].number()));
    } else if (expected["colours"].isNumber()) {
        CHECK(facts["colours"].list().size() == expected["colours"].number());
        CHECK(facts["colours"].at(0).text() == firstColourOf(expected));
    } else if (expected["png"].isText()) {
        CHECK(toJson(facts["width"]) + "x" + toJson(facts["height"]) == expected["png"].text());
    } else {
        const char* count = expected["triangles"].isNumber() ? "triangles" : "frames";
        REQUIRE(expected[count].isNumber());
        CHECK(facts[count] == expected[count]);
    }
}

TEST_CASE("Every file of the corpus imports with its facts, or is refused") {
    const auto corpus = corpusFolder();
    if (!corpus) {
        return;
    }
    const Value all = must(readFile(*corpus / "expected.json").and_then(parseJson));
    REQUIRE_FALSE(all.object().empty());
    for (const auto& [name, expected] : all.object()) {
        CAPTURE(name);
        Workshop shop;
        const Path file = *corpus / toPath(name);
        const Result<ImportPlan> plan = shop.plan(file, name.starts_with("palettes/")     ? "palette"
                                                        : name.starts_with("heightmaps/") ? "planet"
                                                                                          : "");
        if (expected["refuse"].flag() || expected["colours"].number() > 256) {
            CHECK_THAT(errorOf(plan), Contains(expected["orientation"].textOr("256")));
        } else if (expected["orientation"].isText()) {
            checkMap(expected, must(plan));
        } else {
            checkAsset(expected, must(describeAsset(file)));
            must(must(plan).write());
            if (expected["png"].isNull()) {
                checkAsset(expected, must(describeAsset(shop.project() / toPath(plan->path))));
            }
        }
    }
}

/// The cells that can be walked to from the start, with every door open.
std::vector<bool> reachOf(const Level& level) {
    std::vector<bool> reached(level.surface->cellCount());
    const std::vector<Entity> starts = entitiesOf(level, "player_start");
    REQUIRE(starts.size() == 1);
    for (std::vector<Cell> next{level.surface->cellAt(starts[0].position)}; !next.empty();) {
        const Cell cell = next.back();
        next.pop_back();
        if (!reached[cell] && level.layer("walls")[cell] == 0) {
            reached[cell] = true;
            for (const Cell neighbour : level.surface->neighbours(cell)) {
                next.push_back(neighbour);
            }
        }
    }
    return reached;
}

TEST_CASE("Four real raycaster projects can be walked through") {
    const auto corpus = corpusFolder();
    if (!corpus) {
        return;
    }
    Workshop shop;
    const auto import = [&](const char* name) { return shop.importLevel(*corpus / "tiled" / name); };
    const auto reachable = [](const Level& level, std::string_view type) {
        const std::vector<bool> reached = reachOf(level);
        return std::ranges::count_if(entitiesOf(level, type),
                                     [&](const Entity& one) { return reached[level.surface->cellAt(one.position)]; });
    };
    const Level worship = import("ray-worship/levels/level1.tmx");
    CHECK(countFilled(worship.layer("walls")) == 834);
    CHECK(entitiesOf(worship, "player_start").at(0).position == glm::dvec3(9.5, 0, 62.5));
    CHECK(reachable(worship, "lamp") == 23);
    CHECK(import("ray-worship/levels-staging/level1.json") == worship);

    const Level warlock = import("ray-warlock3d/examples/warlock3D/dungeon.tmx");
    CHECK(countFilled(warlock.layer("walls")) == 206);
    CHECK(entitiesOf(warlock, "player_start").at(0).position == glm::dvec3(9.5, 0, 11.5));
    CHECK(reachable(warlock, "marker") == 4);

    const Level fox = import("ray-foxenstein/maps/map01.tmx");
    CHECK(entitiesOf(fox, "player_start").at(0).position == glm::dvec3(2.5, 0, 5.5));
    CHECK(entitiesOf(fox, "door").size() == 12);
    CHECK((reachable(fox, "key") == 4 && reachable(fox, "exit") == 1));
    CHECK(std::ranges::count(reachOf(fox), true) == 363);

    const Level doome = import("ray-doome/levels/level2.tmj");
    CHECK(countFilled(doome.layer("walls")) == 352);
    CHECK((reachable(doome, "door") == 3 && reachable(doome, "key") == 1));
}

} // namespace
} // namespace diorama::test
