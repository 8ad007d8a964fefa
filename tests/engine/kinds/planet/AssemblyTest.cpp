#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/kinds/planet/assembly/Fittings.h"
#include "engine/kinds/planet/view/Waves.h"
#include "tests/engine/kinds/planet/Planets.h"

#include <glm/gtx/hash.hpp>

#include <unordered_map>

using namespace diorama;
using namespace diorama::planet;

namespace {

using Detail = Assembly::Detail;

/// Edges that are not run along exactly once each way, with points told apart by their exact bits.
int openEdges(const Mesh& mesh) {
    std::unordered_map<glm::vec3, std::uint64_t> numbers;
    std::vector<std::uint64_t> points;
    points.reserve(mesh.vertices.size());
    for (const Vertex& vertex : mesh.vertices) {
        points.push_back(numbers.emplace(vertex.position + 0.0F, numbers.size()).first->second);
    }
    std::unordered_map<std::uint64_t, int> edges;
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        const std::uint64_t from = points[mesh.indices[at]];
        const std::uint64_t to = points[mesh.indices[at % 3 == 2 ? at - 2 : at + 1]];
        edges[std::min(from, to) << 32 | std::max(from, to)] += from < to ? 1 : 100;
    }
    return static_cast<int>(std::count_if(edges.begin(), edges.end(), [](auto& edge) { return edge.second != 101; }));
}

bool sameButForLifts(Patch one, const Patch& other) {
    for (PatchMesh& mesh : one.parts) {
        for (PatchVertex& vertex : mesh.vertices) {
            vertex.lift = 0;
        }
    }
    return one.modules == other.modules && one.parts == other.parts;
}

} // namespace

TEST_CASE("Every triple of heights has modules, for any terrains") {
    Level level = emptyPlanet(2);
    const auto triangle = Planet(level).sphere().triangles(0)[0];
    const Kit kit(test::stockAssets(), level);
    REQUIRE(kit.errors().empty());
    const Catalogue firstRelease({});
    std::set<std::string> used;
    int faults = 0;
    for (int code = 0; code < 32 * 32 * 32; ++code) {
        for (int corner = 0; corner < 3; ++corner) {
            put(level, triangle[corner], code >> (5 * corner) & 7, static_cast<Terrain>(code >> (5 * corner + 3) & 3));
        }
        std::vector<Module> modules;
        const Planet planet(level);
        Sites sites(planet, firstRelease);
        selectModules(sites, {}, triangle, modules);
        const auto [low, high] = std::minmax({code & 7, code >> 5 & 7, code >> 10 & 7});
        int land = 0;
        for (const Module& module : modules) {
            faults += kit.shapes(module.piece).empty() ? 1 : 0;
            land += module.family == Family::Land ? 1 : 0;
            if (module.family != Family::Fitting) {
                used.insert(module.piece);
            }
        }
        faults += land == high - low + 1 ? 0 : 1;
    }
    CHECK(faults == 0);
    CHECK(std::count_if(used.begin(), used.end(), [](auto& name) { return name.starts_with("land"); }) == 27);
    // All but the bridge, which needs a fourth vertex.
    CHECK(used.size() == piecesOf(firstRelease).size() - fittingPieces.size() - 1);
}

TEST_CASE("The land is watertight for random heights, terrains and ways") {
    const int frequency = GENERATE(2, 8);
    const auto meshes = test::must(planetEditor().meshes(randomPlanet(frequency, frequency), test::stockAssets()));
    REQUIRE(meshes.front().name == "land");
    CHECK(meshes.size() >= 6);
    CHECK(openEdges(meshes.front().mesh) == 0);
}

TEST_CASE("After edits and undos, the patches equal those of a full rebuild") {
    const int seed = GENERATE(8, 9);
    Document document(seed == 8 ? generated("continents", 9) : randomPlanet(8, 1));
    Assembly live(document.level(), test::stockAssets());
    const auto forEachTile = [&](auto visit) {
        for (const Detail detail : {Detail::Pieces, Detail::Coarse, Detail::Sketch}) {
            for (std::size_t tile = 0; tile < live.tiling(detail).tiles().size(); ++tile) {
                visit(detail, static_cast<int>(tile));
            }
        }
    };
    Random random{static_cast<std::uint64_t>(seed)};
    const Cell pole = live.planet().sphere().northPole();
    for (int step = 0; step < 80; ++step) {
        forEachTile([&](Detail detail, int tile) { live.patch(detail, tile); });
        if (step % 5 == 4) {
            document.goTo(random.below(static_cast<int>(document.history().size())));
        } else {
            const Cell cell = step % 20 < 2 ? pole + step % 2 : random.below(pole);
            document.edit({}, [&](Level& level) {
                if (step % 7 == 3) {
                    level.entities.put(
                        {1ULL + step % 3, propType, level.surface->centre(cell), {{"mesh", "props/obelisk.obj"}}});
                } else {
                    putAtRandom(level, cell, random);
                }
            });
        }
        live.follow(document.level());
        if (step % (seed == 8 ? 16 : 39) == 1) {
            Assembly fresh(document.level(), test::stockAssets());
            int stale = 0;
            forEachTile([&](Detail detail, int tile) {
                stale += sameButForLifts(*live.patch(detail, tile), *fresh.patch(detail, tile)) ? 0 : 1;
            });
            REQUIRE(stale == 0);
        }
    }
}

TEST_CASE("An edit changes no site more than two steps away") {
    Level level = randomPlanet(4, 5);
    const Catalogue catalogue(test::stockAssets(), level);
    Random random{6};
    int changes = 0;
    for (int step = 0; step < 300; ++step) {
        const Planet before(level);
        const Cell cell = random.below(level.surface->cellCount());
        putAtRandom(level, cell, random);
        const Planet after(level);
        Sites old(before, catalogue);
        Sites now(after, catalogue);
        const Region near = Region::of(withinTwoSteps(after.sphere(), cell));
        for (Cell other = 0; other < level.surface->cellCount(); ++other) {
            if (old[other] != now[other]) {
                ++changes;
                REQUIRE(near.contains(other));
            }
        }
    }
    CHECK(changes > 300);
}

TEST_CASE("A click remakes a few patches, whatever the planet's size") {
    Level level = emptyPlanet(GENERATE(16, 48));
    Assembly assembly(level, test::stockAssets());
    std::vector<std::shared_ptr<const Patch>> before;
    for (std::size_t tile = 0; tile < assembly.tiling(Detail::Pieces).tiles().size(); ++tile) {
        before.push_back(assembly.patch(Detail::Pieces, static_cast<int>(tile)));
    }
    raise(level, Planet(level), assembly.planet().sphere().cell({1, 4, 8}), Terrain::City);
    assembly.follow(level);
    CHECK(std::count_if(before.begin(), before.end(), [](auto& patch) { return patch.use_count() == 1; }) == 4);
}

TEST_CASE("A lone city has a gate to each neighbour, and joined ones share a wall") {
    Level level = emptyPlanet(8);
    const Cell hexagon = Planet(level).sphere().cell({0, 4, 6});
    put(level, 0, 2, Terrain::City);
    CHECK(countOf(level, "city_level_none_none") == 5);
    put(level, 0, 0, Terrain::City);
    put(level, hexagon, 2, Terrain::City);
    CHECK(countOf(level, "city_level_none_none") == 6);
    CHECK(countOf(level, "buildings") == 1);
    put(level, hexagon + 1, 2, Terrain::City);
    CHECK(countOf(level, "city_level_level_none") == 2);
    put(level, hexagon + 1, 3, Terrain::City);
    CHECK(countOf(level, "city_level_up_none") == 2);
    put(level, hexagon + 1, 4, Terrain::City);
    CHECK(countOf(level, "city_level_none_none") == 12);
}

TEST_CASE("A bridge joins cities of one height across a lower edge") {
    Level level = emptyPlanet(8);
    const Planet blank(level);
    const auto [near, left, right] = blank.sphere().triangles(100)[0];
    const Cell far = blank.sphere().opposite(right, left);
    put(level, near, 3, Terrain::City);
    put(level, far, 3, Terrain::City);
    put(level, left, 2);
    CHECK(countOf(level, "bridge") == 2);
    SECTION("not over level ground") {
        put(level, left, 3);
    }
    SECTION("not through ice") {
        put(level, left, 2, Terrain::Glacier);
    }
    SECTION("not to another height") {
        put(level, far, 4, Terrain::City);
    }
    SECTION("not to a forest") {
        put(level, far, 3, Terrain::Forest);
    }
    CHECK(countOf(level, "bridge") == 0);
}

TEST_CASE("A ray picks the vertex whose cliff, ice or top it meets, even past the rim") {
    Level level = emptyPlanet(16);
    const Cell cell = GENERATE(0, 777, 2560);
    put(level, cell, 6, GENERATE(Terrain::Grass, Terrain::Glacier));
    Assembly assembly(level, test::stockAssets());
    const glm::vec3 up = glm::normalize(assembly.standpoint(cell));
    CHECK(assembly.raycast({up * 4.0F, -up})->cell == cell);
    for (const Cell next : level.surface->neighbours(cell)) {
        // Level rays, which miss the sea altogether.
        const glm::vec3 aside = glm::normalize(glm::cross(up, level.surface->centre(next)));
        for (const float height : {2.0F, 3.5F, 5.6F}) {
            const auto hit = assembly.raycast({up * assembly.relief().radius(height) + aside * 4.0F, -aside});
            REQUIRE(hit);
            CHECK(hit->cell == cell);
        }
        CHECK_FALSE(assembly.raycast({up * assembly.relief().radius(7.5F) + aside * 4.0F, -aside}));
        const glm::vec3 beside = assembly.standpoint(next);
        CHECK(assembly.raycast({beside * 4.0F, -glm::normalize(beside)})->cell == next);
    }
}

TEST_CASE("Waves spread from an edit, stop at a coast and die down") {
    Level level = emptyPlanet(12);
    const Cell middle = 500;
    const Region lagoon = level.surface->disc(middle, 3.3F);
    level.surface->disc(middle, 4.6F).without(lagoon).forEach([&](Cell cell) { put(level, cell, 1); });
    const Planet planet(level);
    Waves waves(level.surface->cellCount());
    waves.disturb(planet, middle);
    std::set<Cell> moved;
    for (int frame = 0; frame < 100 && !waves.isCalm(); ++frame) {
        waves.advance(planet, 0.1);
        for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
            if (waves.height(cell) != 0) {
                moved.insert(cell);
            }
        }
    }
    CHECK(Region::of(std::vector(moved.begin(), moved.end())) == lagoon);
    CHECK(waves.isCalm());
}
