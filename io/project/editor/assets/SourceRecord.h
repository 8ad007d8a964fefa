#pragma once

#include "engine/core/Value.h"
#include "io/files/editor/FileSet.h"

namespace diorama {

/// Where an imported file came from and how, so that it can be brought in again. A hidden folder has one for each.
struct SourceRecord {
    static constexpr std::string_view folder = ".sources/";

    /// What was made, from the project.
    std::string path;
    /// Stored from the project's folder, so that it holds on another machine with the same layout.
    Path source;
    /// As in `diorama import --as`.
    std::string type;
    Properties options;
    /// From the project; empty if there is none.
    std::string mapping;
    /// Of the files that held the result when it was made. It tells whether they were edited since.
    std::map<std::string, std::string> checksums;

    static std::string fileFor(std::string_view path);
    static std::optional<SourceRecord> of(const Path& project, const std::string& path);
    /// For each of the project's files that has one.
    static std::vector<SourceRecord> allIn(const Path& project);

    /// Adds its writing to `changes`.
    void storeIn(FileSet& changes, const Path& project) const;
    bool wasEditedIn(const Path& project) const;
};

/// Adds to a rename the changes that let the records follow its moves.
void moveSourceRecords(FileSet& rename, const Path& project);

} // namespace diorama
