#pragma once

#include "app/cli/Command.h"
#include "app/cli/HeadlessGl.h"
#include "engine/core/Assets.h"
#include "engine/world/Level.h"

namespace diorama::cli {

/// The options of `render` that choose a camera or a turntable.
std::vector<Option> photoOptions();
bool asksForPhoto(const Call& call);
/// Writes the picture, the GIF or the numbered pictures that those ask for.
Result<> photograph(const Call& call, const Level& level, Assets& assets, glm::ivec2 size, HeadlessGl& context);

} // namespace diorama::cli
