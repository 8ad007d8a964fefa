#pragma once

#include "engine/core/Message.h"

namespace diorama {

/// Names the characters of `text` that the game's font lacks; empty if there are none. `key` says which text it is.
/// The font is the pixel font, unless `has` speaks for another.
Message charactersNotInFont(std::string_view key, std::string_view text, const std::function<bool(char32_t)>& has = {});

} // namespace diorama
