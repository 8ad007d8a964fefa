#include "io/files/editor/FileSet.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/files/editor/Versions.h"

#include <set>

namespace diorama {
namespace {

namespace fs = std::filesystem;
using Contents = std::optional<std::string>;

Result<Contents> contentsOf(const Path& path) {
    if (std::error_code ignored; !fs::exists(path, ignored)) {
        return Contents();
    }
    return readFile(path).map([](std::string&& bytes) { return Contents(std::move(bytes)); });
}

Result<> put(const Path& path, const Contents& bytes) {
    if (bytes) {
        return writeFile(path, *bytes);
    }
    std::error_code error;
    fs::remove(path, error);
    if (error) {
        return fail(Message::tr("it cannot be removed: %1").arg(error.message()), toUtf8(path));
    }
    return {};
}

bool wasSeen(const FileSet& set, const std::string& name, const Contents& present) {
    const auto seen = set.seen.find(name);
    return !present || present == set.files.at(name) || (seen != set.seen.end() && seen->second == hashBytes(*present));
}

/// What a set removes and writes again with its name in another case, on a disk where both names are one file: by the
/// new name, the old one.
std::map<std::string, std::string> respellings(const FileSet& set, const Path& folder) {
    std::map<std::string, std::string> removed;
    for (const auto& [name, bytes] : set.files) {
        if (!bytes) {
            removed[lowerCase(name)] = name;
        }
    }
    std::map<std::string, std::string> found;
    for (const auto& [name, bytes] : set.files) {
        const auto old = bytes ? removed.find(lowerCase(name)) : removed.end();
        if (std::error_code ignored;
            old != removed.end() && fs::equivalent(folder / toPath(name), folder / toPath(old->second), ignored)) {
            found[name] = old->second;
        }
    }
    return found;
}

/// Checks every file, and copies aside what will be replaced. Nothing in the folder is changed yet.
Result<FileSet> prepare(const FileSet& set, const Path& folder) {
    if (std::error_code ignored; !fs::is_directory(folder.empty() ? "." : folder, ignored)) {
        return fail(Message::tr("the folder is gone; it may have been moved or renamed"), toUtf8(folder));
    }
    FileSet undo;
    const auto respelled = respellings(set, folder);
    for (const auto& [name, bytes] : set.files) {
        const Path path = folder / toPath(name);
        if (!staysInside(name) || !liesWithin(path, folder)) {
            return fail(Message::tr("the path leads outside %1").arg(toUtf8(folder)), name);
        }
        DIORAMA_TRY(present, respelled.contains(name) ? Contents() : contentsOf(path));
        if (!set.overwrites && !wasSeen(set, name, present)) {
            return fail(set.seen.contains(name) ? Message::tr("it has changed on disk since Diorama read it")
                                                : Message::tr("there is a file of this name already"),
                        toUtf8(path));
        }
        if (present != bytes) {
            undo.files[name] = std::move(present);
            if (bytes) {
                undo.seen[name] = hashBytes(*bytes);
            }
        }
    }
    for (const auto& [name, old] : undo.files) {
        const bool onlyMoves = respelled.empty() && set.moves.contains(name) && set.files.at(set.moves.at(name)) == old;
        const Result<> kept = old && !onlyMoves ? keepVersion(folder / toPath(name), *old) : Result<>();
        // An ordinary save must not fail for want of a copy: that would lose more than it keeps.
        if (!kept && !wasSeen(set, name, old)) {
            return fail(kept.error());
        }
    }
    return undo;
}

/// Those above a file that do not exist, deepest first.
std::vector<Path> missingFolders(const Path& file) {
    std::vector<Path> folders;
    std::error_code ignored;
    for (Path above = file.parent_path(); !above.empty() && !fs::exists(above, ignored); above = above.parent_path()) {
        folders.push_back(above);
    }
    return folders;
}

} // namespace

void FileSet::replace(const std::string& path, std::string_view before, std::optional<std::string> after) {
    seen[path] = hashBytes(before);
    files[path] = std::move(after);
}

void FileSet::add(FileSet other) {
    files.merge(other.files);
    seen.merge(other.seen);
    moves.merge(other.moves);
}

std::vector<std::string> FileSet::unseenIn(const Path& folder) const {
    std::vector<std::string> names;
    const auto respelled = respellings(*this, folder);
    for (const auto& [name, bytes] : files) {
        // What cannot be read is refused by `writeTo`, with its cause.
        const Path path = folder / toPath(name);
        if (!respelled.contains(name) && liesWithin(path, folder) &&
            !wasSeen(*this, name, contentsOf(path).value_or(Contents()))) {
            names.push_back(name);
        }
    }
    return names;
}

Result<FileSet> FileSet::applyTo(const Path& folder) const {
    DIORAMA_TRY(undo, prepare(*this, folder));
    // Removals go last, so that a power cut in between can leave a file twice but never lose one.
    // An old spelling cannot wait, since it would take the new one with it.
    std::vector<std::string> order;
    for (const auto& [name, old] : respellings(*this, folder)) {
        order.push_back(old);
    }
    const std::set<std::string> first(order.begin(), order.end());
    for (const bool removing : {false, true}) {
        for (const auto& [name, old] : undo.files) {
            if (files.at(name).has_value() != removing && !first.contains(name)) {
                order.push_back(name);
            }
        }
    }
    std::vector<std::vector<Path>> madeFolders;
    for (const std::string& name : order) {
        madeFolders.push_back(missingFolders(folder / toPath(name)));
        const Result<> outcome = put(folder / toPath(name), files.at(name));
        if (outcome) {
            continue;
        }
        // The first failure is the one to report, so those of taking back are passed over.
        for (std::size_t step = madeFolders.size(); step-- > 0;) {
            if (order[step] != name) {
                put(folder / toPath(order[step]), undo.files.at(order[step]));
            }
            for (const Path& made : madeFolders[step]) {
                put(made, std::nullopt);
            }
        }
        return fail(outcome.error());
    }
    for (const auto& [from, to] : moves) {
        moveVersions(folder / toPath(from), folder / toPath(to));
        undo.moves[to] = from;
    }
    return std::move(undo);
}

Result<> FileSet::writeTo(const Path& folder) const {
    return applyTo(folder).map([](const FileSet&) {});
}

Result<> writeOutput(const Path& file, std::string bytes) {
    const Path target = canonicalPath(file);
    if (std::error_code error; !fs::create_directories(target.parent_path(), error) && error) {
        return fail(Message::tr("it cannot be written: %1").arg(error.message()), toUtf8(file));
    }
    FileSet set;
    set.replace(toUtf8(target.filename()), readFile(target).value_or(""), std::move(bytes));
    return set.writeTo(target.parent_path());
}

} // namespace diorama
