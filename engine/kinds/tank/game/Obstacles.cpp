#include "engine/kinds/tank/game/Obstacles.h"

#include "engine/core/Hash.h"

namespace diorama::tank {

void Obstacles::follow(const Level& level, Assets& assets) {
    if (!damage_.empty()) {
        level.entities.forEachDifference(scenery_->entities(), [&](const Entity* before, const Entity*) {
            if (const auto entry = damage_.find(before != nullptr ? before->id : noEntity); entry != damage_.end()) {
                hash_ -= entry->second.hash;
                damage_.erase(entry);
            }
        });
    }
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
                        [&](const Piece& piece) { found = found || piece.block == block; });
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
