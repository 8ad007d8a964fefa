#pragma once

#include "io/files/editor/FileSet.h"

/// A recipe may replace only what it made. A hidden folder records that for all of a project's team, with a checksum
/// for each file in a file of its own, so that branches do not conflict over it. A stock file needs no record.
namespace diorama {

constexpr std::string_view bakeRecordFolder = ".baked/";

/// The file that has the record of `path`.
std::string bakeRecordOf(std::string_view path);

/// A checkout may change the line ends of text, which is no edit and does not count here.
std::string checksumOf(std::string bytes);

/// `made` is what recipes make now, in the project at `folder`. Marks as seen each of its files that still holds what
/// a recipe made, so that the gate refuses the others: they were painted or imported. Adds the changes to the record.
void recordBake(FileSet& made, const Path& folder);
/// Adds to a rename the changes that let the record follow its moves.
void moveBakeRecords(FileSet& rename, const Path& folder);

} // namespace diorama
