#pragma once

#include "engine/kinds/tank/game/BattleRules.h"

namespace diorama::tank {

class TankGame final : public Game {
public:
    /// The loadout's keys are those of `playerCounters`.
    TankGame(const Level& level, Assets& assets, const StartConditions& start);

    /// For a game that is known to be a tank game.
    static const TankGame& from(const Game& game) { return static_cast<const TankGame&>(game); }
    /// The input that gives a player's tank an order to drive.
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
    int playerCount() const override { return battle_.players[1].hasJoined ? 2 : 1; }
    std::vector<Actor> enemies() const override;
    const logic::Machine* rules() const override { return &rules_.machine; }
    Properties counters() const override;
    void setCounter(const std::string& name, int value) override;
    Properties belongings() const override;
    std::vector<Score> scores() const override;
    bool welcomeBack(const StartConditions& start) override;

private:
    void visitState(StateFields& fields) override;
    /// Nothing if it is the level's own start.
    std::optional<Site> entranceOf(const StartConditions& start) const;
    /// Puts the players in, with what they bring.
    void admitPlayers(const StartConditions& start);
    void beginCounters(const StartConditions& start);
    void join(Events& events);
    void load(const Level& level, Assets& assets);

    Battle battle_;
    BattleRules rules_;
    Properties settings_;
    /// What the players came with.
    Properties brought_;
    /// The game's, from 1.
    int difficulty_ = 0;
    int edits_ = 0;
};

} // namespace diorama::tank
