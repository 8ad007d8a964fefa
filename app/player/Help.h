#pragma once

#include "engine/play/PlaySession.h"

namespace diorama {

/// How the session's level is played with the device in the player's hand. Empty for a sandbox, which teaches itself.
std::string helpFor(const PlaySession& session, const Message::Translator& translator);
/// What that help is about, for remembering that it has been seen.
std::string helpTopicOf(const PlaySession& session);

} // namespace diorama
