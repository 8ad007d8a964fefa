#pragma once

#include "io/files/editor/FileSet.h"
#include "io/project/editor/assets/AssetLinks.h"

namespace diorama {

// The stock assets are a library. A project holds copies of those that it uses, and no others.

const std::shared_ptr<const FolderSource>& stockFiles();

/// Whether a file of a project has a name that the library lacks, and so is the designer's own.
bool isOwnFile(std::string_view path);

/// A project's files, with the library's standing in for those that it lacks. Only the project's are listed.
std::shared_ptr<const FileSource> withStockBehind(std::shared_ptr<const FileSource> project);
/// The same, with both listed.
std::shared_ptr<const FileSource> withStockListed(std::shared_ptr<const FileSource> project);

/// These assets of the library, with all that belongs to them and all that they name. None of these functions
/// replaces a file that the project has.
FileSet stockCopies(const FileSource& project, const PathSet& assets);

/// What a file names once a change has written it, and the project lacks.
FileSet stockNamedIn(const std::string& path, const FileSet& change, const std::shared_ptr<const FileSource>& project);

/// What a level loads or names, and the project lacks.
FileSet stockNeededBy(const Level& level, const std::shared_ptr<const FileSource>& project);

/// The same for a level that is about to join the project. The first of its kind also brings what that kind's tools
/// place, and what its player carries.
FileSet stockForNewLevel(const Level& level, const std::shared_ptr<const FileSource>& project);

/// What the tools of a level's kind place in any project, as far as `files` have it.
PathSet filesOfTools(const Level& level, const std::shared_ptr<const FileSource>& files);

} // namespace diorama
