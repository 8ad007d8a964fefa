#pragma once

#include "io/files/Files.h"

/// A game's `id` names the place of its players' saves, so no two games may share one.
namespace diorama {

/// Unlike any other.
std::string newGameId(std::string_view title);
/// Version 0.1.0 gave every copy of the sample game one id. If such a project has another title by now, this gives it
/// its own in game.json, and names the old one as `former_id`, from which the player copies its saves once.
/// Returns whether it did.
Result<bool> leaveSampleId(const Path& projectFolder);

} // namespace diorama
