#pragma once

#include "io/files/Files.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// Reads the JSON that Aseprite writes beside a sheet, in its array or its hash form. Each tag is an action.
/// `text` is what `document` was parsed from, and `file` where that lies.
Result<std::vector<Pose>> readAsepriteSheet(const Value& document, std::string_view text, const Path& file);

} // namespace diorama
