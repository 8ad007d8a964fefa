#include "engine/kinds/planet/assembly/Catalogue.h"

#include "engine/kinds/planet/PlanetSchema.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Kits of the first release define no terrains.
TerrainType builtInTerrain(Terrain terrain) {
    switch (terrain) {
    case Terrain::Forest:
        return {terrain, "forest", "Forest", "trees", "forest"};
    case Terrain::City:
        return {terrain, "city", "City", "buildings", "city", true};
    case Terrain::Glacier:
        return {terrain, "glacier", "Glacier"};
    default:
        return {terrain, "grass", "Grass"};
    }
}

std::vector<Value> manifestsAt(Assets& assets, std::span<const std::string> paths, const Value& draft) {
    std::vector<Value> manifests{draft};
    for (const std::string& path : paths) {
        if (const Asset<Value> file = assets.data(path)) {
            manifests.push_back(**file);
        }
    }
    return manifests;
}

} // namespace

Catalogue::Catalogue(Assets& assets, const Level& level) : Catalogue(assets, kitsOf(level)) {}

Catalogue::Catalogue(Assets& assets, std::span<const std::string> paths, const Value& draft)
    : Catalogue(manifestsAt(assets, paths, draft)) {}

Catalogue::Catalogue(std::span<const Value> manifests) {
    for (int number = 0; number <= lastTerrain; ++number) {
        const std::size_t before = terrains_.size();
        for (const Value& file : manifests) {
            for (const Value& given : file["terrains"].list()) {
                if (terrains_.size() == before && given["number"] == number && !given["key"].text().empty()) {
                    addTerrain(given);
                }
            }
        }
        if (terrains_.size() == before && number <= static_cast<int>(Terrain::Glacier)) {
            terrains_.push_back(builtInTerrain(static_cast<Terrain>(number)));
        }
        places_[number] = static_cast<std::uint8_t>(terrains_.size() > before ? before : 0);
    }
    for (const Value& file : manifests) {
        for (const Value& given : file["patterns"].list()) {
            addPattern(given);
        }
    }
    addPattern(
        Properties{{"key", "bridge"}, {"name", "Bridge"}, {"piece", "bridge"}, {"on", "city"}, {"across", "city"}});
    // With these, a kit takes away a pattern of a later one.
    std::erase_if(patterns_, [](const Pattern& pattern) { return pattern.on == 0; });
}

void Catalogue::addTerrain(const Value& given) {
    const std::string& follows = given["follows"].text();
    const auto* grain = std::find(grainNames.begin(), grainNames.end(), given["grain"].text());
    const bool canFollow = follows == "grass" || follows == "sand" || follows == "leaf" || follows == "rock";
    terrains_.push_back({static_cast<Terrain>(given["number"].integer()), given["key"].text(),
                         given["name"].textOr(given["key"].text()), given["stands"].text(), given["joins"].text(),
                         given["town"].flag(), given["water"].flag(), std::clamp(given["count"].integer(1), 1, 7),
                         std::clamp(given["size"].real(0.4F), 0.1F, 1.5F), Colour::parse(given["ground"].text()),
                         Colour::parse(given["cliffs"].text()), canFollow ? follows + "_colour" : "",
                         static_cast<Grain>(grain == grainNames.end() ? 0 : grain - grainNames.begin())});
}

void Catalogue::addPattern(const Value& given) {
    const std::string& key = given["key"].text();
    if (key.empty() || patterns_.size() == mostPatterns ||
        std::any_of(patterns_.begin(), patterns_.end(), [&](const Pattern& known) { return known.key == key; })) {
        return;
    }
    Pattern pattern{key,
                    given["name"].textOr(key),
                    given["piece"].text(),
                    traitsOf(given["on"]),
                    traitsOf(given["across"]),
                    traitsOf(given["faces"])};
    for (const auto& need : given["beside"].object()) {
        pattern.beside.push_back({traitsOf(need.first), need.second.at(0).integer(1), need.second.at(1).integer(6)});
    }
    pattern.lowest = given["lowest"].integer(0);
    pattern.highest = given["highest"].integer(highest);
    pattern.chance = given["chance"].integer(100);
    pattern.size = std::clamp(given["size"].real(1), 0.1F, 1.5F);
    pattern.joins = given["joins"].text();
    pattern.turning = given["turning"].text();
    pattern.isAlone = given["alone"].flag();
    pattern.isPort = given["port"].flag();
    pattern.hasBirds = given["birds"].flag();
    patterns_.push_back(std::move(pattern));
}

const TerrainType* Catalogue::find(std::string_view key) const {
    const auto found =
        std::find_if(terrains_.begin(), terrains_.end(), [&](const TerrainType& type) { return type.key == key; });
    return found == terrains_.end() ? nullptr : &*found;
}

Traits Catalogue::traitsOf(const Value& words) const {
    constexpr std::array<std::string_view, 6> others{"sea", "land", "river", "road", "lower", "higher"};
    Traits traits = 0;
    for (const Value& word : words.isList() ? words.list() : Value::List{words}) {
        if (const auto* other = std::find(others.begin(), others.end(), word.text()); other != others.end()) {
            traits |= trait::sea << (other - others.begin());
        } else if (const TerrainType* type = find(word.text())) {
            traits |= Traits{1} << static_cast<int>(type->number);
        }
    }
    return traits;
}

} // namespace diorama::planet
