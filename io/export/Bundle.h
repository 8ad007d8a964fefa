#pragma once

#include "io/archive/Deflate.h"
#include "io/files/Files.h"

#include <map>

namespace diorama {

/// The files of an exported game, which all lie in one folder.
///
/// Exporting again replaces only what an export wrote and nobody has changed since. Files that the designer added stay.
struct Bundle {
    /// Ends with a checksum of each file, by which a later export knows what it may replace.
    static constexpr std::string_view noticesName = "NOTICES.txt";

    /// By name.
    std::map<std::string, std::string> files;
    /// The name of the one that starts the game.
    std::string launcher;
    bool launcherIsProgram = false;

    /// Call it last.
    void addNotices(std::string text);

    static bool areOwnNotices(std::string_view text);

    /// All or none.
    Result<> writeToFolder(const Path& folder) const;
    /// `zip` is what `zipped` gave.
    Result<> writeToZip(const Path& file, std::string zip) const;
    /// The same files give the same bytes.
    Result<std::string> zipped(const Deflater& deflate = tightlyDeflated) const;
};

} // namespace diorama
