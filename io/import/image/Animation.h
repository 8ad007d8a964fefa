#pragma once

#include "engine/core/Image.h"
#include "engine/core/Message.h"
#include "engine/core/Result.h"

namespace diorama {

/// The frames of a picture file, which has only one unless its format can animate.
struct Animation {
    struct Frame {
        Image picture;
        /// 0 if the file does not say.
        double seconds = 0;
    };

    /// A named run of frames, with both ends inside it.
    struct Tag {
        std::string name;
        int first = 0;
        int last = 0;
        bool reverses = false;
        /// It goes back again once it has reached the end.
        bool bounces = false;

        /// In the order of play.
        std::vector<int> frames() const;
    };

    static constexpr std::size_t mostFrames = 4096;
    /// For all frames together.
    static constexpr std::size_t mostPixels = std::size_t{1} << 28;

    std::vector<Frame> frames;
    std::vector<Tag> tags = {};
    /// About what the file has, and the frames do not show.
    std::vector<Message> warnings = {};
};

/// What to say when only its first frame is used.
std::vector<Message> warningsAsStill(const Animation& animation);

/// Refuses an animation past the limits, before it is made.
Result<> checkAnimationSize(std::size_t frames, int width, int height);

} // namespace diorama
