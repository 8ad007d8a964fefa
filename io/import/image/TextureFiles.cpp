#include "io/import/image/TextureFiles.h"

#include "engine/core/Json.h"
#include "io/formats/image/PngWriter.h"
#include "io/import/image/ColourReduction.h"
#include "io/import/image/QtImages.h"

namespace diorama {

PropertySpec transparencyOption() {
    return PropertySpec::choice("transparent", Message::tr("See-through colour"),
                                {{"none", Message::tr("None")},
                                 {"corner", Message::tr("That of the top left corner")},
                                 {"magenta", Message::tr("Magenta"), Colour::rgb(0xFF00FF)},
                                 {"cyan", Message::tr("Cyan"), Colour::rgb(0x00FFFF)},
                                 {"black", Message::tr("Black")}});
}

void applyTransparency(Image& image, const Properties& options) {
    for (const Choice& choice : transparencyOption().choices) {
        if (options["transparent"] == choice.key && choice.key != "none") {
            clearColour(image, choice.key == "corner" ? image.at(0, 0) : choice.colour);
        }
    }
}

Image withFewColours(Image image, std::size_t count, bool dither) {
    ColourReduction reduction;
    reduction.add(image);
    const std::vector<Colour> colours = reduction.reducedTo(count);
    if (colours.empty()) {
        return image;
    }
    const IndexedImage indexed = indexedWith(image, colours, dither);
    for (std::size_t at = 0; at < image.pixels.size(); ++at) {
        const Colour nearest = colours[indexed.pixels[at]];
        image.pixels[at] = {nearest.r, nearest.g, nearest.b, image.pixels[at].a};
    }
    return image;
}

std::string addSprite(ImportPlan& plan, const std::string& name, const Artwork& sheet, Properties description,
                      std::vector<ImportPlan::Part> parts) {
    parts.push_back({{}, ".png", encodeCompactPng(sheet.image)});
    if (!sheet.bright.empty()) {
        parts.push_back({{}, brightMaskEnding, encodeCompactPng(sheet.bright)});
    }
    const std::string stem = plan.addAll("sprites/" + name, std::move(parts));
    description.set("image", toUtf8(toPath(stem).filename()) + ".png");
    return plan.add(stem, ".sprite.json", toIndentedJson(description));
}

} // namespace diorama
