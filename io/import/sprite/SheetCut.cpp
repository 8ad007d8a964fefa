#include "io/import/sprite/SheetCut.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "io/import/NameWords.h"
#include "io/import/image/Animation.h"
#include "io/import/image/QtImages.h"

#include <QRegularExpression>

namespace diorama {
namespace {

/// From "walk_strip4", or "hero_16x24".
std::optional<glm::ivec2> sizeInName(const Pose& pose) {
    static const QRegularExpression strip(R"(strip_?(\d{1,3}))", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression size(R"((\d{1,4}) ?x ?(\d{1,4}))");
    const glm::ivec2 whole(pose.picture.width, pose.picture.height);
    const QString name = QString::fromStdString(pose.file);
    if (const int count = strip.match(name).captured(1).toInt(); count > 0 && count <= whole.x) {
        return glm::ivec2(whole.x / count, whole.y);
    }
    const QRegularExpressionMatch match = size.match(name);
    const glm::ivec2 named(match.captured(1).toInt(), match.captured(2).toInt());
    return named.x > 0 && named.y > 0 && whole % named == glm::ivec2(0) ? std::optional(named) : std::nullopt;
}

/// The shortest equal parts of one side that all hold something, with nothing drawn across a cut.
int partBetweenGaps(const Image& picture, int axis) {
    constexpr int smallest = 8;
    const int side = axis == 0 ? picture.width : picture.height;
    std::vector<bool> inked(side);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (picture.at(x, y).a > 0) {
                inked[axis == 0 ? x : y] = true;
            }
        }
    }
    for (int part = smallest; part < side; ++part) {
        bool fits = side % part == 0;
        for (int at = 0; fits && at < side; at += part) {
            fits = std::count(inked.begin() + at, inked.begin() + at + part, true) > 0 &&
                   (at == 0 || !inked[at - 1] || !inked[at]);
        }
        if (fits) {
            return part;
        }
    }
    return side;
}

/// Files that are numbered are frames already. Others may be sheets.
glm::ivec2 guessFrameSize(const Pose& pose, bool isSeries) {
    const glm::ivec2 whole(pose.picture.width, pose.picture.height);
    if (const auto named = sizeInName(pose); named || isSeries) {
        return named.value_or(whole);
    }
    const glm::ivec2 gapped(partBetweenGaps(pose.picture, 0), partBetweenGaps(pose.picture, 1));
    // A gap in one figure, such as that under a floating skull, leaves parts that are far from square.
    if (gapped != whole && std::max(gapped.x, gapped.y) <= 2 * std::min(gapped.x, gapped.y) && gapped.x < whole.x) {
        return gapped;
    }
    return whole.x % whole.y == 0 && whole.x >= 3 * whole.y ? glm::ivec2(whole.y) : whole;
}

Result<std::optional<int>> facingOf(int index, int count) {
    // Four are in RPG Maker's order: down, left, right, up.
    if (count == 4) {
        return std::array{0, 6, 2, 4}[index];
    }
    if (count != 5 && count != SpriteSheet::facingCount) {
        return fail(Message::tr("it has %1 directions, and a sheet can have 4, 5 or 8").arg(count));
    }
    return index;
}

Result<> cut(const Pose& sheet, glm::ivec2 size, const Properties& options, SpriteDraft& draft) {
    const int margin = options["margin"].integer();
    const int spacing = options["spacing"].integer();
    const glm::ivec2 whole(sheet.picture.width, sheet.picture.height);
    const glm::ivec2 count = (whole - margin + spacing) / (size + spacing);
    if (count.x < 1 || count.y < 1) {
        return fail(Message::tr("a frame lies outside the sheet, which is %1×%2").arg(whole.x).arg(whole.y));
    }
    DIORAMA_CHECK(checkAnimationSize(draft.poses.size() + std::size_t{1} * count.x * count.y, size.x, size.y));
    const std::string& layout = options["layout"].text();
    for (int row = 0; row < count.y; ++row) {
        for (int column = 0; column < count.x; ++column) {
            const glm::ivec2 corner = margin + glm::ivec2(column, row) * (size + spacing);
            Pose pose{sheet.action, sheet.facing, sheet.picture.cropped(corner.x, corner.y, size.x, size.y)};
            if (layout == "rows" || layout == "columns") {
                DIORAMA_TRY(facing, layout == "rows" ? facingOf(row, count.y) : facingOf(column, count.x));
                pose.facing = facing;
                pose.frame = layout == "rows" ? column : row;
            }
            if (!isBlank(pose.picture)) {
                draft.poses.push_back(std::move(pose));
            }
        }
    }
    const glm::ivec2 end = glm::min(margin + count * (size + spacing), whole);
    const glm::ivec2 rest = glm::max(whole - end - margin, 0);
    if (!isBlank(sheet.picture.cropped(end.x, 0, rest.x, whole.y)) ||
        !isBlank(sheet.picture.cropped(0, end.y, whole.x, rest.y))) {
        draft.warnings.push_back(Message::tr("Frames of %1×%2 do not fill %3, and the rest of it is left out")
                                     .arg(size.x)
                                     .arg(size.y)
                                     .arg(sheet.file));
    }
    return {};
}

} // namespace

std::vector<PropertySpec> sheetOptions() {
    return {PropertySpec::integer("frame_width", Message::tr("Frame width"), 1, 1, limits::imageSide),
            PropertySpec::integer("frame_height", Message::tr("Frame height"), 1, 1, limits::imageSide),
            PropertySpec::integer("margin", Message::tr("Margin"), 0, 0, 256),
            PropertySpec::integer("spacing", Message::tr("Spacing"), 0, 0, 256),
            PropertySpec::choice("layout", Message::tr("Order"),
                                 {{"frames", Message::tr("Frame after frame")},
                                  {"rows", Message::tr("A row for each direction")},
                                  {"columns", Message::tr("A column for each direction")}})};
}

Result<std::vector<PropertySpec>> cutSheets(SpriteDraft& draft, const Properties& options) {
    std::map<std::pair<std::string, std::optional<int>>, int> counts;
    for (const Pose& pose : draft.poses) {
        ++counts[{pose.action, pose.facing}];
    }
    const bool isSeries = counts.size() < draft.poses.size();
    const bool isGiven = options.contains("frame_width") || options.contains("frame_height");
    std::vector<Pose> sheets;
    sheets.swap(draft.poses);
    std::vector<PropertySpec> used;
    Words guessed;
    for (Pose& sheet : sheets) {
        const glm::ivec2 whole(sheet.picture.width, sheet.picture.height);
        glm::ivec2 size = whole;
        if (!sheet.file.empty()) {
            size = guessFrameSize(sheet, isSeries);
            size = {options["frame_width"].integer(size.x), options["frame_height"].integer(size.y)};
            if (used.empty() && (!isSeries || isGiven || size != whole)) {
                used = sheetOptions();
                used[0].fallback = size.x;
                used[1].fallback = size.y;
            }
        }
        if (size == whole) {
            draft.poses.push_back(std::move(sheet));
            continue;
        }
        if (!isGiven && !sizeInName(sheet)) {
            guessed.push_back(fmt::format("{} ({}×{})", sheet.file, size.x, size.y));
        }
        DIORAMA_CHECK(cut(sheet, size, options, draft));
    }
    warnOf(draft.warnings, Message::tr("The size of the frames is a guess: %1"), guessed);
    return used;
}

} // namespace diorama
