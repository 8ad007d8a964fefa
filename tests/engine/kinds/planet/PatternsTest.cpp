#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/SeaRoutes.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/planet/Planets.h"

using namespace diorama;
using namespace diorama::planet;

namespace {

/// A vertex far from any pentagon.
struct Neighbourhood {
    /// `ring` has a terrain's key and a height for each neighbour, as "city2"; "sea" has no height.
    void paint(const std::string& own, const std::string& ring) {
        const auto putWord = [&](Cell cell, std::string_view word) {
            if (word != "sea") {
                const bool isRiver = word.starts_with("river");
                put(level, cell, word.back() - '0',
                    isRiver ? Terrain::Grass : stockTerrain(word.substr(0, word.size() - 1)));
                setWay(level, cell, Way::River, isRiver);
            }
        };
        putWord(middle, own);
        const std::vector<std::string_view> words = splitWords(ring);
        for (std::size_t side = 0; side < 6; ++side) {
            putWord(around.cells[side], words[std::min(side, words.size() - 1)]);
        }
    }

    /// Five cells in a row, through the middle.
    std::vector<Cell> row() const { return {middle - 2, middle - 1, middle, middle + 1, middle + 2}; }

    Level level = emptyPlanet(12);
    Cell middle = Planet(level).sphere().cell({0, 8, 4});
    Neighbours around = level.surface->neighbours(middle);
};

} // namespace

TEST_CASE_METHOD(Neighbourhood, "Each stock pattern answers what the manual says") {
    const auto [pattern, own, ring] = GENERATE(table<std::string, std::string, std::string>({
        {"cathedral", "city2", "city2"},
        {"castle", "city4", "grass3"},
        {"quay", "city1", "sea grass1"},
        {"harbour", "sea", "city1 sea"},
        {"lighthouse", "grass1", "city1 sea"},
        {"watermill", "river1", "city1 grass1 grass1 river1 grass1"},
        {"windmill", "farmland2", "city2 grass2"},
        {"crater", "volcano4", "volcano3"},
        {"mine", "mountain3", "city2 grass2"},
        {"peak", "mountain5", "mountain4"},
        {"oasis", "lake2", "desert2"},
        {"pyramid", "desert2", "city2 grass2 desert2 desert2 desert2 grass2"},
        {"great_tree", "forest3", "forest2"},
        {"stone_circle", "grass3", "grass2"},
        {"stilt_houses", "marsh1", "city1 grass1"},
        {"igloos", "glacier1", "city1 grass1"},
        {"wreck", "sea", "mountain2 mountain2 grass1"},
    }));
    INFO(pattern);
    paint(own, ring);
    const Properties facts = planetEditor().describe(level, test::stockAssets());
    CHECK(facts["patterns"][pattern].integer() > 0);
    const Kit kit(test::stockAssets(), level);
    CHECK(std::ranges::any_of(modulesOf(level), [&, &key = pattern](const Module& module) {
        return module.set == key && kit.shapeOf(module) != nullptr;
    }));
}

TEST_CASE_METHOD(Neighbourhood, "A town at the waterline has a quay in place of its wall") {
    paint("city1", "sea sea sea grass1");
    CHECK(countOf(level, "quay_level_none_none") == 4);
    CHECK(countOf(level, "city_level_none_none") == 2);
}

TEST_CASE_METHOD(Neighbourhood, "Gates and walls stand on the ground, be it a beach, a slope up or a slope down") {
    const int outside = GENERATE(1, 2, 3);
    paint("city2", "grass" + std::to_string(outside));
    Assembly assembly(level, test::stockAssets());
    const Relief& relief = assembly.relief();
    const auto meshes = test::must(planetEditor().meshes(level, test::stockAssets()));
    const Mesh& land = meshes.front().mesh;
    int checked = 0;
    for (const Vertex& vertex : std::ranges::find(meshes, "city", &NamedMesh::name)->mesh.vertices) {
        if (vertex.colour != Colour::rgb(0x5A3D2C)) {
            continue;
        }
        const Ray down{glm::normalize(vertex.position) * 2.0F, -glm::normalize(vertex.position)};
        float distance = 2;
        for (std::size_t at = 0; at < land.indices.size(); at += 3) {
            const auto corner = [&](std::size_t index) { return land.vertices[land.indices[at + index]].position; };
            distance = std::min(distance, down.hitTriangle(corner(0), corner(1), corner(2)).value_or(2));
        }
        // A gate's leaf reaches from a little under the ground to 0.105 above it.
        const float above = (glm::length(vertex.position) - (2 - distance)) / relief.step() * prism::step;
        CHECK(above > -0.11F);
        CHECK(above < 0.19F);
        ++checked;
    }
    CHECK(checked == 6 * 2 * 6);
}

TEST_CASE_METHOD(Neighbourhood, "A river falls over a cliff and has one mouth, and a lake lies at its own height") {
    const std::vector<Cell> cells = row();
    level.surface->disc(cells[0], 1.3F).forEach([&](Cell cell) { put(level, cell, 5); });
    put(level, cells[0], 5, stockTerrain("lake"));
    put(level, cells[2], 1);
    put(level, cells[3], 1);
    for (const Cell cell : {cells[1], cells[2], cells[3]}) {
        setWay(level, cell, Way::River, true);
    }
    CHECK(countOf(level, "waterfall") == 1);
    const Planet planet(level);
    const Catalogue catalogue(test::stockAssets(), level);
    Sites sites(planet, catalogue);
    CHECK(sites.links(Way::River, cells[0], cells[1]));
    CHECK(std::popcount(sites[cells[2]].rivers) == 2);
    CHECK(std::popcount(sites[cells[3]].rivers) >= 2);
    const auto meshes = test::must(planetEditor().scenery(level, test::stockAssets()));
    const Bounds water = std::ranges::find(meshes, "water", &NamedMesh::name)->mesh.bounds();
    CHECK(glm::length(water.size()) > 3 * planet.sphere().spacing());
    CHECK(std::ranges::count(meshes, "sea", &NamedMesh::name) == 1);
}

TEST_CASE_METHOD(Neighbourhood, "A road bridges the sea, winds up a cliff and enters a town by a gate") {
    const std::vector<Cell> cells = row();
    put(level, cells[0], 1);
    put(level, cells[2], 1);
    put(level, cells[3], 4);
    put(level, cells[4], 4, Terrain::City);
    for (const Cell cell : cells) {
        setWay(level, cell, Way::Road, true);
    }
    CHECK(countOf(level, "road_bridge") == 2);
    CHECK(countOf(level, "road_climb") == 1);
    CHECK(countOf(level, "road_gate") == 1);
    CHECK(test::must(readLevel(writeLevel(level), "a.planet.json")) == level);
}

TEST_CASE("Ways join the same from either end, and never in a triangle") {
    const Level level = randomPlanet(6, GENERATE(1, 2, 3));
    const Planet planet(level);
    const Catalogue catalogue(test::stockAssets(), level);
    Sites sites(planet, catalogue);
    int links = 0;
    for (Cell owner = 0; owner < planet.sphere().northPole(); ++owner) {
        for (const auto [a, b, c] : planet.sphere().triangles(owner)) {
            for (const Way way : {Way::River, Way::Road}) {
                links += sites.links(way, a, b) ? 1 : 0;
                REQUIRE(sites.links(way, a, b) == sites.links(way, b, a));
                REQUIRE_FALSE((sites.links(way, a, b) && sites.links(way, b, c) && sites.links(way, c, a)));
            }
        }
    }
    CHECK(links > 50);
}

TEST_CASE_METHOD(Neighbourhood, "A prop follows the land as it changes") {
    level.entities.put({1, propType, level.surface->centre(middle), {{"mesh", "props/obelisk.obj"}}});
    Assembly assembly(level, test::stockAssets());
    const auto topAt = [&](int height) {
        put(level, middle, height);
        assembly.follow(level);
        const glm::vec3 up = glm::normalize(assembly.standpoint(middle));
        const auto hit = assembly.raycast({2.0F * up + glm::vec3(1e-4F), -up});
        CHECK(hit->piece == "props/obelisk.obj");
        return glm::length(hit->point) / assembly.relief().step();
    };
    CHECK(topAt(5) - topAt(2) == Approx(3).margin(0.1));
}

TEST_CASE_METHOD(Neighbourhood, "A boat sails from one harbour to another, by sea") {
    put(level, middle - 3, 1, Terrain::City);
    put(level, middle + 3, 1, Terrain::City);
    const Planet planet(level);
    const Catalogue catalogue(test::stockAssets(), level);
    Sites sites(planet, catalogue);
    const Neighbours shore = level.surface->neighbours(middle - 3);
    const Cell harbour = *std::ranges::find_if(shore, [&](Cell cell) { return sites[cell].pattern != nullptr; });
    const std::vector<Cell> voyage = voyageFrom(sites, harbour);
    CHECK(voyage.size() > 3);
    CHECK(sites[voyage.back()].pattern->isPort);
    CHECK(std::ranges::all_of(voyage, [&](Cell cell) { return planet.top(cell) == 0; }));
}

TEST_CASE_METHOD(Neighbourhood, "The toy takes a wrong click back, counts its finds, and saves both") {
    put(level, middle, 1, Terrain::City);
    Toy toy(level, test::stockAssets(), {});
    std::vector<GameEvent> events;
    toy.tick(act(Action::Fire, middle), events);
    CHECK(Planet(toy.level()).terrain(middle) == Terrain::Grass);
    toy.tick(act(Action::Undo), events);
    CHECK(toy.level() == level);
    CHECK(toy.found().empty());

    Input farmland = act(Action::Fire, around.cells[0]);
    farmland.item = 6;
    toy.tick(farmland, events);
    CHECK(std::ranges::count(toy.found(), "lighthouse", &Pattern::key) == 1);
    toy.tick(act(Action::Undo), events);
    const auto resumed = test::must(Toy(level, test::stockAssets(), {}).restored(toy.save()));
    resumed->tick(act(Action::Redo), events);
    const auto& again = static_cast<const Toy&>(*resumed);
    CHECK(Planet(again.level()).terrain(around.cells[0]) == stockTerrain("farmland"));
    CHECK(again.found().size() == toy.found().size());
    CHECK_FALSE(again.history().canRedo());
}

TEST_CASE("With a kit of the first release, the toy has its four terrains and hashes as it did") {
    AssetStore assets(std::make_shared<FolderSource>(std::vector{test::sourceFolder() / "tests/formats/1/sample"}));
    const Level level = test::must(loadLevel(test::sourceFolder() / "tests/formats/1/sample/maps/frost.planet.json"));
    CHECK(planetKind().loadAssets(level, assets).empty());
    Toy toy(level, assets, {});
    std::vector<GameEvent> events;
    toy.tick(act(Action::PreviousItem), events);
    Hasher first;
    first.add(Terrain::Glacier, std::string_view());
    const Planet planet(level);
    for (Cell cell = 0; cell < planet.sphere().cellCount(); ++cell) {
        first.add(planet.height(cell) * 4 + static_cast<int>(planet.terrain(cell)));
    }
    CHECK(toy.hash() == first.value());
}
