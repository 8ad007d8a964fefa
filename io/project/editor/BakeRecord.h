#pragma once

#include "io/files/editor/FileSet.h"

/// A recipe may replace only what it made. The hidden file `.baked` records that, for all of a project's team; a file
/// that is still the stock one needs no record.
namespace diorama {

constexpr const char* bakeRecordName = ".baked";

/// `made` is what recipes make now, in the project at `folder`. Marks as seen each of its files that still holds what
/// a recipe made, so that the gate refuses the others: they were painted or imported. Adds the record's own change.
void recordBake(FileSet& made, const Path& folder);

} // namespace diorama
