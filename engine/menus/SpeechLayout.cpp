#include "engine/menus/SpeechLayout.h"

#include "engine/core/Font.h"

#include <glm/common.hpp>

#include <algorithm>

namespace diorama {
namespace {

float widestOf(const std::vector<std::string>& lines) {
    int widest = 0;
    for (const std::string& line : lines) {
        widest = std::max(widest, Font::builtIn().width(line));
    }
    return static_cast<float>(widest);
}

} // namespace

SpeechLayout::SpeechLayout(std::string_view text, const std::vector<std::string>& answerTexts, float progress,
                           glm::ivec2 frameSize) {
    constexpr float lineHeight = MenuLayout::lineHeight;
    constexpr float rowPadding = MenuLayout::rowHeight - lineHeight;
    constexpr float topBar = 34;
    const glm::vec2 screen = glm::vec2(frameSize) / dotSize(frameSize);
    const float bottom = std::floor(screen.y * 0.8F);
    const int mostWidth = std::clamp(static_cast<int>(screen.x) - 48, 60, 300);
    float room = bottom - topBar - margin - rowPadding * static_cast<float>(answerTexts.size());
    float width = 0;

    // The answers leave room for three lines of the text.
    const int linesForEach =
        std::max(1, (static_cast<int>(room / lineHeight) - 3) / std::max(1, static_cast<int>(answerTexts.size())));
    float answersHeight = 0;
    for (const std::string& answerText : answerTexts) {
        const int answerWidth = mostWidth - static_cast<int>(indent);
        std::vector<std::string> wrapped = wrapText(answerText, answerWidth);
        if (static_cast<int>(wrapped.size()) > linesForEach) {
            wrapped.resize(linesForEach);
            wrapped.back() = elided(wrapped.back() + "...", answerWidth);
        }
        const float height = lineHeight * static_cast<float>(std::max<std::size_t>(1, wrapped.size()));
        width = std::max({width, widestOf(wrapped) + indent, 100.0F});
        answers.push_back({{{0, answersHeight}, {0, height + rowPadding}}, std::move(wrapped)});
        answersHeight += height + rowPadding;
        room -= height;
    }

    const std::vector<std::string> all = wrapText(text, mostWidth);
    const int count = static_cast<int>(all.size());
    const int pageLength = std::max(1, std::min(count, static_cast<int>(room / lineHeight)));
    const int lineBeingRead = std::max(0, std::min(count - 1, static_cast<int>(progress * static_cast<float>(count))));
    const int first = lineBeingRead / pageLength * pageLength;
    lines.assign(all.begin() + first, all.begin() + std::min(count, first + pageLength));

    panel.size = {std::max(width, widestOf(all)) + 2 * margin,
                  lineHeight * static_cast<float>(pageLength) + answersHeight + margin};
    panel.corner = glm::floor(glm::vec2((screen.x - panel.size.x) / 2, bottom - panel.size.y));
    textAt = panel.corner + glm::vec2(margin, 3);
    for (Answer& answer : answers) {
        answer.box.corner += glm::vec2(panel.corner.x, bottom - answersHeight - 2);
        answer.box.size.x = panel.size.x;
    }
}

} // namespace diorama
