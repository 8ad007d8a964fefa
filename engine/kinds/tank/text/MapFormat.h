#pragma once

#include "engine/kinds/Kind.h"
#include "engine/kinds/tank/text/MapLine.h"

namespace diorama::tank {

/// A line's id is its number, so loading the same bytes gives the same level.
class MapFormat final : public TextFormat {
public:
    Result<Level> read(std::string_view bytes) const override;
};

/// Calls `visit(index, line, section)` for each of `count` lines from `first` that is not a header, given the section
/// that is open before them, and returns the one that is open after them.
template <class Visit>
Section walkLines(const Level& level, std::size_t first, std::size_t count, Section section, Visit visit) {
    auto line = level.lines.from(first);
    for (std::size_t index = first; index < first + count; ++index, ++line) {
        if (const auto opened = sectionOpenedBy(line->bytes)) {
            section = *opened;
        } else {
            visit(index, *line, section);
        }
    }
    return section;
}

template <class Visit>
Section walkLines(const Level& level, Visit visit) {
    return walkLines(level, 0, level.lines.size(), Section::None, visit);
}

std::optional<Entity> entityOn(const TextLine& line, Section section);
/// What the level's lines say.
Entities deriveEntities(const Level& level);
Properties deriveSettings(const Level& level);

} // namespace diorama::tank
