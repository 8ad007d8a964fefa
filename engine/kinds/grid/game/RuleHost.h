#pragma once

#include "engine/kinds/grid/game/state/GameState.h"
#include "engine/play/GameHost.h"

namespace diorama::grid {

/// A level's rules and counters, with those of its game and its types.
std::shared_ptr<const logic::Program> programOf(const Level& level, const Definitions& definitions, Assets& assets);

/// What the designer's rules can ask of the shooter, and do to it, in one tick.
class RuleHost : public GameHost {
public:
    explicit RuleHost(Tick& tick) : GameHost(tick.events), tick_(tick) {}

    Presence presence(EntityId entity) const override;
    int health(EntityId entity) const override;
    std::optional<int> counter(std::string_view name, int player) const override;
    void setCounter(std::string_view name, int player, int value) override;
    bool spawn(EntityId id, const logic::Command& command) override;

protected:
    void act(const logic::Command& command) override;
    /// The first rule to end the game overrules an exit or a death in the same tick.
    bool end(Outcome outcome) override;
    std::optional<glm::vec3> positionOf(const logic::Target& target) const override;

private:
    Tick& tick_;
    std::optional<Outcome> verdict_;
};

} // namespace diorama::grid
