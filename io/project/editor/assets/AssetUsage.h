#pragma once

#include "engine/core/Progress.h"
#include "engine/world/Level.h"
#include "io/files/FileSource.h"

#include <set>

namespace diorama {

/// Levels by their path from the project.
using LevelsByPath = std::map<std::string, Level>;

/// Which levels and files of a project use which assets.
class AssetUsage {
public:
    /// `open` levels stand in for what is saved, and one that cannot be read is passed over.
    static Result<AssetUsage> scan(const std::shared_ptr<const FileSource>& files, const LevelsByPath& open,
                                   Progress& progress);

    /// The levels that need it to be played, and then the files that name it.
    std::vector<std::string> usersOf(std::string_view path) const;

private:
    /// The paths that each level reads, in lower case.
    std::map<std::string, std::set<std::string>> levels_;
    std::map<std::string, std::string> texts_;
};

} // namespace diorama
