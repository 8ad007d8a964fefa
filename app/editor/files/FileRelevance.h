#pragma once

#include "app/editor/files/Workspace.h"

namespace diorama {

/// Tells the files that the editor has read, or looks for, from the notes, drawings and exports that lie among them.
class FileRelevance {
public:
    explicit FileRelevance(const Workspace& workspace);

    bool contentsMatter(const Path& file) const;
    bool presenceMatters(const Path& file) const;

private:
    /// In lower case, as are all paths here. Empty for a file that lies elsewhere.
    std::string pathOf(const Path& file) const;

    Path project_;
    std::set<std::string> read_;
    /// The folders at the top of the project that assets come from.
    std::set<std::string> assetFolders_;
    /// game.json and the problems of the open levels, which name the files that are wanted and missing.
    std::string mentions_;
    bool isChecking_ = false;
};

} // namespace diorama
