#include "engine/kinds/planet/editor/checks/KitKeys.h"

#include "engine/core/Spelling.h"
#include "engine/kinds/AssetFault.h"
#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/editor/kit/KitMaker.h"
#include "engine/world/Schema.h"

namespace diorama::planet {
namespace {

using Keys = std::vector<std::string>;

Keys namesOf(const std::vector<Piece>& pieces) {
    Keys names;
    std::ranges::transform(pieces, std::back_inserter(names), &Piece::name);
    return names;
}

bool isNumber(const Value& value) {
    return value.isNumber();
}

bool isColour(const Value& value) {
    return Colour::parse(value.text()).has_value();
}

bool isColourOrList(const Value& value) {
    return value.isList() ? std::ranges::all_of(value.list(), isColour) : isColour(value);
}

bool isFileOrList(const Value& value) {
    return value.isText() || (value.isList() && value.list().size() <= Kit::mostVariants);
}

/// Adds the problems of one file.
struct FileChecker {
    std::string path;
    std::vector<Problem>& problems;

    void warn(const char* code, const Message& message) const {
        problems.push_back({Problem::Severity::Warning, code, assetFault({message, path})});
    }

    void checkKnown(const Value& given, const Keys& known) const {
        for (const auto& [key, value] : given.object()) {
            if (std::ranges::count(known, key) > 0) {
                continue;
            }
            const std::string meant = nearestWord(key, known);
            warn("unknown-key", meant.empty()
                                    ? Message::tr("The key “%1” is not known; it is kept, and does nothing").arg(key)
                                    : Message::tr("The key “%1” is not known, and does nothing; did you mean “%2”?")
                                          .arg(key)
                                          .arg(meant));
        }
    }

    void checkValues(const Value& given, const Keys& keys, bool (*accepts)(const Value&), const Message& wanted) const {
        for (const std::string& key : keys) {
            if (given.object().contains(key) && !accepts(given[key])) {
                warn("bad-value", Message::tr("“%1” must be %2").arg(key).arg(wanted));
            }
        }
    }

    void checkLook(const Value& given, Keys colours, const Keys& numbers) const {
        checkValues(given, colours, isColourOrList, Message::tr("a colour such as “cf5f36”, or a list of them"));
        checkValues(given, numbers, isNumber, Message::tr("a number"));
        colours.insert(colours.end(), numbers.begin(), numbers.end());
        checkKnown(given, colours);
    }
};

bool isWord(const Value& value) {
    return value.isText();
}

bool isFlag(const Value& value) {
    return value.isFlag();
}

/// The keys of a terrain or a pattern, by their types.
void checkRecord(const Value& record, Keys words, const Keys& numbers, const Keys& flags, const Keys& others,
                 const FileChecker& file) {
    if (record["key"].text().empty()) {
        file.warn("bad-value", Message::tr("“%1” must be %2").arg("key").arg(Message::tr("a name")));
    }
    file.checkValues(record, words, isWord, Message::tr("a name"));
    file.checkValues(record, numbers, isNumber, Message::tr("a number"));
    file.checkValues(record, flags, isFlag, Message::tr("true or false"));
    for (const Keys* more : {&numbers, &flags, &others}) {
        words.insert(words.end(), more->begin(), more->end());
    }
    file.checkKnown(record, words);
}

void checkTerrain(const Value& terrain, const FileChecker& file) {
    checkRecord(terrain, {"key", "name", "stands", "joins", "follows", "grain"}, {"number", "count", "size"},
                {"town", "water"}, {"ground", "cliffs"}, file);
    file.checkValues(terrain, {"ground", "cliffs"}, isColour, Message::tr("a colour such as “cf5f36”"));
    if (!PropertySpec::integer({}, {}, 0, 0, lastTerrain).accepts(terrain["number"])) {
        file.warn(
            "bad-value",
            Message::tr("The terrain “%1” needs a “number” from 0 to %2").arg(terrain["key"].text()).arg(lastTerrain));
    }
    file.checkKnown(Properties{{terrain["grain"].textOr("plain"), {}}}, Keys(grainNames.begin(), grainNames.end()));
    file.checkKnown(Properties{{terrain["follows"].textOr("grass"), {}}}, {"grass", "sand", "leaf", "rock"});
}

void checkPattern(const Value& pattern, const Catalogue& catalogue, const FileChecker& file) {
    checkRecord(pattern, {"key", "name", "piece", "joins", "turning"}, {"lowest", "highest", "chance", "size"},
                {"alone", "port", "birds"}, {"on", "across", "faces", "beside"}, file);
    Keys known{"sea", "land", "river", "road", "lower", "higher"};
    std::ranges::transform(catalogue.terrains(), std::back_inserter(known), &TerrainType::key);
    Properties words = pattern["beside"].object();
    for (const char* key : {"on", "across", "faces"}) {
        for (const Value& word : pattern[key].isText() ? Value::List{pattern[key]} : pattern[key].list()) {
            words.set(word.text(), {});
        }
    }
    file.checkKnown(words, known);
}

void checkManifest(const Value& manifest, const Kit& kit, const FileChecker& file) {
    const Keys pieces = namesOf(kit.pieces());
    file.checkKnown(manifest, {"version", "pieces", "terrains", "patterns", "drapes", "retired_terrains"});
    file.checkKnown(manifest["pieces"], pieces);
    file.checkValues(manifest["pieces"], pieces, isFileOrList,
                     Message::tr("a file, or a list of up to %1").arg(Kit::mostVariants));
    file.checkValues(
        manifest, {"terrains", "patterns"}, [](const Value& value) { return value.isList(); }, Message::tr("a list"));
    std::set<int> numbers;
    for (const Value& terrain : manifest["terrains"].list()) {
        checkTerrain(terrain, file);
        if (!numbers.insert(terrain["number"].integer()).second) {
            file.warn("bad-value", Message::tr("Two terrains have the number %1, and only the first counts")
                                       .arg(terrain["number"].integer()));
        }
    }
    for (const Value& pattern : manifest["patterns"].list()) {
        checkPattern(pattern, kit.catalogue(), file);
    }
}

void checkRecipe(const Value& recipe, const FileChecker& file) {
    const Keys pieces = namesOf(piecesOfRecipe(recipe));
    file.checkKnown(recipe, {"version", "seed", "variants", "land", "glacier", "town", "wood", "terrains", "patterns",
                             "only", "props"});
    file.checkValues(recipe, {"seed"}, isNumber, Message::tr("a number"));
    file.checkKnown(recipe["variants"], pieces);
    file.checkValues(recipe["variants"], pieces, isNumber, Message::tr("a number"));
    for (const char* family : {"land", "glacier"}) {
        file.checkKnown(recipe[family], {"profiles"});
        file.checkKnown(recipe[family]["profiles"],
                        {"slope_foot", "slope_top", "cliff_foot", "cliff_top", "cliff_upper", "cliff_lower",
                         "beach_foot", "beach_top", "sea_cliff_foot"});
    }
    file.checkLook(recipe["town"], {"stone", "plaster", "roofs", "dome", "gate", "bridge"}, {"wall_height"});
    Properties wood = recipe["wood"].object();
    file.checkKnown(Properties{{wood.take("style").textOr("round"), {}}}, {"round", "palm", "burnt", "mushroom"});
    file.checkLook(wood, {"leaves", "needles", "bark"}, {"crown", "conifer_share"});
}

} // namespace

std::vector<Problem> checkKitKeys(const std::string& manifest, const Kit& kit, Assets& assets) {
    std::vector<Problem> problems;
    if (const Asset<Value> content = assets.data(manifest)) {
        checkManifest(**content, kit, {manifest, problems});
    }
    const std::string recipe = manifest.substr(0, manifest.rfind(".kit.json")) + ".kitrecipe.json";
    if (const Asset<Value> content = assets.data(recipe)) {
        checkRecipe(**content, {recipe, problems});
    }
    return problems;
}

} // namespace diorama::planet
