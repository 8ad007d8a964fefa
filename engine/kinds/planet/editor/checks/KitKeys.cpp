#include "engine/kinds/planet/editor/checks/KitKeys.h"

#include "engine/core/Spelling.h"
#include "engine/kinds/AssetFault.h"
#include "engine/kinds/planet/assembly/Kit.h"

namespace diorama::planet {
namespace {

using Keys = std::vector<std::string>;

Keys pieceNames() {
    Keys names;
    for (const Piece& piece : allPieces()) {
        names.push_back(piece.name());
    }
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

void checkManifest(const Value& manifest, const FileChecker& file) {
    file.checkKnown(manifest, {"version", "pieces"});
    file.checkKnown(manifest["pieces"], pieceNames());
    file.checkValues(manifest["pieces"], pieceNames(), isFileOrList,
                     Message::tr("a file, or a list of up to %1").arg(Kit::mostVariants));
}

void checkRecipe(const Value& recipe, const FileChecker& file) {
    file.checkKnown(recipe, {"version", "seed", "variants", "land", "glacier", "town", "wood"});
    file.checkValues(recipe, {"seed"}, isNumber, Message::tr("a number"));
    file.checkKnown(recipe["variants"], pieceNames());
    file.checkValues(recipe["variants"], pieceNames(), isNumber, Message::tr("a number"));
    for (const char* family : {"land", "glacier"}) {
        file.checkKnown(recipe[family], {"profiles"});
        file.checkKnown(recipe[family]["profiles"],
                        {"slope_foot", "slope_top", "cliff_foot", "cliff_top", "cliff_upper", "cliff_lower",
                         "beach_foot", "beach_top", "sea_cliff_foot"});
    }
    file.checkLook(recipe["town"], {"stone", "plaster", "roofs", "dome", "gate", "bridge"}, {"wall_height"});
    file.checkLook(recipe["wood"], {"leaves", "needles", "bark"}, {"crown", "conifer_share"});
}

} // namespace

std::vector<Problem> checkKitKeys(const std::string& manifest, Assets& assets) {
    std::vector<Problem> problems;
    if (const Asset<Value> content = assets.data(manifest)) {
        checkManifest(**content, {manifest, problems});
    }
    const std::string recipe = manifest.substr(0, manifest.rfind(".kit.json")) + ".kitrecipe.json";
    if (const Asset<Value> content = assets.data(recipe)) {
        checkRecipe(**content, {recipe, problems});
    }
    return problems;
}

} // namespace diorama::planet
