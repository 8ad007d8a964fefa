#include "io/merge/Conflict.h"

#include "engine/kinds/Kind.h"
#include "io/merge/Alignment.h"
#include "io/merge/ConflictMarks.h"
#include "io/merge/FileMerge.h"
#include "io/merge/LevelMerge.h"

namespace diorama {

std::optional<Conflict> readConflict(std::string_view bytes, const Level& model, Assets& assets,
                                     const std::function<std::optional<std::string>()>& findBase) {
    const auto read = [&](const std::optional<std::string>& text, const Level& like) -> Result<Level> {
        return text ? readLevelLike(like, *text, kindOf(model).fileEnding()) : fail(Error());
    };
    const Result<Level> ours = read(sideOfConflict(bytes, Side::Ours), model);
    const Result<Level> theirs = ours ? read(sideOfConflict(bytes, Side::Theirs), *ours) : ours;
    if (!theirs) {
        return std::nullopt;
    }
    const CellNames names = cellNamesOf(*ours, assets);
    Conflict conflict{*ours, *ours, *theirs};
    if (!isConflictByMeaning(bytes)) {
        const std::optional<std::string> found = findBase ? findBase() : std::nullopt;
        const Result<Level> base = read(found ? found : baseOfConflict(bytes), *ours);
        conflict.lacksBase = !base;
        if (base) {
            const Level other = read(sideOfConflict(bytes, Side::Theirs), *base).value_or(*theirs);
            // A merge of lines is read anew, and so has lost its ids.
            const auto merged = [&](Side winner, const Level& like) {
                const Level level = mergeLevels({*base, *ours, other}, winner);
                return level.lines.empty() ? level : withIdsOf(like, level);
            };
            conflict.mine = merged(Side::Ours, *ours);
            conflict.theirs = merged(Side::Theirs, conflict.mine);
            conflict.gains = disputes(*ours, conflict.mine, names);
        } else if (!ours->lines.empty()) {
            conflict.theirs = withSureIdsOf(*ours, *theirs);
        }
    }
    conflict.disputes =
        disputes(conflict.mine, conflict.theirs, names, conflict.lacksBase ? Patches::OfOneChange : Patches::Touching);
    return conflict;
}

} // namespace diorama
