#pragma once

#include "engine/core/Message.h"

namespace diorama {

/// What palettes and forms call an asset: a stock one's name in the editor's language, or else its file's name.
Message assetLabel(std::string_view path);

} // namespace diorama
