#pragma once

#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/game/PinRules.h"

namespace diorama::planet {

constexpr const char* raiseSound = "sounds/planet_raise.sound.json";
constexpr const char* sinkSound = "sounds/planet_sink.sound.json";
constexpr const char* pinSound = "sounds/planet_pin.sound.json";
constexpr const char* toyMusic = "sounds/music/planet.music.json";

/// A planet in play, with nothing to win. Each tick's input is one act on its target: Fire places the terrain in hand
/// and raises, Secondary sinks, and Use chooses the pin there. Item1 to Item4 take up a terrain.
/// The loadout's "finished" lists the levels whose pins are marked.
class Toy final : public Game {
public:
    Toy(const Level& level, Assets& assets, const StartConditions& start);

    std::unique_ptr<Game> clone() const override { return std::make_unique<Toy>(*this); }
    void tick(const Inputs& inputs, std::vector<GameEvent>& events) override;
    /// Takes over what the designer changed, and keeps what the player sculpted elsewhere.
    void adopt(const Level& level, Assets& assets) override;

    Outcome outcome() const override { return Outcome::Unfinished; }
    std::uint64_t hash() const override;
    Soundscape soundscape() const override;
    Actor player() const override;
    const logic::Machine* rules() const override { return &rules_.machine(); }
    Properties counters() const override { return rules_.counters(); }
    void setCounter(const std::string& name, int value) override { rules_.setCounter(name, value); }
    bool isLocked(EntityId pin) const { return rules_.accessTo(pin) != PinRules::Access::Open; }
    /// As the player has reshaped it, and without the pins that rules have hidden.
    const Level& level() const { return level_; }
    /// The path of the level whose pin the player has picked, if any.
    const std::string& chosenLevel() const { return chosenLevel_; }
    Terrain inHand() const { return inHand_; }
    const StartConditions& start() const { return *start_; }

private:
    void visitState(StateFields& fields) override;
    /// Returns the pin that the input picks, or null.
    const Entity* act(const Input& input, std::vector<GameEvent>& events);
    void hidePins();

    Level designed_;
    Level level_;
    std::shared_ptr<const StartConditions> start_;
    PinRules rules_;
    Terrain inHand_ = Terrain::Grass;
    std::string chosenLevel_;
    Cell lastTouched_ = noCell;
};

} // namespace diorama::planet
