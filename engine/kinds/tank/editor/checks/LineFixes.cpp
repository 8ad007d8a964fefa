#include "engine/kinds/tank/editor/checks/LineFixes.h"

#include "engine/kinds/tank/editor/text/Reconcile.h"

namespace diorama::tank {
namespace {

std::optional<std::size_t> indexOf(const Level& level, const TextLine& line) {
    const auto found = std::find(level.lines.begin(), level.lines.end(), line);
    if (found == level.lines.end()) {
        return std::nullopt;
    }
    return std::distance(level.lines.begin(), found);
}

std::function<void(Level&)> rewriting(const TextLine& line, const std::string& bytes) {
    return [line, bytes](Level& level) {
        if (const auto index = indexOf(level, line)) {
            level.lines.set(*index, {line.id, bytes});
        }
    };
}

} // namespace

LineFix replaceWords(const TextLine& line, std::size_t first, std::size_t end, const std::string& text) {
    const Words words(line.bytes);
    const std::size_t from = words.offsetOf(first);
    const std::size_t to = words.offsetOf(end - 1) + words[end - 1].size();
    return {Message::tr("Write %1").arg(text), rewriting(line, std::string(line.bytes).replace(from, to - from, text))};
}

LineFix commentOut(const TextLine& line, std::size_t first) {
    return {Message::tr("Make it a comment"),
            rewriting(line, std::string(line.bytes).insert(Words(line.bytes).offsetOf(first), "# "))};
}

LineFix addHeader(const TextLine& line, Section section) {
    return {Message::tr("Write %1 above it").arg(headerOf(section)), [line, section](Level& level) {
                if (const auto index = indexOf(level, line); index && sectionAt(level, *index) != section) {
                    insertLines(level, *index, {{newEntityId(), std::string(headerOf(section))}});
                }
            }};
}

} // namespace diorama::tank
