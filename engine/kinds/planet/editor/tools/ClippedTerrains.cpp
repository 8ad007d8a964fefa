#include "engine/kinds/planet/editor/tools/ClippedTerrains.h"

#include "engine/kinds/planet/editor/kit/OwnKit.h"

namespace diorama::planet {

void packTerrains(Clipping& clipping, const Level& from, Assets& assets) {
    std::set<int> left = clipping.terrains();
    for (const Value& record : recordsOf(from, assets, "terrains")) {
        if (left.erase(record["number"].integer(-1)) > 0) {
            clipping.definitions.push_back(record);
        }
    }
}

Result<FileCommand::Changes> addLackingTerrains(const Clipping& clipping, Level& to, Assets& assets) {
    const Catalogue known(assets, to);
    Value::List lacking = clipping.definitions;
    std::erase_if(lacking, [&](const Value& record) {
        return record["key"].text().empty() || known.traitsOf(record["key"]) != 0;
    });
    if (lacking.empty()) {
        return FileCommand::Changes();
    }
    DIORAMA_TRY(kit, OwnKit::open(to, assets));
    for (const Value& record : lacking) {
        // Another planet may have put it in the kit that this one is about to share.
        if (kit.catalogue().traitsOf(record["key"]) == 0) {
            DIORAMA_CHECK(kit.addTerrain(record.object()));
        }
    }
    return kit.save(to, lacking.front()["name"].textOr(lacking.front()["key"].text()));
}

void matchTerrains(Clipping& clipping, const Level& to, Assets& assets) {
    const Catalogue known(assets, to);
    std::map<int, int> numbers;
    for (const Value& record : clipping.definitions) {
        if (const TerrainType* type = known.find(record["key"].text())) {
            numbers[record["number"].integer(-1)] = static_cast<int>(type->number);
        }
    }
    clipping.renumberTerrains(numbers);
}

} // namespace diorama::planet
