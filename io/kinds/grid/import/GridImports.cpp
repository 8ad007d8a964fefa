#include "io/kinds/grid/import/GridImports.h"

#include "engine/core/Json.h"
#include "io/formats/image/ImageSize.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"
#include "io/import/image/PaletteFit.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureSource.h"
#include "io/import/model/ModelSource.h"
#include "io/import/sprite/BakedSpriteImporter.h"

namespace diorama {
namespace {

constexpr int mostFrames = 64;

/// White where some channel reaches `threshold`.
Image brightMask(Image image, int threshold) {
    for (Colour& pixel : image.pixels) {
        pixel = Colour::rgb(pixel.a >= 128 && std::max({pixel.r, pixel.g, pixel.b}) >= threshold ? 0xFFFFFF : 0);
    }
    return image;
}

Result<> planTexture(const TextureSource& source, ImportPlan& plan, const ImportChoices& choices) {
    // The frames of a texture that moves lie below each other.
    const int frames = static_cast<int>(source.laterFrames.size()) + 1;
    const bool moves = frames > 1 && frames <= mostFrames && choices.options["format"] != "sky" &&
                       checkImageSize(1, frames * source.image.height);
    Image strip = source.image.cropped(0, 0, source.image.width, (moves ? frames : 1) * source.image.height);
    for (int frame = 1; moves && frame < frames; ++frame) {
        paste(strip, resized(source.laterFrames[frame - 1], source.image.width, source.image.height), 0,
              frame * source.image.height);
    }
    std::vector<ImportPlan::Part> parts{
        {{}, ".png", source.png.empty() ? encodeCompactPng(strip) : std::string(source.png)}};
    if (moves) {
        parts.push_back(
            {{},
             ".motion.json",
             toIndentedJson(Properties{
                 {"fps", std::clamp(source.framesASecond, 0.1, 60.0)}, {"frames", frames}, {"version", 1}})});
        plan.facts.set("frames", frames);
    }
    const int threshold = choices.options["bright"].integer();
    DIORAMA_TRY(mask, threshold > 0 ? brightMask(strip, threshold) : loadBrightMask(source.path));
    if (!mask.empty()) {
        parts.push_back({{}, brightMaskEnding, encodeCompactPng(mask)});
    }
    const std::string folder = choices.options["format"] == "sky" ? "textures/sky/" : "textures/";
    plan.path = plan.addAll(folder + choices.name, std::move(parts)) + ".png";
    if (choices.options["dither"].flag()) {
        plan.project.settings.set("dither", true);
    }
    plan.preview = [shown = strip, shading = fitPalette(plan, choices, {&strip, 1})] {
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
    return planBakedSprite(plan, copy, choices, std::move(recipe));
}

} // namespace

KindImports gridImports() {
    return {
        .types = {gridMapImport()},
        .textureUses = {{{"png", Message::tr("Grid maps")}, planTexture, true},
                        {{"sky", Message::tr("A grid map's sky")}, planTexture, false, skyWords}},
        .modelUses = {{{"enemy", Message::tr("A grid map's enemy")}, planSprite},
                      {{"prop", Message::tr("A grid map's prop or pickup")},
                       planSprite,
                       false,
                       "prop pickup barrel crate box chest table chair tree lamp coin key potion"}},
        .showsSprites = true,
    };
}

} // namespace diorama
