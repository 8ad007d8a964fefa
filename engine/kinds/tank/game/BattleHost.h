#pragma once

#include "engine/kinds/tank/game/BattleRules.h"
#include "engine/play/GameHost.h"

namespace diorama::tank {

/// Answers the rules' questions about a battle, and does their actions in it. It lives for one call.
class BattleHost final : public GameHost {
public:
    BattleHost(Battle& battle, BattleRules& rules, Events& events) : GameHost(events), battle_(battle), rules_(rules) {}

    /// Tells the rules what has happened in this tick, and runs them.
    void tick(int answer);

    int playerCount() const override { return battle_.playerCount(); }
    Presence presence(EntityId entity) const override;
    int health(EntityId entity) const override;
    int queued(std::string_view name) const override;
    std::optional<int> counter(std::string_view name, int player) const override;
    void setCounter(std::string_view name, int player, int value) override;
    bool spawn(EntityId id, const logic::Command& command) override;

private:
    void act(const logic::Command& command) override;
    bool end(Outcome outcome) override;
    std::optional<glm::vec3> positionOf(const logic::Target& target) const override;

    /// These four give null if the target is none such.
    Unit* unitOf(const logic::Target& target) const;
    const Landmark* landmarkOf(EntityId entity) const { return rules_.setup->landmarks.find(entity); }
    const Piece* pieceOf(const Landmark& landmark) const;
    const Bonus* bonusOf(EntityId entity) const;
    EntityId baseId() const;
    Site siteOf(const logic::Target& place) const;

    void admitArrivals();
    void reportHappenings();
    void reportQueue();
    void sensePlayers();
    void finishClosing();
    void setStance(EntityId id, const Landmark& landmark, LandmarkState::Stance stance);
    void remove(EntityId entity);
    void steer(Unit& tank, const logic::Command& command);

    Battle& battle_;
    BattleRules& rules_;
};

} // namespace diorama::tank
