#pragma once

#include "engine/core/Progress.h"
#include "io/export/ExportCache.h"
#include "io/files/FileSource.h"

#include <memory>
#include <set>

namespace diorama {

/// A part of a download, and how many bytes it takes once compressed.
struct SizeShare {
    Message label;
    std::size_t bytes = 0;
};

struct PackedArchive {
    std::string bytes;
    /// The ids of its levels' kinds.
    std::set<std::string> kinds;
    std::vector<SizeShare> shares;
    /// Text that the font cannot show.
    std::vector<Error> warnings;
};

/// Packs game.json, the levels that it lists, and the assets that those and the menus use, each in its smallest form.
Result<PackedArchive> packGame(const std::shared_ptr<const FileSource>& files, Progress& progress,
                               ExportCache* cache = nullptr);

} // namespace diorama
