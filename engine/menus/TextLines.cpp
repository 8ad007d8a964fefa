#include "engine/menus/TextLines.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/core/Ticks.h"

namespace diorama {
namespace {

/// How many bytes of whole characters fit, and at least one character's.
std::size_t bytesThatFit(const Typeface& typeface, std::string_view text, float width) {
    std::size_t end = 0;
    while (end < text.size()) {
        std::size_t next = end + 1;
        while (next < text.size() && (text[next] & 0xC0) == 0x80) {
            ++next;
        }
        width -= typeface.width(text.substr(end, next - end));
        if (width < -0.01F && end > 0) {
            break;
        }
        end = next;
    }
    return end;
}

} // namespace

std::vector<std::string> wrapText(const Typeface& typeface, std::string_view text, float width) {
    constexpr char gaps[] = {' ', Font::leftwardSpace, Font::breakMark, '\0'};
    std::vector<std::string> lines;
    for (const std::string_view paragraph : splitLines(text)) {
        std::string_view rest = trimmed(paragraph);
        do {
            std::size_t end = bytesThatFit(typeface, rest, width);
            if (const std::size_t gap = rest.find_last_of(gaps, end);
                end < rest.size() && gap != std::string_view::npos) {
                end = gap;
            }
            lines.emplace_back(rest.substr(0, end));
            rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of(gaps, end)));
        } while (!rest.empty());
    }
    return lines;
}

std::string elided(const Typeface& typeface, std::string text, float width) {
    if (bytesThatFit(typeface, text, width) < text.size()) {
        text.resize(bytesThatFit(typeface, text, width - typeface.width("...")));
        text += "...";
    }
    return text;
}

std::string clockText(int ticks) {
    const int seconds = ticks / ticksPerSecond;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace diorama
