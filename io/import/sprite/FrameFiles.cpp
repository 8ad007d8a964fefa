#include "io/import/sprite/FrameFiles.h"

#include "engine/core/Text.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/import/SourceFile.h"
#include "io/import/sprite/DoomFrames.h"
#include "io/import/sprite/SpriteActions.h"

#include <QRegularExpression>

#include <algorithm>

namespace diorama {
namespace {

struct FrameName {
    Path file;
    Words subject;
    /// Empty unless it is a word for one that the game knows.
    std::string action;
    std::optional<int> facing;
    bool facingIsNumber = false;
    std::optional<int> frame;
};

std::optional<int> takeNumber(Words& words) {
    if (words.empty() || words.back().size() > 6 || words.back().front() > '9' || !parseNumber(words.back())) {
        return std::nullopt;
    }
    const auto number = static_cast<int>(*parseNumber(words.back()));
    words.pop_back();
    return number;
}

/// The names of the folders from `top` down count as the start of a file's own.
FrameName nameOf(const Path& file, const Path& top) {
    static const QRegularExpression sheetWords(R"((strip_?\d+|\d+ ?x ?\d+|(sprite)?sheet))",
                                               QRegularExpression::CaseInsensitiveOption);
    const QString stem = QString::fromStdString(toUtf8(file.stem())).replace(sheetWords, " ");
    FrameName name{file, wordsOfName(stem.toStdString())};
    Words& words = name.subject;
    name.frame = takeNumber(words);
    name.facing = takeFacing(words);
    if (!name.frame) {
        name.frame = takeNumber(words);
    } else if (Words before = words; !name.facing && takeNumber(before).value_or(9) <= SpriteSheet::facingCount) {
        name.facing = takeNumber(words);
        name.facingIsNumber = true;
    }
    if (!words.empty() && isActionWord(words.back())) {
        name.action = words.back();
        words.pop_back();
    }
    Words folders = wordsOfName(toUtf8(file.parent_path().lexically_relative(top)));
    if (const std::optional<int> facing = takeFacing(folders)) {
        name.facing = facing;
        name.facingIsNumber = false;
    }
    if (!folders.empty()) {
        name.action = joinedWords(folders);
    }
    return name;
}

/// Not its bright masks.
Result<std::vector<Path>> picturesIn(const Path& folder, bool isDeep) {
    std::vector<Path> files;
    if (isDeep) {
        DIORAMA_TRY(all, filesBelow(folder));
        files = std::move(all);
    }
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error);
         !isDeep && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        files.push_back(entry->path());
    }
    std::erase_if(files, [](const Path& file) {
        const std::string name = toUtf8(file.filename());
        return !isImageFile(file) || name.starts_with('.') || name.ends_with(brightMaskEnding);
    });
    return files;
}

/// The words that all of the names start with.
Words commonSubject(const std::vector<FrameName>& names) {
    Words common = names.empty() ? Words() : names.front().subject;
    for (const FrameName& name : names) {
        common.erase(std::mismatch(common.begin(), common.end(), name.subject.begin(), name.subject.end()).first,
                     common.end());
    }
    return common;
}

/// Beside "guard_walk_1", "guard_jump_1" is another action; beside "big_tree_1", "big_tree_stump_1" is not.
bool belongsWith(const FrameName& name, const FrameName& given) {
    const bool hasOwnAction = !given.action.empty() && !given.subject.empty() && name.action.empty() &&
                              (name.frame || !given.frame) && !name.subject.empty() &&
                              Words(name.subject.begin(), name.subject.end() - 1) == given.subject;
    return hasOwnAction || (name.subject == given.subject && endingOf(name.file) == endingOf(given.file) &&
                            (name.frame || name.facing || !name.action.empty()));
}

/// A file with tags brings its own actions, and an animated one its frames.
Result<> addPoses(SpriteDraft& draft, const Path& file, const Pose& named) {
    DIORAMA_TRY(animation, loadSourceFrames(file));
    std::ranges::move(animation.warnings, std::back_inserter(draft.warnings));
    const bool isStill = animation.frames.size() == 1 && animation.tags.empty();
    DIORAMA_CHECK(addAnimation(draft, animation, named));
    if (isStill) {
        draft.poses.back().file = toUtf8(file.filename());
    }
    return {};
}

Result<SpriteDraft> readNamed(std::vector<FrameName> names, const Path& folder, bool isFolder) {
    const Words subject = commonSubject(names);
    std::sort(names.begin(), names.end(), [](const FrameName& a, const FrameName& b) {
        return std::tie(a.subject, a.action, a.frame, a.file) < std::tie(b.subject, b.action, b.frame, b.file);
    });
    // Directions that are numbers start at 0 or at 1.
    const bool fromOne =
        std::ranges::none_of(names, [](auto& name) { return name.facingIsNumber && name.facing == 0; });
    const bool isNameless =
        subject.empty() || (isFolder && (names.size() == 1 || mentions(subject, "frame tile sprite image img")));
    SpriteDraft draft{.name = isNameless ? toUtf8(folder.filename()) : joinedWords(subject)};
    for (FrameName& name : names) {
        if (name.facingIsNumber) {
            name.facing = (*name.facing - (fromOne ? 1 : 0)) % SpriteSheet::facingCount;
        }
        const std::string own = joinedWords(std::span(name.subject).subspan(subject.size()));
        const bool isNamedByFolder = name.file.parent_path() != folder && !name.action.empty();
        const std::string action = isNamedByFolder || own.empty() ? name.action
                                   : name.action.empty()          ? own
                                                                  : own + "_" + name.action;
        DIORAMA_CHECK(addPoses(draft, name.file, {action, name.facing}));
    }
    return draft;
}

} // namespace

Result<SpriteDraft> readFrameFiles(const Path& source) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(source, ignored);
    DIORAMA_CHECK(isFolder ? std::string() : readFile(source));
    const Path folder = canonicalPath((isFolder ? source : source.parent_path()) / "." / "file").parent_path();
    DIORAMA_TRY(files, picturesIn(folder, isFolder));

    if (const std::vector<Path> doom = doomFilesAmong(files, isFolder ? Path() : source); !doom.empty()) {
        DIORAMA_TRY(draft, readDoomFrames(doom));
        Words others;
        for (const Path& file : isFolder ? files : std::vector<Path>()) {
            if (std::ranges::count(doom, file) == 0) {
                others.push_back(toUtf8(file.filename()));
            }
        }
        warnOf(draft.warnings, Message::tr("These pictures show something else, and are left out: %1"), others);
        return std::move(draft);
    }

    const FrameName given = nameOf(folder / source.filename(), folder);
    const bool isWholeInItself =
        endingOf(source).starts_with(".ase") || (!given.frame && !given.facing && given.action.empty());
    std::vector<FrameName> names;
    for (const Path& file : files) {
        if (FrameName name = nameOf(file, folder);
            isFolder || (!isWholeInItself && file != given.file && belongsWith(name, given))) {
            names.push_back(std::move(name));
        }
    }
    if (!isFolder) {
        names.push_back(given);
    }
    const bool isAlone = !isFolder && names.size() == 1;
    if (isAlone && endingOf(source).starts_with(".ase")) {
        names = {{given.file}};
    }
    DIORAMA_TRY(draft, readNamed(std::move(names), folder, isFolder));
    if (isAlone && (isWholeInItself || given.subject.empty())) {
        draft.name.clear();
    }
    return std::move(draft);
}

} // namespace diorama
