#include "engine/kinds/tank/game/Obstacles.h"

#include "engine/core/Hash.h"

namespace diorama::tank {

void Terrain::follow(const Level& level, Assets& assets) {
    if (!wounds_.empty()) {
        level.entities.forEachDifference(scenery_->entities(), [&](const Entity* before, const Entity*) {
            if (const auto wound = wounds_.find(before != nullptr ? before->id : noEntity); wound != wounds_.end()) {
                hash_ -= wound->second.hash;
                wounds_.erase(wound);
            }
        });
    }
    own(scenery_).follow(level, assets);
    healths_ = level.settings[blocksSetting].object();
}

int Terrain::healthOf(const Piece& piece) const {
    const std::string& name = piece.style->name;
    return piece.block == Block::Solid ? healths_[name].integer(name == "brick" ? shotDamage : 0) : 0;
}

int Terrain::damageTo(const Piece& piece) const {
    const auto wound = wounds_.find(piece.id);
    return wound == wounds_.end() ? 0 : wound->second.amount;
}

bool Terrain::isBroken(const Piece& piece) const {
    const int amount = damageTo(piece);
    return amount > 0 && healthOf(piece) > 0 && amount >= healthOf(piece);
}

void Terrain::damage(const Piece& piece, int amount) {
    Wound& wound = wounds_[piece.id];
    hash_ -= wound.hash;
    wound.amount += amount;
    wound.hash = Hasher().add(piece.footprint.bounds.low, piece.footprint.bounds.high, wound.amount).value();
    hash_ += wound.hash;
}

bool Terrain::fitsTank(FixedVec2 position) const {
    const Box body = Box::around(position, tankHalf);
    bool fits = arena().contains(body);
    forEachStanding(body, [&](const Piece& piece) { fits = fits && !piece.stopsTanks(); });
    return fits;
}

bool Terrain::isOn(Block block, FixedVec2 position) const {
    bool found = false;
    scenery_->forEachIn(Box::around(position, shotHalf),
                        [&](const Piece& piece) { found = found || piece.block == block; });
    return found;
}

Terrain::Cover Terrain::coverIn(const Box& box) const {
    Cover cover = Cover::None;
    forEachStanding(box, [&](const Piece& piece) {
        if (piece.block == Block::Solid) {
            cover = std::max(cover, healthOf(piece) > 0 ? Cover::Breakable : Cover::Unbreakable);
        }
    });
    return cover;
}

Fixed Terrain::sightAlong(FixedVec2 from, FixedVec2 unit, Fixed range) const {
    for (Fixed reach = tankHalf; reach < range; reach += Fixed::fromInt(1)) {
        if (coverIn(Box::around(from + unit * reach, shotHalf)) != Cover::None) {
            return reach;
        }
    }
    return range;
}

} // namespace diorama::tank
