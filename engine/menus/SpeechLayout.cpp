#include "engine/menus/SpeechLayout.h"

#include "engine/menus/TextLines.h"

#include <algorithm>
#include <glm/glm.hpp>

namespace diorama {
namespace {

float widestOf(const Typeface& typeface, const std::vector<std::string>& lines) {
    float widest = 0;
    for (const std::string& line : lines) {
        widest = std::max(widest, typeface.width(line));
    }
    return std::ceil(widest);
}

} // namespace

SpeechLayout::SpeechLayout(const Speaking& speech, const Frame& frame, const Typeface& typeface, glm::vec2 taken)
    : screen(frame) {
    constexpr float lineHeight = MenuLayout::lineHeight;
    constexpr float topBar = 34;
    const float rowPadding = screen.rowHeight - lineHeight;
    const float bottom =
        std::floor(std::clamp((static_cast<float>(frame.size.y) - taken.y - screen.area.corner.y) / screen.dot - 2,
                              screen.size.y / 2, screen.size.y * 0.8F));
    const float sides = std::max(screen.size.x < 300 ? 20.0F : 48.0F, 2 * (taken.x / screen.dot + margin));
    const float mostWidth = std::clamp(screen.size.x - sides, 60.0F, 300.0F);
    const float nameHeight = speech.speaker.empty() ? 0 : lineHeight;
    if (speech.portrait) {
        const glm::vec2 size(speech.portrait->width, speech.portrait->height);
        portrait.size = glm::floor(size * 48.0F / std::max(size.x, size.y));
    }
    const float left = speech.portrait ? portrait.size.x + margin : 0;
    float room = bottom - topBar - margin - nameHeight - rowPadding * static_cast<float>(speech.answers.size());
    float width = left + typeface.width(speech.speaker);

    // The answers leave room for three lines of the text.
    const int linesForEach =
        std::max(1, (static_cast<int>(room / lineHeight) - 3) / std::max(1, static_cast<int>(speech.answers.size())));
    float answersHeight = 0;
    for (const std::string& answerText : speech.answers) {
        std::vector<std::string> wrapped = wrapText(typeface, answerText, mostWidth - indent);
        if (static_cast<int>(wrapped.size()) > linesForEach) {
            wrapped.resize(linesForEach);
            wrapped.back() = elided(typeface, wrapped.back() + "...", mostWidth - indent);
        }
        const float height = lineHeight * static_cast<float>(std::max<std::size_t>(1, wrapped.size()));
        width = std::max({width, widestOf(typeface, wrapped) + indent, 100.0F});
        answers.push_back({{{0, answersHeight}, {0, height + rowPadding}}, std::move(wrapped)});
        answersHeight += height + rowPadding;
        room -= height;
    }

    const std::vector<std::string> all = wrapText(typeface, speech.text, mostWidth - left);
    const int count = static_cast<int>(all.size());
    const int pageLength = std::max(1, std::min(count, static_cast<int>(room / lineHeight)));
    const int lineBeingRead =
        std::max(0, std::min(count - 1, static_cast<int>(speech.progress * static_cast<float>(count))));
    const int first = lineBeingRead / pageLength * pageLength;
    lines.assign(all.begin() + first, all.begin() + std::min(count, first + pageLength));

    width = std::max(std::min(width, mostWidth), left + widestOf(typeface, all));
    text.size = {width - left, lineHeight * static_cast<float>(pageLength)};
    panel.size = {width + 2 * margin, std::max(text.size.y + nameHeight, portrait.size.y + 1) + answersHeight + margin};
    panel.corner = glm::floor(glm::vec2((screen.size.x - panel.size.x) / 2, std::max(0.0F, bottom - panel.size.y)));
    portrait.corner = panel.corner + glm::vec2(margin, 4);
    text.corner = panel.corner + glm::vec2(margin + left, 3 + nameHeight);
    for (Answer& answer : answers) {
        answer.box.corner += glm::vec2(panel.corner.x, panel.corner.y + panel.size.y - answersHeight - 2);
        answer.box.size.x = panel.size.x;
    }
}

} // namespace diorama
