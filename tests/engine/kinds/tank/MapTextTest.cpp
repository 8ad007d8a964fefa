#include "engine/kinds/tank/editor/text/Reconcile.h"
#include "engine/kinds/tank/text/Material.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/tank/Maps.h"

#include <rapidcheck.h>

namespace diorama::tank {
namespace {

using Catch::Contains;
using test::must;

/// Bits of levels, good and bad.
std::string scrap(Random& random) {
    constexpr std::array scraps{"Tags:",
                                "objects:",
                                "Blocks:",
                                "\n",
                                "\n",
                                "\n",
                                "\r\n",
                                "\r",
                                " ",
                                "\t",
                                "# note",
                                "1,5",
                                "NaN",
                                "7",
                                "\xEF\xBB\xBF",
                                "\xFF",
                                "Weather rainy",
                                "TargetTankCount 4",
                                "brick.mtl 300",
                                "Lamp 1 2 3",
                                "\nObjects:\n",
                                "StaticObject 1 1 3 0 0 0 1 crate.mdl brick.mtl 1\n",
                                "  staticobject 5.00 1e0 -3f 0 90 0 0 crate.mdl steel.tex",
                                "Point 2 0 2 0 0 0 0 Base\n"};
    return scraps[random.below(scraps.size())];
}

std::string soup(Random& random, int count) {
    std::string text;
    while (count-- > 0) {
        text += scrap(random);
    }
    return text;
}

void editAtRandom(Level& level, Random& random) {
    const int action = random.below(7);
    const std::size_t line = random.below(static_cast<int>(level.lines.size()));
    if (action < 2 && !level.lines.empty()) {
        std::string text = soup(random, 2);
        std::erase_if(text, [](char c) { return c == '\n' || c == '\r'; });
        level.lines.replace(line, action, {{action == 1 ? level.lines[line].id : newEntityId(), text + " \n"}});
    } else if (action == 2 && !level.lines.empty()) {
        level.lines.replace(line, 1, {});
    } else if (action == 3) {
        level.entities.put(makePoint(Role::Goal, {random.below(9) * 0.1, 0, 1}));
    } else if (action == 4) {
        level.settings.set("TargetTankCount", random.between(1, 30));
    } else if (!level.entities.empty()) {
        Entity entity = level.entities[random.below(static_cast<int>(level.entities.size()))];
        entity.position.x += 0.3;
        entity.properties.set("ry", 45);
        action == 5 ? level.entities.put(entity) : level.entities.erase(entity.id);
    }
}

std::string afterEdit(std::string_view text, const Document::Change& change) {
    return writeLevel(edited(mapOf(text), change));
}

void change(Level& level, std::size_t index, const std::function<void(Entity&)>& apply) {
    Entity entity = level.entities[index];
    apply(entity);
    level.entities.put(entity);
}

} // namespace

TEST_CASE("any text survives a load and a save, byte for byte") {
    CHECK(rc::check([](std::string text, std::uint64_t seed) {
        Random random{seed};
        std::erase(text, '\0');
        text = soup(random, 30) + text + soup(random, 10);
        RC_ASSERT(writeLevel(mapOf(text)) == text);
    }));
    CHECK_THAT(test::errorOf(readLevel(std::string("\xFF\xFET\0a\0", 6), "a.map")), Contains("UTF-16"));
}

TEST_CASE("after any edits, the entities and settings are what the lines say, and undo gives the first bytes") {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Random random{seed};
        const std::string text = soup(random, 40);
        Document document(mapOf(text), tankEditor().reconciler());
        for (int step = 0; step < 20; ++step) {
            document.edit({}, [&](Level& level) { editAtRandom(level, random); });
            const Level& level = document.level();
            INFO(seed << ", step " << step << "\n" << writeLevel(level));
            REQUIRE((level.entities == deriveEntities(level)));
            REQUIRE((level.settings == mapOf(writeLevel(level)).settings));
            REQUIRE(level.entities.size() == mapOf(writeLevel(level)).entities.size());
        }
        document.goTo(0);
        REQUIRE(writeLevel(document.level()) == text);
    }
}

TEST_CASE("a level as people type it reads like a clean one") {
    const Level clean = mapOf("Tags:\nWeather Rainy\nTaskScript DefenceTask\nObjects:\n"
                              "StaticObject 100 1 8 0 0.5 0 1 crate.mdl brick.mtl 1\nPoint 0 0 2 0 0 0 0 Goal\n");
    const Level typed =
        mapOf("\xEF\xBB\xBFTAGS: # all of them\r\n\tweather\tRAINY\r\n taskscript com.example.TimedDefenseTask\r\n"
              "objects :\r\n  staticobject  1e2 1f 0x1p3 +0 .5 0d 1 crate.mdl\xC2\xA0"
              "brick.mtl#wall\r\nPOINT 0 0 2 0 0 0 goal\r\n   \r\n    # the end");
    CHECK((typed.settings == clean.settings));
    CHECK((typed.entities == clean.entities));
    CHECK(clean.entities.size() == 2);
    CHECK(Mission::of(typed.settings).task == Task::Defend);
}

TEST_CASE("a faulty line gets its true line and column, and the rest still shows") {
    const auto [line, code, column] = GENERATE(table<std::string, std::string, int>({
        {"StaticObject 1 1,5 1 0 0 0 1 crate.mdl brick.mtl 1", "bad-number", 16},
        {"\tStaticObject  NaN 1 1 0 0 0 1 crate.mdl brick.mtl 1", "bad-number", 16},
        {"StaticObject 1 1 1e9 0 0 0 1 crate.mdl brick.mtl 1", "bad-number", 18},
        {"StaticObject 1 1 0 0 0 1 crate.mdl brick.mtl 1", "bad-number", 26},
        {"StaticObject 1 1 1 0 0 0 1 猫.mdl # note", "missing-field", 33},
        {"Object:", "bad-section", 1},
        {"<<<<<<< HEAD", "merge-conflict", 1},
    }));
    const Level level = fieldWith("\r" + line + "\r\n" + block("brick", 9, 9));
    const std::vector<Problem> problems = problemsOf(level);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].code == code);
    CHECK(problems[0].severity == Problem::Severity::Error);
    CHECK(problems[0].line == 6);
    CHECK(problems[0].column == column);
    CHECK(level.entities.size() == 4);
}

TEST_CASE("an edit rewrites only its own field") {
    const std::string head = "Objects:\r\n\tstaticobject  -3.020 1e0\t7f 0 0 0 1 crate.mdl brick.tex";
    const auto rewritten = [&](const std::function<void(Entity&)>& apply) {
        return afterEdit(head + " # wall\r\n", [&](Level& level) { change(level, 0, apply); });
    };
    CHECK(rewritten([](Entity& entity) { entity.position.x += 2.02; }) ==
          "Objects:\r\n\tstaticobject  -1.000 1e0\t7f 0 0 0 1 crate.mdl brick.tex # wall\r\n");
    CHECK(rewritten([](Entity& entity) { entity.properties.set("ry", 22.5); }) ==
          "Objects:\r\n\tstaticobject  -3.020 1e0\t7f 0 22.5 0 1 crate.mdl brick.tex # wall\r\n");
    CHECK(rewritten([](Entity& entity) { entity.properties.set("cullable", false); }) == head + " 0 # wall\r\n");
    CHECK(rewritten([](Entity& entity) { entity.properties.set("mesh", "two words.mdl"); }) == head + " # wall\r\n");
}

TEST_CASE("new lines follow the file's habits") {
    const auto addCopy = [](Level& level) {
        change(level, 0,
               [](Entity& entity) { entity = {newEntityId(), entity.type, {5, 1, 0.125}, entity.properties}; });
    };
    const std::string crate = "Objects:\r\n  StaticObject 1.00 1.0 1.00 0 0 0 1 crate.mdl brick.tex";
    const std::string added = "\r\n  StaticObject 5.00 1.0 0.125 0 0 0 1 crate.mdl brick.tex";
    CHECK(afterEdit(crate, addCopy) == crate + added);
    const std::string points = "\r\n# Points\r\nPoint 0 0 0 0 0 0 0 Base\r\n";
    CHECK(afterEdit(crate + points, addCopy) == crate + added + points);
    CHECK(afterEdit("# Empty", [](Level& level) { level.entities.put(makePoint(Role::Goal, {1, 0, 2})); }) ==
          "# Empty\nObjects:\nPoint 1 0 2 0 0 0 0 Goal");
}

TEST_CASE("the tags' form writes their lines") {
    const auto set = [](const char* tag, const Value& value) {
        return [=](Level& level) { level.settings.set(tag, value); };
    };
    CHECK(afterEdit("Tags:\n\tWeather sunny # fine\n", set("Weather", "Rainy")) == "Tags:\n\tWeather rainy # fine\n");
    CHECK(afterEdit("Tags:\nTaskScript a.b.GenericTask\n", set("TaskScript", "DefenceTask")) ==
          "Tags:\nTaskScript a.b.DefenceTask\n");
    CHECK(afterEdit("Tags:\n  Mine 1\n\nObjects:\n", set("Sky", "dusk.tex")) ==
          "Tags:\n  Mine 1\n  Sky dusk\n\nObjects:\n");
    CHECK(afterEdit("\xEF\xBB\xBFObjects:\n", set("DifficultyMultiplier", 1.5)) ==
          "\xEF\xBB\xBFTags:\n    DifficultyMultiplier 1.5\nObjects:\n");
}

TEST_CASE("a keystroke leaves the other objects shared with the level before") {
    Document document(fieldWith(wall("brick", -999, 999, 9)), tankEditor().reconciler());
    const Level before = document.level();
    document.edit({}, [](Level& level) { level.lines.set(500, {level.lines[500].id, block("steel", 3, 3)}); });
    CHECK(entityAt(document.level(), 3, 3).id == before.lines[500].id);
    CHECK(&document.level().entities[0] == &before.entities[0]);
    CHECK(&document.level().entities[900] == &before.entities[900]);
}

TEST_CASE("the text is highlighted and completed by what stands at each field") {
    using TokenRole = TextSyntax::Token::Role;
    const Level level =
        mapOf("Tags:\nWeather R\nSky \nObjects:\nStaticObject 1 1 1 0 0 0 1 cr br # x\nPoint 0 0 0 0 0 0 0 \nSt");
    const TextSyntax& syntax = *tankEditor().syntax();
    const auto offers = [&](std::size_t line, std::size_t column, const char* word) {
        return std::ranges::count(syntax.completions(level, line, column, test::stockAssets()), word) == 1;
    };
    CHECK(offers(1, 3, "TargetTankCount"));
    CHECK(offers(1, 9, "Rainy"));
    CHECK(offers(2, 4, "dusk"));
    CHECK(offers(4, 29, "crate.mdl"));
    CHECK(offers(4, 32, "brick.mtl"));
    CHECK_FALSE(offers(4, 29, "brick.mtl"));
    CHECK(offers(5, 20, "EnemySpawn"));
    CHECK(offers(6, 2, "StaticObject"));
    const auto tokens = syntax.tokens(level, 4);
    REQUIRE(tokens.size() == 11);
    CHECK(tokens[0].role == TokenRole::Keyword);
    CHECK(tokens[1].role == TokenRole::Number);
    CHECK((tokens[8].role == TokenRole::Asset && tokens[8].first == 27 && tokens[8].length == 2));
    CHECK(tokens[10].role == TokenRole::Comment);
    CHECK(syntax.tokens(level, 3)[0].role == TokenRole::Section);
}

TEST_CASE("materials read their states and combiners, however they are typed") {
    const Material material =
        must(Material::parse("[Texture]\nA = textures/a.tex\nB = textures/b.tex\n[RenderStates]\nG = 0.5\n"
                             "AlphaBlend = 1\nDepthWrite = 0\nUnlit = 1\n[Combiners]\nSample B\nInterpolate A 0.25\n"));
    CHECK(material.colour.g == 0.5F);
    CHECK((material.blends && !material.writesDepth && material.testsDepth));
    CHECK((material.stages == std::vector<Material::Stage>{{Material::Stage::Operation::Sample, 1, 0},
                                                           {Material::Stage::Operation::Interpolate, 0, 0.25F}}));
    CHECK((must(Material::parse(
               "\xEF\xBB\xBF[combiners]\r\n\tsample  b # first\r\nINTERPOLATE a .25\r\n \r\n[ Texture "
               "]\r\na=textures\\a.tex\r\n"
               "b =textures/b.tex\r\n[RENDERSTATES]\r\ng= 0.5f\r\nalphablend=2\r\ndepthwrite\t=\t0")) == material));
    CHECK_THAT(test::errorOf(Material::parse("# Nothing\n")), Contains("empty"));
    CHECK(Material::parse("[Texture]\n\n[Lights]\n").error().line == 3);
    CHECK_THAT(test::errorOf(Material::parse("[RenderStates]\nR = 0,5\n")), Contains("0,5"));
    CHECK_THAT(test::errorOf(Material::parse("[Combiners]\nMultiply Nothing\n")), Contains("nothing"));
}

} // namespace diorama::tank
