#pragma once

#include "io/export/GamePacker.h"

#include <span>

namespace diorama {

/// A system that a game can be exported for.
struct ExportTarget {
    /// As on the command line.
    std::string_view id;
    Message label;
    /// The player that has every kind of world, from the folder of resources.
    std::string_view wholePlayer;
    /// What the player's copy gets after the game's title.
    std::string_view programEnding;
    bool isPage = false;
    /// The program that runs the result on another system, if there is one.
    std::string_view emulator = {};
    /// The player of one kind, with "{}" for the kind's id.
    std::string_view playerOfKind = wholePlayer;

    /// The smallest player that has all of `kinds`, which are ids.
    Path playerFor(const std::set<std::string>& kinds) const;
    /// Fails with the command that builds them, if the players are not there.
    Result<> checkPlayer() const;
    bool losesRightToRunInFolder() const;
};

/// Linux is the first.
std::span<const ExportTarget> exportTargets();
/// Null if there is none.
const ExportTarget* findExportTarget(std::string_view id);

struct ExportReport {
    /// The program or page that starts the game; empty for a zip file.
    Path launcher;
    /// Of the zip file, or of one that would be made of the folder.
    std::size_t downloadSize = 0;
    /// They add up to `downloadSize`.
    std::vector<SizeShare> shares;
    std::vector<Error> warnings;
};

/// Checks the project, and writes a ready game to the folder `out`, or to one zip file if its name ends in ".zip".
/// If it fails or is cancelled, `out` is as it was.
Result<ExportReport> exportGame(const Path& projectFolder, const Path& out, const ExportTarget& target,
                                Progress& progress);

} // namespace diorama
