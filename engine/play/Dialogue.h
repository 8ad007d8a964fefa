#pragma once

#include "engine/core/Assets.h"
#include "engine/menus/SpeechLayout.h"
#include "engine/play/Game.h"

namespace diorama {

/// In game.json: by a speaker's name, the path of a picture.
constexpr std::string_view portraitsKey = "portraits";

/// What a game's rules are saying and asking. What was said stays for as long as it takes to read, and a question
/// stays, to be read again and again, until it is answered.
Speaking dialogueOf(const Game& game, const Message::Translator& translator, Assets& assets);

} // namespace diorama
