#pragma once

#include "engine/play/Platform.h"
#include "engine/play/PlaySession.h"

namespace diorama {

// The files that a player takes out of a game. `levelName` is the session's level's, and names the file.
// Each returns what to tell the player.

Result<Message> exportPicture(Platform& platform, PlaySession& session, const std::string& levelName);
Result<Message> exportReplay(Platform& platform, const PlaySession& session, const std::string& levelName);

} // namespace diorama
