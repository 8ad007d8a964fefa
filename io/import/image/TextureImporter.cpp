#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/editor/generate/HeightMap.h"
#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"
#include "io/formats/image/PaletteFile.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/Importer.h"
#include "io/import/Previews.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"
#include "io/import/image/TextureFiles.h"

#include <algorithm>

namespace diorama {
namespace {

constexpr int previewSide = 512;

/// White where some channel reaches `threshold`.
Image brightMask(Image image, int threshold) {
    for (Colour& pixel : image.pixels) {
        pixel = Colour::rgb(pixel.a >= 128 && std::max({pixel.r, pixel.g, pixel.b}) >= threshold ? 0xFFFFFF : 0);
    }
    return image;
}

class ImageImporter : public Importer {
public:
    ImageImporter(Path source, std::string bytes, Image image)
        : source(std::move(source)), bytes(std::move(bytes)), image(std::move(image)) {}

    Properties facts() const override {
        Properties facts{{"height", image.height}, {"width", image.width}};
        // A PNG can be a palette too, and nothing in it says whether it is meant as one.
        if (const auto colours = isPng() ? decodePalette(bytes) : std::vector<Colour>(); colours && !colours->empty()) {
            facts.set("colours", hexCodes(*colours));
        }
        return facts;
    }

protected:
    bool isPng() const { return bytes.starts_with("\x89PNG"); }

    Path source;
    std::string bytes;
    Image image;
};

class TextureImporter final : public ImageImporter {
public:
    using ImageImporter::ImageImporter;

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        Image texture = image;
        applyTransparency(texture, choices.options);
        DIORAMA_CHECK(progress.reach(0.3));
        const std::string& format = choices.options["format"].text();
        if (format != "png") {
            texture =
                withFewColours(std::move(texture), format == "tex16" ? 16 : 256, choices.options["dither"].flag());
            plan.path = addMaterial(plan, choices.name, texture);
            plan.preview = [shown = std::move(texture)] { return shrunkToFit(shown, previewSide); };
            return {};
        }
        std::vector<ImportPlan::Part> parts{
            {{}, ".png", isPng() && texture == image ? bytes : encodeCompactPng(texture)}};
        const int threshold = choices.options["bright"].integer();
        DIORAMA_TRY(mask, threshold > 0 ? brightMask(texture, threshold) : loadBrightMask(source));
        if (!mask.empty()) {
            parts.push_back({{}, brightMaskEnding, encodeCompactPng(mask)});
        }
        plan.path = plan.addAll("textures/" + choices.name, std::move(parts)) + ".png";
        if (choices.options["dither"].flag()) {
            plan.project.settings.set("dither", true);
        }
        plan.preview = [shown = std::move(texture), assets = plan.assets(),
                        dither = plan.project.settings["dither"].flag()] {
            Shading shading = *assets->shading();
            shading.dither = dither;
            return fittedPreview(shrunkToFit(shown, previewSide), shading);
        };
        return {};
    }
};

class HeightMapImporter final : public ImageImporter {
public:
    using ImageImporter::ImageImporter;

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        DIORAMA_CHECK(progress.reach(0.3));
        const double sea = choices.options["sea_level"].number();
        Level level = planet::fromHeightMap(image, choices.options["frequency"].integer(),
                                            sea > 0 ? std::optional(sea) : std::nullopt);
        plan.addLevel(choices.name, level);
        plan.preview = [made = std::move(level)] { return planetPreview(made); };
        return {};
    }
};

template <class Made>
Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(bytes, readFile(source));
    DIORAMA_TRY(image, decodeSourceImage(bytes));
    return std::make_shared<Made>(source, std::move(bytes), std::move(image));
}

} // namespace

ImportSort textureImport() {
    PropertySpec dither = PropertySpec::flag("dither", Message::tr("Dither"));
    dither.hint = Message::tr("For grid maps, this holds for every picture of the game.");
    PropertySpec bright = PropertySpec::integer("bright", Message::tr("Glows from brightness"), 0, 0, 255);
    bright.hint = Message::tr("Pixels this bright are never shaded. With 0, none glows.");
    return {"texture",
            Message::tr("Texture"),
            imageEndings(),
            {PropertySpec::choice("format", Message::tr("For"),
                                  {{"png", Message::tr("Grid maps")},
                                   {"tex256", Message::tr("Meshes, in 256 colours")},
                                   {"tex16", Message::tr("Meshes, in 16 colours")}}),
             transparencyOption(), dither, bright},
            open<TextureImporter>};
}

ImportSort heightMapImport() {
    PropertySpec sea = PropertySpec::real("sea_level", Message::tr("Sea level"), 0, 0, 1);
    sea.hint = Message::tr("What is darker than this is sea. With 0, it is estimated.");
    return {"planet",
            Message::tr("Planet"),
            imageEndings(),
            {planet::frequencyOption(planet::defaultFrequency), sea},
            open<HeightMapImporter>};
}

} // namespace diorama
