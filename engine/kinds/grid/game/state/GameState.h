#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/game/movement/DistanceField.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/logic/Machine.h"
#include "engine/play/Game.h"

namespace diorama::grid {

struct Player {
    /// These three hold unless the project declares others: see `mostOf`.
    static constexpr int fullHealth = 100;
    static constexpr int startingAmmo = 40;
    static constexpr int mostAmmo = 200;
    static constexpr int colouredKeys = (1 << keyCounters.size()) - 1;
    static constexpr int longAgo = -1000;
    static constexpr Fixed steepestLook = Fixed::from(0.6);
    /// The length of two steps, at which `stride` starts again from 0.
    static constexpr Fixed strideCycle = Fixed::from(3);

    FixedVec2 position;
    FixedVec2 velocity;
    Angle angle = 0;
    /// The slope of the view, up to `steepestLook` either way.
    Fixed pitch;
    /// How far the eye still is above its place after a drop, or below it after a step, and how fast it falls. Only the
    /// picture depends on these.
    Fixed eyeLag;
    Fixed fallSpeed;
    int health = fullHealth;
    int ammo = startingAmmo;
    /// Bit n stands for `EntityTable::keys()[n]`. Those after the colours follow their counters: see `refreshKeys`.
    int keys = 0;
    /// Bit n stands for `Definitions::weapons()[n]`.
    std::uint32_t weapons = 0;
    /// The one in hand.
    int weapon = nothing;
    /// Ticks until it can fire.
    int reload = 0;
    /// The number of the attack that it made last, and the ticks until that strikes.
    int attack = 0;
    int windUp = 0;
    /// For each weapon, the shots that have gone from its magazine.
    std::array<std::uint8_t, Definitions::mostWeapons> shotsFired{};
    /// For each `Power`, the tick at which it ends.
    std::array<int, powerCount> powerEnds{};
    /// How far the player has walked, which times steps and sways the weapon.
    Fixed stride;
    /// The ticks of the last of each, for the picture.
    int shotAt = longAgo;
    int hurtAt = longAgo;
    int gainedAt = longAgo;
    int armedAt = longAgo;
    int teleportedAt = longAgo;

    bool has(int index) const { return (weapons >> index & 1U) != 0; }
    /// Gives a weapon, and puts it in hand.
    void arm(int index) {
        weapons |= 1U << index;
        weapon = index;
        windUp = 0;
    }
};

struct Missile {
    FixedVec2 position;
    FixedVec2 velocity;
    /// A weapon's is the player's.
    const Definition* firedBy = nullptr;
    int attack = 0;
    int bounced = 0;
    /// In ticks; counted only if its flight is limited.
    int age = 0;
    /// The height of a floor that it would fly half a wall above, and how that changes with each cell flown.
    Fixed level = {};
    Fixed slope = {};

    const AttackSpec& spec() const { return firedBy->attackAt(attack); }
    bool isPlayers() const { return firedBy->role == Role::Weapon; }
};

/// A puff, an explosion or flying pieces as it is seen, which touches nothing.
struct Effect {
    static constexpr int longest = ticksPerSecond;

    FixedVec2 position;
    bool isExplosion = false;
    int startedAt = 0;
    /// The prop that has burst, if it is its pieces.
    const Definition* piecesOf = nullptr;
    /// As a missile's.
    Fixed level = {};
};

struct Tally {
    int kills = 0;
    int treasures = 0;
    int secrets = 0;
};

/// What the player is told. It holds no translation, so a save reads rightly in any language.
struct Notice {
    /// Saves store these numbers, so new ones go last. The colours follow `keyColours`.
    enum class Id : std::uint8_t {
        DesignersText,
        Secret,
        RemoteDoor,
        NeedsRedKey,
        NeedsGreenKey,
        NeedsBlueKey,
        HasRedKey,
        HasGreenKey,
        HasBlueKey,
        /// `text` is the counter's label.
        NeedsCounter,
    };

    Id id = Id::DesignersText;
    std::string text = {};
    /// The tick at which it goes.
    int until = 0;

    static Notice needsKey(int colour) { return {static_cast<Id>(static_cast<int>(Id::NeedsRedKey) + colour)}; }
    static Notice hasKey(int colour) { return {static_cast<Id>(static_cast<int>(Id::HasRedKey) + colour)}; }
    Message message() const;
};

/// The counters that the player's own fields hold: health, ammo, and key_red and its like.
std::vector<logic::CounterSpec> builtInCounters();
/// A program with just those.
std::shared_ptr<const logic::Program> noRules();

/// All the state of the shooter: a plain value, which the functions in this folder advance.
struct GameState {
    World world;
    logic::Machine rules = {noRules(), 0};
    Player player = {};
    std::vector<Missile> missiles = {};
    std::vector<Effect> effects = {};
    Tally tally = {};
    /// What has been spawned, less what has been removed, of all that there is to find.
    Tally added = {};
    Region foundSecrets = {};
    /// The enemies' way to the player. It is made when one first needs it, and dropped a few times a second.
    std::shared_ptr<const FlowField> enemyRoutes = {};
    Random random = {};
    /// In the last tick.
    Actions held = {};
    Notice notice = {};
    /// In ticks.
    int now = 0;
    Outcome outcome = Outcome::Unfinished;

    const std::vector<const Definition*>& weapons() const { return world.definitions().weapons(); }
    int weaponCount() const { return static_cast<int>(weapons().size()); }
    bool hasPower(Power power) const { return now < player.powerEnds[static_cast<std::size_t>(power)]; }
    /// What the player is being told; mostly empty.
    Message currentNotice() const { return now < notice.until ? notice.message() : Message(); }
    /// Whether any rule waits for this to happen to an entity.
    bool listensFor(std::string_view event, int index) const;
    std::uint64_t hash() const;
};

/// A tick in progress: the state that the rules change, and where they report what happens.
struct Tick {
    GameState& game;
    std::vector<GameEvent>& events;
    Cheats cheats = {};
    /// So far, which bounds a loop of them.
    int teleports = 0;

    /// Without a place, a sound comes from the player. An empty path is silence.
    void play(const std::string& path, std::optional<FixedVec2> at = {});
    void play(stock::SoundId sound, std::optional<FixedVec2> at = {});
    /// Shows an effect at the height of a body that stands there.
    void show(FixedVec2 at, bool isExplosion, const Definition* piecesOf = nullptr);
    /// Shows a notice for as long as it takes to read.
    void tell(Notice notice);
    /// Tells the rules what has happened to an entity, or with `nothing`, to the player. They run at the tick's end.
    void raise(std::string_view event, int index);
};

} // namespace diorama::grid
