#include "engine/kinds/planet/editor/kit/TerrainForms.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/StockNames.h"
#include "engine/kinds/planet/editor/kit/KitFields.h"
#include "engine/kinds/planet/editor/kit/OwnKit.h"
#include "engine/kinds/planet/editor/views/Thumbnail.h"

namespace diorama::planet {
namespace {

using Changes = FileCommand::Changes;

/// One for each terrain that has pieces in this field, named after the first that has them.
std::vector<Choice> piecesOfTerrains(const Catalogue& catalogue, std::string TerrainType::* field) {
    std::vector<Choice> choices{{"", Message::tr("None")}};
    for (const TerrainType& type : catalogue.terrains()) {
        if (!isMeshPath(type.*field) && std::ranges::count(choices, type.*field, &Choice::key) == 0) {
            choices.push_back({type.*field, labelOfName(type.name)});
        }
    }
    return choices;
}

std::vector<PropertySpec> terrainOptions(const Catalogue& catalogue, const TerrainType& type,
                                         const Properties& settings) {
    PropertySpec mesh = meshOption(type.stands);
    mesh.hint = Message::tr("It stands on each vertex, in place of another terrain's pieces.");
    return {
        PropertySpec::text("name", Message::tr("Name"), type.name),
        PropertySpec::colour("ground", Message::tr("Ground"), type.ground.value_or(colourOf(settings, "grass_colour"))),
        PropertySpec::colour("cliffs", Message::tr("Cliffs"), type.cliffs.value_or(colourOf(settings, "rock_colour"))),
        choiceOf("grain", Message::tr("Surface"),
                 {{"plain", Message::tr("Plain")},
                  {"dunes", Message::tr("Dunes")},
                  {"fields", Message::tr("Fields")},
                  {"marsh", Message::tr("Marsh")},
                  {"rock", Message::tr("Rock")},
                  {"lava", Message::tr("Lava")}},
                 std::string(grainNames[static_cast<std::size_t>(type.grain)])),
        choiceOf("stands", Message::tr("On it, as on"), piecesOfTerrains(catalogue, &TerrainType::stands), type.stands),
        choiceOf("joins", Message::tr("Joined like"), piecesOfTerrains(catalogue, &TerrainType::joins), type.joins),
        mesh,
        PropertySpec::integer("count", Message::tr("Meshes on a vertex"), type.count, 1, 7),
        PropertySpec::real("size", Message::tr("Size of a mesh"), std::round(type.size * 100.0) / 100, 0.1, 1.5),
        PropertySpec::flag("town", Message::tr("Roads lead to it"), type.isTown),
        PropertySpec::flag("water", Message::tr("It is water"), type.isWater)};
}

/// The record of a manifest that a form's values make.
Properties terrainRecord(Properties values, int number, const std::string& key) {
    if (const Value mesh = values.take("mesh"); !mesh.text().empty()) {
        values.set("stands", mesh);
    }
    values.set("name", trimmed(values["name"].text()));
    values.set("number", number);
    values.set("key", key);
    return values;
}

Result<Changes> addTerrain(Level& level, const Brush& /*brush*/, const Properties& values, Assets& assets) {
    DIORAMA_TRY(key, keyOfName(values));
    DIORAMA_TRY(kit, OwnKit::open(level, assets));
    const Properties record = terrainRecord(values, 0, key);
    DIORAMA_CHECK(kit.addTerrain(record));
    return kit.save(level, record["name"].text());
}

Result<Changes> changeTerrain(Level& level, const Brush& brush, const Properties& values, Assets& assets) {
    DIORAMA_CHECK(keyOfName(values));
    DIORAMA_TRY(kit, OwnKit::open(level, assets));
    const Properties changed = draftOfChosenTerrain(level, brush, values, assets);
    if (changed.empty()) {
        return fail(Message::tr("Choose a terrain in the palette first."));
    }
    Properties record = kit.find("terrains", changed["key"].text()).object();
    for (const auto& [key, value] : changed) {
        record.set(key, value);
    }
    kit.put("terrains", record);
    return kit.save(level, record["name"].text());
}

Result<Changes> removeTerrain(Level& level, const Brush& brush, const Properties& /*values*/, Assets& assets) {
    const Catalogue catalogue(assets, level);
    const TerrainType* type = chosenTerrain(catalogue, brush);
    DIORAMA_TRY(kit, OwnKit::open(level, assets));
    if (type == nullptr || kitOf(level) == stockKit || kit.find("terrains", type->key).isNull()) {
        return fail(Message::tr("Choose a terrain that you have added or changed."));
    }
    kit.removeTerrain(type->key);
    const Catalogue left = kit.catalogue();
    Layer& terrains = level.layer(terrainLayer);
    for (Cell cell = 0; cell < level.surface->cellCount(); ++cell) {
        if (static_cast<Terrain>(terrains[cell]) == type->number) {
            terrains.set(cell, static_cast<CellValue>(left[type->number].number));
        }
    }
    return kit.save(level, left[type->number].name);
}

Image terrainPicture(const Level& level, const Properties& values, Assets& assets, int side) {
    const Kit kit(assets, kitsOf(level), Properties{{"terrains", Value::List{draftTerrain(values)}}});
    return islandThumbnail(kit, level.settings, static_cast<Terrain>(lastTerrain), 2, {}, side);
}

} // namespace

Properties draftTerrain(const Properties& values) {
    return terrainRecord(values, lastTerrain, "draft");
}

Properties draftOfChosenTerrain(const Level& level, const Brush& brush, const Properties& values, Assets& assets) {
    const Catalogue catalogue(assets, level);
    const TerrainType* type = chosenTerrain(catalogue, brush);
    if (type == nullptr) {
        return {};
    }
    // What followed the theme goes on doing so, unless it was given a colour.
    Properties record = terrainRecord(values, static_cast<int>(type->number), type->key);
    if (!type->ground && Colour::parse(values["ground"].text()) == colourOf(level.settings, "grass_colour")) {
        record.take("ground");
    }
    if (!type->cliffs && Colour::parse(values["cliffs"].text()) == colourOf(level.settings, "rock_colour")) {
        record.take("cliffs");
    }
    if (!type->follows.empty()) {
        record.set("follows", type->follows.substr(0, type->follows.find('_')));
    }
    return record;
}

std::vector<FileCommand> terrainForms() {
    const auto newOptions = [](const Level& level, const Brush& /*brush*/, Assets& assets) {
        TerrainType blank;
        blank.ground = Colour::rgb(0xB58BC4);
        blank.count = 3;
        return terrainOptions(Catalogue(assets, level), blank, level.settings);
    };
    const auto chosenOptions = [](const Level& level, const Brush& brush, Assets& assets) {
        const Catalogue catalogue(assets, level);
        const TerrainType* type = chosenTerrain(catalogue, brush);
        return terrainOptions(catalogue, type != nullptr ? *type : TerrainType(), level.settings);
    };
    return {{"add-terrain", Message::tr("Add a terrain"), newOptions, addTerrain, terrainPicture},
            {"change-terrain", Message::tr("Change the chosen terrain"), chosenOptions, changeTerrain, terrainPicture},
            {"remove-terrain",
             Message::tr("Remove the chosen terrain"),
             {},
             removeTerrain,
             {},
             Message::tr("A terrain that you have added becomes grass, on every planet with this kit. A stock one that "
                         "you have changed is as it was. Undo takes it back.")}};
}

} // namespace diorama::planet
