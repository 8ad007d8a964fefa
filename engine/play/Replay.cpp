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
    return toJson(Properties{{"outcome", outcomeName()}, {"state", toHex(state)}, {"ticks", ticks}});
}

} // namespace diorama
