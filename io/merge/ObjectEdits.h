#pragma once

#include "engine/core/Message.h"
#include "engine/world/Level.h"

namespace diorama {

struct EditedLevel {
    Level level;
    /// A warning for each edit of the level's own that had to give way.
    std::vector<Message> overruled = {};
};

/// `level`, with the edits that another program has made to its objects between `before` and `after`. The three have
/// their ids in common. Where both have changed the same thing, the other program wins.
EditedLevel withObjectEdits(Level level, const Level& before, const Level& after);

} // namespace diorama
