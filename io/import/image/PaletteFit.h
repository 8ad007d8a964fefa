#pragma once

#include "engine/core/Image.h"
#include "io/import/Importer.h"

namespace diorama {

/// The option "build_palette".
PropertySpec refitOption();

/// For pictures that games show in the colours of their palette. Gives the game a new palette if `choices` ask for it,
/// and otherwise warns if its own cannot show them, and offers that. Returns the shading that will be in force.
Shading fitPalette(ImportPlan& plan, const ImportChoices& choices, std::span<const Image> pictures);

} // namespace diorama
