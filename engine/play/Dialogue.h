#pragma once

#include "engine/play/Game.h"

namespace diorama {

/// What a game's rules are saying and asking at one moment, in the player's language.
struct Dialogue {
    /// What was said stays for as long as it takes to read. A question stays until it is answered.
    static Dialogue of(const Game& game, const Message::Translator& translator);

    bool empty() const { return text.empty() && answers.empty(); }

    /// What was said, and then the question, each from a new line.
    std::string text;
    std::vector<std::string> answers;
    /// How far a reader has come through the text, from 0 to 1. A question is read again and again.
    float progress = 0;
};

} // namespace diorama
