#include "engine/kinds/planet/editor/kit/PatternForms.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/StockNames.h"
#include "engine/kinds/planet/editor/kit/KitFields.h"
#include "engine/kinds/planet/editor/kit/OwnKit.h"
#include "engine/kinds/planet/editor/views/Thumbnail.h"

namespace diorama::planet {
namespace {

using Changes = FileCommand::Changes;

/// The record that counts for each key. For one that a kit has taken away, it is the one that it had.
std::map<std::string, Properties> patternRecords(const Level& level, Assets& assets) {
    std::map<std::string, Properties> records;
    for (const Value& record : recordsOf(level, assets, "patterns")) {
        if (!record["on"].isNull() && !record["key"].text().empty()) {
            records.try_emplace(record["key"].text(), record.object());
        }
    }
    return records;
}

/// What a form shows of a record. Of several words, that is the first.
Properties valuesOf(const Properties& record) {
    const auto wordOf = [](const Value& words) { return words.isList() ? words.at(0).text() : words.text(); };
    const Properties& needs = record["beside"].object();
    const std::string faced = wordOf(record["faces"]);
    const std::string beside = faced.empty() && !needs.empty() ? needs.begin()->first : faced;
    return {{"name", record["name"].textOr(record["key"].text())},
            {"mesh", isMeshPath(record["piece"].text()) ? record["piece"] : ""},
            {"size", record["size"].number(1)},
            {"on", wordOf(record["on"])},
            {"beside", beside},
            {"least", needs[beside].at(0).integer(1)},
            {"most", needs[beside].at(1).integer(6)},
            {"lowest", record["lowest"].integer(0)},
            {"highest", record["highest"].integer(highest)},
            {"alone", record["alone"].flag()},
            {"birds", record["birds"].flag()}};
}

/// Only what the form has changed is set, so a record keeps what the form cannot show.
Properties withValues(Properties record, const Properties& values) {
    const Properties before = valuesOf(record);
    const auto isChanged = [&](const char* key) { return values.contains(key) && values[key] != before[key]; };
    for (const char* key : {"size", "on", "lowest", "highest", "alone", "birds"}) {
        if (isChanged(key)) {
            record.set(key, values[key]);
        }
    }
    if (isChanged("name")) {
        record.set("name", trimmed(values["name"].text()));
    }
    if (isChanged("mesh")) {
        record.set("piece", values["mesh"]);
        record.take("turning");
    }
    if (isChanged("beside") || isChanged("least") || isChanged("most")) {
        Properties needs = record["beside"].object();
        needs.take(before["beside"].text());
        record.take("faces");
        if (const std::string& word = values["beside"].text(); !word.empty()) {
            needs.set(word, Value::List{values["least"], values["most"]});
            if (values["least"].integer() > 0) {
                record.set("faces", word);
            }
        }
        record.set("beside", std::move(needs));
    }
    return record;
}

std::vector<PropertySpec> newOptions(const Level& level, const Brush& brush, Assets& assets) {
    const Catalogue catalogue(assets, level);
    std::vector<Choice> words;
    for (const TerrainType& type : catalogue.terrains()) {
        words.push_back({type.key, labelOfName(type.name)});
    }
    words.insert(words.end(), {{"sea", Message::tr("Sea")},
                               {"river", Message::tr("River")},
                               {"road", Message::tr("Road")},
                               {"land", Message::tr("Land")}});
    std::vector<Choice> neighbours = words;
    neighbours.insert(neighbours.end(), {{"lower", Message::tr("Lower ground")},
                                         {"higher", Message::tr("Higher ground")},
                                         {"", Message::tr("Anything")}});
    const TerrainType* chosen = chosenTerrain(catalogue, brush);
    return {PropertySpec::text("name", Message::tr("Name")),
            meshOption(""),
            PropertySpec::real("size", Message::tr("Size"), 0.8, 0.1, 1.5),
            choiceOf("on", Message::tr("Stands on"), words, chosen != nullptr ? chosen->key : ""),
            choiceOf("beside", Message::tr("Beside"), neighbours, "city"),
            PropertySpec::integer("least", Message::tr("At least this many"), 1, 0, 6),
            PropertySpec::integer("most", Message::tr("At most this many"), 6, 0, 6),
            PropertySpec::integer("lowest", Message::tr("From this height"), 0, 0, highest),
            PropertySpec::integer("highest", Message::tr("Up to this height"), highest, 0, highest),
            PropertySpec::flag("alone", Message::tr("Never two side by side"), true),
            PropertySpec::flag("birds", Message::tr("Birds circle it"))};
}

/// The designer's own come first.
PropertySpec patternOption(const Level& level, Assets& assets, bool withRemoved) {
    const Catalogue catalogue(assets, level);
    std::vector<Choice> choices;
    for (const Pattern& pattern : catalogue.patterns()) {
        choices.push_back({pattern.key, labelOfName(pattern.name)});
    }
    for (const auto& [key, record] : patternRecords(level, assets)) {
        if (withRemoved && std::ranges::count(choices, key, &Choice::key) == 0) {
            choices.push_back({key, Message::tr("%1 (removed)").arg(labelOfName(record["name"].textOr(key)))});
        }
    }
    return PropertySpec::choice("pattern", Message::tr("Which one"), std::move(choices));
}

std::vector<PropertySpec> changeOptions(const Level& level, const Brush& brush, Assets& assets) {
    std::vector<PropertySpec> specs = newOptions(level, brush, assets);
    for (const auto& [key, record] : patternRecords(level, assets)) {
        const Properties values = valuesOf(record);
        for (PropertySpec& spec : specs) {
            spec.otherFallbacks.push_back({"pattern", key, values[spec.key]});
        }
    }
    specs.insert(specs.begin(), patternOption(level, assets, true));
    return specs;
}

std::vector<PropertySpec> removalOptions(const Level& level, const Brush& /*brush*/, Assets& assets) {
    return {patternOption(level, assets, false)};
}

Result<Changes> savePattern(Level& level, const Brush& /*brush*/, const Properties& values, Assets& assets) {
    DIORAMA_TRY(key, keyOfName(values));
    DIORAMA_TRY(kit, OwnKit::open(level, assets));
    if (!values.contains("pattern") && (kit.isInherited("patterns", key) || !kit.find("patterns", key).isNull())) {
        return fail(Message::tr("“%1” exists already").arg(values["name"].text()));
    }
    const Properties record = draftPattern(level, values, assets);
    if (record["piece"].text().empty() && record["joins"].text().empty()) {
        return fail(Message::tr("It needs a mesh."));
    }
    if (values["least"].integer() > values["most"].integer() ||
        values["lowest"].integer() > values["highest"].integer()) {
        return fail(Message::tr("No place can fit it: a least value is above its most."));
    }
    kit.put("patterns", record);
    return kit.save(level);
}

Result<Changes> removePattern(Level& level, const Brush& /*brush*/, const Properties& values, Assets& assets) {
    const std::string& key = values["pattern"].text();
    DIORAMA_TRY(kit, OwnKit::open(level, assets));
    kit.erase("patterns", key);
    if (std::ranges::count(kit.catalogue().patterns(), key, &Pattern::key) > 0) {
        kit.put("patterns", {{"key", key}});
    }
    return kit.save(level);
}

/// It stands on an island of its terrain, whatever it asks of its neighbours.
Image patternPicture(const Level& level, const Properties& values, Assets& assets, int side) {
    const Properties record = draftPattern(level, values, assets);
    const std::string on = valuesOf(record)["on"].text();
    const Properties shown{{"key", "draft"},           {"on", on == "sea" ? "sea" : "land"},
                           {"piece", record["piece"]}, {"size", record["size"]},
                           {"joins", record["joins"]}, {"turning", record["turning"]}};
    const Kit kit(assets, kitsOf(level), Properties{{"patterns", Value::List{shown}}});
    const TerrainType* ground = kit.catalogue().find(on);
    const int height = on == "sea" ? 0 : record["joins"].text().empty() ? 2 : 1;
    return islandThumbnail(kit, level.settings, ground != nullptr ? ground->number : Terrain::Grass, height, {}, side);
}

} // namespace

Properties draftPattern(const Level& level, const Properties& values, Assets& assets) {
    Properties record = patternRecords(level, assets)[values["pattern"].text()];
    if (record.empty()) {
        record.set("key", values["pattern"].textOr(keyOfName(values).value_or("draft")));
    }
    return withValues(std::move(record), values);
}

std::vector<FileCommand> patternForms() {
    return {{"add-pattern", Message::tr("Add a pattern"), newOptions, savePattern, patternPicture},
            {"change-pattern", Message::tr("Change a pattern"), changeOptions, savePattern, patternPicture},
            {"remove-pattern", Message::tr("Remove a pattern"), removalOptions, removePattern, patternPicture}};
}

} // namespace diorama::planet
