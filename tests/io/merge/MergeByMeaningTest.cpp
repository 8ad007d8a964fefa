#include "engine/core/Json.h"
#include "engine/core/Random.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/level/LevelFile.h"
#include "io/merge/Conflict.h"
#include "io/merge/ConflictMarks.h"
#include "io/merge/FileMerge.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;
using Catch::Contains;

namespace {

using Change = std::function<void(Level&)>;

Level changed(const Level& level, const std::vector<Change>& changes) {
    Document document(level, editorOf(level).reconciler());
    for (const Change& change : changes) {
        document.edit({}, change);
    }
    return document.level();
}

MergedFile merged(const std::string& base, const std::string& ours, const std::string& theirs, std::string_view name) {
    return must(mergeFiles({{"base", base}, {"ours", ours}, {"theirs", theirs}}, name, stockAssets()));
}

MergedFile merged(const Level& base, const std::vector<Change>& ours, const std::vector<Change>& theirs) {
    return merged(writeLevel(base), writeLevel(changed(base, ours)), writeLevel(changed(base, theirs)),
                  kindOf(base).fileEnding());
}

std::string wordsOf(const std::vector<Difference>& differences) {
    std::string words;
    for (const Difference& difference : differences) {
        words += difference.words.text() + '\n';
    }
    return words;
}

std::string diffOf(const std::string& before, const std::string& after, std::string_view name) {
    return wordsOf(must(compareFiles({"a", before}, {"b", after}, name, stockAssets())).differences);
}

/// All that a level means, written without the code under test. The order of objects and of rules does not count.
std::multiset<std::string> factsOf(const Level& level) {
    std::multiset<std::string> facts;
    for (const auto& [key, value] : level.settings) {
        for (const Value& item : value.isList() ? value.list() : Value::List{value}) {
            facts.insert(key + toJson(item));
        }
    }
    for (const auto& [key, layer] : level.layers) {
        std::string cells = key;
        for (Cell cell = 0; cell < layer.size(); ++cell) {
            cells += ' ' + (layer.nameOf(layer[cell]).empty() ? std::to_string(layer[cell])
                                                              : std::string(layer.nameOf(layer[cell])));
        }
        facts.insert(cells);
    }
    for (const Entity& entity : level.entities) {
        facts.insert((level.lines.empty() ? idText(entity.id) : "") + entity.type + toJson(entity.properties) +
                     toJson(Value::List{entity.position.x, entity.position.y, entity.position.z}));
    }
    for (const TextLine& line : level.lines) {
        if (const std::size_t comment = line.bytes.find('#'); comment != std::string::npos) {
            facts.emplace(trimmed(line.bytes.substr(comment)));
        }
    }
    return facts;
}

Change editing(EntityId id, const std::function<void(Entity&)>& edit) {
    return [=](Level& level) {
        Entity entity = *level.entities.find(id);
        edit(entity);
        level.entities.put(entity);
    };
}

Change painting(const std::string& layer, Cell cell, const std::string& texture) {
    return [=](Level& level) { level.layer(layer).set(cell, level.layer(layer).valueFor(texture)); };
}

Change adding(const Entity& entity) {
    return [=](Level& level) { level.entities.put(entity); };
}

Change resizing(int left, int top, int right = 0) {
    return [=](Level& level) {
        const std::vector<LevelCommand> commands = editorOf(level).commands();
        Selection selection;
        must(std::ranges::find(commands, "resize", &LevelCommand::id)
                 ->run(level, selection, {{"left", left}, {"top", top}, {"right", right}}, stockAssets()));
    };
}

Level smallLevel(const std::string& kind) {
    if (kind == "tank") {
        std::string text = "# Yard\nTags:\n    Sky dusk # late\n    TargetTankCount 4\n    Rule when started: say "
                           "\"Go\"\n\nObjects:\n";
        for (int index = 0; index < 30; ++index) {
            text += fmt::format("{}StaticObject {} 1 {} 0 0 0 1 crate.mdl {}.mtl 1{}\n",
                                index % 10 == 0 ? "\n# Row\n" : "", 1 + index % 10 * 2, 1 + index / 10 * 2,
                                index < 20 ? "brick" : "steel", index % 3 == 0 ? fmt::format(" name=b{}", index) : "");
        }
        return must(readLevel(text, ".map"));
    }
    Level level = must(readLevel(kind == "grid" ? R"({"kind": "grid", "width": 12, "height": 9})"
                                                : R"({"kind": "planet", "frequency": 3})",
                                 "." + kind + ".json"));
    for (int index = 0; index < 12; ++index) {
        level.entities.put({EntityId(100 + index), kind == "grid" ? "marker" : "pin", {index + 0.5, 0, 4.5}, {}});
    }
    if (kind == "grid") {
        level.layer("walls").fill(0, 14, level.layer("walls").valueFor("textures/0.png"));
    }
    return level;
}

/// Edits of which no two touch the same thing, dealt out to two sides.
std::array<std::vector<Change>, 2> dealEdits(const Level& base, Random& random) {
    std::array<std::vector<Change>, 2> sides;
    const int rarity = random.between(1, 6);
    const auto deal = [&](const Change& change) {
        if (random.below(rarity) == 0) {
            sides[random.below(2)].push_back(change);
        }
    };
    for (const LayerSpec& spec : kindOf(base).schema().layers) {
        for (Cell cell = random.below(40); cell < base.surface->cellCount(); cell += random.between(1, 9)) {
            const int value = random.below(4);
            deal(spec.type == LayerSpec::Type::Asset
                     ? painting(spec.key, cell, fmt::format("textures/{}.png", random.below(70)))
                     : Change([=](Level& level) { level.layer(spec.key).set(cell, value); }));
        }
    }
    int place = 40;
    for (const Entity& entity : base.entities) {
        if (random.below(6) == 0) {
            deal([id = entity.id](Level& level) { level.entities.erase(id); });
            continue;
        }
        const bool moves = random.below(2) == 0;
        if (moves) {
            deal(editing(entity.id, [x = place += 2](Entity& moved) { moved.position.x = x; }));
        }
        // Of two like blocks with no names, nothing says which was moved and which removed. So each is one thing.
        const bool hasParts = base.lines.empty() || entity.properties.contains("name");
        if (random.below(3) == 0 && (hasParts || !moves)) {
            deal(editing(entity.id, [](Entity& turned) { turned.properties.set("ry", 90); }));
        }
    }
    for (int count = 0; count < 5; ++count) {
        Entity entity = base.entities[random.below(static_cast<int>(base.entities.size()))];
        entity.id = random.next();
        entity.properties.take("name");
        entity.position = {place += 2, 0, -9};
        deal(adding(entity));
        deal([rule = fmt::format("when started: say \"{}\"", count)](Level& level) {
            Value::List rules = level.settings["rules"].list();
            rules.emplace_back(rule);
            level.settings.set("rules", rules);
        });
    }
    deal([](Level& level) { level.settings.set(level.lines.empty() ? "title" : "Sky", "overcast.tex"); });
    deal([](Level& level) { level.settings.set(level.lines.empty() ? "night" : "DefenceTime", 7); });
    deal([](Level& level) { level.settings.set(level.lines.empty() ? "sun" : "TanksAtOnce", 3); });
    return sides;
}

} // namespace

TEST_CASE("Any two sets of edits to different things merge to the result of making both") {
    const Level base = smallLevel(GENERATE("grid", "planet", "tank"));
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random{seed};
        const auto [ours, theirs] = dealEdits(base, random);
        const MergedFile result = merged(base, ours, theirs);
        INFO(base.kind << ", seed " << seed << "\n"
                       << (base.lines.empty()
                               ? ""
                               : writeLevel(changed(base, ours)) + writeLevel(changed(base, theirs)) + result.bytes));
        REQUIRE(wordsOf(result.conflicts).empty());
        REQUIRE(factsOf(must(readLevel(result.bytes, kindOf(base).fileEnding()))) ==
                factsOf(changed(changed(base, ours), theirs)));
    }
}

TEST_CASE("The same edits on both sides are made once") {
    const Level base = smallLevel(GENERATE("grid", "tank"));
    Random random{5};
    const auto [common, more] = dealEdits(base, random);
    std::vector<Change> all = common;
    all.insert(all.end(), more.begin(), more.end());
    CHECK(factsOf(must(readLevel(merged(base, common, all).bytes, kindOf(base).fileEnding()))) ==
          factsOf(changed(base, all)));
}

TEST_CASE("Only the disputed things are marked, and either side of the marks has all that merged") {
    const Level base = smallLevel("grid");
    const Change ourOwn = painting("walls", 41, "textures/a.png");
    const Change theirOwn = painting("walls", 42, "textures/b.png");
    const std::vector<Change> ours{ourOwn, painting("walls", 40, "textures/a.png"),
                                   [](Level& level) { level.entities.erase(100); },
                                   adding({1, "player_start", {1, 0, 1}, {}})};
    const std::vector<Change> theirs{theirOwn, painting("walls", 40, "textures/b.png"),
                                     editing(100, [](Entity& entity) { entity.position.z = 2; }),
                                     adding({1, "player_start", {2, 0, 1}, {}})};
    const MergedFile result = merged(base, ours, theirs);
    CHECK(wordsOf(result.conflicts) == "Walls, 1 cell at (4, 3): textures/a.png → textures/b.png\nMoved player_start "
                                       "from (1, 1) to (2, 1)\nAdded marker at (0.5, 2)\n");
    CHECK_THAT(errorOf(readLevel(result.bytes, ".grid.json")), Contains("merge conflict"));
    Level level = must(readOurSide(result.bytes, ".grid.json"));
    CHECK(factsOf(level) == factsOf(changed(changed(base, ours), {theirOwn})));
    const Level their = must(readLevel(*sideOfConflict(result.bytes, Side::Theirs), ".grid.json"));
    CHECK(factsOf(their) == factsOf(changed(changed(base, theirs), {ourOwn})));
    for (const Difference& place : disputes(level, their)) {
        CHECK_FALSE(isAlikeAt(place, their, level));
        copyPlace(place, their, level);
    }
    CHECK(factsOf(level) == factsOf(their));
    CHECK(merged(base, {adding({1, "player_start", {1, 0, 1}, {}})}, {adding({2, "player_start", {2, 0, 1}, {}})})
              .conflicts.size() == 1);
}

TEST_CASE("Edits follow a resize, unless it cuts them off") {
    const Level base = smallLevel("grid");
    const std::vector<Change> edits{
        painting("walls", 36, "textures/a.png"),
        adding({7, "scarab", {0.5, 0, 2.5}, {{"path", Value::List{Value(Value::List{1.5, 1.5})}}}})};
    const auto both = factsOf(changed(changed(base, edits), {resizing(3, 1)}));
    CHECK(factsOf(must(readLevel(merged(base, edits, {resizing(3, 1)}).bytes, ".grid.json"))) == both);
    CHECK(factsOf(must(readLevel(merged(base, {resizing(3, 1)}, edits).bytes, ".grid.json"))) == both);
    CHECK(wordsOf(merged(base, edits, {resizing(-1, 0)}).conflicts) == "Size: 12×9 → 11×9\n");
    CHECK(wordsOf(merged(base, {resizing(1, 0)}, {resizing(0, 1)}).conflicts) == "Size: 13×9 → 12×10\n");
    CHECK_FALSE(merged(base, {resizing(1, 0)}, {resizing(2, 0), resizing(0, 0)}).conflicts.empty());
}

TEST_CASE("Edits follow a resize that keeps the size") {
    const Level base = changed(smallLevel("grid"), {resizing(0, 0, 2)});
    const std::vector<Change> edits{adding({7, "key", {1.5, 0, 2.5}, {}})};
    const auto both = factsOf(changed(changed(base, edits), {resizing(1, 0, -1)}));
    CHECK(factsOf(must(readLevel(merged(base, edits, {resizing(1, 0, -1)}).bytes, ".grid.json"))) == both);
    CHECK(factsOf(must(readLevel(merged(base, {resizing(1, 0, -1)}, edits).bytes, ".grid.json"))) == both);
}

TEST_CASE("Entities that a file gives no ids are told apart by what they are") {
    const auto file = [](const std::string& entities) {
        return R"({"kind": "grid", "width": 4, "height": 4, "entities": [)" + entities + "]}";
    };
    const std::string exit = R"({"type": "exit", "at": [1, 1]})";
    const std::string key = R"({"type": "key", "at": [2, 2]})";
    const std::string blue = R"({"type": "key", "at": [2, 2], "colour": "blue"})";
    CHECK(diffOf(file(exit + ',' + key), file(key), ".grid.json") == "Removed exit at (1, 1)\n");
    CHECK(diffOf(merged(file(exit + ',' + key), file(key), file(exit + ',' + blue), ".grid.json").bytes, file(blue),
                 ".grid.json")
              .empty());
}

TEST_CASE("A tank level merges within a line, and keeps its comments and line ends") {
    const auto text = [](const std::string& tags, const std::string& objects) {
        return "\xEF\xBB\xBFTags:\r\n" + tags + "Objects:\r\n" + objects;
    };
    const std::string base = text("  Wave 3 grunt\r\n", "Point 1 0 1 0 0 0 0 Base");
    const MergedFile result =
        merged(base, text("  Wave 5 grunt\r\n  Sky dusk\r\n", "Point 3.0 0 1 0 0 0 0 Base\r\nBlocks:\r\nwood 5"),
               text("  Wave 3 heavy\r\n", "Point 1 0 1 0 90 0 0 Base # ours\r\nPoint 9 0 9 0 0 0 0 Goal"), ".map");
    CHECK(result.bytes == text("  Wave 5 heavy\r\n  Sky dusk\r\n",
                               "Point 3.0 0 1 0 90 0 0 Base # ours\r\nPoint 9 0 9 0 0 0 0 Goal\r\nBlocks:\r\nwood 5"));

    const auto block = [](const char* material) {
        return fmt::format("Objects:\nStaticObject 1 1 1 0 0 0 1 crate.mdl {} 1\n", material);
    };
    CHECK_THAT(wordsOf(merged("Objects:\n", block("brick.mtl"), block("steel.mtl"), ".map").conflicts),
               Contains("material: brick.mtl → steel.mtl"));
    CHECK(merged("Tags:\n", "Tags:\nSky dusk\n", "Tags:\nSky sunny\n", ".map").bytes ==
          "Tags:\n<<<<<<< ours (diorama)\nSky dusk\n=======\nSky sunny\n>>>>>>> theirs (diorama)\n");
    CHECK_FALSE(merged("Tags:\nSky dusk\nObjects:\n", "Tags:\nSky dusk\n",
                       "Tags:\nSky dusk\nObjects:\nPoint 1 0 1 0 0 0 0 Base\n", ".map")
                    .conflicts.empty());
}

TEST_CASE("A game's list of levels merges") {
    const auto game = [](std::string_view levels) {
        Value::List paths;
        for (const char letter : levels) {
            paths.emplace_back(std::string("maps/") + letter + ".map");
        }
        return toIndentedJson(Properties{{"levels", paths}});
    };
    const auto [base, ours, theirs, both] =
        GENERATE(table<std::string, std::string, std::string, std::string>({{"abc", "abcx", "abcy", "abcxy"},
                                                                            {"", "x", "y", "xy"},
                                                                            {"abc", "bc", "abcy", "bcy"},
                                                                            {"abc", "cab", "abcy", "caby"},
                                                                            {"abc", "abcx", "cab", "cabx"},
                                                                            {"ab", "ba", "aby", "bay"},
                                                                            {"abcde", "bacde", "abced", "baced"},
                                                                            {"abc", "xabc", "abcx", "xabc"},
                                                                            {"abc", "ac", "ab", "a"}}));
    CHECK(merged(game(base), game(ours), game(theirs), "game.json").bytes == game(both));
    CHECK(merged(game("abc"), game("axc"), game("ayc"), "game.json").conflicts.size() == 1);
}

TEST_CASE("A diff says what has changed and where, and nothing of spelling") {
    const Level base = smallLevel("grid");
    const Level after = changed(base, {painting("walls", 40, "textures/a.png"), painting("walls", 41, "textures/a.png"),
                                       painting("walls", 0, ""),
                                       editing(101, [](Entity& entity) { entity.properties.set("name", "post"); }),
                                       [](Level& level) { level.settings = {{"sun", 4}, {"roof", 0}}; }});
    CHECK(diffOf(writeLevel(base), writeLevel(after), ".grid.json") ==
          "sun: 0 → 4\nWalls, 1 cell at (0, 0): textures/0.png → nothing\nWalls, 2 cells at (4, 3)–(5, 3): nothing → "
          "textures/a.png\n"
          "Changed marker at (1.5, 4.5); name: nothing → post\n");
    CHECK(diffOf(writeLevel(base), writeLevel(changed(base, {resizing(2, 0)})), ".grid.json") == "Size: 12×9 → 14×9\n");
    CHECK(diffOf("Objects:\nPoint 1 0 1 0 0 0 0 Base\nPoint 3 0 3 0 0 0 0 Goal\n",
                 "objects:\r\n\r\npoint 3.0 0 3 0 0 0 0 Goal\r\nPoint 1 0 1 0 0 0 0 Base", ".map")
              .empty());
}

TEST_CASE("Two objects that would be in one place of a tank level conflict, and each side of the marks has one") {
    const auto block = [](int x, const char* rest = "1 1 0 0 0 1 crate.mdl brick.mtl 1") {
        return fmt::format("StaticObject {} {}\n", x, rest);
    };
    const std::string base = "Objects:\n" + block(1) + "# gap\n" + block(3);
    const std::string firstMoved = "Objects:\n" + block(9) + "# gap\n" + block(3);
    const auto [ours, theirs] = GENERATE_COPY(
        table<std::string, std::string>({{firstMoved, "Objects:\n" + block(1) + "# gap\n" + block(9)},
                                         {firstMoved, base + block(9, "1 1 0 0 0 1 crate.mdl steel.mtl 1")},
                                         {base + block(9), firstMoved},
                                         {base + block(9, "1 1 0 0 0 0 bush.mdl bush.mtl 1 name=gate"),
                                          base + block(9, "1 1 0 90 0 1 crate.mdl wood.mtl 1")},
                                         {base + block(9), base + block(9, "0 1 0 0 0 1 tile.mdl water.mtl 1")},
                                         {base + block(9), base + "Point 9.2 0 1 0 0 0 0 EnemySpawn\n"}}));
    const MergedFile result = merged(base, ours, theirs, ".map");
    CHECK_FALSE(result.conflicts.empty());
    CHECK(sideOfConflict(result.bytes, Side::Ours) == ours);
    CHECK(sideOfConflict(result.bytes, Side::Theirs) == theirs);

    for (const std::string& beside :
         {block(11), block(9, "3 1 0 0 0 1 crate.mdl brick.mtl 1"), std::string("Point 9 0 1 0 0 0 0 Marker\n")}) {
        CHECK(merged(base, firstMoved, base + beside, ".map").bytes == firstMoved + beside);
    }
}

TEST_CASE("An edit of a wave conflicts if it is not sure which wave that now is") {
    const auto level = [](std::string waves) {
        for (std::size_t at = 0; (at = waves.find(", ", at)) != std::string::npos;) {
            waves.replace(at, 2, "\nWave ");
        }
        return "Tags:\nWave " + waves + "\n";
    };
    // The last is empty for a conflict.
    const auto [base, ours, theirs, both] = GENERATE(table<std::string, std::string, std::string, std::string>(
        {{"2 grunt, 4 grunt", "4 grunt, 6 grunt", "2 grunt, 4 grunt wait 5", ""},
         {"3 grunt, 5 heavy", "5 grunt", "3 grunt wait 5, 5 heavy", ""},
         {"3 grunt, 3 grunt", "3 grunt", "3 grunt wait 5, 3 grunt", ""},
         {"3 grunt", "4 grunt, 5 grunt", "3 heavy", ""},
         {"3 grunt", "5 heavy", "3 grunt wait 5", ""},
         {"3 grunt, 2 scout", "4 grunt", "3 heavy, 2 scout", "4 heavy"},
         {"3 grunt, 2 scout", "2 scout, 3 grunt", "3 grunt, 6 scout", "6 scout, 3 grunt"},
         {"3 grunt, 2 scout", "1 heavy, 3 grunt, 2 scout", "4 grunt, 2 scout", "1 heavy, 4 grunt, 2 scout"},
         {"3 grunt, 3 grunt", "5 grunt, 3 grunt", "3 grunt, 3 heavy", "5 grunt, 3 heavy"},
         {"3 grunt # a", "5 heavy # a", "3 grunt wait 5 # a", "5 heavy wait 5 # a"}}));
    for (const MergedFile& result : {merged(level(base), level(ours), level(theirs), ".map"),
                                     merged(level(base), level(theirs), level(ours), ".map")}) {
        INFO(base << " | " << ours << " | " << theirs << "\n" << result.bytes);
        CHECK((result.conflicts.empty() ? result.bytes : "") == (both.empty() ? "" : level(both)));
    }
}

TEST_CASE("Plain git's marks are merged by meaning if their base is known, and otherwise offer each edit apart") {
    const std::string first = "Point 1 0 1 0 0 0 0 Goal\n";
    const std::string ours = "Point 1 0 1 0 90 0 0 Goal\nPoint 5 0 5 0 0 0 0 EnemySpawn\n";
    const std::string theirs = first + "Point 9 0 9 0 0 0 0 EnemySpawn\n";
    const auto read = [&](const std::string& middle, const std::optional<std::string>& base = {}) {
        const std::string bytes = "Objects:\n<<<<<<< HEAD\n" + ours + middle + "=======\n" + theirs + ">>>>>>> east\n";
        return readConflict(bytes, must(readOurSide(bytes, ".map")), stockAssets(), [&] { return base; }).value();
    };
    for (const Conflict& conflict : {read("||||||| 1a2b\n" + first), read("", "Objects:\n" + first)}) {
        CHECK(writeLevel(conflict.mine) == "Objects:\n" + ours + "Point 9 0 9 0 0 0 0 EnemySpawn\n");
        CHECK(conflict.disputes.empty());
        CHECK(wordsOf(conflict.gains) == "Added Point EnemySpawn at (9, 0, 9)\n");
    }
    const Conflict blind = read("");
    CHECK(blind.lacksBase);
    CHECK_THAT(wordsOf(blind.disputes), Contains("ry: 90 → 0") && Contains("Removed Point EnemySpawn at (5, 0, 5)") &&
                                            Contains("Added Point EnemySpawn at (9, 0, 9)"));

    const Level grid = smallLevel("grid");
    CHECK(disputes(changed(grid, {painting("walls", 40, "textures/a.png")}),
                   changed(grid, {painting("walls", 41, "textures/a.png")}), {}, Patches::OfOneChange)
              .size() == 2);
}

TEST_CASE("A diff has names where a file has numbers") {
    const auto wordsFor = [](const Level& base, const Change& change) {
        return diffOf(writeLevel(base), writeLevel(changed(base, {change})), kindOf(base).fileEnding());
    };
    CHECK(wordsFor(smallLevel("planet"), [](Level& level) { level.layer("terrain").set(7, 1); }) ==
          "Terrain, 1 cell at vertex 7: grass → forest\n");
    const Level grid = changed(smallLevel("grid"), {adding({1, "switch", {1.5, 0, 2.5}, {}}),
                                                    adding({2, "door", {3.5, 0, 2.5}, {{"colour", "red"}}})});
    CHECK_THAT(wordsFor(grid, [](Level& level) { level.layer("thin_sides").set(40, 9); }),
               Contains("nothing → east+north"));
    CHECK_THAT(
        wordsFor(grid, editing(1, [](Entity& entity) { entity.properties.set("targets", Value::List{idText(2)}); })),
        Contains("targets: nothing → door red (3.5, 2.5)"));
    CHECK_THAT(wordsFor(grid,
                        [](Level& level) {
                            level.layer("walls").fill(12, 4, level.layer("walls").valueFor("textures/a.png"));
                        }),
               Contains("nothing, textures/0.png → textures/a.png"));
}
