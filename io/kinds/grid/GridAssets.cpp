#include "io/kinds/grid/GridAssets.h"

#include "engine/core/Image.h"
#include "engine/kinds/grid/view/TextureSource.h"
#include "io/kinds/grid/OversizedTextures.h"

namespace diorama {

KindAssets gridAssets() {
    using Content = AssetType::Content;
    return {{{.content = Content::Picture,
              .ending = ".png",
              .masks = {brightMaskEnding, grid::motionEnding},
              .recipes = {".texture.json", ".bake.json"},
              .usesPalette = true,
              .settings = {{grid::motionEnding, grid::TextureMotion::formatVersion, Message::tr("Texture motion"),
                            Message::tr("Texture"), "textures", grid::TextureMotion::specs()}}},
             {.content = Content::Sprite,
              .ending = ".sprite.json",
              .parts = {".png"},
              .recipes = {".bake.json"},
              .namesAssets = true},
             {.content = Content::Definition, .folder = "entities/", .ending = ".json", .namesAssets = true}},
            {},
            grid::oversizedTextures};
}

} // namespace diorama
