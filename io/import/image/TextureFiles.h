#pragma once

#include "engine/make/Artwork.h"
#include "engine/world/Schema.h"
#include "io/import/ImportPlan.h"

/// What the importers of textures, sprites and models share.
namespace diorama {

/// The option "transparent": a colour that stands for see-through.
PropertySpec transparencyOption();
void applyTransparency(Image& image, const Properties& options);

/// With at most `count` colours of its own. Transparency is kept.
Image withFewColours(Image image, std::size_t count, bool dither);

/// Adds a sheet, its mask and its description to sprites/, under one name with `parts`. Returns the description's path.
std::string addSprite(ImportPlan& plan, const std::string& name, const Artwork& sheet, Properties description,
                      std::vector<ImportPlan::Part> parts = {});

} // namespace diorama
