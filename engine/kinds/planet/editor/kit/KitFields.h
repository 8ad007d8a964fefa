#pragma once

#include "engine/core/Text.h"
#include "engine/edit/Tool.h"
#include "engine/kinds/planet/assembly/Catalogue.h"

// What the forms of terrains and of patterns share.
namespace diorama::planet {

/// Null if the palette's choice is no terrain.
inline const TerrainType* chosenTerrain(const Catalogue& catalogue, const Brush& brush) {
    return brush.layer == terrainLayer ? &catalogue[static_cast<Terrain>(std::min<int>(brush.value, lastTerrain))]
                                       : nullptr;
}

inline PropertySpec choiceOf(const char* key, const Message& label, std::vector<Choice> choices,
                             const std::string& chosen) {
    PropertySpec spec = PropertySpec::choice(key, label, std::move(choices));
    spec.fallback = spec.accepts(chosen) ? Value(chosen) : spec.fallback;
    return spec;
}

inline PropertySpec meshOption(const std::string& piece) {
    return PropertySpec::asset("mesh", Message::tr("Mesh"), "props", {".obj"}, isMeshPath(piece) ? piece : "");
}

/// A form's name in lower case, and with no spaces.
inline Result<std::string> keyOfName(const Properties& values) {
    std::string key = lowerCase(trimmed(values["name"].text()));
    std::ranges::replace(key, ' ', '_');
    if (key.empty()) {
        return fail(Message::tr("It needs a name."));
    }
    return key;
}

} // namespace diorama::planet
