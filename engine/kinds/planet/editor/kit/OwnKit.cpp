#include "engine/kinds/planet/editor/kit/OwnKit.h"

#include "engine/core/Json.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Kit.h"

namespace diorama::planet {
namespace {

constexpr const char* retiredKey = "retired_terrains";

Value::List recordsIn(std::span<const std::string> manifests, Assets& assets, const char* list) {
    Value::List records;
    for (const std::string& path : manifests) {
        if (const Asset<Value> manifest = assets.data(path)) {
            std::ranges::copy((**manifest)[list].list(), std::back_inserter(records));
        }
    }
    return records;
}

const std::string& keyOf(const Value& record) {
    return record["key"].text();
}

} // namespace

Value::List recordsOf(const Level& level, Assets& assets, const char* list) {
    return recordsIn(kitsOf(level), assets, list);
}

Result<OwnKit> OwnKit::open(const Level& level, Assets& assets) {
    OwnKit kit(assets, kitOf(level) == stockKit ? "kits/own/own.kit.json" : kitOf(level));
    kit.others_ = kitsOf(level);
    std::erase(kit.others_, kit.path_);
    kit.manifest_ = {{"version", Kit::formatVersion}};
    if (assets.exists(kit.path_)) {
        DIORAMA_TRY(present, assets.data(kit.path_));
        DIORAMA_CHECK(inFile(kit.path_, checkFormatVersion((*present)["version"], Kit::formatVersion)));
        kit.manifest_ = present->object();
    }
    return kit;
}

Catalogue OwnKit::catalogue() const {
    return {*assets_, others_, manifest_};
}

Value OwnKit::find(const char* list, const std::string& key) const {
    const Value::List& records = manifest_[list].list();
    const auto found = std::ranges::find(records, key, keyOf);
    return found != records.end() ? *found : Value();
}

bool OwnKit::isInherited(const char* list, const std::string& key) const {
    return std::ranges::count(recordsIn(others_, *assets_, list), key, keyOf) > 0;
}

void OwnKit::put(const char* list, const Properties& record) {
    Value::List records = manifest_[list].list();
    const auto same = std::ranges::find(records, record["key"].text(), keyOf);
    (same != records.end() ? *same : records.emplace_back()) = record;
    manifest_.set(list, std::move(records));
}

void OwnKit::erase(const char* list, const std::string& key) {
    Value::List records = manifest_[list].list();
    std::erase_if(records, [&](const Value& record) { return keyOf(record) == key; });
    manifest_.set(list, std::move(records));
}

void OwnKit::removeTerrain(const std::string& key) {
    Value::List retired = manifest_[retiredKey].list();
    retired.push_back(find("terrains", key)["number"]);
    manifest_.set(retiredKey, std::move(retired));
    erase("terrains", key);
}

Result<> OwnKit::addTerrain(Properties record) {
    // Lower numbers are left for the stock kit to grow into.
    constexpr int firstOwn = 20;
    const Catalogue known = catalogue();
    if (known.traitsOf(record["key"]) != 0) {
        return fail(Message::tr("“%1” exists already").arg(record["name"].text()));
    }
    const auto isRetired = [&](int number) { return std::ranges::count(manifest_[retiredKey].list(), number) > 0; };
    for (const bool reuses : {false, true}) {
        for (int number = firstOwn; number <= lastTerrain; ++number) {
            if (known[static_cast<Terrain>(number)].number == Terrain::Grass && (reuses || !isRetired(number))) {
                record.set("number", number);
                put("terrains", record);
                return {};
            }
        }
    }
    return fail(Message::tr("The kit has no room for another terrain."));
}

FileCommand::Changes OwnKit::save(Level& level, std::string swatch) const {
    level.settings.set("kit", path_);
    return {{{path_, toIndentedJson(manifest_)}}, {}, std::move(swatch)};
}

} // namespace diorama::planet
