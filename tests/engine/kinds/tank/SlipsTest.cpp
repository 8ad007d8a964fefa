#include "engine/core/Text.h"
#include "engine/kinds/tank/text/Material.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "tests/engine/kinds/tank/Maps.h"

// Whatever is mistyped in a level or a material reads as it was meant, or gets a problem.
namespace diorama::tank {
namespace {

using Catch::Contains;
using test::must;

const std::string cleanMap = "Tags:\nWeather Rainy\nTaskScript a.b.GenericTask\nTargetTankCount 3\nSky dusk\n"
                             "Blocks:\nwood.mtl 300\n"
                             "Objects:\nPoint 0 0 0 0 0 0 0 PlayerStart\nPoint -20 0 -20 0 0 0 0 Base\n"
                             "Point 20 0 20 0 0 0 0 EnemySpawn\nStaticObject 9 1 9 0 0 0 1 crate.mdl wood.mtl 1\n";
const std::string cleanMaterial = "[Texture]\nFirst = textures/tank/wood.tex\n[RenderStates]\nG = 0.5\nAlphaBlend = 1\n"
                                  "[Combiners]\nMultiply First\nInterpolate First 0.5\n";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from);
    REQUIRE(at != std::string::npos);
    return text.replace(at, from.size(), to);
}

/// The text with each slip that a person makes: in a letter, in a word, or in a whole line.
std::vector<std::string> slipsIn(const std::string& text) {
    std::vector<std::string> slips;
    const auto add = [&](std::size_t at, std::size_t count, const std::string& instead) {
        slips.push_back(std::string(text).replace(at, count, instead));
    };
    for (std::size_t at = 0, lineStart = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (std::isalpha(letter) != 0 || std::string_view(":[]=\n").find(letter) != std::string_view::npos) {
            add(at, 1, "");
            add(at, 0, {letter});
            add(at, 1, {static_cast<char>(std::toupper(letter))});
        }
        if (letter == ' ' || letter == '\n') {
            add(at, 0, " Heavy");
            add(at, 0, ":");
        }
        if (letter == '\n') {
            const std::string line = text.substr(lineStart, at + 1 - lineStart);
            add(lineStart, 0, line);
            if (line.ends_with(":\n") || line.ends_with("]\n")) {
                add(lineStart, line.size(), "");
            }
            lineStart = at + 1;
        }
    }
    return slips;
}

/// The objects, whichever lines they are on, and the settings.
bool meanTheSame(const Level& one, const Level& other) {
    return one.settings == other.settings && one.entities.size() == other.entities.size() &&
           std::equal(one.entities.begin(), one.entities.end(), other.entities.begin(),
                      [](const Entity& a, const Entity& b) {
                          return a.type == b.type && a.position == b.position && a.properties == b.properties;
                      });
}

} // namespace

TEST_CASE("no slip in a level changes its meaning without a problem") {
    const Level meant = mapOf(cleanMap);
    REQUIRE(problemsOf(meant).empty());
    for (const std::string& text : slipsIn(cleanMap)) {
        INFO(text);
        const Level level = mapOf(text);
        // A file is found whatever its letter case.
        const bool isOnlyCase =
            lowerCase(text) == lowerCase(cleanMap) && level.entities.size() == meant.entities.size();
        const bool hasIdleWord = text.find("Heavy") != std::string::npos;
        std::vector<Problem> problems = problemsOf(level);
        // These would follow from any loss of a point, and so prove nothing.
        std::erase_if(problems, [](const Problem& problem) { return problem.code.starts_with("no-"); });
        if (problems.empty()) {
            CHECK(((meanTheSame(level, meant) || isOnlyCase) && !hasIdleWord));
        }
    }
}

TEST_CASE("a header may lack its colon") {
    const Level level =
        mapOf(replaced(replaced(replaced(cleanMap, "Objects:", " objects # 1"), "Tags:", "TAGS"), "Blocks:", "Blocks"));
    CHECK(meanTheSame(level, mapOf(cleanMap)));
    CHECK(problemsOf(level).empty());
}

TEST_CASE("a slip in a level is named, and its quick fix gives what was meant") {
    const auto [right, wrong, code, isError, said] =
        GENERATE(table<std::string, std::string, std::string, bool, std::string>({
            {"EnemySpawn", "EnemySpawn Heavy 2", "unknown-key", false, "“Heavy 2”"},
            {"wood.mtl 1", "wood.mtl 1 1", "unknown-key", false, "“1”"},
            {"Rainy", "Rainy Thunderstorm", "unknown-key", false, "“Thunderstorm”"},
            {"wood.mtl 300", "wod.mtl 300", "unknown-key", false, "mean “wood”"},
            {"Weather", "Wether", "unknown-tag", false, "mean “Weather”"},
            {"Weather", "Weather:", "unknown-tag", false, "mean “Weather”"},
            {"Rainy", "Rainey", "bad-value", false, "mean “Rainy”"},
            {"GenericTask", "GenricTask", "bad-value", false, "mean “a.b.GenericTask”"},
            {"dusk", "dusck", "missing-asset", false, "dusck"},
            {"StaticObject", "StaticObjet", "unknown-type", false, "mean “StaticObject”"},
            {"EnemySpawn", "EnemeySpawn", "unknown-type", false, "mean “EnemySpawn”"},
            {"crate.mdl", "create.mdl", "missing-asset", true, "create.mdl"},
            {"Weather Rainy", "weather Sunny\nWeather Rainy", "duplicate", false, "line 3"},
            {"wood.mtl 300", "WOOD 100\nwood.mtl 300", "duplicate", false, "line 8"},
            {"Objects:", "Object", "bad-section", true, "Objects:"},
            {"Objects:", "[Objects]", "bad-section", true, "Objects:"},
            {"Blocks:", "Bloks :", "bad-section", true, "Blocks:"},
            {"Objects:\n", "", "bad-section", true, "belongs under Objects:"},
            {"Tags:\n", "", "bad-section", true, "belongs under Tags:"},
            {"Sky dusk\nBlocks:\nwood.mtl 300", "Blocks:\nwood.mtl 300\nSky dusk", "bad-section", false,
             "belongs under Tags:"},
        }));
    INFO(wrong);
    const std::string text = replaced(cleanMap, right, wrong);
    const Level level = mapOf(text);
    CHECK(writeLevel(level) == text);
    const std::vector<Problem> problems = problemsOf(level);
    REQUIRE_FALSE(problems.empty());
    CHECK(problems[0].code == code);
    CHECK((problems[0].severity == Problem::Severity::Error) == isError);
    CHECK_THAT(problems[0].message.text(), Contains(said));
    REQUIRE(problems[0].fix);
    const Level fixed = edited(level, problems[0].fix);
    CHECK(problemsOf(fixed).empty());
    CHECK(meanTheSame(mapOf(writeLevel(fixed)), mapOf(cleanMap)));
}

TEST_CASE("a health that no shot can take is warned of, and a material may be called as a tag is") {
    CHECK(problemsOf(fieldWith("", "Blocks:\nwater 200\nbush 0\n"), "bad-value").size() == 1);
    CHECK(problemsOf(fieldWith(block("ground", 9, 9), "Blocks:\nground 200\n"), "bad-section").empty());
}

TEST_CASE("no slip in a material changes its meaning without a problem") {
    const Material meant = must(Material::parse(cleanMaterial));
    for (const std::string& text : slipsIn(cleanMaterial)) {
        INFO(text);
        std::vector<Problem> idleLines;
        Result<Material> material = Material::parse(text, &idleLines);
        const auto exists = [](const std::string& path) { return test::stockAssets().exists(path); };
        if (material && idleLines.empty() && std::ranges::all_of(material->textures, exists)) {
            material->textures.at(0) = lowerCase(material->textures.at(0));
            // A combiner that comes twice is applied twice.
            material->stages.erase(std::unique(material->stages.begin(), material->stages.end()),
                                   material->stages.end());
            CHECK((*material == meant && text.find("Heavy") == std::string::npos));
        }
    }
    CHECK_THAT(test::errorOf(Material::parse("[RenderStates]\nAlphaBlnd = 1\n")), Contains("mean “AlphaBlend”"));
}

TEST_CASE("a material's idle lines are reported where a level first names it") {
    const test::TemporaryFolder folder;
    std::filesystem::create_directories(folder / "materials");
    must(writeFile(folder / "materials/own.mtl",
                   "[Texture]\nA = textures/tank/wood.tex\nB = textures/tank/ice.tex\n[RenderStates]\nR = 1\nr = "
                   "0\n[Combiners]\nMultiply A 0.5\n"));
    AssetStore assets(assetFilesFor(folder / "level.map"));
    Progress progress;
    std::string said;
    for (const Problem& problem : checkLevel(fieldWith(block("own", 9, 9) + block("own", 11, 9)), assets, progress)) {
        said += std::to_string(problem.line) + " " + problem.code + " " + problem.message.text() + "\n";
    }
    CHECK(said == "5 duplicate materials/own.mtl:5: “r” is set again on line 6, so this line does nothing\n"
                  "5 unknown-key materials/own.mtl:8: “0.5” comes after the last field; it is kept, and does nothing\n"
                  "5 unknown-key materials/own.mtl:3: no combiner uses the texture “b”, so it does not show\n");
}

} // namespace diorama::tank
