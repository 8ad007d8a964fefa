#pragma once

#include "engine/kinds/tank/game/Scenery.h"
#include "engine/world/StateFields.h"

namespace diorama::tank {

constexpr Fixed tankHalf = halfOfSize(usualTankSize);
constexpr Fixed shotHalf = Fixed::from(0.25);
/// What a usual shot does.
constexpr int shotDamage = 100;

/// The scenery, and what a battle has done to it. Copies share the scenery.
class Obstacles {
public:
    /// The worst that stands in a shot's way.
    enum class Cover : std::uint8_t { None, Breakable, Unbreakable };

    /// An object that was edited is whole again, and all that were away are back.
    void follow(const Level& level, Assets& assets);

    const Scenery& scenery() const { return *scenery_; }
    Box arena() const { return scenery_->arena(); }

    /// As it was built; 0 for what a usual shot or a blast cannot break.
    int healthOf(const Piece& piece) const;
    /// The same for a cannon, with no regard to a fort.
    int strengthOf(const Piece& piece) const;
    bool canBeShotDown(const Piece& piece, bool withCannon = false) const;
    /// Water does not where a bridge spans it.
    bool stopsTanks(const Piece& piece) const;
    int damageTo(const Piece& piece) const;
    bool isBroken(const Piece& piece) const;
    void damage(const Piece& piece, int amount);
    void repair(const Piece& piece);
    /// What stands in a fort cannot be broken.
    void fortify(const std::optional<Box>& fort) { fort_ = fort; }
    const std::optional<Box>& fort() const { return fort_; }
    /// An object that is away neither shows nor stands in anything's way.
    void setAway(EntityId object, const Box& bounds, bool isAway);
    bool isAway(const Piece& piece) const { return !away_.empty() && away_.contains(piece.id); }
    /// Of all the damage and what is away, by place and not by id.
    std::uint64_t hash() const { return hash_; }
    /// The damage. A save knows an object by what it is and where it stands, since its id is only its line's number.
    /// So in an edited level, an object that was changed is whole again, and the rest are as they were left.
    void visitState(StateFields& fields);

    template <class Visit>
    void forEachStanding(const Box& box, Visit visit) const {
        scenery_->forEachIn(box, [&](const Piece& piece) {
            if (!isBroken(piece) && !isAway(piece)) {
                visit(piece);
            }
        });
    }

    /// Whether the arena has room for a tank there, other tanks aside.
    bool fitsTank(FixedVec2 position, Fixed half = tankHalf) const;
    /// Null if there is none.
    const Piece* conveyorAt(FixedVec2 position) const;
    /// Where the teleport leads that a tank there is on.
    std::optional<FixedVec2> teleportFrom(FixedVec2 position) const;
    bool isOn(Block block, FixedVec2 position) const;
    Cover coverIn(const Box& box, bool withCannon = false) const;
    /// How far one sees from a point along a unit vector, up to `range`. Walls hide things, and bushes do not.
    Fixed sightAlong(FixedVec2 from, FixedVec2 unit, Fixed range) const;

private:
    struct Damage {
        int amount = 0;
        /// Where to look for the object, and how to know it there.
        FixedVec2 centre;
        std::uint64_t fingerprint = 0;
        /// Its share of `hash_`.
        std::uint64_t hash = 0;
    };

    void restore(const Damage& saved);
    int builtHealthOf(const Piece& piece) const;
    bool isInFort(const Piece& piece) const { return fort_ && piece.footprint.overlaps(*fort_); }

    std::shared_ptr<Scenery> scenery_ = std::make_shared<Scenery>();
    Properties healths_;
    std::optional<Box> fort_;
    std::unordered_map<EntityId, Damage> damage_;
    /// With the share of `hash_` that each has.
    std::unordered_map<EntityId, std::uint64_t> away_;
    std::uint64_t hash_ = 0;
};

/// A point of a saved game. One that lies far beyond any level is refused, so that no sum of two can wrap.
void visitPoint(StateFields& fields, std::string_view key, FixedVec2& point);

} // namespace diorama::tank
