#pragma once

#include "io/recipes/Recipe.h"

namespace diorama {

/// NAME.mdl from NAME.mdl.json, which is a model's recipe. The format has no colours, so each face points at its own in
/// the colour cube, unless "textured" lays a texture over each side of a block. Faces that look down are left out,
/// unless "underside" keeps them.
Result<FileSet> bakeMdl(const Recipe& recipe);
/// NAME.tex from NAME.tex.json, which is a texture's recipe, or says "colour_cube".
Result<FileSet> bakeTex(const Recipe& recipe);

} // namespace diorama
