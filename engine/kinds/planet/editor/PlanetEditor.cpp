#include "engine/kinds/planet/editor/PlanetEditor.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"
#include "engine/kinds/planet/editor/PlanetPalette.h"
#include "engine/kinds/planet/editor/StockNames.h"
#include "engine/kinds/planet/editor/checks/KitCheck.h"
#include "engine/kinds/planet/editor/checks/KitKeys.h"
#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"
#include "engine/kinds/planet/editor/kit/KitForms.h"
#include "engine/kinds/planet/editor/tools/ClippedTerrains.h"
#include "engine/kinds/planet/editor/tools/RegionTools.h"
#include "engine/kinds/planet/editor/tools/SculptTools.h"
#include "engine/kinds/planet/editor/views/GlobeView.h"
#include "engine/kinds/planet/editor/views/KitView.h"
#include "engine/kinds/planet/view/ToyControls.h"
#include "engine/logic/Program.h"

namespace diorama::planet {
namespace {

void checkProps(const Level& level, std::vector<Problem>& problems) {
    for (const Entity& prop : level.entities) {
        const Cell cell = level.surface->cellAt(prop.position);
        if (prop.type == propType && (cell == noCell || prop.properties["mesh"].text().empty())) {
            problems.push_back({.code = "bad-prop",
                                .message = Message::tr("This landmark has no mesh or no place, so it does not show"),
                                .cell = cell,
                                .entity = prop.id,
                                .fixLabel = Message::tr("Delete"),
                                .fix = [id = prop.id](Level& changed) { changed.entities.erase(id); }});
        }
    }
}

Properties describePlanet(const Level& level, Assets& assets) {
    const Planet planet(level);
    const GeodesicSphere& sphere = planet.sphere();
    const Catalogue catalogue(assets, level);
    Sites sites(planet, catalogue);
    std::array<int, highest + 1> heights{};
    // What is not on the planet is counted too, as 0.
    std::map<std::string, int> terrains;
    std::map<std::string, int> patterns;
    std::map<std::string, int> sets{{"land", 0},      {"glacier", 0}, {"city", 0},  {"forest", 0},
                                    {"buildings", 0}, {"trees", 0},   {"bridge", 0}};
    std::map<std::string, int> ways;
    for (const TerrainType& type : catalogue.terrains()) {
        terrains[type.key] = 0;
    }
    for (const Pattern& pattern : catalogue.patterns()) {
        patterns[pattern.key] = 0;
    }
    std::vector<Module> modules;
    for (Cell cell = 0; cell < sphere.cellCount(); ++cell) {
        ++heights[planet.height(cell)];
        ++terrains[catalogue[planet.terrain(cell)].key];
        ways["river"] += planet.has(cell, Way::River) ? 1 : 0;
        ways["road"] += planet.has(cell, Way::Road) ? 1 : 0;
        for (const Pattern* pattern : sites.patternsAt(cell)) {
            ++patterns[pattern->key];
        }
        modules.clear();
        for (int triangle = 0; triangle < 2 && cell < sphere.northPole(); ++triangle) {
            selectModules(sites, {}, sphere.triangles(cell)[triangle], modules);
        }
        for (const Module& module : modules) {
            ++sets[module.set];
        }
    }
    const auto counts = [](const std::map<std::string, int>& byKey) {
        return Properties(std::vector<Properties::Entry>(byKey.begin(), byKey.end()));
    };
    return {{"frequency", sphere.frequency()},     {"vertices", sphere.cellCount()},
            {"triangles", 2 * sphere.northPole()}, {"heights", Value::List(heights.begin(), heights.end())},
            {"terrains", counts(terrains)},        {"ways", counts(ways)},
            {"patterns", counts(patterns)},        {"modules", counts(sets)}};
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

    Level createLevel(const Properties& options, Assets& assets) const override {
        Level level = emptyPlanet(options["frequency"].integer(defaultFrequency));
        generate(level, options, assets);
        return level;
    }

    void addPin(Level& map, const std::string& level) const override { planet::addPin(map, level); }

    void reconcile(const Level& before, Level& after) const override {
        Properties others = after.settings;
        others.set("theme", before.settings["theme"]);
        Properties earlier = before.settings;
        earlier.set("theme", before.settings["theme"]);
        if (after.settings["theme"] != before.settings["theme"] && others == earlier &&
            after.settings.contains("theme")) {
            applyTheme(after, Value(after.settings["theme"]));
        }
    }

    std::vector<std::string> gameTexts(const Level& level, Assets& assets) const override {
        const Catalogue catalogue(assets, level);
        std::vector<std::string> texts;
        for (const ToyItem& item : toyItemsOf(catalogue)) {
            texts.push_back(item.label().text());
        }
        std::ranges::transform(catalogue.patterns(), std::back_inserter(texts), &Pattern::name);
        std::ranges::transform(ToyControls::texts(), std::back_inserter(texts),
                               [](const Message& text) { return text.text(); });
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
        return planetPalette(emptyPlanet(lowestFrequency), assets);
    }
    std::vector<PalettePage> paletteFor(const Level& level, Assets& assets) const override {
        return planetPalette(level, assets);
    }
    Value paletteKey(const Level& level) const override {
        return Value::List{level.settings["kit"], level.settings["theme"]};
    }

    std::vector<std::string> filesOfSettings() const override {
        std::vector<std::string> manifests;
        Level level = emptyPlanet(lowestFrequency);
        for (const Choice& theme : settingOf("theme").choices) {
            level.settings.set("theme", theme.key);
            manifests.push_back(kitsOf(level).front());
        }
        return manifests;
    }

    std::vector<LevelCommand> commands() const override {
        std::vector<LevelCommand> all = turningCommands();
        all.push_back(
            {"resize", Message::tr("Change size"),
             [](const Level& level) { return std::vector{frequencyOption(Planet(level).sphere().frequency())}; },
             [](Level& level, Selection& selection, const Properties& options, Assets& /*assets*/) {
                 level = resized(level, options["frequency"].integer(defaultFrequency));
                 selection.cells = {};
                 return Result<>();
             }});
        all.push_back({"generate", Message::tr("Generate land"),
                       [](const Level& level) { return generatorOptions(level.settings); },
                       [](Level& level, Selection& /*selection*/, const Properties& options, Assets& assets) {
                           generate(level, options, assets);
                           return Result<>();
                       }});
        return all;
    }

    std::vector<FileCommand> fileCommands() const override { return kitForms(); }

    std::string copy(const Level& level, const Selection& selection) const override {
        return Clipping(level, selection).text();
    }

    std::string copyDefined(const Level& level, const Selection& selection, Assets& assets) const override {
        Clipping clipping(level, selection);
        packTerrains(clipping, level, assets);
        return clipping.text();
    }

    Result<FileCommand::Changes> defineForPaste(Level& level, std::string_view text, Assets& assets) const override {
        DIORAMA_TRY(clipping, Clipping::parse(text));
        return addLackingTerrains(clipping, level, assets);
    }

    Result<Selection> paste(Level& level, std::string_view text, Cell at, Assets& assets) const override {
        DIORAMA_TRY(clipping, Clipping::parse(text));
        matchTerrains(clipping, level, assets);
        return clipping.layOn(level, at);
    }

    std::shared_ptr<const Level> drafted(std::string_view command, const Level& level, const Brush& brush,
                                         const Properties& values, Cell around, Assets& assets) const override {
        return std::make_shared<const Level>(draftedPlanet(command, level, brush, values, around, assets));
    }

    Message readout(const Level& level, const Hit& hit, const Schema& /*schema*/, Assets& assets) const override {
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
        const Catalogue catalogue(assets, level);
        Sites sites(planet, catalogue);
        selectModules(sites, {}, {hit.cell, next, sphere.opposite(hit.cell, next)}, modules);
        std::string names;
        for (const Module& module : modules) {
            if (!names.ends_with(module.piece)) {
                names += (names.empty() ? "" : ", ") + module.piece;
            }
        }
        return Message::tr("Vertex %1: height %2, %3. Modules: %4")
            .arg(hit.cell)
            .arg(planet.height(hit.cell))
            .arg(labelOfName(catalogue[planet.terrain(hit.cell)].name))
            .arg(names);
    }

    std::vector<Problem> check(const Level& level, Assets& assets, Progress& /*progress*/) const override {
        const Kit kit(assets, kitsOf(level));
        std::vector<Problem> problems = checkKitKeys(kitsOf(level).front(), kit, assets);
        std::ranges::move(checkKit(kit), std::back_inserter(problems));
        std::ranges::move(checkTerrains(Planet(level), kit.catalogue()), std::back_inserter(problems));
        checkPins(level, assets, problems);
        checkProps(level, problems);
        return problems;
    }

    Properties describe(const Level& level, Assets& assets) const override { return describePlanet(level, assets); }
    Result<std::vector<NamedMesh>> meshes(const Level& level, Assets& assets) const override {
        return planetMeshes(level, assets, false);
    }
    Result<std::vector<NamedMesh>> scenery(const Level& level, Assets& assets) const override {
        return planetMeshes(level, assets, true);
    }
};

} // namespace

const KindEditor& planetEditor() {
    static const PlanetEditor editor;
    return editor;
}

} // namespace diorama::planet
