#pragma once

#include "engine/play/Game.h"

namespace diorama {

/// Where a player went, coarsely. It still means something after the level or the rules have changed.
struct Trail {
    std::vector<glm::vec3> path;
    std::vector<glm::vec3> hurts;
    std::vector<glm::vec3> deaths;

    bool operator==(const Trail&) const = default;
};

/// The end of a run, as the commands print it.
struct RunResult {
    Outcome outcome = Outcome::Unfinished;
    int ticks = 0;
    std::uint64_t state = 0;
    /// These two only report: replays do not store them, and equality leaves them out.
    Properties counters = {};
    std::vector<Message> stoppedRules = {};

    /// "won", "lost" or "unfinished".
    std::string_view outcomeName() const;
    /// One line of JSON.
    std::string line() const;
    bool operator==(const RunResult& other) const;
};

struct Replay {
    /// The level's path from the project's folder.
    std::string level;
    /// Of the level's contents, and the version of its kind's rules.
    std::uint64_t levelHash = 0;
    int rules = 0;
    StartConditions start;
    /// Empty if `trailOnly`.
    std::vector<Input> inputs;
    /// The second player's, up to where they last did something.
    std::vector<Input> secondInputs;
    /// The run had edits or cheats, so its inputs would not repeat it.
    bool trailOnly = false;
    Trail trail;
    RunResult result;

    bool operator==(const Replay&) const = default;
};

} // namespace diorama
