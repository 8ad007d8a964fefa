#include "io/import/sprite/AsepriteSheet.h"

#include "engine/core/Json.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/import/SourceFile.h"
#include "io/import/image/Blending.h"
#include "io/import/image/QtImages.h"
#include "io/import/sprite/SpriteActions.h"

#include <QRegularExpression>

#include <numeric>

namespace diorama {
namespace {

/// One rectangle of the sheet. Its name is like "imp (Body) #walk 3.aseprite", or however the artist chose.
struct Entry {
    const Value* fields = nullptr;
    /// The name without its layer, its number and its ending.
    std::string stem;
    std::string layer;
    std::optional<int> number;
};

Entry entryNamed(const std::string& name, const Value& fields) {
    static const QRegularExpression ending(R"(\.[A-Za-z]{3,8}$)");
    static const QRegularExpression layer(R"( ?\((.*)\))");
    static const QRegularExpression number(R"([ _-]?(\d{1,6})$)");
    QString stem = QString::fromStdString(name).remove(ending);
    Entry entry{&fields};
    entry.layer = layer.match(stem).captured(1).toStdString();
    stem.remove(layer);
    if (const QRegularExpressionMatch match = number.match(stem); match.hasMatch()) {
        entry.number = match.captured(1).toInt();
    }
    entry.stem = stem.remove(number).toStdString();
    return entry;
}

/// In the hash form, frames are an object's members, whose order a JSON tool may have changed. So each run of frames
/// goes by its numbers, and the runs by their place in the text.
std::vector<Entry> entriesOf(const Value& frames, std::string_view text) {
    std::vector<Entry> entries;
    for (const Value& frame : frames.list()) {
        entries.push_back(entryNamed(frame["filename"].text(), frame));
    }
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    for (const auto& [name, frame] : frames.object()) {
        const Entry& entry = entries.emplace_back(entryNamed(name, frame));
        if (!places.contains({entry.stem, entry.layer})) {
            places[{entry.stem, entry.layer}] = text.find(toJson(name));
        }
    }
    if (frames.isObject()) {
        std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
            return std::pair(places.at({entry.stem, entry.layer}), entry.number);
        });
    }
    return entries;
}

Result<Image> pictureOf(const Value& frame, const Image& sheet, std::size_t count) {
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
    DIORAMA_CHECK(checkAnimationSize(count, fullWidth, fullHeight));
    const Image part =
        turned ? rotated(sheet.cropped(left, top, height, width), -90) : sheet.cropped(left, top, width, height);
    return part.cropped(-number("spriteSourceSize", "x"), -number("spriteSourceSize", "y"), fullWidth, fullHeight,
                        Colour{0, 0, 0, 0});
}

/// The frames that share a name, with their layers put together again.
struct Run {
    std::string stem;
    Animation animation;
    std::vector<std::optional<int>> numbers;
};

Result<std::vector<Run>> runsOf(const std::vector<Entry>& entries, const Image& sheet) {
    const bool hasLayers =
        std::ranges::any_of(entries, [&](const Entry& entry) { return entry.layer != entries.front().layer; });
    std::vector<Run> runs;
    for (const Entry& entry : entries) {
        DIORAMA_TRY(picture, pictureOf(*entry.fields, sheet, entries.size()));
        const auto known = std::ranges::find(runs, entry.stem, &Run::stem);
        Run& run = known != runs.end() ? *known : runs.emplace_back(Run{entry.stem});
        const auto place = hasLayers ? std::ranges::lower_bound(run.numbers, entry.number) : run.numbers.end();
        const auto frame = run.animation.frames.begin() + (place - run.numbers.begin());
        if (place != run.numbers.end() && *place == entry.number) {
            blendOnto(frame->picture, picture);
        } else {
            run.animation.frames.insert(
                frame, {std::move(picture), std::clamp((*entry.fields)["duration"].number(), 0.0, 60'000.0) / 1000});
            run.numbers.insert(place, entry.number);
        }
    }
    return runs;
}

Animation::Tag tagOf(const Value& fields) {
    const std::string& direction = fields["direction"].text();
    return {fields["name"].text(), fields["from"].integer(), fields["to"].integer(), direction.ends_with("reverse"),
            direction.starts_with("pingpong")};
}

/// Tags count the frames of the drawing, and a sheet may lack the empty ones. Then only the names tell which is which.
void placeTags(Run& run, const Value::List& tags, std::vector<Message>& warnings) {
    const int count = static_cast<int>(run.numbers.size());
    int lastTagged = 0;
    for (const Value& tag : tags) {
        lastTagged = std::max(lastTagged, tag["to"].integer());
    }
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    const bool isNumbered =
        run.numbers.front() && std::ranges::adjacent_find(run.numbers, std::greater_equal()) == run.numbers.end();
    if (isNumbered && (lastTagged >= count || *run.numbers.back() - *run.numbers.front() >= count)) {
        const int base = *run.numbers.back() > lastTagged ? std::min(*run.numbers.front(), 1) : 0;
        std::ranges::transform(run.numbers, places.begin(), [&](std::optional<int> number) { return *number - base; });
    } else if (lastTagged >= count) {
        warnings.push_back(Message::tr("Its tags count more frames than the sheet has, so they may be out of step; "
                                       "export it with its empty frames"));
    }
    Words empty;
    for (const Value& fields : tags) {
        Animation::Tag tag = tagOf(fields);
        tag.first = static_cast<int>(std::ranges::lower_bound(places, tag.first) - places.begin());
        tag.last = static_cast<int>(std::ranges::upper_bound(places, tag.last) - places.begin()) - 1;
        if (tag.last < tag.first) {
            empty.push_back(tag.name);
        } else {
            run.animation.tags.push_back(std::move(tag));
        }
    }
    warnOf(warnings, Message::tr("The sheet has no frames for these tags: %1"), empty);
}

/// What tells a run from the others: its tag, or else the end of its name.
std::string labelOf(const Run& run, std::span<const Run> runs) {
    if (const std::size_t mark = run.stem.find('#'); mark != std::string::npos) {
        return run.stem.substr(mark + 1);
    }
    const Words words = wordsOfName(run.stem);
    auto own = words.end();
    for (const Run& other : runs) {
        own = std::min(own, std::ranges::mismatch(words, wordsOfName(other.stem)).in1);
    }
    // In "walk_left" and "walk_right", the action is common to all.
    own -= own != words.begin() && runs.size() > 1 && isActionWord(own[-1]) ? 1 : 0;
    return joinedWords({own, words.end()});
}

} // namespace

Result<SpriteDraft> readAsepriteSheet(const Value& document, std::string_view text, const Path& file) {
    const Value& meta = document["meta"];
    DIORAMA_CHECK(checkAnimationSize(document["frames"].object().size() + document["frames"].list().size(), 1, 1));
    const std::vector<Entry> entries = entriesOf(document["frames"], text);
    if (entries.empty()) {
        return fail(Message::tr("it has no frames"));
    }
    DIORAMA_TRY(sheet, loadSourceImage(referredFile(file, meta["image"].textOr(toUtf8(file.stem()) + ".png"))));
    DIORAMA_TRY(runs, runsOf(entries, sheet));

    SpriteDraft draft;
    const Value::List& tags = meta["frameTags"].list();
    for (Run& run : runs) {
        const std::string label = labelOf(run, runs);
        const auto isItsTag = [&](const Value& tag) { return wordsOfName(tag["name"].text()) == wordsOfName(label); };
        if (const auto own = std::ranges::find_if(tags, isItsTag); own != tags.end()) {
            Animation::Tag& tag = run.animation.tags.emplace_back(tagOf(*own));
            tag.first = 0;
            tag.last = static_cast<int>(run.numbers.size()) - 1;
        } else if (runs.size() == 1) {
            placeTags(run, tags, draft.warnings);
        }
        DIORAMA_CHECK(addAnimation(draft, run.animation, poseNamed(label)));
    }

    Words lost;
    for (const Value& tag : runs.size() > 1 ? tags : Value::List()) {
        const std::string action = poseNamed(tag["name"].text()).action;
        if (std::ranges::count(draft.poses, action, &Pose::action) == 0) {
            lost.push_back(tag["name"].text());
        }
    }
    warnOf(draft.warnings, Message::tr("The sheet has no frames for these tags: %1"), lost);
    for (const Value& layer : meta["layers"].list()) {
        if (layer["blendMode"].textOr("normal") != "normal" &&
            std::ranges::count(entries, layer["name"].text(), &Entry::layer) > 0) {
            draft.warnings.push_back(Message::tr("The blend mode of “%1” is not read").arg(layer["name"].text()));
        }
    }
    Words slices;
    std::ranges::transform(meta["slices"].list(), std::back_inserter(slices),
                           [](const Value& slice) { return slice["name"].text(); });
    warnOf(draft.warnings, Message::tr("Slices are not read: %1"), slices);
    return draft;
}

} // namespace diorama
