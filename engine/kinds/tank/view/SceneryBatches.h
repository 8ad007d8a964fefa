#pragma once

#include "engine/kinds/tank/view/GpuAssets.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {

/// Instances in a GL buffer, and how to draw them.
struct DrawCall {
    Pass pass = Pass::Solid;
    const GpuMaterial* material = nullptr;
    const GpuMesh* mesh = nullptr;
    GLuint instances = 0;
    std::size_t count = 0;
    /// See tank_surface.vert.
    glm::vec3 planar{};

    void draw() const;
};

void uploadInstances(const GlObject& buffer, std::span<const Instance> instances, GLenum usage);

/// The scenery on the GPU: for each chunk that has been in view lately, a buffer of instances for each style.
/// An edit refills its own chunk's buffers, and a hit rewrites one instance.
class SceneryBatches {
public:
    /// Adds the calls for the chunks in view, nearest first, up to `mostPieces`. Returns whether that was all of them.
    bool collect(const Scene& scene, GpuAssets& assets, std::size_t mostPieces, std::vector<DrawCall>& calls);
    void clear() { entries_.clear(); }

    /// How many instances have been sent to the GPU so far.
    std::size_t uploaded() const { return uploaded_; }

private:
    struct Batch {
        GlObject buffer = GlObject::buffer();
        /// Indices into the chunk, and the damage that each is drawn with.
        std::vector<std::pair<std::size_t, int>> members;
    };
    struct Entry {
        std::uint64_t revision = 0;
        std::uint64_t damage = 0;
        std::uint64_t lastFrame = 0;
        std::vector<Batch> batches;
        /// How a hit shows also depends on the level's healths, which the hash of the damage leaves out.
        bool wasHit = false;
    };

    void fill(Entry& entry, const Scenery::Chunk& chunk, const Obstacles& obstacles);
    void showDamage(Entry& entry, const Scenery::Chunk& chunk, const Obstacles& obstacles);

    std::unordered_map<Scenery::ChunkKey, Entry> entries_;
    std::uint64_t frame_ = 0;
    std::size_t uploaded_ = 0;
};

} // namespace diorama::tank
