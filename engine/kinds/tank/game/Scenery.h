#pragma once

#include "engine/core/Assets.h"
#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/game/Footprint.h"
#include "engine/kinds/tank/types/Definitions.h"

#include <array>
#include <unordered_map>

namespace diorama::tank {

/// What all objects with the same mesh and material share.
struct Style {
    /// As the level names them.
    std::string mesh;
    std::string material;
    /// See `materialName`.
    std::string name;
    /// Those of a block if the mesh is missing.
    Bounds bounds;

    /// Null if no definition has its material.
    const BlockType* type = nullptr;

    Block block(bool collides) const;
    bool isFlat() const { return bounds.size().y < 0.3F; }
};

/// A StaticObject.
struct Piece {
    Footprint footprint;
    Block block = Block::Decoration;
    EntityId id = noEntity;
    const Style* style = nullptr;
    glm::vec3 position{};
    glm::vec3 degrees{};

    bool stopsTanks() const { return block == Block::Solid || block == Block::Water; }
    bool explodes() const { return style->type != nullptr && style->type->blastRadius.raw > 0; }
    glm::mat4 transform() const { return placement(position, degrees); }
};

/// A Point, a Tank, a Bonus, or an object of an unknown class.
struct Marker {
    Role role = Role::Unknown;
    FixedVec2 position;
    Heading heading = Heading::North;

    /// Both in lower case. Only a Tank and a Bonus have a type.
    std::string type = {};
    std::string name = {};

    static Marker of(const Entity& entity);
};

/// A level's objects, sorted by place, so that a question costs what lies near it and an edit what it changes.
/// The order in which pieces are visited depends on the level's past, so no rule of the game may depend on it.
class Scenery {
public:
    struct Chunk {
        /// Differs between any two states of any chunks.
        std::uint64_t revision = 0;
        /// In order of id, so that which of two overlapping objects shows does not depend on which was edited last.
        std::vector<Piece> pieces;
        Box extent;
        float bottom = 0;
        float top = 0;

        Bounds bounds() const { return {inWorld(extent.low, bottom), inWorld(extent.high, top)}; }
    };
    using ChunkKey = std::uint32_t;

    /// Those that bear one name, or none, lead each to the next from the bottom of the arena up, and round again.
    struct Teleport {
        EntityId id = noEntity;
        std::string name;
        FixedVec2 centre;
        /// A place in the list.
        std::size_t exit = 0;

        /// It takes a tank whose centre is in here.
        Box mouth() const { return Box::around(centre, Fixed::from(1.25)); }
    };
    static constexpr std::size_t mostTeleports = 64;

    /// Takes in what differs from the level that was last followed.
    void follow(const Level& level, Assets& assets);

    const Entities& entities() const { return entities_; }
    const std::map<EntityId, Marker>& markers() const { return markers_; }
    const std::vector<Teleport>& teleports() const { return teleports_; }
    /// Whoever keeps one of the types keeps this too, since it is replaced when the project's files change.
    const std::shared_ptr<const Definitions>& types() const { return types_; }
    /// False only if there is no such piece, which saves looking for one.
    bool mayHave(Block block) const { return (blocksSeen_ >> static_cast<int>(block) & 1U) != 0; }
    /// The extent of the objects, but never too small to play in.
    Box arena() const { return arena_; }
    /// Changes with every change.
    std::uint64_t revision() const { return revision_; }

    /// Calls `visit(key, chunk)` for each chunk with pieces that may overlap the box.
    template <class Visit>
    void forEachChunk(const Box& box, Visit visit) const {
        for (int tier = 0; tier < tierCount; ++tier) {
            const auto& chunks = tiers_[tier];
            const auto offer = [&](ChunkKey key, const Chunk& chunk) {
                if (chunk.extent.overlaps(box)) {
                    visit(key, chunk);
                }
            };
            const Box reach = box.grown(overhang(tier));
            const glm::ivec2 low = placeOf(reach.low, tier);
            const glm::ivec2 high = placeOf(reach.high, tier);
            if (static_cast<std::size_t>(high.x - low.x + 1) * (high.y - low.y + 1) >= chunks.size()) {
                for (const auto& [key, chunk] : chunks) {
                    offer(key, *chunk);
                }
                continue;
            }
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    if (const auto found = chunks.find(keyOf({x, y}, tier)); found != chunks.end()) {
                        offer(found->first, *found->second);
                    }
                }
            }
        }
    }

    template <class Visit>
    void forEachIn(const Box& box, Visit visit) const {
        forEachChunk(box, [&](ChunkKey, const Chunk& chunk) {
            for (const Piece& piece : chunk.pieces) {
                if (piece.footprint.overlaps(box)) {
                    visit(piece);
                }
            }
        });
    }

private:
    /// Chunks are 16, 256 or 4,096 units a side. A piece goes by its centre into the finest that suits its size.
    static constexpr int tierCount = 3;
    static constexpr Fixed overhang(int tier) { return Fixed::fromInt(tier == 2 ? 4096 : 3 << (4 * tier)); }
    static glm::ivec2 placeOf(FixedVec2 point, int tier) {
        return glm::ivec2(point.x.floor(), point.y.floor()) >> (4 + 4 * tier);
    }
    static ChunkKey keyOf(glm::ivec2 place, int tier) {
        return tier << 24 | (place.y & 0xFFF) << 12 | (place.x & 0xFFF);
    }
    static ChunkKey keyOf(const Piece& piece);

    Piece pieceOf(const Entity& entity, Assets& assets);
    void measureArena();
    void linkTeleports();

    Entities entities_;
    std::uint64_t assetsRevision_ = 0;
    std::uint64_t revision_ = 0;
    std::map<std::string, std::shared_ptr<const Style>, std::less<>> styles_;
    const Style* lastStyle_ = nullptr;
    std::array<std::unordered_map<ChunkKey, std::shared_ptr<Chunk>>, tierCount> tiers_;
    std::map<EntityId, Marker> markers_;
    std::map<EntityId, Teleport> pads_;
    std::vector<Teleport> teleports_;
    std::shared_ptr<const Definitions> types_;
    unsigned blocksSeen_ = 0;
    Box arena_;
};

/// Without `types`, it has none.
Style styleOf(const Entity& entity, Assets& assets, const Definitions* types = nullptr);

} // namespace diorama::tank
