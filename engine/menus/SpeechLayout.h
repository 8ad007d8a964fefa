#pragma once

#include "engine/menus/MenuLayout.h"

namespace diorama {

/// What is being said and asked at one moment, in the player's language.
struct Speaking {
    bool empty() const { return text.empty() && answers.empty(); }

    /// What was said, and then the question, each from a new line.
    std::string text;
    std::vector<std::string> answers = {};
    /// How far a reader has come through the text, from 0 to 1. A text that is too long for the frame has pages.
    float progress = 0;
    /// Each may be empty.
    std::string speaker = {};
    std::shared_ptr<const Image> portrait = {};
};

/// Where speech lies over a game, in the menus' dots, for both drawing and pointing. The panel stands above the bottom
/// fifth of the frame and grows upward, clear of the status bars along both edges.
struct SpeechLayout {
    struct Answer {
        ScreenBox box;
        std::vector<std::string> lines;
    };

    /// From the panel's edge to its text, and from there to an answer's, past its number.
    static constexpr float margin = 7;
    static constexpr float indent = 12;

    /// `taken` is the pixels at either side, and along the frame's bottom, that it must stay clear of.
    SpeechLayout(const Speaking& speech, const Frame& frame, const Typeface& typeface, glm::vec2 taken = {});

    ScreenMetrics screen;
    ScreenBox panel;
    ScreenBox portrait;
    /// The speaker's name, if there is one, stands on the line above.
    std::vector<std::string> lines;
    ScreenBox text;
    std::vector<Answer> answers;
};

} // namespace diorama
