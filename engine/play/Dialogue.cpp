#include "engine/play/Dialogue.h"

#include "engine/logic/Machine.h"

namespace diorama {
namespace {

/// At 15 bytes a second, and with time to notice it.
int ticksToRead(const std::string& text) {
    return 5 * ticksPerSecond / 2 + 4 * static_cast<int>(text.size());
}

} // namespace

Dialogue Dialogue::of(const Game& game, const Message::Translator& translator) {
    const logic::Machine* machine = game.rules();
    if (machine == nullptr) {
        return {};
    }
    const auto shown = [&](const logic::Speech& speech) {
        return speech.filledIn(translator ? translator(speech.text.c_str(), -1) : speech.text);
    };
    Dialogue dialogue;
    const auto addLine = [&](const std::string& line) {
        dialogue.text += (dialogue.text.empty() || line.empty() ? "" : "\n") + line;
    };
    for (const logic::Speech& speech : machine->state().said) {
        addLine(shown(speech));
    }
    const int elapsed = std::max(0, machine->tick() - machine->state().saidAt);
    if (elapsed >= ticksToRead(dialogue.text)) {
        dialogue.text.clear();
    }
    if (const auto question = machine->question(); !question.empty() && game.outcome() == Outcome::Unfinished) {
        addLine(shown(question.front()));
        for (const logic::Speech& answer : question.subspan(1)) {
            dialogue.answers.push_back(shown(answer));
        }
    }
    const int duration = ticksToRead(dialogue.text);
    dialogue.progress = static_cast<float>(elapsed % duration) / static_cast<float>(duration);
    return dialogue;
}

} // namespace diorama
