#pragma once

#include "engine/kinds/KindEditor.h"

namespace diorama {

/// Takes pictures of a level from its main view. One GL context is current for all of its life.
class Photographer {
public:
    static constexpr int longestSide = 8192;
    static constexpr int longestGifSide = 1024;
    static constexpr int mostFrames = 360;

    struct Shot {
        Viewpoint viewpoint;
        glm::ivec2 size{};
        /// Pins and their names.
        bool hasMarks = false;
        bool clearBackground = false;
    };

    /// `assets` outlives it.
    Photographer(Level level, Assets& assets);

    /// Where the view begins; nothing if its camera does not go around the level.
    std::optional<Viewpoint> firstViewpoint() const { return first_; }
    Image take(const Shot& shot);
    /// One of `count` pictures that go once around the level, from the shot's own.
    Image takeOfTurntable(Shot shot, int index, int count);
    /// A looping GIF of those. It stops, and fails with no cause, once `goesOn` returns false for a picture's number.
    Result<std::string> turntableGif(const Shot& shot, int count, const std::function<bool(int)>& goesOn);
    /// "planet.png" and 6 give "planet-007.png".
    static std::string numbered(const std::string& path, int index);

private:
    Level level_;
    std::unique_ptr<LevelView> view_;
    std::optional<Viewpoint> first_;
};

} // namespace diorama
