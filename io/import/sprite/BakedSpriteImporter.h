#pragma once

#include "io/import/Importer.h"
#include "io/import/sprite/SpriteBake.h"

namespace diorama {

/// Those that depend on the model: its front, the clip behind each animation, and the palette's refit.
std::vector<PropertySpec> bakingOptions();

/// Adds the model, a recipe that begins as `recipe`, and the sprite that it makes.
Result<> planBakedSprite(ImportPlan& plan, const ModelCopy& copy, const ImportChoices& choices, Properties recipe);

/// Bakes it as an enemy, unless the option "use" says otherwise.
Result<std::shared_ptr<Importer>> openModelAsSprite(const Path& source);

} // namespace diorama
