#pragma once

#include "io/merge/Difference.h"

namespace diorama {

/// What there is to settle in a level whose file has the marks of a conflict. All its levels have their ids in common.
struct Conflict {
    /// Our side of the marks.
    Level marked;
    /// Each side, with all of the other that merges.
    Level mine;
    Level theirs;
    /// What `theirs` would change of `mine`.
    std::vector<Difference> disputes = {};
    /// What `mine` has taken from their side of the marks, where git has merged only by lines.
    std::vector<Difference> gains = {};
    /// Nothing tells who changed what, so each difference between the sides is among the disputes.
    bool lacksBase = false;
};

/// Nothing unless `bytes` have marks whose sides can both be read. `model` gives the ids. `findBase` is asked for the
/// file that both sides began from, if the marks are plain git's.
std::optional<Conflict> readConflict(std::string_view bytes, const Level& model, Assets& assets,
                                     const std::function<std::optional<std::string>()>& findBase = {});

} // namespace diorama
