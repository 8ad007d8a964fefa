#pragma once

#include "engine/core/Message.h"
#include "engine/world/Level.h"
#include "engine/world/Region.h"
#include "io/kinds/KindCellNames.h"

namespace diorama {

/// One way in which a level differs from an older state of it.
struct Difference {
    enum class Subject : std::uint8_t {
        Size,
        Setting,
        /// A key of the file that this version does not know.
        Key,
        /// Cells of one layer that lie together.
        Cells,
        Entity,
        /// A line of a level that is text, other than an entity's.
        Line,
        /// It changes nothing of what the level means.
        Comment,
    };
    enum class Change : std::uint8_t { Added, Removed, Changed };

    Subject subject = Subject::Setting;
    Change change = Change::Changed;
    Message words;
    /// The setting's or the layer's.
    std::string key = {};
    Region cells = {};
    /// The entity's or the line's.
    EntityId id = noEntity;
    /// Where an entity was, and where it is.
    std::optional<glm::vec3> from = {};
    std::optional<glm::vec3> to = {};
    /// Null for what is absent, and for cells that held various things.
    Value before = {};
    Value after = {};
};

/// Which changed cells are one difference: all that touch, or of those only the ones that have changed alike.
enum class Patches : std::uint8_t { Touching, OfOneChange };

/// The two levels are of one kind, and have their ids in common: see `withIdsOf`. If their sizes differ, places are
/// those of `after`.
std::vector<Difference> differences(const Level& before, const Level& after, const CellNames& names = {});
/// Those of a plain JSON file.
std::vector<Difference> differences(const Properties& before, const Properties& after);
/// The same between the two sides of a conflict. If their sizes differ, all cells and entities are one dispute.
std::vector<Difference> disputes(const Level& ours, const Level& theirs, const CellNames& names = {},
                                 Patches patches = Patches::Touching);
bool meanTheSame(std::span<const Difference> differences);

/// Makes `level` as `source` is in the place of one difference. A level that is text must then be reconciled.
void copyPlace(const Difference& place, const Level& source, Level& level);
/// Whether that would change nothing.
bool isAlikeAt(const Difference& place, const Level& source, const Level& level);

} // namespace diorama
