#include "engine/kinds/planet/editor/generate/HeightMap.h"
#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"
#include "engine/kinds/planet/game/Toy.h"
#include "io/formats/image/ImageFile.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/planet/Planets.h"

using namespace diorama;
using namespace diorama::planet;

namespace {

int heightAt(const Level& level, float latitude, float longitude) {
    return Planet(level).height(
        level.surface->cellAt(GeodesicSphere::direction(glm::radians(latitude), glm::radians(longitude))));
}

double seaShare(const Level& level) {
    const Properties facts = planetEditor().describe(level, test::stockAssets());
    return facts["heights"].at(0).number() / facts["vertices"].number();
}

struct Sculpting {
    void use(std::string_view id, std::initializer_list<Cell> path, bool secondary = false, int size = 1) {
        const auto tools = planetEditor().tools();
        const ToolSpec& spec = *std::find_if(tools.begin(), tools.end(), [&](auto& each) { return each.id == id; });
        brush.options = withDefaults(spec.options, {{"size", size}, {"mirror", mirror}, {"repeats", repeats}});
        const auto tool = spec.create({document, brush, planetKind().schema(), test::stockAssets()});
        Pointer pointer{{}, {*path.begin()}, secondary};
        tool->press(pointer);
        for (const Cell cell : path) {
            pointer.hit.cell = cell;
            tool->move(pointer);
        }
        tool->release(pointer);
    }
    Planet planet() const { return Planet(document.level()); }

    std::string mirror;
    int repeats = 1;
    Document document{emptyPlanet(8)};
    Brush brush{terrainLayer, static_cast<CellValue>(Terrain::Forest)};
};

} // namespace

TEST_CASE_METHOD(Sculpting, "A left click places and raises, and a right click sinks") {
    use("sculpt", {85, 87, 85});
    CHECK(planet().height(85) == 1);
    CHECK(planet().shows(86, Terrain::Forest));
    for (int click = 0; click < 9; ++click) {
        use("sculpt", {85});
    }
    CHECK(planet().height(85) == highest);
    use("sculpt", {85, 86}, true);
    CHECK(planet().height(85) == highest - 1);
    CHECK(planet().height(86) == 0);
    CHECK(planet().terrain(86) == Terrain::Grass);

    brush.locked = {heightLayer};
    use("sculpt", {86});
    CHECK(planet().height(86) == 0);
    CHECK(planet().terrain(86) == Terrain::Forest);
}

TEST_CASE_METHOD(Sculpting, "A brush covers whole rings, and a fill of terrain stops at the coast") {
    use("raise", {204}, false, 3);
    CHECK(planet().differences(Planet(document.history().front().level)).size() == 19);
    use("fill", {204});
    CHECK(planetEditor().describe(document.level(), test::stockAssets())["terrains"]["forest"].integer() == 19);
    CHECK_THAT(
        planetEditor()
            .readout(document.level(), {204, planet().sphere().centre(204)}, planetEditor().kind().schema(),
                     test::stockAssets())
            .text(),
        Catch::StartsWith("Vertex 204: height 1, Forest. Modules: land_level_level_level, forest_level_level_level"));
}

TEST_CASE_METHOD(Sculpting, "A stroke is mirrored, and repeated around the poles") {
    const Cell cell = planet().sphere().cellAt({0.3F, 0.4F, 1});
    mirror = "across";
    repeats = 5;
    use("sculpt", {cell});
    CHECK(planet().differences(Planet(emptyPlanet(8))).size() == 10);
    CHECK(planet().height(planet().sphere().cellAt(planet().sphere().centre(cell) * glm::vec3(-1, 1, 1))) == 1);
}

TEST_CASE("A region is copied to another planet whole, and six turns or two flips bring it back") {
    Level from = randomPlanet(16, 2);
    const Cell middle = Planet(from).sphere().cell({0, 10, 5});
    from.entities.put({7, propType, from.surface->centre(middle + 1), {{"mesh", "props/temple.obj"}, {"angle", 30}}});
    const Selection selection{from.surface->disc(middle, 2.3F), {7}};
    const auto valuesIn = [](const Level& level, const Region& cells) {
        std::multiset<int> values;
        const Planet planet(level);
        cells.forEach([&](Cell cell) {
            values.insert(planet.height(cell) + 8 * planet.ways(cell) + 32 * static_cast<int>(planet.terrain(cell)));
        });
        return values;
    };
    Level to = emptyPlanet(24);
    const std::string text = planetEditor().copy(from, selection);
    Selection made =
        test::must(planetEditor().paste(to, text, Planet(to).sphere().cell({3, 8, 16}), test::stockAssets()));
    CHECK(valuesIn(to, made.cells) == valuesIn(from, selection.cells));
    REQUIRE(made.entities.size() == 1);

    const auto [id, times] = GENERATE(table<std::string, int>({{"rotate_right", 6}, {"flip_across", 2}}));
    const std::vector<LevelCommand> commands = planetEditor().commands();
    const Level pasted = to;
    for (int time = 1; time <= times; ++time) {
        test::must(std::ranges::find(commands, id, &LevelCommand::id)->run(to, made, {}, test::stockAssets()));
        CHECK((to == pasted) == (time == times));
    }
    CHECK_THAT(test::errorOf(planetEditor().paste(to, "[1]", 0, test::stockAssets())),
               Catch::Contains("no part of a planet"));
}

TEST_CASE("A whole planet is pasted in place exactly") {
    const Level from = randomPlanet(5, 3);
    Level to = emptyPlanet(5);
    const std::string text = planetEditor().copy(from, {Region({{0, from.surface->cellCount()}}), {}});
    test::must(planetEditor().paste(to, text, noCell, test::stockAssets()));
    CHECK(to == from);
}

TEST_CASE("The generator makes climates, towns, roads, and rivers that reach the sea without climbing") {
    const Level level = generated("continents", 20, GENERATE(1, 2));
    const Properties facts = planetEditor().describe(level, test::stockAssets());
    for (const char* terrain : {"forest", "city", "desert", "farmland", "marsh", "mountain", "volcano"}) {
        CHECK(facts["terrains"][terrain].integer() > 0);
    }
    CHECK(facts["ways"]["road"].integer() > 5);
    CHECK(facts["ways"]["river"].integer() > 5);
    const Planet planet(level);
    std::vector<Cell> drained;
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        if (planet.height(cell) == 0) {
            drained.push_back(cell);
        }
    }
    std::set<Cell> rivers;
    for (std::size_t at = 0; at < drained.size(); ++at) {
        for (const Cell next : planet.sphere().neighbours(drained[at])) {
            if (planet.has(next, Way::River) && planet.height(next) >= planet.height(drained[at]) &&
                rivers.insert(next).second) {
                drained.push_back(next);
            }
        }
    }
    CHECK(std::ssize(rivers) == facts["ways"]["river"].integer());
}

TEST_CASE("Choosing a theme sets aside the colours that would hide it, in one step") {
    Level level = emptyPlanet(2);
    level.settings = {{"sea_colour", "123456"}, {"night", 10}};
    Document document(level, planetEditor().reconciler());
    document.edit({}, [](Level& changed) { changed.settings.set("theme", "volcanic"); });
    CHECK(document.level().settings == Properties{{"night", 10}, {"theme", "volcanic"}});
    CHECK(colourOf(document.level().settings, "sea_colour").r > 150);
    document.undo();
    CHECK(document.level() == level);
}

TEST_CASE("Each kind of new planet is what its name says") {
    const auto ice = [](const Level& level) {
        return planetEditor().describe(level, test::stockAssets())["terrains"]["glacier"].integer();
    };
    CHECK(seaShare(generated("sea", 8)) == 1);
    CHECK(seaShare(generated("archipelago", 12)) > seaShare(generated("continents", 12)) + 0.1);
    CHECK(ice(generated("ice", 12)) > 3 * ice(generated("continents", 12)));
    CHECK(generated("continents", 8, 5) == generated("continents", 8, 5));
    CHECK(generated("continents", 8, 5) != generated("continents", 8, 6));
}

TEST_CASE("Changing the size keeps the shapes") {
    const Level level = generated("continents", 12);
    CHECK(resized(level, 12) == level);
    const Level large = resized(level, 31);
    CHECK(seaShare(large) == Approx(seaShare(level)).margin(0.02));
    CHECK(Planet(resized(large, 12)).differences(Planet(level)).size() < 30);
}

TEST_CASE("A height map is laid on with north up and east to the right") {
    Image picture(72, 36, Colour::rgb(0x202020));
    for (int index = 0; index < 18 * 18; ++index) {
        picture.at(36 + index % 18, index / 18) =
            Colour::fromUnit(glm::vec4(0.5F + static_cast<float>(index % 18) / 40));
    }
    const Level level = fromHeightMap(picture, 10, 0.3);
    CHECK(heightAt(level, 30, 15) > 0);
    CHECK(heightAt(level, 30, 75) > heightAt(level, 30, 15));
    CHECK(heightAt(level, -30, 45) == 0);
    CHECK(heightAt(level, 30, -45) == 0);
    CHECK(heightAt(fromHeightMap(picture, 10, 0.7), 30, 15) == 0);
    CHECK(seaShare(fromHeightMap(Image(1, 1), 2)) == 1);
}

TEST_CASE("The Moon's height map gets seas in its basins, and highlands on its far side") {
    if (const auto corpus = test::corpusFolder()) {
        const std::string file =
            test::must(readFile(*corpus / "heightmaps/moon/WAC_GLD100_E000N1800_004P-1024x512.png"));
        const Level moon = fromHeightMap(test::must(decodeImage(file)), 16);
        CHECK(seaShare(moon) == Approx(0.53).margin(0.23));
        // This picture has the far side in its middle.
        CHECK(heightAt(moon, 5, 22) >= 6);
        CHECK(heightAt(moon, -53, 11) == 0);
    }
}

TEST_CASE("A planet's file is refused past the limits of frequency") {
    for (const char* frequency : {"1", "129", "2.5", "\"16\"", "1e99"}) {
        CHECK_THAT(test::errorOf(readLevel(std::string(R"({"kind": "planet", "frequency": )") + frequency + "}",
                                           "a.planet.json")),
                   Catch::Contains("from 2 to 128"));
    }
}

TEST_CASE("The toy sculpts with the terrain in hand, and keeps that through a designer's edit") {
    Level level = emptyPlanet(4);
    Toy toy(level, test::stockAssets(), {});
    const std::uint64_t start = toy.hash();
    std::vector<GameEvent> events;
    for (const Input& input : {act(Action::Item3), act(Action::Fire, 7), act(Action::Fire, 7), act(Action::Fire, 7),
                               act(Action::Secondary, 7), act(Action::Fire, 9999)}) {
        toy.tick(input, events);
    }
    CHECK(events.size() == 4);
    CHECK(toy.hash() != start);
    put(level, 30, 5);
    toy.adopt(level, test::stockAssets());
    const Planet planet(toy.level());
    CHECK(planet.height(7) == 2);
    CHECK(planet.terrain(7) == Terrain::City);
    CHECK(planet.height(30) == 5);
}

TEST_CASE("A saved sculpture keeps the land that the designer has changed since") {
    Level level = emptyPlanet(4);
    Toy toy(level, test::stockAssets(), {});
    std::vector<GameEvent> events;
    Input click;
    click.held.set(Action::Item3);
    click.held.set(Action::Fire);
    for (const Cell cell : {10, 11}) {
        click.target = cell;
        toy.tick(click, events);
    }
    put(level, 11, 5, Terrain::Grass);
    put(level, 12, 3, Terrain::Glacier);
    const auto resumed = test::must(Toy(level, test::stockAssets(), {}).restored(toy.save()));
    const Planet planet(static_cast<const Toy&>(*resumed).level());
    CHECK((planet.height(10) == 1 && planet.terrain(10) == Terrain::City));
    CHECK((planet.height(11) == 5 && planet.terrain(11) == Terrain::Grass));
    CHECK((planet.height(12) == 3 && planet.terrain(12) == Terrain::Glacier));
    CHECK(planet.differences(Planet(level)) == std::vector<Cell>{10});
    CHECK_THAT(test::errorOf(Toy(emptyPlanet(2), test::stockAssets(), {}).restored(toy.save())),
               Catch::Contains("does not fit"));
}

TEST_CASE("Pins that lead nowhere are reported") {
    Level level = emptyPlanet(4);
    level.entities.put({1, pinType, {0, 0, 1}, {{"level", "maps/gone.grid.json"}}});
    Progress progress;
    const auto problems = checkLevel(level, test::stockAssets(), progress);
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].code == "bad-pin");
    problems[0].fix(level);
    CHECK(level.entities.empty());
}
