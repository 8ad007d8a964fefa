#include "io/import/image/PaletteFit.h"

#include "io/import/Previews.h"
#include "io/import/image/PaletteBuilder.h"

namespace diorama {
namespace {

/// A muted colour lies near its grey, and yet a lake that turns grey is seen at once. Both are in Oklab.
bool losesHue(glm::vec3 wanted, glm::vec3 shown) {
    const glm::vec2 hue(wanted.y, wanted.z);
    return glm::length(hue) > 0.04F && glm::dot(hue, glm::vec2(shown.y, shown.z)) < 0.4F * glm::dot(hue, hue);
}

/// The colour that the palette shows worst, if enough of a picture is shown badly to be noticed.
std::optional<Colour> worstShown(const Image& picture, const Palette& palette) {
    constexpr std::size_t mostSamples = 1024;
    constexpr float noticed = 0.065F;
    const std::size_t step = (picture.pixels.size() / mostSamples) | 1;
    int visible = 0;
    int poor = 0;
    std::pair<float, Colour> worst;
    for (std::size_t at = 0; at < picture.pixels.size(); at += step) {
        if (const Colour pixel = picture.pixels[at]; pixel.a >= 128) {
            const glm::vec3 wanted = toOklab(pixel);
            const glm::vec3 shown = toOklab(palette[palette.nearest(pixel)]);
            // A wrong hue is noticed sooner than a wrong brightness.
            const float error = glm::length((wanted - shown) * glm::vec3(0.5F, 1, 1));
            ++visible;
            if (error > noticed || losesHue(wanted, shown)) {
                ++poor;
                worst = error > worst.first ? std::pair(error, pixel) : worst;
            }
        }
    }
    return poor * 10 > visible ? std::optional(worst.second) : std::nullopt;
}

} // namespace

PropertySpec refitOption() {
    PropertySpec option = PropertySpec::flag("build_palette", Message::tr("Refit the game's palette"));
    option.hint = Message::tr("Builds a new palette from these pictures and the project's. All grid maps follow it.");
    return option;
}

Shading fitPalette(ImportPlan& plan, const ImportChoices& choices, std::span<const Image> pictures) {
    Shading shading = *plan.assets()->shading();
    shading.dither = plan.project.settings["dither"].flag();
    if (choices.options["build_palette"].flag()) {
        PaletteBuilder builder;
        builder.addProject(*plan.assets());
        // The status bar and whatever comes from the stock library later have their colours only here.
        builder.add(swatchesPreview(shading.palette.colours()), 0.2F);
        const float share = std::min(2.0F, 0.15F * static_cast<float>(pictures.size()));
        for (const Image& picture : pictures) {
            builder.add(picture, share / static_cast<float>(pictures.size()));
        }
        const std::vector<Colour> colours = builder.build();
        plan.project.settings.set(
            "palette", plan.add("palettes/" + choices.name, ".gpl", encodeGimpPalette(choices.name, colours)));
        shading.palette = Palette(colours);
        plan.fields.push_back(refitOption());
        return shading;
    }
    constexpr std::size_t mostPictures = 256;
    for (const Image& picture : pictures.first(std::min(pictures.size(), mostPictures))) {
        if (const std::optional<Colour> colour = worstShown(picture, shading.palette)) {
            plan.warnings.push_back(Message::tr("The game's palette cannot show all of its colours: #%1 comes out as "
                                                "#%2. Refit the palette to mend that (--build-palette)")
                                        .arg(colour->hex())
                                        .arg(shading.palette[shading.palette.nearest(*colour)].hex()));
            plan.fields.push_back(refitOption());
            break;
        }
    }
    return shading;
}

} // namespace diorama
