#include "engine/logic/Vocabulary.h"

#include <algorithm>
#include <array>

namespace diorama::logic {
namespace {

template <class Spec>
const Spec* findWord(const std::vector<Spec>& specs, std::string_view word) {
    const auto found = std::find_if(specs.begin(), specs.end(), [&](const Spec& spec) { return spec.word == word; });
    return found == specs.end() ? nullptr : &*found;
}

std::vector<EventSpec> commonEvents() {
    return {{"start", Message::tr("The level begins, or the entity is spawned"), false},
            {"every", Message::tr("So many seconds have passed again"), false},
            {"entered", Message::tr("A player comes onto it")},
            {"left", Message::tr("A player leaves it")},
            {"used", Message::tr("A player uses it")},
            {"taken", Message::tr("A player picks it up")},
            {"hurt", Message::tr("It loses health")},
            {"died", Message::tr("It dies, or is destroyed")},
            {"fired", Message::tr("A link or a rule fires it")}};
}

std::vector<ActionSpec> commonActions() {
    using Type = Parameter::Type;
    const Parameter targets{Type::Targets};
    const Parameter speaker{Type::Text, "as", true};
    const Parameter place{Type::Place, "at"};
    const Parameter anyPlace{Type::Place, "at", true};
    return {
        {"set", {{Type::Counter}, {Type::Amount}}, Message::tr("Gives a counter a value")},
        {"add", {{Type::Counter}, {Type::Amount}}, Message::tr("Adds to a counter, or with a minus takes away")},
        {"open", {targets}, Message::tr("Opens it, and keeps it open")},
        {"close", {targets}, Message::tr("Closes it again")},
        {"fire", {targets}, Message::tr("Does what a link to it would")},
        {"spawn",
         {{Type::EntityType}, place, {Type::NewName, "as", true}},
         Message::tr("Makes a new entity of a type")},
        {"remove", {targets}, Message::tr("Takes it out of the level")},
        {"move", {targets, anyPlace}, Message::tr("Sets it moving, to a place if one is named")},
        {"teleport", {targets, place}, Message::tr("Puts it somewhere else at once")},
        {"say", {{Type::Text}, speaker}, Message::tr("Shows a text, in which {gold} shows that counter")},
        {"ask",
         {{Type::Text}, {Type::Answers}, {Type::Counter, "into"}, speaker},
         Message::tr("Waits for an answer, and puts its number, from 1, into a counter")},
        {"sound", {{Type::Sound}, anyPlace}, Message::tr("Plays a sound once")},
        {"music", {{Type::Sound}}, Message::tr("Changes the music; an empty text stops it")},
        {"wait", {{Type::Seconds}}, Message::tr("Holds back the rest of this rule")},
        {"checkpoint", {}, Message::tr("A player who loses starts again from here")},
        {"win", {}, Message::tr("Wins the level")},
        {"lose", {}, Message::tr("Loses the level")},
        {"go", {{Type::Level}, {Type::Entrance, "at", true}}, Message::tr("Wins the level, and goes on to another")}};
}

} // namespace

const Vocabulary& Vocabulary::common() {
    static const Vocabulary words{commonEvents(), commonActions()};
    return words;
}

const EventSpec* Vocabulary::event(std::string_view word) const {
    return findWord(events, word);
}

const ActionSpec* Vocabulary::action(std::string_view word) const {
    return findWord(actions, word);
}

bool isReserved(std::string_view lowerCaseWord) {
    constexpr std::array<std::string_view, 12> reserved{"when", "once", "if",     "else", "and", "or",
                                                        "not",  "self", "player", "at",   "as",  "into"};
    return std::find(reserved.begin(), reserved.end(), lowerCaseWord) != reserved.end();
}

} // namespace diorama::logic
