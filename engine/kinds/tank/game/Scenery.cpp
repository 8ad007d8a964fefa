#include "engine/kinds/tank/game/Scenery.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/text/MapLine.h"

#include <atomic>
#include <cmath>

namespace diorama::tank {
namespace {

constexpr Fixed leastArenaHalf = Fixed::fromInt(12);

std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

void measure(Scenery::Chunk& chunk) {
    chunk.revision = nextRevision();
    chunk.extent = chunk.pieces.front().footprint.bounds;
    chunk.bottom = chunk.top = 0;
    for (const Piece& piece : chunk.pieces) {
        chunk.extent = chunk.extent.joined(piece.footprint.bounds);
        const Bounds& mesh = piece.style->bounds;
        const float radius = glm::length(glm::max(glm::abs(mesh.low), glm::abs(mesh.high)));
        const bool upright = piece.degrees.x == 0 && piece.degrees.z == 0;
        chunk.bottom = std::min(chunk.bottom, piece.position.y + (upright ? mesh.low.y : -radius));
        chunk.top = std::max(chunk.top, piece.position.y + (upright ? mesh.high.y : radius));
    }
}

} // namespace

Block Style::block(bool collides) const {
    const Block own = type != nullptr ? type->block : Block::Solid;
    if (own > Block::Water) {
        return own;
    }
    if (!collides) {
        return Block::Decoration;
    }
    return own == Block::Water ? own : Block::Solid;
}

Style styleOf(const Entity& entity, Assets& assets, const Definitions* types) {
    const std::string& mesh = entity.properties["mesh"].text();
    const std::string& material = entity.properties["material"].text();
    const Asset<Mesh> loaded = assets.mesh("mesh/" + mesh);
    const Bounds bounds = loaded ? (*loaded)->bounds() : Bounds();
    return {mesh, material, materialName(material), bounds.empty() ? Bounds{glm::vec3(-1), glm::vec3(1)} : bounds,
            types != nullptr ? types->blockOf(materialName(material)) : nullptr};
}

Marker Marker::of(const Entity& entity) {
    return {roleOf(entity), onGround(entity.position), nearestHeading(rotationOf(entity).y),
            lowerCase(entity.properties["type"].text()), lowerCase(entity.properties["name"].text())};
}

Scenery::ChunkKey Scenery::keyOf(const Piece& piece) {
    const FixedVec2 half = piece.footprint.bounds.half();
    int tier = 0;
    while (tier + 1 < tierCount && std::max(half.x, half.y) >= overhang(tier)) {
        ++tier;
    }
    return keyOf(placeOf(piece.footprint.bounds.centre(), tier), tier);
}

Piece Scenery::pieceOf(const Entity& entity, Assets& assets) {
    const std::string& mesh = entity.properties["mesh"].text();
    const std::string& material = entity.properties["material"].text();
    if (lastStyle_ == nullptr || lastStyle_->mesh != mesh || lastStyle_->material != material) {
        std::shared_ptr<const Style>& style = styles_[mesh + ' ' + material];
        if (!style) {
            style = std::make_shared<Style>(styleOf(entity, assets, types_.get()));
        }
        lastStyle_ = style.get();
    }
    const glm::dvec3 degrees = rotationOf(entity);
    return {Footprint::of(lastStyle_->bounds, entity.position, degrees),
            lastStyle_->block(entity.properties["collides"].flag(true)),
            entity.id,
            lastStyle_,
            entity.position,
            {std::fmod(degrees.x, 360), std::fmod(degrees.y, 360), std::fmod(degrees.z, 360)}};
}

void Scenery::follow(const Level& level, Assets& assets) {
    struct Change {
        std::vector<EntityId> removed;
        std::vector<Piece> added;
    };
    bool changed = !types_ || assetsRevision_ != assets.revision();
    if (changed) {
        *this = Scenery();
        assetsRevision_ = assets.revision();
        types_ = std::make_shared<Definitions>(assets);
    }
    bool atEdge = changed;
    std::unordered_map<ChunkKey, Change> changes;
    const auto note = [&](const Entity& entity, bool added) {
        changed = true;
        if (entity.type != staticObjectClass) {
            atEdge = true;
            markers_.erase(entity.id);
            if (added) {
                markers_[entity.id] = Marker::of(entity);
            }
            return;
        }
        const Piece piece = pieceOf(entity, assets);
        atEdge = atEdge || piece.footprint.bounds.grown(leastArenaHalf * 2).joined(arena_) != arena_;
        Change& change = changes[keyOf(piece)];
        pads_.erase(piece.id);
        if (added && piece.block == Block::Teleport) {
            pads_[piece.id] = {piece.id, Marker::of(entity).name, piece.footprint.bounds.centre()};
        }
        if (added) {
            blocksSeen_ |= 1U << static_cast<int>(piece.block);
            change.added.push_back(piece);
        } else {
            change.removed.push_back(piece.id);
        }
    };
    level.entities.forEachDifference(entities_, [&](const Entity* before, const Entity* after) {
        if (before != nullptr) {
            note(*before, false);
        }
        if (after != nullptr) {
            note(*after, true);
        }
    });
    entities_ = level.entities;
    for (const auto& [key, change] : changes) {
        auto& chunks = tiers_[key >> 24];
        Chunk& chunk = own(chunks[key]);
        const std::vector<EntityId>& removed = change.removed; // Differences come in order of id.
        std::erase_if(chunk.pieces,
                      [&](const Piece& piece) { return std::binary_search(removed.begin(), removed.end(), piece.id); });
        const auto added = chunk.pieces.insert(chunk.pieces.end(), change.added.begin(), change.added.end());
        std::inplace_merge(chunk.pieces.begin(), added, chunk.pieces.end(),
                           [](const Piece& a, const Piece& b) { return a.id < b.id; });
        if (chunk.pieces.empty()) {
            chunks.erase(key);
        } else {
            measure(chunk);
        }
    }
    if (atEdge) {
        measureArena();
    }
    if (changed) {
        revision_ = nextRevision();
        linkTeleports();
    }
}

void Scenery::linkTeleports() {
    std::multimap<std::tuple<std::uint64_t, int, int>, const Teleport*> inOrder;
    for (const auto& [id, pad] : pads_) {
        inOrder.emplace(std::tuple(hashBytes(pad.name), pad.centre.y.raw, pad.centre.x.raw), &pad);
    }
    teleports_.clear();
    for (auto entry = inOrder.begin(); entry != inOrder.end() && teleports_.size() < mostTeleports; ++entry) {
        const std::size_t index = teleports_.size();
        teleports_.push_back(*entry->second);
        teleports_[index].exit = index;
        if (index > 0 && teleports_[index - 1].name == teleports_[index].name) {
            std::swap(teleports_[index - 1].exit, teleports_[index].exit);
        }
    }
}

void Scenery::measureArena() {
    std::optional<Box> extent;
    const auto include = [&](const Box& box) { extent = extent.value_or(box).joined(box); };
    for (const auto& chunks : tiers_) {
        for (const auto& [key, chunk] : chunks) {
            include(chunk->extent);
        }
    }
    for (const auto& [id, marker] : markers_) {
        if (marker.role != Role::Unknown || !marker.type.empty()) {
            include(Box::around(marker.position, Fixed::fromInt(blockSize)));
        }
    }
    arena_ = extent.value_or(Box());
    arena_ = arena_.joined(Box::around(arena_.centre(), leastArenaHalf));
}

} // namespace diorama::tank
