#include "engine/logic/CounterSpec.h"

#include <algorithm>

namespace diorama::logic {

CounterSpec CounterSpec::with(const Value& declared) const {
    CounterSpec spec = *this;
    spec.least = declared["least"].isNumber() ? declared["least"].integer() : least;
    spec.most = std::max(spec.least, declared["most"].integer(most));
    spec.start = spec.clamp(declared["start"].integer(start));
    spec.label = declared["label"].textOr(label);
    if (const std::string& word = declared["scope"].text(); word == "game") {
        spec.scope = Scope::Game;
    } else if (word == "player") {
        spec.scope = Scope::Player;
    } else if (word == "level") {
        spec.scope = Scope::Level;
    }
    return spec;
}

int CounterSpec::clamp(std::int64_t value) const {
    return static_cast<int>(std::clamp<std::int64_t>(value, least, most));
}

} // namespace diorama::logic
