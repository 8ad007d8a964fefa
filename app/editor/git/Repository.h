#pragma once

#include "io/files/Files.h"

namespace diorama {

/// What Diorama asks of git, which it runs as a program.

/// Looks for a .git at or above the folder, and does not run git.
bool liesInRepository(const Path& folder);
bool isGitSetUp(const Path& folder);
/// Names the merge and diff drivers in the repository's own configuration, and in the folder's .gitattributes.
Result<> setUpGit(const Path& folder);

struct Commit {
    std::string id;
    /// Its short id, date and subject.
    std::string title;
    /// The file's path in it, from the top of the repository.
    std::string path;
};

/// The last few that changed the file, newest first, through renames. None outside a repository.
std::vector<Commit> commitsOf(const Path& file);
Result<std::string> readAt(const Path& file, const Commit& commit);
/// `revision` is anything that git takes for a commit, such as a branch.
Result<std::string> readAt(const Path& file, const std::string& revision);
/// What both sides began from, while git has the file in conflict.
std::optional<std::string> baseOfMerge(const Path& file);

} // namespace diorama
