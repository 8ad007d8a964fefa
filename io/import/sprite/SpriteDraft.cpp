#include "io/import/sprite/SpriteDraft.h"

#include "engine/core/Limits.h"
#include "io/import/image/QtImages.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace diorama {
namespace {

using Facings = std::array<std::vector<const Pose*>, SpriteSheet::facingCount>;

Image pictureFor(const Facings& facings, int facing, std::size_t frame) {
    constexpr int count = SpriteSheet::facingCount;
    // Of two neighbours, the side view says more than the front or the back.
    const int toSide = facing % 4 < 2 ? 1 : -1;
    for (int step = 0;; ++step) {
        const int nearby = (facing + count + (step % 2 == 1 ? toSide : -toSide) * ((step + 1) / 2)) % count;
        for (const int source : {nearby, (count - nearby) % count}) {
            if (const auto& poses = facings[source]; !poses.empty()) {
                const Image& picture = poses[std::min(frame, poses.size() - 1)]->picture;
                return source == nearby ? picture : mirrored(picture, true);
            }
        }
    }
}

const std::vector<const Pose*>& longestOf(const Facings& facings) {
    return *std::max_element(facings.begin(), facings.end(), [](auto& a, auto& b) { return a.size() < b.size(); });
}

} // namespace

Result<> SpriteSheet::checkSize(std::size_t rows, int width, int height, int facings) {
    if (width < 1 || height < 1 || width > limits::imageSide / facings ||
        rows > std::size_t{limits::imageSide} / height) {
        return fail(Message::tr("%1 frames of %2×%3 do not fit in a sheet; the limit is %4 pixels a side")
                        .arg(rows)
                        .arg(width)
                        .arg(height)
                        .arg(limits::imageSide));
    }
    return {};
}

Result<SpriteSheet> SpriteSheet::from(const SpriteDraft& draft) {
    const std::vector<Pose>& poses = draft.poses;
    if (poses.empty()) {
        return fail(Message::tr("it has no frames"));
    }
    std::vector<std::string> order;
    std::map<std::string, Facings> actions;
    int width = 0;
    int height = 0;
    int columns = 1;
    for (const Pose& pose : poses) {
        if (!actions.contains(pose.action)) {
            order.push_back(pose.action);
        }
        actions[pose.action][pose.facing.value_or(0)].push_back(&pose);
        width = std::max(width, pose.picture.width);
        height = std::max(height, pose.picture.height);
        columns = pose.facing.value_or(0) == 0 ? columns : facingCount;
    }
    std::size_t rows = 0;
    for (const auto& [action, facings] : actions) {
        rows += longestOf(facings).size();
    }
    DIORAMA_CHECK(checkSize(rows, width, height, columns));

    SpriteSheet sheet{Image(columns * width, static_cast<int>(rows) * height, Colour{0, 0, 0, 0})};
    sheet.warnings = draft.warnings;
    Properties animations;
    int row = 0;
    for (const std::string& action : order) {
        const auto& frames = longestOf(actions[action]);
        double seconds = 0;
        for (const Pose* pose : frames) {
            seconds += pose->seconds;
        }
        const double fps = seconds > 0 ? static_cast<double>(frames.size()) / seconds : 8;
        animations.set(action,
                       Properties{{"count", frames.size()}, {"first", row}, {"fps", std::round(fps * 100) / 100}});
        if (std::any_of(frames.begin(), frames.end(),
                        [&](const Pose* pose) { return pose->seconds != frames[0]->seconds; })) {
            sheet.warnings.push_back(
                Message::tr("The frames of “%1” differ in length, and play at their mean speed").arg(action));
        }
        for (std::size_t frame = 0; frame < frames.size(); ++frame, ++row) {
            for (int column = 0; column < columns; ++column) {
                const Image picture = pictureFor(actions[action], column, frame);
                paste(sheet.image, picture, column * width + (width - picture.width) / 2,
                      (row + 1) * height - picture.height);
            }
        }
    }
    for (const Excerpt& excerpt : draft.excerpts) {
        const Value whole = animations[excerpt.of];
        animations.set(excerpt.name, Properties{{"count", excerpt.count},
                                                {"first", whole["first"].integer() + excerpt.first},
                                                {"fps", whole["fps"]}});
    }
    sheet.description = {{"animations", std::move(animations)},
                         {"facings", columns},
                         {"frame", Value::List{width, height}},
                         {"version", 1}};
    return sheet;
}

} // namespace diorama
