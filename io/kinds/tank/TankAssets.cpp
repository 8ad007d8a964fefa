#include "io/kinds/tank/TankAssets.h"

#include "io/kinds/tank/TankBake.h"

namespace diorama {

KindAssets tankAssets() {
    using Content = AssetType::Content;
    constexpr std::string_view texRecipe = ".tex.json";
    constexpr std::string_view mdlRecipe = ".mdl.json";
    return {{{.content = Content::Picture, .ending = ".tex", .recipes = {texRecipe}},
             {.content = Content::Picture, .folder = "textures/tank/", .ending = ".png", .recipes = {".texture.json"}},
             {.content = Content::Mesh, .ending = ".mdl", .recipes = {mdlRecipe}},
             {.content = Content::Material, .ending = ".mtl", .namesAssets = true},
             {.content = Content::Definition, .folder = "tanks/", .ending = ".json", .namesAssets = true}},
            {{texRecipe, bakeTex}, {mdlRecipe, bakeMdl}}};
}

} // namespace diorama
