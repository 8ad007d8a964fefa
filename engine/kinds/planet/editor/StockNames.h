#pragma once

#include "engine/core/Message.h"

namespace diorama::planet {

/// What a terrain, a pattern or a landmark is called: a stock one's name in the editor's language, or else as written.
Message labelOfName(const std::string& name);

} // namespace diorama::planet
