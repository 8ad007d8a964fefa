#include "app/player/SavedGame.h"

#include "io/level/ReplayFile.h"

namespace diorama {
namespace {

// A browser stores text, so a pixel is two characters of six bits: four each of red, green and blue.
constexpr int firstPictureCharacter = '#';

std::string pictureText(const Image& picture) {
    std::string text;
    for (const Colour pixel : picture.pixels) {
        const int bits = (pixel.r + 8) / 17 << 8 | (pixel.g + 8) / 17 << 4 | (pixel.b + 8) / 17;
        text += static_cast<char>(firstPictureCharacter + bits / 64);
        text += static_cast<char>(firstPictureCharacter + bits % 64);
    }
    return text;
}

std::shared_ptr<const Image> pictureFromText(const std::string& text) {
    auto picture = std::make_shared<Image>(SavedGame::pictureSize.x, SavedGame::pictureSize.y);
    for (std::size_t at = 0; at < std::min(picture->pixels.size(), text.size() / 2); ++at) {
        const auto bits = static_cast<std::uint32_t>((text[2 * at] - firstPictureCharacter) * 64 + text[2 * at + 1] -
                                                     firstPictureCharacter);
        picture->pixels[at] = Colour::rgb(((bits & 0xF00) << 8 | (bits & 0xF0) << 4 | (bits & 0xF)) * 17);
    }
    return picture;
}

} // namespace

SavedGame SavedGame::of(const PlaySession& session) {
    SavedGame game{session.path(), session.start(), {{}, session.checkpoint()}, session.game().ticksPlayed()};
    // A sandbox has a save of its own, which outlasts any one game. A hub that has just been entered again has yet to
    // run its `start` rules, which no state holds.
    const bool hasJustReturned = session.runner().tick() == 0 && session.runner().start().returns;
    if (!session.isSandbox() && !hasJustReturned) {
        game.bookmarks.present = session.isOver() ? session.checkpoint() : session.game().save();
    }
    return game;
}

SavedGame SavedGame::from(const Value& saved) {
    return {saved["level"].text(),    readStart(saved["start"]), {saved["game"], saved["checkpoint"]},
            saved["ticks"].integer(), saved["campaign"],         pictureFromText(saved["picture"].text())};
}

Properties SavedGame::toSave() const {
    Properties saved;
    saved.set("campaign", campaign);
    saved.set("checkpoint", bookmarks.checkpoint);
    saved.set("game", bookmarks.present);
    saved.set("level", level);
    saved.set("picture", picture ? pictureText(*picture) : "");
    saved.set("start", writeStart(start));
    saved.set("ticks", ticks);
    return saved;
}

} // namespace diorama
