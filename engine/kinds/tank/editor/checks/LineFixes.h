#pragma once

#include "engine/kinds/tank/text/MapLine.h"

/// Quick fixes that change a level's text. Each does nothing once its line has changed or gone.
namespace diorama::tank {

struct LineFix {
    Message label;
    std::function<void(Level&)> apply;
};

/// Puts `text` in place of the words from `first` up to `end`.
LineFix replaceWords(const TextLine& line, std::size_t first, std::size_t end, const std::string& text);
/// Keeps the words from `first` on, as a comment.
LineFix commentOut(const TextLine& line, std::size_t first);
/// Opens a section above the line, unless it is open there by then.
LineFix addHeader(const TextLine& line, Section section);

} // namespace diorama::tank
