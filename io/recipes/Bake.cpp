#include "io/recipes/Bake.h"

#include "engine/audio/MusicRecipe.h"
#include "engine/audio/SoundRecipe.h"
#include "engine/core/Text.h"
#include "engine/make/ModelBuilder.h"
#include "engine/make/TextureMaker.h"
#include "io/formats/image/PngWriter.h"
#include "io/formats/mesh/GlbWriter.h"
#include "io/formats/sound/WavWriter.h"
#include "io/kinds/KindAssets.h"

#include <algorithm>

namespace diorama {
namespace {

Result<FileSet> bakeTexture(const Recipe& recipe) {
    DIORAMA_TRY(artwork, makeTexture(recipe.content, recipe.assets.shading()->palette));
    return artworkFiles(recipe.stem, artwork);
}

Result<FileSet> bakeModel(const Recipe& recipe) {
    DIORAMA_TRY(model, buildModel(recipe.content));
    return FileSet{{{recipe.stem + ".glb", encodeGlb(model)}}};
}

template <Result<Sound> (*Render)(const Value&)>
Result<FileSet> bakeWav(const Recipe& recipe) {
    DIORAMA_TRY(sound, Render(recipe.content));
    return FileSet{{{recipe.stem + ".wav", encodeWav(sound)}}};
}

} // namespace

std::vector<RecipeType> recipeTypes() {
    std::vector<RecipeType> types{
        {".texture.json", bakeTexture},
        {".model.json", bakeModel, true},
        {".sound.json", bakeWav<renderSound>, true},
        {".music.json", bakeWav<renderMusic>, true},
    };
    for (const KindAssets& kind : allKindAssets()) {
        types.insert(types.end(), kind.recipes.begin(), kind.recipes.end());
    }
    return types;
}

const RecipeType* recipeTypeOf(std::string_view path, std::span<const RecipeType> types) {
    const auto type = std::ranges::find_if(types, [&](auto& each) { return lowerCase(path).ends_with(each.ending); });
    return type == types.end() ? nullptr : &*type;
}

Result<FileSet> bakeRecipe(Assets& assets, std::string_view path, std::span<const RecipeType> types) {
    const RecipeType* type = recipeTypeOf(path, types);
    if (type == nullptr) {
        std::string endings;
        for (const RecipeType& each : types) {
            endings.append(endings.empty() ? "" : ", ").append(each.ending);
        }
        return fail(Message::tr("the name of a recipe ends in one of %1").arg(endings), std::string(path));
    }
    DIORAMA_TRY(content, assets.data(path));
    return inFile(path, type->bake({assets, std::string(path.substr(0, path.size() - type->ending.size())), *content}));
}

FileSet artworkFiles(const std::string& stem, const Artwork& artwork) {
    return {{{stem + ".png", encodeCompactPng(artwork.image)},
             {stem + brightMaskEnding,
              artwork.bright.empty() ? std::nullopt : std::optional(encodeCompactPng(artwork.bright))}}};
}

} // namespace diorama
