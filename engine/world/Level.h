#pragma once

#include "engine/world/Entity.h"
#include "engine/world/Layer.h"
#include "engine/world/Surface.h"

#include <map>

namespace diorama {

/// A raw line of a level that is text. A line that holds an entity has that entity's id.
struct TextLine {
    EntityId id = noEntity;
    std::string bytes; ///< With its line end, if it has one.

    bool operator==(const TextLine&) const = default;
};

/// A level of any kind, as one value. Copies share what they have in common, and any thread may hold one.
struct Level {
    std::string kind;
    std::shared_ptr<const Surface> surface;
    Properties settings;
    std::map<std::string, Layer, std::less<>> layers;
    Entities entities;
    /// Only where the kind's format is text. There the lines are the truth, and all else is derived from them.
    ChunkedList<TextLine> lines;
    /// Keys of the file that this version does not know, kept for saving.
    Properties unknown;
    /// The ids that the file spells as names, such as "gate1", kept for saving. Null if there are none.
    std::shared_ptr<const std::map<EntityId, std::string>> idNames = {};

    /// A level has every layer of its kind's schema. Any other reads as 0 in each cell, and is made when asked for
    /// in a level that can change.
    const Layer& layer(std::string_view name) const;
    Layer& layer(std::string_view name);

    bool hasSurfaceOf(const Level& other) const;
    /// The order of a layer's names does not count, as a file does not keep it.
    bool operator==(const Level& other) const;
};

} // namespace diorama
