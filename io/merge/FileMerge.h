#pragma once

#include "engine/core/Result.h"
#include "io/merge/Difference.h"
#include "io/merge/ThreeWay.h"

namespace diorama {

/// One state of a file that is merged or compared: a level, or a project's game.json.
struct FileState {
    /// For errors.
    std::string name;
    /// Empty if there is no such file, as in the past of one that has been added.
    std::string bytes;
};

/// The name by whose ending files are read: `given` if it says what they are, or else what their contents suggest.
/// Git's copies of a file have names that say nothing.
Result<std::string> nameToReadAs(std::string_view given, std::span<const FileState> files);

struct MergedFile {
    /// With git's marks around what is disputed.
    std::string bytes;
    /// What their side of each dispute would change of ours.
    std::vector<Difference> conflicts;
};

/// `assets` only give names to what is disputed.
Result<MergedFile> mergeFiles(ThreeWay<FileState> files, std::string_view name, Assets& assets);

struct ComparedFiles {
    std::vector<Difference> differences;
    /// Nothing for game.json.
    std::optional<Level> before;
    std::optional<Level> after;
};

Result<ComparedFiles> compareFiles(const FileState& before, const FileState& after, std::string_view name,
                                   Assets& assets);

/// A level as it was at another time, with the ids that its things have in `model`.
Result<Level> readLevelLike(const Level& model, std::string_view bytes, std::string_view name);

/// A level, or if its file has the marks of a conflict, our side of it.
Result<Level> readOurSide(std::string_view bytes, std::string_view name);

} // namespace diorama
