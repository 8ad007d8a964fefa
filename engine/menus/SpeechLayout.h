#pragma once

#include "engine/menus/MenuLayout.h"

namespace diorama {

/// Where a text and the answers to it lie over a game, in dots, for both drawing and pointing. The panel stands above
/// the bottom fifth of the frame and grows upward, clear of the status bars along both edges.
struct SpeechLayout {
    struct Answer {
        MenuLayout::Box box;
        std::vector<std::string> lines;
    };
    /// From the panel's edge to its text, and from there to an answer's, past its number.
    static constexpr float margin = 7;
    static constexpr float indent = 12;

    /// A text that is too long for the frame has pages, and `progress`, from 0 to 1, says which shows.
    SpeechLayout(std::string_view text, const std::vector<std::string>& answerTexts, float progress,
                 glm::ivec2 frameSize);

    MenuLayout::Box panel;
    std::vector<std::string> lines;
    glm::vec2 textAt{};
    std::vector<Answer> answers;
};

} // namespace diorama
