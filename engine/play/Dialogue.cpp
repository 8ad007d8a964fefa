#include "engine/play/Dialogue.h"

#include "engine/core/Ticks.h"
#include "engine/logic/Machine.h"
#include "engine/menus/MenuStyle.h"

#include <algorithm>

namespace diorama {
namespace {

/// At 15 letters a second, and with time to notice it.
int ticksToRead(const std::string& text) {
    const auto letters = std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
    return 5 * ticksPerSecond / 2 + 4 * static_cast<int>(letters);
}

} // namespace

Speaking dialogueOf(const Game& game, const Message::Translator& translator, Assets& assets) {
    const logic::Machine* machine = game.rules();
    if (machine == nullptr) {
        return {};
    }
    const auto shown = [&](const logic::Speech& speech) {
        return speech.filledIn(translated(translator, speech.text));
    };
    Speaking dialogue;
    std::string speaker;
    const auto addLine = [&](const logic::Speech& speech) {
        const std::string line = shown(speech);
        dialogue.text += (dialogue.text.empty() || line.empty() ? "" : "\n") + line;
        speaker = speech.speaker.empty() ? speaker : speech.speaker;
    };
    std::for_each(machine->state().said.begin(), machine->state().said.end(), addLine);
    const int elapsed = std::max(0, machine->tick() - machine->state().saidAt);
    // A level that is won has its tally to show.
    if (elapsed >= ticksToRead(dialogue.text) || (game.outcome() == Outcome::Won && elapsed > 0)) {
        dialogue.text.clear();
        speaker.clear();
    }
    if (const auto question = machine->question(); !question.empty() && game.outcome() == Outcome::Unfinished) {
        addLine(question.front());
        for (const logic::Speech& answer : question.subspan(1)) {
            dialogue.answers.push_back(shown(answer));
        }
    }
    const int duration = ticksToRead(dialogue.text);
    dialogue.progress = static_cast<float>(elapsed % duration) / static_cast<float>(duration);
    dialogue.speaker = translated(translator, speaker);
    if (const Asset<Value> settings = speaker.empty() ? fail(Error()) : assets.data("game.json")) {
        dialogue.portrait = pictureAt((**settings)[portraitsKey][speaker], assets);
    }
    return dialogue;
}

} // namespace diorama
