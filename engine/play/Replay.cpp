#include "engine/play/Replay.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"

namespace diorama {

std::string_view RunResult::outcomeName() const {
    if (outcome == Outcome::Unfinished) {
        return "unfinished";
    }
    return outcome == Outcome::Won ? "won" : "lost";
}

std::string RunResult::line() const {
    return toJson(
        Properties{{"counters", counters}, {"outcome", outcomeName()}, {"state", toHex(state)}, {"ticks", ticks}});
}

bool RunResult::operator==(const RunResult& other) const {
    return outcome == other.outcome && ticks == other.ticks && state == other.state;
}

} // namespace diorama
