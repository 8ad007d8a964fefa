#include "engine/kinds/grid/view/SpriteSheet.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/Area.h"

#include <algorithm>

namespace diorama::grid {
namespace {

constexpr int formatVersion = 1;
constexpr int largestFrame = 1024;

Result<SpriteSheet> readSheet(Assets& assets, std::string_view path) {
    SpriteSheet sheet;
    if (!lowerCase(path).ends_with(".json")) {
        DIORAMA_TRY(plain, MaskedImage::load(assets, path));
        return SpriteSheet{plain, {plain.image->width, plain.image->height}};
    }
    DIORAMA_TRY(file, assets.data(path));
    const Value& fields = *file;
    DIORAMA_CHECK(checkFormatVersion(fields["version"], formatVersion));
    const std::string folder = folderOf(path);
    DIORAMA_TRY(source,
                MaskedImage::load(assets, folder + fields["image"].textOr(std::string(baseName(path)) + ".png")));
    const Image& image = *source.image;
    sheet.source = source;
    sheet.frameSize = {fields["frame"].at(0).integer(image.width), fields["frame"].at(1).integer(image.height)};
    if (sheet.frameSize.x < 1 || sheet.frameSize.y < 1 || sheet.frameSize.x > image.width ||
        sheet.frameSize.y > image.height) {
        return fail(Message::tr("“frame” must be a width and a height that fit in the image"));
    }
    sheet.facings = std::clamp(fields["facings"].integer(1), 1, image.width / sheet.frameSize.x);
    const int frames = image.height / sheet.frameSize.y;
    for (const auto& [name, given] : fields["animations"].object()) {
        SpriteSheet::Animation& animation = sheet.animations[name];
        animation.first = std::clamp(given["first"].integer(), 0, frames - 1);
        animation.count = std::clamp(given["count"].integer(1), 1, frames - animation.first);
        animation.fps = std::clamp(given["fps"].number(animation.fps), 0.0, 60.0);
    }
    return sheet;
}

} // namespace

Result<MaskedImage> MaskedImage::load(Assets& assets, std::string_view path) {
    DIORAMA_TRY(image, assets.image(path));
    const std::string maskPath = std::string(path.substr(0, path.rfind('.'))).append(brightMaskEnding);
    if (!assets.exists(maskPath)) {
        return MaskedImage{image, nullptr};
    }
    DIORAMA_TRY(mask, assets.image(maskPath));
    return MaskedImage{image, mask};
}

bool MaskedImage::isMask(std::string_view path) {
    return lowerCase(path).ends_with(brightMaskEnding);
}

bool MaskedImage::isBrightAt(int x, int y) const {
    if (!bright) {
        return false;
    }
    const Colour mark = bright->at(x * bright->width / image->width, y * bright->height / image->height);
    return mark.a > 0 && (mark.r | mark.g | mark.b) != 0;
}

Result<SpriteSheet> SpriteSheet::load(Assets& assets, std::string_view path) {
    DIORAMA_TRY(sheet, inFile(path, readSheet(assets, path)));
    if (std::max(sheet.frameSize.x, sheet.frameSize.y) > largestFrame) {
        return fail(Message::tr("a sprite's frame can be at most %1 pixels a side").arg(largestFrame),
                    std::string(path));
    }
    return sheet;
}

SpriteSheet::Animation SpriteSheet::animation(std::string_view name) const {
    auto found = animations.find(name);
    if (found == animations.end()) {
        found = animations.find("idle");
    }
    return found != animations.end() ? found->second : Animation();
}

Image SpriteSheet::portrait() const {
    const int top = animation("idle").first * frameSize.y;
    Area ink;
    for (int y = top; y < top + frameSize.y; ++y) {
        for (int x = 0; x < frameSize.x; ++x) {
            if (source.image->at(x, y).a >= 128) {
                ink.include({x, y});
            }
        }
    }
    return source.image->cropped(ink.low.x, ink.low.y, std::max(1, ink.size().x), std::max(1, ink.size().y));
}

} // namespace diorama::grid
