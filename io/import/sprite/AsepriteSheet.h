#pragma once

#include "io/files/Files.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// Reads the JSON that Aseprite writes beside a sheet: in its array or its hash form, trimmed or not, with or without
/// its empty frames, and split by layers or by tags. `text` is what `document` was parsed from, and `file` where that
/// lies.
Result<SpriteDraft> readAsepriteSheet(const Value& document, std::string_view text, const Path& file);

} // namespace diorama
