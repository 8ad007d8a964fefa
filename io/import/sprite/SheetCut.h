#pragma once

#include "engine/world/Schema.h"
#include "io/import/sprite/SpriteDraft.h"

namespace diorama {

/// "frame_width", "frame_height", "margin", "spacing" and "layout".
std::vector<PropertySpec> sheetOptions();

/// Cuts the poses that are whole files into frames, as `options` say or else as their names and their gaps suggest.
/// Returns those options that apply, with what was used as their defaults.
Result<std::vector<PropertySpec>> cutSheets(SpriteDraft& draft, const Properties& options);

} // namespace diorama
