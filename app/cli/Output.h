#pragma once

#include "app/cli/Command.h"

namespace diorama::cli {

/// Writes a command's result to the file that -o names. It replaces an earlier result, but not what a designer made:
/// one of a project's levels or assets, or a level that cannot be read, takes --overwrite. A level may replace itself.
Result<> writeResult(const Call& call, std::string bytes);
/// The same for one of several files that -o stands for.
Result<> writeResultTo(const Call& call, const Path& path, std::string bytes);

} // namespace diorama::cli
