#pragma once

#include "engine/world/Layer.h"
#include "io/import/maps/Tileset.h"

namespace diorama {

struct TileLayer {
    struct Use {
        TileRef tile;
        std::size_t count = 0;
    };

    std::string name;
    /// The name, with a number after it if an earlier layer has it too.
    std::string key;
    /// Its class and the names of the groups around it.
    std::string context;
    /// A cell's value less 1 is its place here; 0 is an empty cell.
    std::vector<Use> uses;
    Layer cells;
    /// As a mapping spells it, where the source's format says what it is for.
    std::string role = {};

    std::size_t filled() const;
    /// Moves its tiles on a map of this width, and returns whether all of them stay on it.
    bool shift(glm::ivec2 by, int width);
};

} // namespace diorama
