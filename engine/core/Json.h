#pragma once

#include "engine/core/Result.h"
#include "engine/core/Value.h"

namespace diorama {

/// Errors give the line, the column and the cause. A key that an object has twice is one.
Result<Value> parseJson(std::string_view text);
/// Of a repeated key the last value counts, as it did in the first release. For files that nobody can mend.
Result<Value> parseJsonKeepingLastKeys(std::string_view text);

/// On one line.
std::string toJson(const Value& value);
/// For files under version control: what does not fit on a line gets a line for each member. Ends in a newline.
std::string toIndentedJson(const Value& value);

/// The first line, from 1, that starts or ends a merge conflict, as an error.
Result<> refuseConflictMarks(std::string_view text);

/// Refuses a file whose "version" is newer than `known`. A file without one is version 1.
Result<> checkFormatVersion(const Value& version, int known);

} // namespace diorama
