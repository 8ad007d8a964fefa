#include "io/kinds/grid/import/MapMeaning.h"

#include "engine/core/Text.h"
#include "io/import/maps/TilePictures.h"
#include "io/kinds/grid/import/EntityGuesser.h"

#include <algorithm>

namespace diorama {
namespace {

using Section = TiledMapping::Section;
using Choices = MappingDraft::Choices;

Choices choicesOf(std::vector<Choice> choices) {
    return std::make_shared<const std::vector<Choice>>(std::move(choices));
}

Choices roleChoices(const Schema& schema) {
    std::vector<Choice> choices;
    for (const std::string_view role : std::span(layerRoleNames).first(static_cast<std::size_t>(LayerRole::Solid))) {
        choices.push_back({std::string(role), schema.layer(role)->label});
    }
    choices.insert(choices.end(), {{"solid", Message::tr("Which cells are solid")},
                                   {"entities", Message::tr("Entities")},
                                   {"ignore", Message::tr("Leave out")}});
    return choicesOf(std::move(choices));
}

Choices meaningChoices(const Schema& schema, bool forTiles) {
    std::vector<Choice> choices{{"ignore", Message::tr("Leave out")}, {"wall", Message::tr("Wall")}};
    if (forTiles) {
        choices.insert(choices.begin(), {"keep", Message::tr("As its layer")});
    }
    std::ranges::copy(entityAndFlagChoices(schema), std::back_inserter(choices));
    return choicesOf(std::move(choices));
}

/// "door" for "door:cellar,locked": what follows a colon is an argument.
std::string withoutArguments(std::string_view name) {
    return std::string(trimmed(name.substr(0, name.find(':'))));
}

/// Something that may say what an object or a tile is.
struct Clue {
    std::string text;
    /// From a property, so that objects of the same name can differ by it.
    bool isDetail = false;
};

std::vector<Clue> cluesIn(const std::string& type, const std::string& name, const Properties& properties) {
    std::vector<Clue> clues{{withoutArguments(type)}, {withoutArguments(name)}};
    for (const auto& [key, value] : properties) {
        if (value.flag()) {
            clues.push_back({key, true});
        } else if (value.isText() && mentions(wordsOfName(key), "type kind class classname entity name flag")) {
            clues.push_back({value.text(), true});
        }
    }
    std::erase_if(clues, [](const Clue& clue) { return clue.text.empty(); });
    return clues;
}

class Interpreter {
public:
    Interpreter(const TiledMap& map, MappingDraft& mapping, const Schema& schema, Assets& assets,
                const TilePictures& pictures)
        : map_(map), mapping_(mapping), schema_(schema), guesser_(schema, assets), pictures_(pictures) {}

    Result<MapMeaning> run() {
        DIORAMA_CHECK(settleLayers());
        DIORAMA_CHECK(settleObjects());
        for (std::size_t layer = 0; layer < map_.layers.size(); ++layer) {
            DIORAMA_CHECK(settleTiles(layer));
        }
        DIORAMA_CHECK(settleRules());
        return std::move(result_);
    }

private:
    Result<std::string> settle(MappingRow row, std::optional<TileRef> tile = {}) {
        if (tile) {
            row.picture = [&pictures = pictures_, use = *tile] { return pictures.of({use.tileset, use.id}); };
        }
        return mapping_.settle(std::move(row));
    }

    Result<> settleLayers() {
        const Choices choices = roleChoices(schema_);
        result_.roles = guessLayerRoles(map_);
        for (std::size_t index = 0; index < map_.layers.size(); ++index) {
            const TileLayer& layer = map_.layers[index];
            const std::string guess(layerRoleNames[static_cast<std::size_t>(result_.roles[index])]);
            DIORAMA_TRY(role, settle({{Section::Layers, layer.key}, {}, layer.filled(), guess, choices}));
            const auto* named = std::find(layerRoleNames.begin(), layerRoleNames.end(), role);
            result_.roles[index] = static_cast<LayerRole>(named - layerRoleNames.begin());
        }
        return {};
    }

    std::string flagNamed(std::string_view name) const {
        const Words words = wordsOfName(name);
        for (const Choice& flag : schema_.layer("flags")->choices) {
            if (words == wordsOfName(flag.key) || (words.size() == 1 && mentions(words, flag.key))) {
                return flag.key;
            }
        }
        return {};
    }

    /// The first clue that names an entity type outright, or else the first that suggests anything.
    std::pair<const Clue*, std::string> follow(const std::vector<Clue>& clues, bool coversCells) const {
        for (const Clue& clue : clues) {
            if (std::string type = guesser_.named(clue.text); !type.empty()) {
                return {&clue, type};
            }
        }
        for (const Clue& clue : clues) {
            std::string guess = guesser_.suggestedBy(clue.text);
            if (guess.empty() && coversCells) {
                guess = mentions(wordsOfName(clue.text), solidWords) ? meaning::wall : flagNamed(clue.text);
            }
            if (!guess.empty()) {
                return {&clue, guess};
            }
        }
        return {};
    }

    /// Its name in the mapping, and what it seems to be.
    std::pair<std::string, std::string> guessObject(const TiledObject& object) const {
        std::vector<Clue> clues = cluesIn(object.type, object.name, object.properties);
        const bool isNamed = !clues.empty() && !clues.front().isDetail;
        const std::string label = isNamed ? clues.front().text : object.tile ? map_.keyOf(*object.tile) : object.layer;
        const bool coversCells = object.size.x > 0 && object.size.y > 0;
        // Only a name that is the type's own makes an enemy of a path, of an area or of what is hidden.
        const bool couldLive = !object.isNote && (object.tile || std::max(object.size.x, object.size.y) <= 2);
        if (const auto [clue, guess] = follow(clues, coversCells); clue != nullptr) {
            if (!couldLive && guesser_.isEnemy(guess) && guess != guesser_.named(clue->text)) {
                return {clue->text + " (shape)", std::string(meaning::marker)};
            }
            return {clue->isDetail && clue->text != label ? label + " (" + clue->text + ")" : clue->text, guess};
        }
        // A layer called "spawns" holds more than the player's.
        std::string byLayer = follow({{object.layer}}, coversCells).second;
        byLayer = byLayer.empty() && !isNamed && object.tile ? guesser_.suggestedByLayer(object.layer) : byLayer;
        if (guesser_.isEnemy(byLayer) && (!couldLive || guesser_.suggestedBy("enemy " + label).empty())) {
            return {label + (couldLive ? "" : " (shape)"), std::string(meaning::marker)};
        }
        return {label,
                byLayer.empty() || (byLayer == meaning::start && isNamed) ? std::string(meaning::marker) : byLayer};
    }

    Result<> settleObjects() {
        const Choices choices = meaningChoices(schema_, false);
        for (const TiledObject& object : map_.objects) {
            auto [label, guess] = guessObject(object);
            DIORAMA_TRY(chosen, settle({{Section::Objects, std::move(label)}, {}, 1, guess, choices}, object.tile));
            hasStart_ = hasStart_ || chosen == meaning::start;
            result_.objects.push_back(std::move(chosen));
        }
        return {};
    }

    std::string guessTile(const TileLayer& layer, LayerRole role, TileRef use) const {
        const Tileset::Tile& tile = map_.tile(use);
        const bool standsForEntity = role == LayerRole::Entities || role == LayerRole::Flags;
        std::vector<Clue> clues =
            cluesIn(tile.type, standsForEntity ? toUtf8(tile.sheet.file.stem()) : "", tile.properties);
        if (role == LayerRole::Flags) {
            clues.push_back({layer.name});
            const auto isFlag = [&](const Clue& clue) { return !flagNamed(clue.text).empty(); };
            const auto found = std::find_if(clues.begin(), clues.end(), isFlag);
            return found == clues.end() ? std::string(meaning::marker) : flagNamed(found->text);
        }
        const auto [clue, guess] = follow(clues, true);
        if (role == LayerRole::Entities) {
            std::string byLayer = guesser_.suggestedByLayer(layer.name);
            // In a layer of creatures, a tile may still be called a corpse or a statue.
            const std::string name = tile.type + " " + toUtf8(tile.sheet.file.stem());
            byLayer = guesser_.isEnemy(byLayer) && guesser_.suggestedBy("enemy " + name).empty() ? "" : byLayer;
            return clue != nullptr                                ? guess
                   : byLayer.empty() || byLayer == meaning::start ? std::string(meaning::marker)
                                                                  : byLayer;
        }
        // A texture's class is often just a description, such as "light stone", so a mere hint at an entity is not
        // enough.
        const bool isSure = clue != nullptr && (schema_.entityType(guess) == nullptr || guess == "door" ||
                                                guess == meaning::start || guess == guesser_.named(clue->text));
        const bool isPlain = (role >= LayerRole::Light && role < LayerRole::Flags) ||
                             (role != LayerRole::Floor && guess == meaning::wall);
        return isSure && !isPlain ? guess : std::string(meaning::keep);
    }

    /// Among nameless tiles in a layer of spawns, the start is one that is used once, best of all one that was turned.
    void guessStartTile(const TileLayer& layer, std::vector<std::string>& guesses) const {
        if (hasStart_ || std::count(guesses.begin(), guesses.end(), meaning::start) > 0 ||
            guesser_.suggestedBy(layer.name) != meaning::start) {
            return;
        }
        std::map<std::string, std::size_t> counts;
        for (const TileLayer::Use& use : layer.uses) {
            counts[map_.keyOf(use.tile)] += use.count;
        }
        std::map<std::pair<bool, std::uint32_t>, std::size_t> ranked;
        for (std::size_t index = 0; index < guesses.size(); ++index) {
            const TileRef tile = layer.uses[index].tile;
            if (guesses[index] == meaning::marker && counts[map_.keyOf(tile)] == 1) {
                ranked[{tile.flips == 0, tile.id}] = index;
            }
        }
        if (!ranked.empty()) {
            guesses[ranked.begin()->second] = meaning::start;
        }
    }

    Result<> settleTiles(std::size_t index) {
        const TileLayer& layer = map_.layers[index];
        const LayerRole role = result_.roles[index];
        std::vector<std::string>& meanings =
            result_.tiles.emplace_back(layer.uses.size(), std::string(meaning::ignore));
        if (role == LayerRole::Ignore) {
            return {};
        }
        const auto solid = role == LayerRole::Solid ? guessSolidTiles(map_, layer, result_.roles) : std::vector<bool>();
        for (std::size_t use = 0; use < meanings.size(); ++use) {
            meanings[use] = guessTile(layer, role, layer.uses[use].tile);
            if (role == LayerRole::Solid && meanings[use] == meaning::keep) {
                meanings[use] = solid[use] ? meaning::wall : meaning::ignore;
            }
        }
        guessStartTile(layer, meanings);
        for (std::size_t use = 0; use < meanings.size(); ++use) {
            const auto& [tile, count] = layer.uses[use];
            DIORAMA_TRY(
                chosen,
                settle({{Section::Tiles, map_.keyOf(tile), layer.key}, {}, count, meanings[use], tileChoices_}, tile));
            if (chosen == meaning::keep && role >= LayerRole::Flags) {
                chosen = role == LayerRole::Solid ? meaning::wall : meaning::marker;
            }
            hasStart_ = hasStart_ || chosen == meaning::start;
            meanings[use] = std::move(chosen);
        }
        return {};
    }

    Result<> settleRules() {
        const auto has = [&](LayerRole role) {
            return std::count(result_.roles.begin(), result_.roles.end(), role) > 0;
        };
        const bool floorOnly = has(LayerRole::Floor) && !has(LayerRole::Walls) && !has(LayerRole::Solid) &&
                               std::ranges::none_of(result_.roles, isFace);
        DIORAMA_TRY(enclose, mapping_.settleRule("enclose", Message::tr("Put walls where the floor ends"), floorOnly));
        result_.enclose = enclose;
        return {};
    }

    const TiledMap& map_;
    MappingDraft& mapping_;
    const Schema& schema_;
    EntityGuesser guesser_;
    const TilePictures& pictures_;
    Choices tileChoices_ = meaningChoices(schema_, true);
    MapMeaning result_;

    bool hasStart_ = false;
};

} // namespace

Result<MapMeaning> MapMeaning::of(const TiledMap& map, MappingDraft& mapping, const Schema& schema, Assets& assets,
                                  const TilePictures& pictures) {
    return Interpreter(map, mapping, schema, assets, pictures).run();
}

std::vector<Choice> entityAndFlagChoices(const Schema& schema) {
    std::vector<Choice> choices;
    std::ranges::transform(schema.entityTypes, std::back_inserter(choices),
                           [](const EntityType& type) { return Choice{type.key, type.label}; });
    for (const Choice& flag : schema.layer("flags")->choices) {
        choices.push_back({flag.key, Message::tr("Flag: %1").arg(flag.label)});
    }
    return choices;
}

CellValue flagBit(const Schema& schema, std::string_view key) {
    const std::vector<Choice>& flags = schema.layer("flags")->choices;
    const auto found = std::find_if(flags.begin(), flags.end(), [&](const Choice& flag) { return flag.key == key; });
    return found == flags.end() ? 0 : static_cast<CellValue>(1U << (found - flags.begin()));
}

} // namespace diorama
