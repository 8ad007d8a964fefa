#pragma once

#include "io/import/Importer.h"
#include "io/import/sprite/SpriteBake.h"

namespace diorama {

/// Adds the model, a recipe that begins as `recipe`, and the sprite that it makes.
Result<> planBakedSprite(ImportPlan& plan, const ModelCopy& copy, const std::string& name, Properties recipe);

/// Bakes it as an enemy.
Result<std::shared_ptr<Importer>> openModelAsSprite(const Path& source);

} // namespace diorama
