#pragma once

#include "engine/kinds/tank/game/BattleRules.h"

namespace diorama::tank {

class TankGame final : public Game {
public:
    /// The loadout's keys are "lives" and "stars".
    TankGame(const Level& level, Assets& assets, const StartConditions& start);

    /// For a game that is known to be a tank game.
    static const TankGame& from(const Game& game) { return static_cast<const TankGame&>(game); }
    /// The input that gives the player's tank an order to drive.
    static Input inputFor(const Order& order);

    const Battle& battle() const { return battle_; }
    const BattleRules& battleRules() const { return rules_; }
    const Properties& settings() const { return settings_; }
    /// How many edited levels it has adopted, by which a view tells a jump from a move.
    int edits() const { return edits_; }

    std::unique_ptr<Game> clone() const override { return std::make_unique<TankGame>(*this); }
    void tick(const Inputs& inputs, std::vector<GameEvent>& events) override;
    void adopt(const Level& level, Assets& assets) override;
    Outcome outcome() const override { return battle_.outcome; }
    std::uint64_t hash() const override { return rules_.addedTo(battle_.hash()); }
    Soundscape soundscape() const override;
    Actor player() const override;
    std::vector<Actor> enemies() const override;
    const logic::Machine* rules() const override { return &rules_.machine; }
    Properties counters() const override;
    void setCounter(const std::string& name, int value) override;

private:
    void visitState(StateFields& fields) override;
    Order orderFrom(const Input& input);
    Site firstSite(const StartConditions& start) const;
    void beginCounters(const StartConditions& start);
    void load(const Level& level, Assets& assets);

    Battle battle_;
    BattleRules rules_;
    Properties settings_;
    int edits_ = 0;
};

} // namespace diorama::tank
