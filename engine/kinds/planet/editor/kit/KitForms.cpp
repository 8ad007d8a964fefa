#include "engine/kinds/planet/editor/kit/KitForms.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/StockNames.h"
#include "engine/kinds/planet/editor/views/Thumbnail.h"

namespace diorama::planet {
namespace {

using Changes = FileCommand::Changes;

const TerrainType* chosenTerrain(const Catalogue& catalogue, const Brush& brush) {
    return brush.layer == terrainLayer ? &catalogue[static_cast<Terrain>(std::min<int>(brush.value, lastTerrain))]
                                       : nullptr;
}

PropertySpec choiceOf(const char* key, const Message& label, std::vector<Choice> choices, const std::string& chosen) {
    PropertySpec spec = PropertySpec::choice(key, label, std::move(choices));
    spec.fallback = spec.accepts(chosen) ? Value(chosen) : spec.fallback;
    return spec;
}

PropertySpec meshOption(const std::string& piece) {
    return PropertySpec::asset("mesh", Message::tr("Mesh"), "props", {".obj"}, isMeshPath(piece) ? piece : "");
}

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

/// In lower case, and with no spaces.
Result<std::string> keyOf(const Properties& values) {
    std::string key = lowerCase(trimmed(values["name"].text()));
    std::ranges::replace(key, ' ', '_');
    if (key.empty()) {
        return fail(Message::tr("It needs a name."));
    }
    return key;
}

/// Puts a record in a list of the level's own kit, in place of one with its key.
Result<Changes> withRecord(Level& level, Assets& assets, const char* list, const Properties& record) {
    constexpr const char* ownKit = "kits/own/own.kit.json";
    const std::string path = kitOf(level) == stockKit ? ownKit : kitOf(level);
    Properties manifest{{"version", Kit::formatVersion}};
    if (assets.exists(path)) {
        DIORAMA_TRY(present, assets.data(path));
        DIORAMA_CHECK(inFile(path, checkFormatVersion((*present)["version"], Kit::formatVersion)));
        manifest = present->object();
    }
    Value::List records = manifest[list].list();
    const auto same = std::ranges::find_if(records, [&](const Value& other) { return other["key"] == record["key"]; });
    if (same != records.end()) {
        Properties merged = same->object();
        for (const auto& [key, value] : record) {
            merged.set(key, value);
        }
        *same = merged;
    } else {
        records.emplace_back(record);
    }
    manifest.set(list, std::move(records));
    level.settings.set("kit", path);
    return Changes{{{path, toIndentedJson(manifest)}}, {}, record["name"].text()};
}

/// The terrains that the level will have once it has a kit of its own, which other planets may have added to.
Catalogue catalogueToBe(const Level& level, Assets& assets) {
    std::vector<std::string> manifests = kitsOf(level);
    if (kitOf(level) == stockKit) {
        manifests.insert(manifests.begin(), "kits/own/own.kit.json");
    }
    return {assets, manifests};
}

Result<Changes> addTerrain(Level& level, const Brush& /*brush*/, const Properties& values, Assets& assets) {
    // Lower numbers are left for the stock kit to grow into.
    constexpr int firstOwn = 20;
    DIORAMA_TRY(key, keyOf(values));
    const Catalogue catalogue = catalogueToBe(level, assets);
    if (catalogue.traitsOf(key) != 0) {
        return fail(Message::tr("“%1” exists already").arg(values["name"].text()));
    }
    for (int number = firstOwn; number <= lastTerrain; ++number) {
        if (catalogue[static_cast<Terrain>(number)].number == Terrain::Grass) {
            return withRecord(level, assets, "terrains", terrainRecord(values, number, key));
        }
    }
    return fail(Message::tr("The kit has no room for another terrain."));
}

Result<Changes> changeTerrain(Level& level, const Brush& brush, const Properties& values, Assets& assets) {
    DIORAMA_CHECK(keyOf(values));
    const Catalogue catalogue(assets, level);
    const TerrainType* type = chosenTerrain(catalogue, brush);
    if (type == nullptr) {
        return fail(Message::tr("Choose a terrain in the palette first."));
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
    return withRecord(level, assets, "terrains", record);
}

Image terrainPicture(const Level& level, const Properties& values, Assets& assets, int side) {
    const Kit kit(assets, kitsOf(level),
                  Properties{{"terrains", Value::List{terrainRecord(values, lastTerrain, "draft")}}});
    return islandThumbnail(kit, level.settings, static_cast<Terrain>(lastTerrain), 2, {}, side);
}

std::vector<PropertySpec> patternOptions(const Level& level, const Brush& brush, Assets& assets) {
    const Catalogue catalogue(assets, level);
    std::vector<Choice> words;
    for (const TerrainType& type : catalogue.terrains()) {
        words.push_back({type.key, labelOfName(type.name)});
    }
    words.insert(words.end(), {{"sea", Message::tr("Sea")},
                               {"river", Message::tr("River")},
                               {"road", Message::tr("Road")},
                               {"land", Message::tr("Land")}});
    const TerrainType* chosen = chosenTerrain(catalogue, brush);
    return {PropertySpec::text("name", Message::tr("Name")),
            meshOption(""),
            PropertySpec::real("size", Message::tr("Size"), 0.8, 0.1, 1.5),
            choiceOf("on", Message::tr("Stands on"), words, chosen != nullptr ? chosen->key : ""),
            choiceOf("beside", Message::tr("Beside"), words, "city"),
            PropertySpec::integer("least", Message::tr("At least this many"), 1, 0, 6),
            PropertySpec::integer("most", Message::tr("At most this many"), 6, 0, 6),
            PropertySpec::integer("lowest", Message::tr("From this height"), 0, 0, highest),
            PropertySpec::integer("highest", Message::tr("Up to this height"), highest, 0, highest),
            PropertySpec::flag("alone", Message::tr("Never two side by side"), true),
            PropertySpec::flag("birds", Message::tr("Birds circle it"))};
}

Result<Changes> addPattern(Level& level, const Brush& /*brush*/, const Properties& values, Assets& assets) {
    DIORAMA_TRY(key, keyOf(values));
    if (values["mesh"].text().empty()) {
        return fail(Message::tr("It needs a mesh."));
    }
    if (values["least"].integer() > values["most"].integer() ||
        values["lowest"].integer() > values["highest"].integer()) {
        return fail(Message::tr("No place can fit it: a least value is above its most."));
    }
    Properties record = values;
    const Value::List range{record.take("least"), record.take("most")};
    record.set("key", key);
    record.set("piece", record.take("mesh"));
    record.set("beside", Properties{{values["beside"].text(), range}});
    if (range.front().integer() > 0) {
        record.set("faces", values["beside"]);
    }
    return withRecord(level, assets, "patterns", record);
}

} // namespace

std::vector<FileCommand> kitForms() {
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
    const auto meshPicture = [](const Level& /*level*/, const Properties& values, Assets& assets, int side) {
        return propThumbnail(assets, values["mesh"].text(), side);
    };
    const auto update = [](Level& /*level*/, const Brush& /*brush*/, const Properties& /*values*/, Assets& /*assets*/) {
        return Result<Changes>(Changes{{}, "kits/stock"});
    };
    return {
        {"add-terrain", Message::tr("Add a terrain"), newOptions, addTerrain, terrainPicture},
        {"change-terrain", Message::tr("Change the chosen terrain"), chosenOptions, changeTerrain, terrainPicture},
        {"add-pattern", Message::tr("Add a pattern"), patternOptions, addPattern, meshPicture},
        {"update-kit",
         Message::tr("Update the stock kit"),
         {},
         update,
         {},
         Message::tr("The project's “kits/stock” is replaced by this version's, with all its terrains and patterns. "
                     "This changes how every planet of the project looks. Undo takes it back.")}};
}

} // namespace diorama::planet
