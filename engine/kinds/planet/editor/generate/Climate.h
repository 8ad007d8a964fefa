#pragma once

#include "engine/kinds/planet/assembly/Catalogue.h"

namespace diorama::planet {

struct Climate {
    std::uint32_t seed = 1;
    /// The sine of the latitude where land turns to ice.
    float iceLine = 0.93F;
    /// From -1, which is all marsh and forest, to 1, which is all desert.
    float dryness = 0;
    /// These three are 1 for the usual number, and 0 for none.
    float volcanoes = 1;
    float rivers = 1;
    float towns = 1;
    /// Only its terrains are used. Without one there are just the first four, and no rivers or roads.
    const Catalogue* catalogue = nullptr;

    /// `fallback` if there is no such terrain.
    Terrain terrain(std::string_view key, Terrain fallback) const {
        const TerrainType* type = catalogue != nullptr ? catalogue->find(key) : nullptr;
        return type != nullptr ? type->number : fallback;
    }
};

} // namespace diorama::planet
