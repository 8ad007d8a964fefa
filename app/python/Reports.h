#pragma once

#include "app/python/OpenLevel.h"
#include "engine/play/Game.h"
#include "io/project/editor/checks/Finding.h"

namespace diorama::python {

/// The long calls, whose answers are plain values. None of them needs Python's lock.

Value checkOpenLevel(const OpenLevel& level);
Value checkFolder(const Path& project);
/// Fails if an asset is missing, as the commands do.
Result<std::unique_ptr<Game>> beginGame(const OpenLevel& level, const StartConditions& start);
Result<Value> autoplay(const OpenLevel& level, const StartConditions& start, int players);

/// `seen` is the hash of what the file held when it was read, if it was. Returns the new hash.
Result<std::uint64_t> saveLevel(const Level& level, const Path& file, std::optional<std::uint64_t> seen,
                                bool overwrites);
/// `changes` are keys of game.json, and a null one is removed.
Result<> changeProject(const Path& folder, const Properties& changes);
/// `request` has "as", "name" and "overwrite".
Result<Value> importFile(const Path& project, const Path& file, const Value& request, const Properties& options);
Result<Value> exportProject(const Path& project, const Path& out, const std::string& target);
/// Returns the paths of what it made.
Result<Value> bake(const Path& project, const std::string& recipe, bool overwrites);

} // namespace diorama::python
