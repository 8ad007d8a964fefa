#include "io/import/sprite/DoomFrames.h"

#include "engine/core/Text.h"
#include "io/formats/BigEndian.h"
#include "io/import/NameWords.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"

#include <QRegularExpression>

#include <set>

namespace diorama {
namespace {

constexpr std::size_t thingLength = 4;

std::string stemOf(const Path& file) {
    return lowerCase(toUtf8(file.stem()));
}

/// Doom's pictures differ in size, and a PNG's "grAb" chunk says which point of one stands on the floor.
Image standing(const Image& picture, std::string_view png) {
    const std::size_t chunk = png.substr(0, png.find("IDAT")).find("grAb");
    if (chunk == std::string_view::npos) {
        return picture;
    }
    BigEndianReader offsets(png.substr(chunk + 4));
    const auto x = static_cast<std::int32_t>(offsets.number(4));
    const auto y = static_cast<std::int32_t>(offsets.number(4));
    constexpr int screenWidth = 320;
    if (x < -screenWidth || x > screenWidth || y > screenWidth) {
        return picture;
    }
    // A weapon's offsets are from the corner of the screen.
    const int middle = y < 0 ? x + screenWidth / 2 : x;
    const int reach = std::max(middle, picture.width - middle);
    return picture.cropped(middle - reach, 0, 2 * reach, std::max(y, picture.height), Colour{0, 0, 0, 0});
}

std::string rangeOf(std::string_view action, std::span<const int> frames) {
    return frames.empty()       ? ""
           : frames.size() == 1 ? fmt::format("{}={:c} ", action, 'A' + frames.front())
                                : fmt::format("{}={:c}-{:c} ", action, 'A' + frames.front(), 'A' + frames.back());
}

/// The names do not say what a frame is for. But a monster's come as four of walking, those of attack and one of pain,
/// from all sides, and then those of its deaths from one.
std::string guessRanges(const std::string& thing, std::span<const int> turning, std::span<const int> all) {
    if (mentions(Words{thing}, "pung sawg pisg shtg sht2 chgg misg plsg bfgg")) {
        return rangeOf("idle", all.first(1)) + rangeOf("fire", all.subspan(1));
    }
    const bool endsFlat = !turning.empty() && turning.size() < all.size() && all[turning.size()] > turning.back();
    if (turning.size() < 6 && (!endsFlat || turning.size() < 3)) {
        return rangeOf("idle", all);
    }
    const std::span<const int> walk = turning.first(turning.size() >= 6 ? 4 : turning.size() - 2);
    const std::span<const int> deaths = all.subspan(turning.size());
    const std::size_t plainDeath = deaths.size() > 10 ? 5 : deaths.size();
    return rangeOf("walk", walk) + rangeOf("idle", walk.first(std::min<std::size_t>(2, walk.size()))) +
           rangeOf("attack", turning.subspan(walk.size(), turning.size() - walk.size() - 1)) +
           rangeOf("pain", turning.last(1)) + rangeOf("die", deaths.first(plainDeath)) +
           rangeOf("gib", deaths.subspan(plainDeath));
}

} // namespace

std::vector<Path> doomFilesAmong(std::span<const Path> files, const Path& member) {
    static const QRegularExpression form("^[a-z0-9]{4}([a-z][0-8]){1,2}$");
    std::map<std::string, std::vector<Path>> things;
    for (const Path& file : files) {
        if (const std::string stem = stemOf(file); form.match(QString::fromStdString(stem)).hasMatch()) {
            things[stem.substr(0, thingLength)].push_back(file);
        }
    }
    std::vector<Path> most;
    for (const auto& [thing, own] : things) {
        std::set<char> letters;
        std::ranges::transform(own, std::inserter(letters, letters.end()),
                               [](const Path& file) { return stemOf(file)[thingLength]; });
        // "guard1" and "ninja2" have the form too, but never another letter before the digit.
        const bool isSure = (letters.size() > 1 && letters.contains('a')) ||
                            std::ranges::any_of(own, [](const Path& file) { return stemOf(file).size() > 6; });
        if (isSure && own.size() > most.size() && (member.empty() || stemOf(member).starts_with(thing))) {
            most = own;
        }
    }
    return most;
}

Result<SpriteDraft> readDoomFrames(std::span<const Path> files) {
    // By frame and by Doom's number of the side, where 0 serves for all.
    std::map<int, std::map<int, Image>> frames;
    for (const Path& file : files) {
        DIORAMA_TRY(bytes, readFile(file));
        DIORAMA_TRY(decoded, inFile(toUtf8(file), decodeSourceImage(bytes)));
        const Image picture = standing(decoded, bytes);
        const std::string stem = stemOf(file);
        for (std::size_t at = thingLength; at < stem.size(); at += 2) {
            frames[stem[at] - 'a'][stem[at + 1] - '0'] = at == thingLength ? picture : mirrored(picture, true);
        }
    }
    std::vector<int> all;
    std::vector<int> turning;
    for (const auto& [frame, sides] : frames) {
        all.push_back(frame);
        if (sides.rbegin()->first > 0) {
            turning.push_back(frame);
        }
    }
    SpriteDraft draft{.name = stemOf(files.front()).substr(0, thingLength)};
    draft.ranges = trimmed(guessRanges(draft.name, turning, all));
    constexpr int count = SpriteSheet::facingCount;
    for (const auto& [frame, sides] : frames) {
        for (int side = 1; side <= (turning.empty() ? 1 : count); ++side) {
            // Doom's sides go round the other way. One that is missing takes the last before it.
            const auto after = sides.upper_bound(side);
            const auto shown = sides.contains(side) || !sides.contains(0)
                                   ? (after == sides.begin() ? after : std::prev(after))
                                   : sides.begin();
            draft.poses.push_back({{}, (count + 1 - side) % count, shown->second, 0, frame});
        }
    }
    return draft;
}

} // namespace diorama
