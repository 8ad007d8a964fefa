#include "io/kinds/grid/GridAssets.h"

#include "engine/core/Image.h"

namespace diorama {

KindAssets gridAssets() {
    using Content = AssetType::Content;
    return {{{.content = Content::Picture,
              .ending = ".png",
              .masks = {brightMaskEnding},
              .recipes = {".texture.json", ".bake.json"},
              .usesPalette = true},
             {.content = Content::Sprite,
              .ending = ".sprite.json",
              .parts = {".png"},
              .recipes = {".bake.json"},
              .namesAssets = true},
             {.content = Content::Definition, .folder = "entities/", .ending = ".json", .namesAssets = true}},
            {}};
}

} // namespace diorama
