#include "io/export/Photographer.h"

#include "engine/render/Texture.h"
#include "io/formats/image/GifWriter.h"

#include <fmt/format.h>

namespace diorama {

Photographer::Photographer(Level level, Assets& assets)
    : level_(std::move(level)), view_(editorOf(level_).views().front().create(assets)), first_(view_->viewpoint()) {}

Image Photographer::take(const Shot& shot) {
    Overlay overlay;
    overlay.shown = withDefaults(editorOf(level_).overlays());
    overlay.clearBackground = shot.clearBackground;
    overlay.hasMarks = shot.hasMarks;
    view_->moveTo(level_, shot.viewpoint);
    RenderTarget target;
    Frame frame = target.frame(shot.size);
    // So that stars and names keep their share of a large picture.
    frame.scale = std::max(1.0F, static_cast<float>(std::min(shot.size.x, shot.size.y)) / 1024);
    view_->draw(level_, overlay, frame);
    return frame.read(shot.clearBackground);
}

Image Photographer::takeOfTurntable(Shot shot, int index, int count) {
    shot.viewpoint.yaw -= 360 * static_cast<float>(index) / static_cast<float>(count);
    return take(shot);
}

Result<std::string> Photographer::turntableGif(const Shot& shot, int count, const std::function<bool(int)>& goesOn) {
    constexpr int sides = 3;
    constexpr int secondsToTurn = 8;
    if (std::max(shot.size.x, shot.size.y) > longestGifSide) {
        return fail(Message::tr("a GIF may be at most %1 pixels a side").arg(longestGifSide));
    }
    // One palette serves all sides, so that nothing flickers.
    std::vector<Colour> colours;
    for (int side = 0; side < sides; ++side) {
        const Image picture = takeOfTurntable(shot, side, sides);
        colours.insert(colours.end(), picture.pixels.begin(), picture.pixels.end());
    }
    GifWriter gif(shot.size.x, shot.size.y, colours);
    for (int index = 0; index < count; ++index) {
        if (!goesOn(index)) {
            return fail(Error());
        }
        gif.add(takeOfTurntable(shot, index, count), std::clamp(100 * secondsToTurn / count, 2, 25));
    }
    return gif.finish();
}

std::string Photographer::numbered(const std::string& path, int index) {
    const std::size_t dot = std::min(path.rfind('.'), path.size());
    return fmt::format("{}-{:03}{}", path.substr(0, dot), index + 1, path.substr(dot));
}

} // namespace diorama
