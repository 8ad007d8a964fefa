#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/tank/game/Sites.h"
#include "engine/kinds/tank/game/Unit.h"
#include "engine/play/Game.h"

#include <map>

namespace diorama::tank {

struct Prospects;

struct Shot {
    FixedVec2 position;
    Heading heading = Heading::North;
    Fixed speed;
    bool friendly = false;
    Fixed flown = {};
    /// Who fired it, if a player did.
    int player = nobody;
    int damage = shotDamage;
    /// It clears a way for a tank of this size.
    int size = usualTankSize;
    bool isCannon = false;
};

struct Bonus {
    /// One of the battle's `types`.
    const BonusType* type = nullptr;
    FixedVec2 position;
    /// 0 for one that a line has placed, which stays.
    int ticksLeft = 0;
    /// See `Unit`.
    EntityId origin = noEntity;
    std::string name = {};
    EntityId id = noEntity;
};

/// A barrel or a mine that is about to go off.
struct Blast {
    FixedVec2 position;
    Fixed radius;
    int damage = 0;
    int ticksLeft = 0;
    /// Who set it off, if a player did.
    int player = nobody;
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
    /// To whom it happened, or who did it.
    int player = nobody;
    /// What it adds to that player's counters.
    const Properties* gives = nullptr;
};

/// What a player has, apart from a tank.
struct Player {
    static constexpr int mostStars = 3;
    static constexpr int mostLives = 9;
    static constexpr int firstLives = 3;
    static constexpr int mostScore = 99'999'999;

    /// How many of one type a player has destroyed or taken, and for what.
    struct Row {
        std::string type;
        int count = 0;
        int points = 0;
    };

    /// Until then the second has no tank, or in a duel the computer drives it.
    bool hasJoined = false;
    /// With the one in play.
    int lives = firstLives;
    /// Each makes the gun quicker.
    int stars = 0;
    /// 1 while their shots break steel.
    int cannon = 0;
    int score = 0;
    int scoreAtStart = 0;
    std::vector<Row> tally = {};
    int ticksToRespawn = 0;
    /// The way that they last asked for, which settles two keys held at once.
    Actions lastHeld = {};
    Heading lastAsked = Heading::North;

    void award(const Type& type);
};

/// One of a player's numbers that rules can read and change, and that go on to the next level.
struct PlayerCounter {
    std::string_view name;
    int Player::* member;
    int most;
};

constexpr std::array<PlayerCounter, 4> playerCounters{{{"lives", &Player::lives, Player::mostLives},
                                                       {"score", &Player::score, Player::mostScore},
                                                       {"stars", &Player::stars, Player::mostStars},
                                                       {"cannon", &Player::cannon, 1}}};

/// The whole state of a game, but for its designer's rules.
struct Battle {
    /// With as many in play, no more tanks are made, nor bonuses.
    static constexpr std::size_t mostInPlay = 200;

    Obstacles obstacles;
    Mission mission;
    Sites sites;
    std::shared_ptr<const Prospects> prospects;
    Random random;
    std::uint32_t seed = 0;
    /// The first player's comes first, dead or alive, and then the base if there is one.
    std::vector<Unit> units;
    std::vector<Shot> shots;
    std::vector<Bonus> bonuses;
    std::vector<Blast> blasts;
    std::array<Player, maxPlayers> players;

    Outcome outcome = Outcome::Unfinished;
    /// The players have come back after doing what the mission asks, so only a rule can win the level again.
    bool isMissionOver = false;
    int tick = 0;
    /// Of the enemies that the mission counts.
    int destroyed = 0;
    int arrivals = 0;
    int ticksToArrival = 0;
    int wavesBegun = 0;
    /// Since the next wave could have begun but for its pause.
    int ticksPaused = 0;
    /// Whether the counter that the next wave waits for is above 0.
    bool isWaveCalled = false;
    int ticksWithoutBonus = 0;
    int ticksFrozen = 0;
    int ticksFortified = 0;

    /// These three are empty between ticks: what the rules have yet to hear of, where tanks and bonuses have gone, and
    /// the types that are to be dropped.
    std::vector<Happening> happenings;
    std::vector<std::pair<EntityId, FixedVec2>> lastPlaces;
    std::vector<std::pair<std::string, FixedVec2>> spoils;

    /// One for each size of tank. Ask `navigator`.
    mutable std::array<Navigator, largestTankSize - usualTankSize + 1> navigators{
        Navigator(2), Navigator(3), Navigator(4), Navigator(5), Navigator(6)};

    /// With a level's obstacles, and a first player whose tank is yet to be deployed.
    static Battle on(const Level& level, Assets& assets);

    const Definitions& types() const { return *obstacles.scenery().types(); }
    Unit& player() { return units.front(); }
    const Unit& player() const { return units.front(); }
    /// Dead or alive; null for a player who has none.
    Unit* tankOf(int number);
    const Unit* tankOf(int number) const { return const_cast<Battle*>(this)->tankOf(number); }
    int playerCount() const { return tankOf(1) != nullptr ? 2 : 1; }
    const Unit* base() const { return sites.base ? &units[1] : nullptr; }
    /// Those that the mission counts.
    int enemiesInPlay() const;
    bool areFoes(const Unit& one, const Unit& other) const;

    Navigator& navigator(int size = usualTankSize) const { return navigators[size - usualTankSize]; }
    /// For a change to what stands in a box, or with none, anywhere.
    void forgetWays(const std::optional<Box>& box = std::nullopt) const;

    /// Whether a living unit other than `self` overlaps a box.
    bool isOccupied(const Box& box, const Unit* self = nullptr) const;
    /// The nearest place to a point where a tank fits, and on which none but `self` stands.
    std::optional<FixedVec2> vacancyNear(FixedVec2 point, int size = usualTankSize, const Unit* self = nullptr) const;
    /// In a bush, and not given away by a shot.
    bool isHidden(const Unit& unit) const;

    /// A unit's, as its phase, the difficulty and its player's upgrades make them.
    Fixed topSpeedOf(const Unit& unit) const;
    Gun gunOf(const Unit& unit) const;
    /// A time that shrinks as the difficulty grows.
    int scaledByDifficulty(int ticks) const;

    std::uint64_t hash() const;
};

} // namespace diorama::tank
