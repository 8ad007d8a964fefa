#include "engine/kinds/tank/game/Obstacles.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"

namespace diorama::tank {
namespace {

/// Saves hold these, so the recipe must not change.
std::uint64_t fingerprintOf(const Piece& piece) {
    Hasher hasher;
    for (int axis = 0; axis < 3; ++axis) {
        hasher.add(Fixed::from(piece.position[axis]), Fixed::from(piece.degrees[axis]));
    }
    return hasher.add(std::string_view(lowerCase(piece.style->mesh)), std::string_view(piece.style->name)).value();
}

} // namespace

void Obstacles::follow(const Level& level, Assets& assets) {
    if (!damage_.empty()) {
        level.entities.forEachDifference(scenery_->entities(), [&](const Entity* before, const Entity*) {
            if (const auto entry = damage_.find(before != nullptr ? before->id : noEntity); entry != damage_.end()) {
                hash_ -= entry->second.hash;
                damage_.erase(entry);
            }
        });
    }
    for (const auto& entry : away_) {
        hash_ -= entry.second;
    }
    away_.clear();
    own(scenery_).follow(level, assets);
    healths_ = level.settings[blocksSetting].object();
}

int Obstacles::builtHealthOf(const Piece& piece) const {
    if (piece.block != Block::Solid) {
        return piece.block == Block::Mine ? 1 : 0;
    }
    const BlockType* type = piece.style->type;
    return healths_[piece.style->name].integer(type != nullptr ? type->health : 0);
}

int Obstacles::healthOf(const Piece& piece) const {
    return piece.block == Block::Solid && isInFort(piece) ? 0 : builtHealthOf(piece);
}

int Obstacles::strengthOf(const Piece& piece) const {
    const int health = builtHealthOf(piece);
    const BlockType* type = piece.style->type;
    return health == 0 && piece.block == Block::Solid && type != nullptr ? type->cannonHealth : health;
}

bool Obstacles::canBeShotDown(const Piece& piece, bool withCannon) const {
    return piece.block == Block::Solid && !isInFort(piece) &&
           (withCannon ? strengthOf(piece) : builtHealthOf(piece)) > 0;
}

bool Obstacles::stopsTanks(const Piece& piece) const {
    return piece.block == Block::Solid ||
           (piece.block == Block::Water &&
            !(scenery_->mayHave(Block::Bridge) && isOn(Block::Bridge, piece.footprint.bounds.centre())));
}

int Obstacles::damageTo(const Piece& piece) const {
    const auto entry = damage_.find(piece.id);
    return entry == damage_.end() ? 0 : entry->second.amount;
}

bool Obstacles::isBroken(const Piece& piece) const {
    const int amount = damageTo(piece);
    return amount > 0 && strengthOf(piece) > 0 && amount >= strengthOf(piece);
}

void Obstacles::damage(const Piece& piece, int amount) {
    Damage& entry = damage_[piece.id];
    hash_ -= entry.hash;
    entry.amount += amount;
    entry.hash = Hasher().add(piece.footprint.bounds.low, piece.footprint.bounds.high, entry.amount).value();
    hash_ += entry.hash;
    entry.centre = piece.footprint.bounds.centre();
    entry.fingerprint = fingerprintOf(piece);
}

void Obstacles::repair(const Piece& piece) {
    if (const auto entry = damage_.extract(piece.id)) {
        hash_ -= entry.mapped().hash;
    }
}

void Obstacles::setAway(EntityId object, const Box& bounds, bool isAway) {
    if (const auto entry = away_.extract(object)) {
        hash_ -= entry.mapped();
    }
    if (isAway) {
        away_[object] = Hasher().add(bounds.low, bounds.high).value();
        hash_ += away_[object];
    }
}

void Obstacles::visitState(StateFields& fields) {
    std::vector<Damage> list;
    list.reserve(damage_.size());
    for (const auto& entry : damage_) {
        list.push_back(entry.second);
    }
    std::sort(list.begin(), list.end(), [](const Damage& a, const Damage& b) {
        return std::tie(a.fingerprint, a.amount) < std::tie(b.fingerprint, b.amount);
    });
    fields.list("damage", list, limits::entities, [](StateFields& item, Damage& damage) {
        item.field("amount", damage.amount, 1, 2 * mostBlockHealth);
        visitPoint(item, "centre", damage.centre);
        item.bits("object", damage.fingerprint);
    });
    if (fields.isReading()) {
        for (const auto& entry : damage_) {
            hash_ -= entry.second.hash;
        }
        damage_.clear();
        for (const Damage& saved : list) {
            restore(saved);
        }
    }
}

void Obstacles::restore(const Damage& saved) {
    const Piece* found = nullptr;
    scenery_->forEachIn(Box::around(saved.centre, shotHalf), [&](const Piece& piece) {
        // Of several that are alike, each has an entry of its own.
        if (found == nullptr && (piece.block == Block::Solid || piece.block == Block::Mine) &&
            !damage_.contains(piece.id) && fingerprintOf(piece) == saved.fingerprint) {
            found = &piece;
        }
    });
    if (found != nullptr) {
        damage(*found, saved.amount);
    }
}

void visitPoint(StateFields& fields, std::string_view key, FixedVec2& point) {
    constexpr std::int32_t furthest = Fixed::fromInt(2 * worldReach).raw;
    fields.object(key, [&](StateFields& axes) {
        axes.field("x", point.x.raw, -furthest, furthest);
        axes.field("y", point.y.raw, -furthest, furthest);
    });
}

const Piece* Obstacles::conveyorAt(FixedVec2 position) const {
    const Piece* found = nullptr;
    // Of several, the choice must not depend on the order in which they are found.
    const auto order = [](const Piece& piece) {
        return std::pair(nearestHeading(piece.degrees.y), piece.style->type->speed.raw);
    };
    if (scenery_->mayHave(Block::Conveyor)) {
        forEachStanding(Box::around(position, shotHalf), [&](const Piece& piece) {
            found =
                piece.block == Block::Conveyor && (found == nullptr || order(piece) < order(*found)) ? &piece : found;
        });
    }
    return found;
}

std::optional<FixedVec2> Obstacles::teleportFrom(FixedVec2 position) const {
    const std::vector<Scenery::Teleport>& all = scenery_->teleports();
    for (const Scenery::Teleport& teleport : all) {
        const Scenery::Teleport& exit = all[teleport.exit];
        if (teleport.mouth().overlaps({position, position}) && &exit != &teleport && !away_.contains(teleport.id) &&
            !away_.contains(exit.id)) {
            return exit.centre;
        }
    }
    return std::nullopt;
}

bool Obstacles::fitsTank(FixedVec2 position, Fixed half) const {
    const Box body = Box::around(position, half);
    bool fits = arena().contains(body);
    forEachStanding(body, [&](const Piece& piece) { fits = fits && !stopsTanks(piece); });
    return fits;
}

bool Obstacles::isOn(Block block, FixedVec2 position) const {
    bool found = false;
    scenery_->forEachIn(Box::around(position, shotHalf),
                        [&](const Piece& piece) { found = found || (piece.block == block && !isAway(piece)); });
    return found;
}

Obstacles::Cover Obstacles::coverIn(const Box& box, bool withCannon) const {
    Cover cover = Cover::None;
    forEachStanding(box, [&](const Piece& piece) {
        if (piece.block == Block::Solid) {
            cover = std::max(cover, canBeShotDown(piece, withCannon) ? Cover::Breakable : Cover::Unbreakable);
        }
    });
    return cover;
}

Fixed Obstacles::sightAlong(FixedVec2 from, FixedVec2 unit, Fixed range) const {
    for (Fixed reach = tankHalf; reach < range; reach += Fixed::fromInt(1)) {
        if (coverIn(Box::around(from + unit * reach, shotHalf)) != Cover::None) {
            return reach;
        }
    }
    return range;
}

} // namespace diorama::tank
