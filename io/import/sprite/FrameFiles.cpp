#include "io/import/sprite/FrameFiles.h"

#include "engine/core/Text.h"
#include "io/import/SourceFile.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace diorama {
namespace {

struct FrameName {
    Path file;
    Words subject;
    /// Empty unless it is one that the game knows.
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

FrameName nameOf(const Path& file) {
    FrameName name{file, wordsOfName(toUtf8(file.stem()))};
    Words& words = name.subject;
    name.frame = takeNumber(words);
    name.facing = takeFacing(words);
    if (!name.frame) {
        name.frame = takeNumber(words);
    } else if (Words before = words; !name.facing && takeNumber(before).value_or(9) <= SpriteSheet::facingCount) {
        name.facing = takeNumber(words);
        name.facingIsNumber = true;
    }
    name.action = words.empty() ? "" : knownAction(words.back());
    words.resize(words.size() - (name.action.empty() ? 0 : 1));
    return name;
}

std::string joined(std::span<const std::string> words) {
    return fmt::format("{}", fmt::join(words, "_"));
}

/// The names of a folder's images, but not of their bright masks.
std::vector<FrameName> namesIn(const Path& folder) {
    std::vector<FrameName> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder / ".", error); entry != std::filesystem::directory_iterator();
         entry.increment(error)) {
        const std::string file = toUtf8(entry->path().filename());
        if (isImageFile(entry->path()) && !file.starts_with('.') && !file.ends_with(brightMaskEnding)) {
            names.push_back(nameOf(folder / entry->path().filename()));
        }
    }
    return names;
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

} // namespace

Result<FrameFiles> FrameFiles::read(const Path& source) {
    std::error_code ignored;
    const bool isFolder = std::filesystem::is_directory(source, ignored);
    const FrameName given = nameOf(source);
    const bool isSeries = given.frame || given.facing || !given.action.empty();
    std::vector<FrameName> names = isFolder   ? namesIn(source)
                                   : isSeries ? namesIn(source.parent_path())
                                              : std::vector{given};
    if (!isFolder) {
        DIORAMA_CHECK(readFile(source));
        // Beside "guard_walk_1", "guard_jump_1" is another action; beside "big_tree_1", "big_tree_stump_1" is not.
        std::erase_if(names, [&](const FrameName& name) {
            const bool hasOwnAction = !given.action.empty() && !given.subject.empty() && name.action.empty() &&
                                      name.frame && !name.subject.empty() &&
                                      Words(name.subject.begin(), name.subject.end() - 1) == given.subject;
            return !hasOwnAction &&
                   (name.subject != given.subject || (isSeries && !name.frame && !name.facing && name.action.empty()));
        });
    }
    const Words subject = commonSubject(names);
    std::sort(names.begin(), names.end(), [](const FrameName& a, const FrameName& b) {
        return std::tie(a.subject, a.action, a.frame, a.file) < std::tie(b.subject, b.action, b.frame, b.file);
    });
    // Directions that are numbers start at 0 or, as in Doom, at 1.
    const bool fromOne =
        std::none_of(names.begin(), names.end(), [](auto& name) { return name.facingIsNumber && name.facing == 0; });
    const Path folder = std::filesystem::weakly_canonical(isFolder ? source : source.parent_path() / ".", ignored);
    FrameFiles sprite{subject.empty() || (isFolder && names.size() == 1) ? toUtf8(folder.filename()) : joined(subject)};
    std::map<std::optional<int>, std::size_t> rows;
    for (FrameName& name : names) {
        if (name.facingIsNumber) {
            name.facing = (*name.facing - (fromOne ? 1 : 0)) % SpriteSheet::facingCount;
        }
        DIORAMA_TRY(picture, loadSourceImage(name.file));
        DIORAMA_CHECK(SpriteSheet::checkSize(++rows[name.facing], picture.width, picture.height));
        const std::string own = joined(std::span(name.subject).subspan(subject.size()));
        sprite.poses.push_back({!name.action.empty() ? name.action
                                : own.empty()        ? "idle"
                                                     : own,
                                name.facing, std::move(picture)});
    }
    return sprite;
}

} // namespace diorama
