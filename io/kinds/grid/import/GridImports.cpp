#include "io/kinds/grid/import/GridImports.h"

#include "io/formats/image/PngWriter.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureSource.h"
#include "io/import/model/ModelSource.h"
#include "io/import/sprite/BakedSpriteImporter.h"

namespace diorama {
namespace {

/// White where some channel reaches `threshold`.
Image brightMask(Image image, int threshold) {
    for (Colour& pixel : image.pixels) {
        pixel = Colour::rgb(pixel.a >= 128 && std::max({pixel.r, pixel.g, pixel.b}) >= threshold ? 0xFFFFFF : 0);
    }
    return image;
}

Result<> planTexture(const TextureSource& source, ImportPlan& plan, const ImportChoices& choices) {
    std::vector<ImportPlan::Part> parts{
        {{}, ".png", source.png.empty() ? encodeCompactPng(source.image) : std::string(source.png)}};
    const int threshold = choices.options["bright"].integer();
    DIORAMA_TRY(mask, threshold > 0 ? brightMask(source.image, threshold) : loadBrightMask(source.path));
    if (!mask.empty()) {
        parts.push_back({{}, brightMaskEnding, encodeCompactPng(mask)});
    }
    plan.path = plan.addAll("textures/" + choices.name, std::move(parts)) + ".png";
    if (choices.options["dither"].flag()) {
        plan.project.settings.set("dither", true);
    }
    plan.preview = [shown = source.image, assets = plan.assets(), dither = plan.project.settings["dither"].flag()] {
        Shading shading = *assets->shading();
        shading.dither = dither;
        return fittedPreview(shrunkToFit(shown, TextureSource::previewSide), shading);
    };
    return {};
}

/// The recipe names a copy of the model's own file, so it has to set that upright itself.
Result<> planSprite(const ModelSource& source, ImportPlan& plan, const ImportChoices& choices) {
    Properties recipe{{"use", choices.options["use"]}};
    if (choices.options["size"].number() > 0) {
        recipe.set("size", choices.options["size"]);
    }
    if (choices.options["up"] == "z") {
        recipe.set("tilt", -90);
    }
    DIORAMA_TRY(copy, copyOfModel(source.path));
    return planBakedSprite(plan, copy, choices.name, std::move(recipe));
}

} // namespace

KindImports gridImports() {
    return {
        .types = {tiledImport()},
        .textureUses = {{{"png", Message::tr("Grid maps")}, planTexture, true}},
        .modelUses = {{{"enemy", Message::tr("A grid map's enemy")}, planSprite},
                      {{"prop", Message::tr("A grid map's prop or pickup")}, planSprite}},
    };
}

} // namespace diorama
