#pragma once

#include "io/files/Files.h"

#include <map>

namespace diorama {

/// The files of an exported game, which all lie in one folder.
struct Bundle {
    /// Ends with a list of the other files, by which a later export knows what it may replace.
    static constexpr std::string_view noticesName = "NOTICES.txt";

    /// By name.
    std::map<std::string, std::string> files;
    /// The name of the one that starts the game.
    std::string launcher;
    bool launcherIsProgram = false;

    /// Call it last.
    void addNotices(std::string text);

    /// All or none. Replaces the export that is there, and refuses to touch any other file.
    Result<> writeTo(const Path& folder) const;
    /// Refuses a file that is there already, unless it is empty or the zip file of an export.
    static Result<> checkZipIsReplaceable(const Path& zip);
    /// The same files give the same bytes.
    Result<std::string> zipped() const;
};

} // namespace diorama
