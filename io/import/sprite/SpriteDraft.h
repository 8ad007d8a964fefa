#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

namespace diorama {

/// One picture of a sprite.
struct Pose {
    /// As the source calls it, in words joined by "_". Empty if it does not say.
    std::string action;
    /// A column of the sheet, if the source tells directions apart.
    std::optional<int> facing;
    Image picture;
    /// 0 if the source does not say.
    double seconds = 0;
    /// From 0, where the poses of several facings share one. Otherwise poses count in their order.
    std::optional<int> frame = {};
    /// The name of the file that it is all of, which may yet be cut into frames.
    std::string file = {};
};

/// An animation that shows some frames of another.
struct Excerpt {
    std::string name;
    std::string of;
    int first = 0;
    int count = 1;
};

/// A sprite's pictures, before they are laid out.
struct SpriteDraft {
    /// Those of an action and facing come in the order of play.
    std::vector<Pose> poses;
    std::vector<Message> warnings = {};
    /// What it is called, if its file's name does not say.
    std::string name = {};
    /// Where no pose has an action, a guess at them, as in "walk=A-D attack=E-G".
    std::string ranges = {};
    std::vector<Excerpt> excerpts = {};
};

/// A sprite in Diorama's own layout: a row for each frame and a column for each facing.
struct SpriteSheet {
    static constexpr int facingCount = 8;

    Image image;
    /// The keys of its .sprite.json but "image".
    Properties description;
    std::vector<Message> warnings;

    /// Smaller pictures stand in the middle of the frame's bottom edge, and a missing facing is its twin's mirror
    /// image or else its nearest neighbour.
    static Result<SpriteSheet> from(const SpriteDraft& draft);
    /// Refuses poses that would not fit in the largest image allowed, before they are made.
    static Result<> checkSize(std::size_t rows, int width, int height, int facings = 1);
};

} // namespace diorama
