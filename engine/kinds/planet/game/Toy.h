#pragma once

#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/game/PinRules.h"
#include "engine/kinds/planet/game/SculptHistory.h"
#include "engine/kinds/planet/game/ToyItem.h"

namespace diorama::planet {

constexpr const char* raiseSound = "sounds/planet_raise.sound.json";
constexpr const char* sinkSound = "sounds/planet_sink.sound.json";
constexpr const char* pinSound = "sounds/planet_pin.sound.json";
constexpr const char* toyMusic = "sounds/music/planet.music.json";

/// A planet in play, with nothing to win. Each tick's input is one act on its target: Fire places the terrain in hand
/// and raises, Secondary sinks, and Use chooses the pin there. Item1 to Item6, or the input's item, take something from
/// the tray. On a world map, the loadout is the campaign's `pinStates`.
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
    bool welcomeBack(const StartConditions& start) override;

    bool isLocked(EntityId pin) const { return accessTo(pin) != PinRules::Access::Open; }
    /// Whether the loadout's list of this name has a level.
    bool lists(std::string_view list, const std::string& level) const;
    bool sculpts() const { return start_->loadout["sculpts"].flag(true); }
    /// As the player has reshaped it, and without the pins that rules have hidden.
    const Level& level() const { return level_; }
    /// The path of the level whose pin the player has picked, if any.
    const std::string& chosenLevel() const { return chosenLevel_; }
    const Catalogue& catalogue() const { return tray_->catalogue; }
    const std::vector<ToyItem>& items() const { return tray_->items; }
    /// One of those.
    int inHand() const { return inHand_; }
    const SculptHistory& history() const { return history_; }
    /// The patterns that the player has brought about, in that order.
    std::vector<const Pattern*> found() const;
    const StartConditions& start() const { return *start_; }
    /// The clock of the sun and the boats. It rewinds, but is not saved, so a planet that nobody touches needs no
    /// saving.
    std::int64_t ticks() const { return ticks_; }

private:
    struct Tray {
        Tray(const Level& level, Assets& assets) : catalogue(assets, level), items(toyItemsOf(catalogue)) {}

        Catalogue catalogue;
        std::vector<ToyItem> items;
    };

    void sculpt(Cell cell, bool builds, std::vector<GameEvent>& events);
    /// Notes the patterns that a change of a cell has made. Returns whether one was new to the player.
    bool notePatterns(Cell cell, const Planet& before);
    void visitState(StateFields& fields) override;
    /// Returns the pin that the input picks, or null.
    const Entity* act(const Input& input, std::vector<GameEvent>& events);
    /// Both the campaign and the rules can bar a pin.
    PinRules::Access accessTo(EntityId pin) const;
    void hidePins();

    Level designed_;
    Level level_;
    std::shared_ptr<const StartConditions> start_;
    PinRules rules_;
    std::shared_ptr<const Tray> tray_;
    int inHand_ = 0;
    SculptHistory history_;
    /// The keys of patterns.
    std::vector<std::string> found_;
    std::string chosenLevel_;
    Cell lastTouched_ = noCell;
    std::int64_t ticks_ = 0;
};

} // namespace diorama::planet
