#include "engine/kinds/grid/view/TextureSource.h"

#include "engine/core/Json.h"

#include <algorithm>

namespace diorama::grid {

std::vector<PropertySpec> TextureMotion::specs() {
    PropertySpec frames = PropertySpec::integer("frames", Message::tr("Frames"), 1, 1, 64);
    frames.hint = Message::tr("The picture is so many frames, one under another.");
    return {frames, PropertySpec::real("fps", Message::tr("Frames a second"), 8, 0.1, 60),
            PropertySpec::real("scroll_x", Message::tr("Pixels a second to the right"), 0, -640, 640),
            PropertySpec::real("scroll_y", Message::tr("Pixels a second down"), 0, -640, 640),
            PropertySpec::integer("ripple", Message::tr("Ripple"), 0, 0, 8)};
}

std::string TextureMotion::pathFor(std::string_view texture) {
    return std::string(texture.substr(0, texture.rfind('.'))).append(motionEnding);
}

Result<TextureSource> TextureSource::load(Assets& assets, std::string_view path) {
    DIORAMA_TRY(picture, MaskedImage::load(assets, path));
    const std::string motionPath = TextureMotion::pathFor(path);
    if (!assets.exists(motionPath)) {
        return TextureSource{picture};
    }
    DIORAMA_TRY(file, assets.data(motionPath));
    DIORAMA_CHECK(inFile(motionPath, checkFormatVersion((*file)["version"], TextureMotion::formatVersion)));
    const std::vector<PropertySpec> specs = TextureMotion::specs();
    for (const PropertySpec& spec : specs) {
        if (const Value& given = (*file)[spec.key]; !given.isNull() && !spec.accepts(given)) {
            return fail(Message::tr("“%1” cannot be %2").arg(spec.key).arg(toJson(given)), motionPath);
        }
    }
    const Properties values = withDefaults(specs, file->object());
    return TextureSource{picture,
                         {std::min(values["frames"].integer(), picture.image->height),
                          values["fps"].number(),
                          {values["scroll_x"].number(), values["scroll_y"].number()},
                          values["ripple"].integer()}};
}

bool TextureSource::hasGaps() const {
    const std::vector<Colour>& pixels = picture.image->pixels;
    return std::count_if(pixels.begin(), pixels.end(), [](Colour pixel) { return pixel.a < 128; }) * 20 >
           std::ssize(pixels);
}

} // namespace diorama::grid
