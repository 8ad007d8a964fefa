#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"
#include "io/import/NameWords.h"

#include <optional>

namespace diorama {

/// One picture of a sprite.
struct Pose {
    std::string action;
    /// A column of the sheet, if the source tells directions apart.
    std::optional<int> facing;
    Image picture;
    /// 0 if the source does not say.
    double seconds = 0;
};

/// A sprite in Diorama's own layout: a row for each frame and a column for each facing.
struct SpriteSheet {
    static constexpr int facingCount = 8;

    Image image;
    /// The keys of its .sprite.json but "image".
    Properties description;
    std::vector<Message> warnings;

    /// The poses of an action and facing come in the order of play. Smaller pictures stand in the middle of the
    /// frame's bottom edge, and a missing facing is its twin's mirror image or else its nearest neighbour.
    static Result<SpriteSheet> from(const std::vector<Pose>& poses);
    /// Refuses poses that would not fit in the largest image allowed, before they are made.
    static Result<> checkSize(std::size_t rows, int width, int height, int facings = 1);
};

/// The game's name for an action that has one, such as "walk" for "run"; otherwise empty.
std::string knownAction(std::string_view word);
/// Removes a direction such as "ne" or "front left" from the end of `words`, and returns its column.
std::optional<int> takeFacing(Words& words);

} // namespace diorama
