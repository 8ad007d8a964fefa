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
/// Adds textures/NAME.tex, a material that shows it, and mesh/NAME.mdl if there is a `mesh`. They get one name, since
/// that is what pairs them in the editor. Returns the path of the mesh, or else of the texture.
std::string addMaterial(ImportPlan& plan, const std::string& name, const Image& texture, std::string mesh = {});

/// Adds a sheet, its mask and its description to sprites/, under one name with `parts`. Returns the description's path.
std::string addSprite(ImportPlan& plan, const std::string& name, const Artwork& sheet, Properties description,
                      std::vector<ImportPlan::Part> parts = {});

} // namespace diorama
