#pragma once

#include "engine/core/Random.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/game/DistanceField.h"
#include "engine/kinds/grid/game/World.h"
#include "engine/play/Game.h"

namespace diorama::grid {

struct Player {
    static constexpr int fullHealth = 100;
    static constexpr int startingAmmo = 40;
    static constexpr int mostAmmo = 200;
    static constexpr int longAgo = -1000;

    FixedVec2 position;
    FixedVec2 velocity;
    Angle angle = 0;
    int health = fullHealth;
    int ammo = startingAmmo;
    int keys = 0;
    /// Bit n stands for the catalogue's weapon n.
    std::uint32_t weapons = 0;
    int weapon = nothing;
    /// Ticks until it can fire.
    int reload = 0;
    /// How far the player has walked, which times steps and sways the weapon.
    Fixed stride;
    /// The ticks of the last of each, for the picture.
    int shotAt = longAgo;
    int hurtAt = longAgo;
    int gainedAt = longAgo;
    int armedAt = longAgo;
    int teleportedAt = longAgo;

    bool has(int index) const { return (weapons >> index & 1U) != 0; }
};

struct Missile {
    FixedVec2 position;
    FixedVec2 velocity;
    const Definition* firedBy = nullptr;
};

/// A brief sight, which touches nothing.
struct Burst {
    static constexpr int longest = ticksPerSecond;

    FixedVec2 position;
    bool isExplosion = false;
    int startedAt = 0;
};

struct Tally {
    int kills = 0;
    int treasures = 0;
    int secrets = 0;
};

/// The shooter.
class GridGame final : public Game {
public:
    /// Ticks of an enemy's attack, and of its death.
    static constexpr int attackTicks = 34;
    static constexpr int dyingTicks = 40;
    static constexpr Fixed blastRadius = Fixed::from(2.2);
    static constexpr int weaponRange = 24;

    GridGame(const Level& level, Assets& assets, const StartConditions& start);

    std::unique_ptr<Game> clone() const override { return std::make_unique<GridGame>(*this); }
    void tick(const Inputs& inputs, std::vector<GameEvent>& events) override;
    void adopt(const Level& level, Assets& assets) override;
    Outcome outcome() const override { return outcome_; }
    std::uint64_t hash() const override;
    Soundscape soundscape() const override;
    Actor player() const override;
    std::vector<Actor> enemies() const override;

    const World& world() const { return world_; }
    const Player& hero() const { return player_; }
    const std::vector<const Definition*>& weapons() const { return world_.cast().catalogue()->weapons(); }
    const std::vector<Missile>& missiles() const { return missiles_; }
    const std::vector<Burst>& bursts() const { return bursts_; }
    const Tally& tally() const { return tally_; }
    int now() const { return now_; }
    /// What the player is being told; mostly empty.
    Message notice() const { return now_ < noticeUntil_ ? notice_ : Message(); }
    /// What a shot along a unit vector would hit: a thing, or else `nothing` and the distance to the wall.
    std::pair<int, Fixed> aimedAt(FixedVec2 along) const;

private:
    void visitState(StateFields& /*fields*/) override {}
    void equip(const Properties& loadout);
    void sound(stock::Noise noise, std::optional<FixedVec2> at = {});
    void sound(const std::string& path, std::optional<FixedVec2> at = {});
    void tell(Message text);
    void tickThing(int index);
    void tickDoor(int index);
    void openDoor(int index);

    // GridGamePlayer.cpp
    void walk(const Input& input);
    /// False if the player is held up, or has been taken elsewhere.
    bool step(FixedVec2 by);
    void enter(Cell from, bool walked);
    /// Fires a source's links, shows its message, and returns whether that took the player elsewhere.
    bool activate(int source);
    void use();
    void tryDoor(int door);
    void touch();
    bool take(int index);
    void hurtPlayer(int damage);

    // GridGameCombat.cpp
    void chooseWeapon(Actions pressed);
    void shoot();
    void hurt(int index, int damage);
    void explode(int index);
    bool fly(Missile& missile);

    // GridGameEnemies.cpp
    void watchForPlayer();
    void makeNoise();
    void alert(int index);
    void chase(int index);
    void strike(int index);
    bool moveEnemy(int index, FixedVec2 heading);
    bool isCrowded(int mover, FixedVec2 from, FixedVec2 to) const;
    bool notices(int index) const;
    Spread wayToPlayer() const;

    World world_;
    Player player_;
    std::vector<Missile> missiles_;
    std::vector<Burst> bursts_;
    Tally tally_;
    Region foundSecrets_;
    /// Made when an enemy first needs it, and dropped a few times a second.
    std::shared_ptr<const Spread> wayToPlayer_;
    Random random_;
    Actions held_;
    Message notice_;
    int noticeUntil_ = 0;
    int now_ = 0;
    /// In this tick, which bounds a loop of teleports.
    int teleports_ = 0;
    Outcome outcome_ = Outcome::Unfinished;
    /// Of the tick in progress.
    std::vector<GameEvent> events_;
};

} // namespace diorama::grid
