#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/tank/game/Sites.h"
#include "engine/kinds/tank/game/Unit.h"
#include "engine/play/Game.h"

namespace diorama::tank {

struct Shot {
    FixedVec2 position;
    Heading heading = Heading::North;
    Fixed speed;
    bool friendly = false;
    Fixed flown = {};
};

struct Bonus {
    enum class Type : std::uint8_t { Star, Shield, Clock, Bomb, Life };
    static constexpr int typeCount = 5;

    Type type = Type::Star;
    FixedVec2 position;
    int ticksLeft = 0;
    /// See `Unit::id`.
    EntityId id = noEntity;

    /// In mesh/.
    static std::string_view meshOf(Type type);
};

/// What a `GameEvent` asks the view to show.
enum class Effect : std::uint8_t { None, Muzzle, Spark, BrickBurst, Splinters, Explosion, Arrival, Glitter, Lightning };

/// The game's sounds, each in sounds/NAME.sound.json.
enum class SoundId : std::uint8_t {
    None,
    Shot,
    Engine,
    Hit,
    Explosion,
    Spawn,
    BrickBreak,
    SteelHit,
    BonusAppear,
    BonusTake,
    BaseDestroyed,
    Rain,
    Thunder,
    Win,
    Lose,
};
std::string pathOf(SoundId sound);
constexpr std::string_view battleMusic = "sounds/music/battle.music.json";

using Events = std::vector<GameEvent>;
GameEvent& report(Events& events, SoundId sound, Effect effect, FixedVec2 position, float amount = 1);

/// Something that a designer's rules may wait for.
struct Happening {
    enum class Subject : std::uint8_t { Player, Base, Object, Spawned };

    /// An event's word, or empty if the subject has only vanished.
    std::string_view event;
    Subject subject = Subject::Player;
    /// An object's line, or a tank's or a bonus's own id.
    EntityId id = noEntity;
};

/// The whole state of a game, but for its designer's rules.
struct Battle {
    static constexpr int mostStars = 3;
    static constexpr int mostLives = 9;
    static constexpr int firstLives = 3;
    static constexpr int mostScore = 99'999'999;

    Obstacles obstacles;
    mutable Navigator navigator;
    Mission mission;
    Sites sites;
    Random random;
    /// The player comes first, dead or alive, and then the base if there is one.
    std::vector<Unit> units;
    std::vector<Shot> shots;
    std::optional<Bonus> bonus;
    Outcome outcome = Outcome::Unfinished;
    int tick = 0;
    /// With the one in play.
    int lives = firstLives;
    /// Each makes the player's gun quicker.
    int stars = 0;
    int score = 0;
    /// For each of `enemyTypes`.
    std::array<int, enemyTypes.size()> kills{};
    int arrivals = 0;
    int ticksToArrival = 0;
    int ticksWithoutBonus = 0;
    int ticksToRespawn = 0;
    int ticksFrozen = 0;
    /// The way that the player last asked for, which settles two keys held at once.
    Actions lastHeld;
    Heading lastAsked = Heading::North;
    /// These two are empty between ticks: what the rules have yet to hear of, and where tanks and bonuses have gone.
    std::vector<Happening> happenings;
    std::vector<std::pair<EntityId, FixedVec2>> lastPlaces;

    Unit& player() { return units.front(); }
    const Unit& player() const { return units.front(); }
    const Unit* base() const { return sites.base ? &units[1] : nullptr; }
    int destroyed() const { return kills[0] + kills[1] + kills[2] + kills[3]; }
    /// Whether a living unit other than `self` overlaps a box.
    bool isOccupied(const Box& box, const Unit* self = nullptr) const;
    /// In a bush, and not given away by a shot.
    bool isHidden(const Unit& unit) const;
    /// A unit's components, as the difficulty and the player's stars make them.
    Fixed topSpeedOf(const Unit& unit) const;
    Gun gunOf(const Unit& unit) const;
    /// A time that shrinks as the difficulty grows.
    int scaledByDifficulty(int ticks) const;
    std::uint64_t hash() const;
};

} // namespace diorama::tank
