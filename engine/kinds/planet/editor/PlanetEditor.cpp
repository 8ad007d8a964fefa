#include "engine/kinds/planet/editor/PlanetEditor.h"

#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"
#include "engine/kinds/planet/editor/checks/KitCheck.h"
#include "engine/kinds/planet/editor/checks/KitKeys.h"
#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"
#include "engine/kinds/planet/editor/tools/SculptTools.h"
#include "engine/kinds/planet/editor/views/GlobeView.h"
#include "engine/kinds/planet/editor/views/KitView.h"
#include "engine/kinds/planet/editor/views/Thumbnail.h"
#include "engine/logic/Program.h"

namespace diorama::planet {
namespace {

const std::vector<Choice>& terrains() {
    return planetSchema().layer(terrainLayer)->choices;
}

void checkPins(const Level& level, Assets& assets, std::vector<Problem>& problems) {
    std::set<Cell> taken;
    std::map<std::string_view, bool> found; // Looking for a missing file reads its whole folder.
    const auto isLevel = [&](const std::string& path) {
        const auto [known, isNew] = found.try_emplace(path);
        if (isNew) {
            known->second = kindOfFile(path) != nullptr && assets.exists(path);
        }
        return known->second;
    };
    for (const Entity& pin : level.entities) {
        if (pin.type != pinType) {
            continue;
        }
        const Cell cell = level.surface->cellAt(pin.position);
        const std::string& path = pin.properties["level"].text();
        Problem problem{Problem::Severity::Warning, "bad-pin", {}, cell, pin.id};
        // Rules can give a pin a use without a level.
        const bool isForRules =
            !logic::nameOf(pin).empty() || !logic::ruleTexts(pin.properties[logic::rulesKey]).empty();
        if (path.empty() && !isForRules) {
            problem.message = Message::tr("This pin names no level");
        } else if (!path.empty() && !isLevel(path)) {
            problem.message = Message::tr("This pin names “%1”, which is not a level of the project").arg(path);
        } else if (cell == noCell || !taken.insert(cell).second) {
            problem.message = Message::tr("This pin has no vertex of its own, so it cannot be chosen");
        } else {
            continue;
        }
        problem.fixLabel = Message::tr("Delete");
        problem.fix = [id = pin.id](Level& changed) { changed.entities.erase(id); };
        problems.push_back(std::move(problem));
    }
}

class PlanetEditor final : public KindEditor {
public:
    const Kind& kind() const override { return planetKind(); }
    Message label() const override { return Message::tr("Planet"); }

    std::vector<PropertySpec> newLevelOptions() const override {
        std::vector<PropertySpec> options = generatorOptions();
        options.push_back(frequencyOption(defaultFrequency));
        return options;
    }

    Level createLevel(const Properties& options, Assets& /*assets*/) const override {
        Level level = emptyPlanet(options["frequency"].integer(defaultFrequency));
        generate(level, options);
        return level;
    }

    void addPin(Level& map, const std::string& level) const override { planet::addPin(map, level); }

    std::vector<std::string> gameTexts(const Level& /*level*/, Assets& /*assets*/) const override {
        std::vector<std::string> texts;
        for (const Choice& terrain : planetSchema().layer(terrainLayer)->choices) {
            texts.push_back(terrain.label.text());
        }
        return texts;
    }

    Message playHint() const override {
        return Message::tr("Click builds what is chosen in the picture's tray, and right-click sinks. Drag spins.");
    }

    std::vector<ViewSpec> views() const override {
        return {{"globe", Message::tr("Globe"), Message::tr("Middle-drag spins, with Shift leans. The wheel zooms."),
                 createGlobeView},
                {"kit", Message::tr("Kit"), Message::tr("Middle-drag pans, with Shift turns. The wheel zooms."),
                 createKitView}};
    }

    std::vector<PropertySpec> overlays() const override {
        return {PropertySpec::flag("grid", Message::tr("Grid")), PropertySpec::flag("heights", Message::tr("Heights")),
                PropertySpec::flag("clouds", Message::tr("Clouds"), true)};
    }

    std::vector<ToolSpec> tools() const override { return sculptTools(); }

    std::vector<PalettePage> palette(Assets& assets) const override {
        const auto picture = [&assets](Terrain terrain, int height) {
            return [&assets, terrain, height] { return islandThumbnail(assets, terrain, height); };
        };
        PalettePage terrainPage{"terrain", Message::tr("Terrain"), {}};
        for (CellValue terrain = 0; terrain < terrainCount; ++terrain) {
            terrainPage.swatches.push_back(
                {terrains()[terrain].label, picture(static_cast<Terrain>(terrain), 2), terrainLayer, terrain});
        }
        PalettePage heightPage{"height", Message::tr("Height"), {}};
        for (CellValue height = 0; height <= highest; ++height) {
            heightPage.swatches.push_back({height == 0 ? Message::tr("Sea") : Message::tr("Height %1").arg(height),
                                           picture(Terrain::Grass, height), heightLayer, height});
        }
        PalettePage pinPage{"pins", Message::tr("Pins"), {{Message::tr("Pin"), pinThumbnail, {}, 0, {}, pinType}}};
        for (const std::string& path : assets.list("maps")) {
            if (kindOfFile(path) != nullptr) {
                pinPage.swatches.push_back({Message::verbatim(std::string(baseName(path))),
                                            pinThumbnail,
                                            {},
                                            0,
                                            {},
                                            pinType,
                                            {{"level", path}}});
            }
        }
        return {terrainPage, heightPage, pinPage};
    }

    std::vector<LevelCommand> commands() const override {
        return {{"resize", Message::tr("Change size"),
                 [](const Level& level) { return std::vector{frequencyOption(Planet(level).sphere().frequency())}; },
                 [](Level& level, Selection& selection, const Properties& options, Assets& /*assets*/) {
                     level = resized(level, options["frequency"].integer(defaultFrequency));
                     selection.cells = {};
                     return Result<>();
                 }},
                {"generate", Message::tr("Generate land"), [](const Level& /*level*/) { return generatorOptions(); },
                 [](Level& level, Selection& /*selection*/, const Properties& options, Assets& /*assets*/) {
                     generate(level, options);
                     return Result<>();
                 }}};
    }

    Message readout(const Level& level, const Hit& hit, const Schema& /*schema*/) const override {
        if (hit.cell == noCell) {
            return {};
        }
        const Planet planet(level);
        const GeodesicSphere& sphere = planet.sphere();
        // The triangle at this vertex whose middle is nearest to the point.
        const glm::vec3 point = Relief(sphere).unwarp(glm::normalize(hit.point + 1e-6F * sphere.centre(hit.cell)));
        const std::vector<glm::vec3> middles = sphere.outline(hit.cell);
        const auto nearest = std::min_element(middles.begin(), middles.end(), [&](glm::vec3 a, glm::vec3 b) {
            return glm::distance(a, point) < glm::distance(b, point);
        });
        const Cell next = sphere.neighbours(hit.cell).cells[nearest - middles.begin()];
        std::vector<Module> modules;
        selectModules(planet, {hit.cell, next, sphere.opposite(hit.cell, next)}, modules);
        std::string names;
        for (const Module& module : modules) {
            if (const std::string name = module.piece.name(); !names.ends_with(name)) {
                names += (names.empty() ? "" : ", ") + name;
            }
        }
        return Message::tr("Vertex %1: height %2, %3. Modules: %4")
            .arg(hit.cell)
            .arg(planet.height(hit.cell))
            .arg(terrains()[static_cast<std::size_t>(planet.terrain(hit.cell))].label)
            .arg(names);
    }

    std::vector<Problem> check(const Level& level, Assets& assets, Progress& /*progress*/) const override {
        std::vector<Problem> problems = checkKitKeys(kitOf(level), assets);
        std::ranges::move(checkKit(Kit(assets, level), kitOf(level)), std::back_inserter(problems));
        checkPins(level, assets, problems);
        return problems;
    }

    Properties describe(const Level& level, Assets& /*assets*/) const override {
        const Planet planet(level);
        const GeodesicSphere& sphere = planet.sphere();
        std::array<int, highest + 1> heights{};
        std::array<int, terrainCount> terrainCounts{};
        for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
            ++heights[planet.height(cell)];
            ++terrainCounts[static_cast<std::size_t>(planet.terrain(cell))];
        }
        std::array<int, familyCount> familyCounts{};
        std::vector<Module> modules;
        for (Cell owner = 0; owner < sphere.northPole(); ++owner) {
            modules.clear();
            for (const GeodesicSphere::Triangle& triangle : sphere.triangles(owner)) {
                selectModules(planet, triangle, modules);
            }
            for (const Module& module : modules) {
                ++familyCounts[static_cast<std::size_t>(module.piece.family)];
            }
        }
        Properties byTerrain;
        for (std::size_t terrain = 0; terrain < terrainCounts.size(); ++terrain) {
            byTerrain.set(terrains()[terrain].key, terrainCounts[terrain]);
        }
        Properties byFamily;
        for (std::size_t family = 0; family < familyCounts.size(); ++family) {
            byFamily.set(nameOf(static_cast<Family>(family)), familyCounts[family]);
        }
        return {{"frequency", sphere.frequency()},
                {"vertices", sphere.cellCount()},
                {"triangles", 2 * sphere.northPole()},
                {"heights", Value::List(heights.begin(), heights.end())},
                {"terrains", byTerrain},
                {"modules", byFamily}};
    }

    Result<std::vector<NamedMesh>> meshes(const Level& level, Assets& assets) const override {
        return planetMeshes(level, assets);
    }
};

} // namespace

const KindEditor& planetEditor() {
    static const PlanetEditor editor;
    return editor;
}

} // namespace diorama::planet
