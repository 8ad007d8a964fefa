#include "io/kinds/grid/import/EntityGuesser.h"

#include "io/kinds/grid/import/LayerGuess.h"

#include <algorithm>
#include <array>

namespace diorama {
namespace {

using Rule = std::pair<std::string_view, std::string_view>;

constexpr std::array<Rule, 4> pickupRules{{
    {"weapon", "weapon gun rifle launcher shotgun pistol"},
    {"health", "health heart medkit medikit medpack heal potion food"},
    {"ammo", "ammo ammunition shell bullet clip rocket grenade cells"},
    {"treasure", "treasure coin gold gem diamond chest"},
}};

constexpr std::array<Rule, 4> basicRules{{
    {"trigger", "button"},
    {"exit", "exit finish goal"},
    {"lamp", "light lamp torch lantern candle"},
    {"player_start", "player hero start spawn spawnpoint playerstart"},
}};

} // namespace

EntityGuesser::EntityGuesser(const Schema& schema, Assets& assets) {
    std::multimap<double, std::string> byHealth;
    for (const EntityType& type : schema.entityTypes) {
        types_.emplace(wordsOfName(type.key), type.key);
        const Asset<Value> file = assets.data("entities/" + type.key + ".json");
        if (!file) {
            continue;
        }
        const Value& definition = **file;
        const std::string& role = definition["role"].text();
        defined_.push_back(type.key);
        if (role == "enemy") {
            byHealth.emplace(definition["health"].number(), type.key);
        } else if (role == "weapon" && !definition["carried"].flag()) {
            pickups_.emplace("weapon", type.key);
        } else if (role == "pickup") {
            const bool heals = definition["health"].number() > 0;
            pickups_.emplace(definition["treasure"].flag() ? "treasure" : heals ? "health" : "ammo", type.key);
        }
    }
    for (const auto& [health, key] : byHealth) {
        enemies_.push_back(key);
    }
}

std::string EntityGuesser::named(std::string_view name) const {
    const auto found = types_.find(wordsOfName(name));
    return found == types_.end() ? "" : found->second;
}

std::string EntityGuesser::enemyFor(const Words& words) const {
    if (enemies_.empty()) {
        return {};
    }
    const std::size_t strongest = enemies_.size() - 1;
    if (mentions(words, "boss")) {
        return enemies_[strongest];
    }
    return enemies_[mentions(words, "heavy big strong") ? strongest * 3 / 4
                    : mentions(words, "medium")         ? strongest / 2
                                                        : 0];
}

std::string EntityGuesser::suggestedByLayer(std::string_view name) const {
    const Words words = wordsOfName(name);
    return words.size() == 1 && mentions(words, "npc creature") ? enemyFor(words) : suggestedBy(name);
}

std::string EntityGuesser::suggestedBy(std::string_view name) const {
    const Words words = wordsOfName(name);
    // In "red key door" and "door key", the last of the two says what it is.
    const auto isDoorOrKey = [](const std::string& word) { return mentions({&word, 1}, "door key keycard"); };
    if (const auto word = std::find_if(words.rbegin(), words.rend(), isDoorOrKey); word != words.rend()) {
        return word->starts_with("door") ? "door" : "key";
    }
    // A guard rail does not shoot, nor does a dead guard, nor the path of one.
    const bool isLifeless = mentions(
        words, "path route patrol waypoint node zone area region room arena trigger rail post tower house wall "
               "block blocker barrier gate cage music sound camera sign dead corpse body remains bones statue painting "
               "portrait banner "
               "friendly friend ally spawner generator target loot drop");
    for (const std::string& key : defined_) {
        if (std::count(words.begin(), words.end(), key) > 0) {
            return isLifeless && isEnemy(key) ? "" : key;
        }
    }
    if (mentions(words, creatureWords)) {
        return isLifeless ? "" : enemyFor(words);
    }
    for (const auto& [gift, hints] : pickupRules) {
        if (const auto found = pickups_.find(gift); mentions(words, hints)) {
            return found == pickups_.end() ? "" : found->second;
        }
    }
    for (const auto& [type, hints] : basicRules) {
        if (mentions(words, hints)) {
            return std::string(type);
        }
    }
    return {};
}

} // namespace diorama
