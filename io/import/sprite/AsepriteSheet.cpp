#include "io/import/sprite/AsepriteSheet.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "io/import/SourceFile.h"
#include "io/import/image/QtImages.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace diorama {
namespace {

/// In the hash form, frames are an object's members, whose order a JSON tool may have changed. So names that differ
/// only in their numbers go by those, and others by their place in the text.
std::vector<const Value*> framesInOrder(const Value& frames, std::string_view text) {
    std::vector<const Value*> ordered;
    for (const Value& frame : frames.list()) {
        ordered.push_back(&frame);
    }
    std::set<std::string> stems;
    for (auto [name, frame] : frames.object()) {
        std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; });
        stems.insert(name);
    }
    std::multimap<std::size_t, const Value*> ranked;
    for (const auto& [name, frame] : frames.object()) {
        ranked.emplace(stems.size() == 1 ? name.size() : text.find(toJson(name)), &frame);
    }
    for (const auto& [rank, frame] : ranked) {
        ordered.push_back(frame);
    }
    return ordered;
}

Result<Image> pictureOf(const Value& frame, const Image& sheet, std::size_t rows) {
    const auto number = [&](std::string_view box, std::string_view key, int fallback = 0) {
        return std::clamp(frame[box][key].integer(fallback), -limits::imageSide, 2 * limits::imageSide);
    };
    const int width = number("frame", "w");
    const int height = number("frame", "h");
    const bool turned = frame["rotated"].flag();
    const int left = number("frame", "x");
    const int top = number("frame", "y");
    if (width < 1 || height < 1 || !sheet.contains(left, top) ||
        !sheet.contains(left + (turned ? height : width) - 1, top + (turned ? width : height) - 1)) {
        return fail(Message::tr("a frame lies outside the sheet, which is %1×%2").arg(sheet.width).arg(sheet.height));
    }
    // A trimmed frame goes back to its place on the canvas.
    const int fullWidth = std::max(width, number("sourceSize", "w"));
    const int fullHeight = std::max(height, number("sourceSize", "h"));
    DIORAMA_CHECK(SpriteSheet::checkSize(rows, fullWidth, fullHeight));
    const Image part =
        turned ? rotated(sheet.cropped(left, top, height, width), -90) : sheet.cropped(left, top, width, height);
    return part.cropped(-number("spriteSourceSize", "x"), -number("spriteSourceSize", "y"), fullWidth, fullHeight,
                        Colour{0, 0, 0, 0});
}

std::vector<int> framesOfTag(const Value& tag, int count) {
    const int first = std::clamp(tag["from"].integer(), 0, count - 1);
    std::vector<int> frames(std::clamp(tag["to"].integer(), first, count - 1) - first + 1);
    std::iota(frames.begin(), frames.end(), first);
    const std::string& direction = tag["direction"].text();
    if (direction.ends_with("reverse")) {
        std::reverse(frames.begin(), frames.end());
    }
    for (int back = static_cast<int>(frames.size()) - 2; direction.starts_with("pingpong") && back > 0; --back) {
        frames.push_back(frames[back]);
    }
    return frames;
}

/// Without its picture.
Pose poseOfTag(const Value& tag) {
    Words words = wordsOfName(tag["name"].text());
    const std::optional<int> facing = takeFacing(words);
    const std::string own = words.empty() ? "idle" : fmt::format("{}", fmt::join(words, "_"));
    const std::string known = knownAction(own);
    return {known.empty() ? own : known, facing};
}

} // namespace

Result<std::vector<Pose>> readAsepriteSheet(const Value& document, std::string_view text, const Path& file) {
    DIORAMA_CHECK(SpriteSheet::checkSize(document["frames"].object().size(), 1, 1));
    const std::vector<const Value*> frames = framesInOrder(document["frames"], text);
    if (frames.empty()) {
        return fail(Message::tr("it has no frames"));
    }
    const std::string image = document["meta"]["image"].textOr(toUtf8(file.stem()) + ".png");
    DIORAMA_TRY(sheet, loadSourceImage(referredFile(file, image)));

    std::vector<Pose> poses;
    std::vector<bool> tagged(frames.size());
    std::map<std::pair<std::string, std::optional<int>>, int> uses;
    std::map<std::optional<int>, std::size_t> rows;
    const auto add = [&](Pose pose, int frame) -> Result<> {
        DIORAMA_TRY(picture, pictureOf(*frames[frame], sheet, ++rows[pose.facing]));
        pose.picture = std::move(picture);
        pose.seconds = std::clamp((*frames[frame])["duration"].number(), 0.0, 60'000.0) / 1000;
        poses.push_back(std::move(pose));
        tagged[frame] = true;
        return {};
    };
    for (const Value& tag : document["meta"]["frameTags"].list()) {
        Pose pose = poseOfTag(tag);
        // "walk" and "run" are both the game's walk, and only the first can be.
        const int use = ++uses[{pose.action, pose.facing}];
        pose.action += use > 1 ? "_" + std::to_string(use) : "";
        for (const int frame : framesOfTag(tag, static_cast<int>(frames.size()))) {
            DIORAMA_CHECK(add(pose, frame));
        }
    }
    const bool hasIdle =
        std::any_of(poses.begin(), poses.end(), [](const Pose& pose) { return pose.action == "idle"; });
    for (std::size_t frame = 0; frame < frames.size(); ++frame) {
        if (!tagged[frame]) {
            DIORAMA_CHECK(add({hasIdle ? "untagged" : "idle"}, static_cast<int>(frame)));
        }
    }
    return poses;
}

} // namespace diorama
