#include "engine/play/Game.h"

#include "engine/logic/Machine.h"
#include "engine/world/StateFields.h"

namespace diorama {

int Game::ticksPlayed() const {
    return rules() != nullptr ? rules()->tick() : 0;
}

Value Game::save() const {
    // Visiting takes the fields by reference, in both directions, and a copy is cheap.
    const std::unique_ptr<Game> copy = clone();
    return StateFields::write([&](StateFields& fields) { copy->visitState(fields); });
}

Result<std::unique_ptr<Game>> Game::restored(const Value& state) const {
    std::unique_ptr<Game> copy = clone();
    DIORAMA_CHECK(StateFields::read(state, [&](StateFields& fields) { copy->visitState(fields); }));
    return copy;
}

} // namespace diorama
