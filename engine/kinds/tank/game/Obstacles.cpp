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

int Obstacles::healthOf(const Piece& piece) const {
    const std::string& name = piece.style->name;
    return piece.block == Block::Solid ? healths_[name].integer(name == "brick" ? shotDamage : 0) : 0;
}

int Obstacles::damageTo(const Piece& piece) const {
    const auto entry = damage_.find(piece.id);
    return entry == damage_.end() ? 0 : entry->second.amount;
}

bool Obstacles::isBroken(const Piece& piece) const {
    const int amount = damageTo(piece);
    return amount > 0 && healthOf(piece) > 0 && amount >= healthOf(piece);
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
        if (found == nullptr && piece.block == Block::Solid && !damage_.contains(piece.id) &&
            fingerprintOf(piece) == saved.fingerprint) {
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

bool Obstacles::fitsTank(FixedVec2 position) const {
    const Box body = Box::around(position, tankHalf);
    bool fits = arena().contains(body);
    forEachStanding(body, [&](const Piece& piece) { fits = fits && !piece.stopsTanks(); });
    return fits;
}

bool Obstacles::isOn(Block block, FixedVec2 position) const {
    bool found = false;
    scenery_->forEachIn(Box::around(position, shotHalf),
                        [&](const Piece& piece) { found = found || (piece.block == block && !isAway(piece)); });
    return found;
}

Obstacles::Cover Obstacles::coverIn(const Box& box) const {
    Cover cover = Cover::None;
    forEachStanding(box, [&](const Piece& piece) {
        if (piece.block == Block::Solid) {
            cover = std::max(cover, healthOf(piece) > 0 ? Cover::Breakable : Cover::Unbreakable);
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
