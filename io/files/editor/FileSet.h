#pragma once

#include "io/files/editor/CanonicalPath.h"

#include <map>
#include <optional>
#include <vector>

namespace diorama {

/// Changes to some files of one folder, which are made all or none.
///
/// This is the one gate through which a user's files are written. It replaces or removes a file only if that still
/// holds what the change was made from, and keeps what it replaces among the earlier versions.
struct FileSet {
    /// By path from the folder: the new bytes, or nothing to remove the file.
    std::map<std::string, std::optional<std::string>> files;
    /// By the same paths: the hash of what each file held when it was last read or written. A file that is not listed
    /// here is taken to be new.
    std::map<std::string, std::uint64_t> seen = {};
    /// For files that are removed here and written under another path: that path. Their earlier versions go along.
    std::map<std::string, std::string> moves = {};
    /// Whether the user has agreed to replace what was not seen, on the promise that it can be restored.
    bool overwrites = false;

    /// Adds a change that was made from `before`.
    void replace(const std::string& path, std::string_view before, std::optional<std::string> after);

    /// Takes in changes to other files.
    void add(FileSet other);

    /// The files that `writeTo` would refuse to touch, since they hold something that was not seen.
    std::vector<std::string> unseenIn(const Path& folder) const;
    /// Returns the changes that would take these back; files that were as wanted already are not among them.
    ///
    /// Refuses a path that leads out of the folder, by its spelling or through a symlink, and a folder that is not
    /// there. If a step fails, those before it are taken back.
    Result<FileSet> applyTo(const Path& folder) const;
    Result<> writeTo(const Path& folder) const;
};

/// Writes a file that the user has named as a command's result. Missing folders are made, and a symlink is followed.
/// The caller has seen that what is there is of the same sort.
Result<> writeOutput(const Path& file, std::string bytes);

} // namespace diorama
