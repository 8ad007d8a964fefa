#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Ticks.h"
#include "engine/input/Input.h"
#include "engine/world/Level.h"

namespace diorama {

class StateFields;

namespace logic {
class Machine;
struct Trace;
} // namespace logic

enum class Outcome : std::uint8_t { Unfinished, Won, Lost };

struct StartConditions {
    std::uint32_t seed = 1;
    /// Where to begin, in place of the level's own start.
    std::optional<glm::vec3> position = {};
    /// Degrees, with `position`.
    double angle = 0;
    /// What the player carries. The keys are the kind's own.
    Properties loadout = {};
    /// By name, the counters that the player brings from the last level.
    Properties counters = {};
    /// The name, in lower case, of the entity to begin at in place of the level's own start; or empty.
    std::string entrance = {};
    /// What `Game::belongings` gave at the end of the last level of this kind, in a game that carries them. It comes
    /// from a file, so a game checks what it takes. `counters`, and then `loadout`, have the last word.
    Properties belongings = {};
    /// From 1; or 0 for the game's usual one.
    int difficulty = 0;
    /// What `Game::save` gave, to go on from; or null. With `returns`, the player had left and now comes back.
    Value state = {};
    bool returns = false;

    bool operator==(const StartConditions&) const = default;
};

struct Cheats {
    bool invulnerable = false;
    bool throughWalls = false;
    bool frozenEnemies = false;

    bool operator==(const Cheats&) const = default;
};

/// Something that happened in a tick, for the mixer, the view's effects and trails. No game state depends on one.
struct GameEvent {
    enum class Type : std::uint8_t {
        Other,
        PlayerHurt,
        PlayerDied,
        Departure, ///< The player leaves for `destination`.
        Checkpoint,
        Rule, ///< See `trace`.
    };

    /// An asset's path, or empty.
    std::string sound;
    /// Without one, the sound comes from the player.
    std::optional<glm::vec3> position = {};
    Type type = Type::Other;
    /// Between a game and its own view: which effect to show, and how large.
    int effect = 0;
    float amount = 1;
    /// A level's path from the project.
    std::string destination = {};
    /// See `StartConditions::entrance`.
    std::string entrance = {};
    std::shared_ptr<const logic::Trace> trace = {};
    /// A departure by an exit, which shows the tally first.
    bool showsTally = false;
};

/// One line of a level's tally. The highest count is kept as the player's best.
struct Score {
    /// Saves hold it.
    std::string key;
    Message label;
    int count = 0;
    std::optional<int> outOf = {};
};

/// What there is to hear, besides events.
struct Soundscape {
    glm::vec3 listener{};
    /// The unit vector to the listener's right.
    glm::vec3 right{1, 0, 0};
    /// The distance at which a sound has faded out.
    float range = 20;
    std::string music = {};
    /// Sounds that repeat for as long as they are listed, such as rain or an engine.
    std::vector<std::string> loops = {};

    /// A loop that comes from a place, and has faded out at `reach`. Of those with one sound, the loudest is heard.
    struct Source {
        std::string sound;
        glm::vec3 position{};
        float reach = 1;
        float volume = 1;
    };
    std::vector<Source> sources = {};
};

/// The player or an enemy, as the editor shows it over the level during play.
struct Actor {
    glm::vec3 position{};
    /// A unit vector on the ground.
    glm::vec3 facing{1, 0, 0};
    /// The outline of what it sees, as a fan around `position`; may be empty.
    std::vector<glm::vec3> sight = {};
    /// Where it is heading, nearest point first.
    std::vector<glm::vec3> route = {};
    bool seesPlayer = false;
};

/// The rules and state of one play of one level. The state is a copyable value in fixed point with its own random
/// numbers, and a game has no clock, files or GL, so the same inputs give the same hash everywhere.
class Game {
public:
    virtual ~Game() = default;

    /// Cheap, since rewinding keeps many: what does not change is shared.
    virtual std::unique_ptr<Game> clone() const = 0;
    virtual void tick(const Inputs& inputs, std::vector<GameEvent>& events) = 0;
    /// Goes on in an edited level, which may differ in any way. Moving an entity moves its live self, and a wall
    /// that lands on the player must not trap them.
    virtual void adopt(const Level& level, Assets& assets) = 0;

    virtual Outcome outcome() const = 0;
    virtual std::uint64_t hash() const = 0;
    virtual Soundscape soundscape() const = 0;
    /// Cheap enough for every tick.
    virtual Actor player() const = 0;
    /// Those near the player, at least.
    virtual std::vector<Actor> enemies() const { return {}; }
    virtual const logic::Machine* rules() const { return nullptr; }
    /// The first player's view of every counter but entities' own, by name.
    virtual Properties counters() const { return {}; }
    /// As a designer does from the watch list. Rules see it in the next tick.
    virtual void setCounter(const std::string& /*name*/, int /*value*/) {}

    /// How many have joined. The second does so by firing, in a kind that has room for two.
    virtual int playerCount() const { return 1; }
    /// What the players take along to the next level of this kind, such as health, weapons and lives.
    virtual Properties belongings() const { return {}; }
    virtual std::vector<Score> scores() const { return {}; }
    /// Before a save too.
    int ticksPlayed() const;
    /// The players come back to this game, which they left by winning it: it goes on, with them at the entrance and
    /// with what they bring. False if it cannot, and so must begin anew.
    virtual bool welcomeBack(const StartConditions& /*start*/) { return false; }

    /// All that has changed since the game began, cheats apart.
    Value save() const;
    /// This game, which has not ticked yet, taken to a state that `save` gave. In the same level it then goes on just
    /// as the saved one would have. In a level that has been edited since, what still fits is kept.
    Result<std::unique_ptr<Game>> restored(const Value& state) const;

    Cheats cheats;

protected:
    Game() = default;
    Game(const Game&) = default;
    Game& operator=(const Game&) = default;

    virtual void visitState(StateFields& fields) = 0;
};

/// Plays one game of its kind through real inputs, knowing no particular level.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    virtual Input next(const Game& game) = 0;
    /// It sees no way on.
    virtual bool hasGivenUp() const = 0;
};

} // namespace diorama
