#pragma once

#include "io/project/Project.h"
#include "io/project/editor/ResourceFolder.h"

#include <memory>
#include <optional>

/// Projects as they lie on a designer's disk.
namespace diorama {

/// The nearest folder with a game.json, at or above `path`.
std::optional<Path> projectAbove(const Path& path);
/// A file's path from its project's folder, or with no project, its name.
std::string pathInProject(const Path& path);
/// The assets of a project, or of a level: those of its project, or with none, those beside it, in the folder above
/// and in stock.
std::shared_ptr<FolderSource> assetFilesFor(const Path& path);

/// Refuses a typed name that cannot be a file's on every system, or that a project would pass over.
Result<> checkFileName(std::string_view name);

/// "sample", each kind's id, and "empty".
std::vector<std::string> templateNames();
/// Makes a project with its own copy of the stock assets that it uses, in a folder that is new or holds only hidden
/// files.
Result<> createProject(const Path& folder, std::string_view templateName);

} // namespace diorama
