#include "engine/play/GameHost.h"

#include "engine/play/Difficulty.h"

namespace diorama {

void GameHost::perform(const logic::Command& command) {
    if (command.word == "sound") {
        events_.push_back(
            {std::string(command.text), command.place.exists() ? positionOf(command.place) : std::nullopt});
    } else if (command.word == "checkpoint") {
        events_.push_back({.type = GameEvent::Type::Checkpoint});
    } else if (command.word == "win" || command.word == "lose") {
        end(command.word == "win" ? Outcome::Won : Outcome::Lost);
    } else if (command.word != "go") {
        act(command);
    } else if (end(Outcome::Won)) {
        events_.push_back({.type = GameEvent::Type::Departure,
                           .destination = std::string(command.text),
                           .entrance = std::string(command.entrance)});
    }
}

void GameHost::trace(const logic::Trace& trace) {
    events_.push_back({.type = GameEvent::Type::Rule, .trace = std::make_shared<logic::Trace>(trace)});
}

logic::Sources gameSources(Assets& assets) {
    constexpr std::string_view gameFile = "game.json";
    logic::Sources sources;
    // A level may have no project. One that cannot be read is reported by the project's own check.
    if (const Asset<Value> game = assets.exists(gameFile) ? assets.data(gameFile) : fail(Error())) {
        Properties settings = (*game)->object();
        if (difficultyCount(settings) > 1) {
            Properties counters = settings[logic::countersKey].object();
            counters.set(difficultyCounter, Properties{{"start", difficultyIn(settings, 0)}});
            settings.set(logic::countersKey, std::move(counters));
        }
        sources.game = std::move(settings);
    }
    return sources;
}

std::vector<Error> loadRuleAssets(const logic::Program& program, Assets& assets) {
    std::set<std::string> paths;
    for (const auto& rule : program.rules()) {
        for (const logic::Mention& mention : rule->parsed.mentions) {
            if (mention.role == logic::Role::Sound && !mention.text.empty() && rule->parsed.rule) {
                paths.insert(mention.text);
            }
        }
    }
    std::vector<Error> errors;
    for (const std::string& path : paths) {
        if (const auto sound = assets.sound(path); !sound) {
            errors.push_back(sound.error());
        }
    }
    return errors;
}

void carryCounters(logic::Machine& machine, logic::Host& host, const StartConditions& start) {
    for (const auto& counter : start.counters) {
        machine.setCounter(host, counter.first, 0, counter.second.integer());
    }
}

std::uint64_t withRulesHash(std::uint64_t hash, const logic::Machine& machine) {
    const std::uint64_t rules = machine.hash();
    return rules == 0 ? hash : Hasher().add(hash, rules).value();
}

} // namespace diorama
