#pragma once

#include "engine/logic/Program.h"
#include "engine/world/Problem.h"
#include "engine/world/Schema.h"

namespace diorama::logic {

/// What the checks of a level's rules must know of the project around it. Each is asked only when it matters.
struct Surroundings {
    /// Whether the kind, a definition or another level changes a counter.
    std::function<bool(const std::string& counter)> changesCounter;
    /// Whether `go` can lead there.
    std::function<bool(const std::string& path)> hasLevel;
};

/// The error "bad-rule", and warnings for rules that cannot do what they say. The game's own rules are left to the
/// project's check, since they may speak of any level.
std::vector<Problem> checkRules(const Level& level, const Program& program, const Schema& schema,
                                const Surroundings& surroundings);

Problem badRule(std::string_view text, const Error& error);
Problem unfinishedRule(std::string_view text);
Problem unlistedLevel(std::string_view path);

} // namespace diorama::logic
