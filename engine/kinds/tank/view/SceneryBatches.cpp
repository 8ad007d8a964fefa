#include "engine/kinds/tank/view/SceneryBatches.h"

#include "engine/core/Hash.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

/// In thousandths of its health.
int wearOf(const Piece& piece, const Obstacles& obstacles) {
    if (obstacles.isAway(piece)) {
        return 1000;
    }
    const int damage = obstacles.damageTo(piece);
    const int strength = damage > 0 ? obstacles.strengthOf(piece) : 0;
    return strength == 0 ? 0 : std::min(1000, 1000 * damage / strength);
}

Instance instanceOf(const Piece& piece, int wear) {
    if (wear == 1000) {
        return {};
    }
    // No two blocks of a wall are quite the same colour, and no two bushes the same way round.
    const std::uint64_t hash = Hasher().add(piece.footprint.bounds.low).value();
    const float worn = static_cast<float>(wear) / 1000;
    const float shade = (piece.style->isFlat() ? 1 : 1 - static_cast<float>(hash % 8) / 80) * (1 - 0.45F * worn);
    const float yaw = piece.block == Block::Bush ? static_cast<float>(hash >> 8 & 3) * 90 : 0;
    return Instance::of(piece.transform() * posed({0, -0.5F * worn, 0}, glm::vec3(1), yaw),
                        Colour::fromUnit({shade, shade, shade, 1}));
}

void addCalls(const Piece& piece, DrawCall call, const Scene& scene, GpuAssets& assets, std::vector<DrawCall>& calls) {
    const Style& style = *piece.style;
    if (piece.block == Block::Area && !scene.showsAreas) {
        return;
    }
    call.mesh = &assets.mesh(style.mesh);
    call.material = &assets.material(style.material);
    call.pass = style.isFlat() ? Pass::Shadowless : Pass::Solid;
    call.pass = call.material->material.blends ? Pass::Translucent : call.pass;
    // Tiles of water and ice join into one sheet. Each lies on a slightly wider bank, which shows only at its edge.
    const bool isWater = style.type != nullptr && style.type->block == Block::Water;
    if (style.isFlat() && (isWater || piece.block == Block::Ice)) {
        calls.push_back({Pass::Ground, &assets.material(paintMaterial),
                         &assets.mesh(isWater ? models::shore : models::rime), call.instances, call.count});
        const auto drift = static_cast<float>(isWater ? std::fmod(scene.seconds / 16, 1) : 0);
        call.planar = {1.0F / 8, drift, 0.02F * std::sin(drift * 8 * glm::pi<float>())};
    }
    calls.push_back(call);
}

} // namespace

void DrawCall::draw() const {
    constexpr std::array<Attribute, 5> layout{{{4, 4, GL_FLOAT, 0},
                                               {5, 4, GL_FLOAT, sizeof(glm::vec4)},
                                               {6, 4, GL_FLOAT, 2 * sizeof(glm::vec4)},
                                               {7, 4, GL_UNSIGNED_BYTE, offsetof(Instance, tint)},
                                               {8, 4, GL_UNSIGNED_BYTE, offsetof(Instance, glow)}}};
    mesh->drawInstances(instances, sizeof(Instance), layout, count);
}

void uploadInstances(const GlObject& buffer, std::span<const Instance> instances, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size_bytes()), instances.data(), usage);
}

void SceneryBatches::fill(Entry& entry, const Scenery::Chunk& chunk, const Obstacles& obstacles) {
    entry = {chunk.revision, obstacles.hash(), 0, {}};
    std::map<const Style*, std::size_t> places;
    std::vector<std::vector<Instance>> instances;
    for (std::size_t index = 0; index < chunk.pieces.size(); ++index) {
        const Piece& piece = chunk.pieces[index];
        const std::size_t place = places.emplace(piece.style, places.size()).first->second;
        entry.batches.resize(places.size());
        instances.resize(places.size());
        const int wear = wearOf(piece, obstacles);
        entry.wasHit = entry.wasHit || wear > 0;
        entry.batches[place].members.emplace_back(index, wear);
        instances[place].push_back(instanceOf(piece, wear));
    }
    for (std::size_t place = 0; place < instances.size(); ++place) {
        uploadInstances(entry.batches[place].buffer, instances[place], GL_STATIC_DRAW);
    }
    uploaded_ += chunk.pieces.size();
}

void SceneryBatches::showDamage(Entry& entry, const Scenery::Chunk& chunk, const Obstacles& obstacles) {
    entry.damage = obstacles.hash();
    for (Batch& batch : entry.batches) {
        for (std::size_t slot = 0; slot < batch.members.size(); ++slot) {
            auto& [index, shown] = batch.members[slot];
            if (const int wear = wearOf(chunk.pieces[index], obstacles); wear != shown) {
                shown = wear;
                entry.wasHit = true;
                const Instance instance = instanceOf(chunk.pieces[index], wear);
                glBindBuffer(GL_ARRAY_BUFFER, batch.buffer.id());
                glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(slot * sizeof instance), sizeof instance,
                                &instance);
                ++uploaded_;
            }
        }
    }
}

bool SceneryBatches::collect(const Scene& scene, GpuAssets& assets, std::size_t mostPieces,
                             std::vector<DrawCall>& calls) {
    // Things just out of view still cast shadows into it.
    constexpr float shadowReach = 3;
    const glm::mat4 viewProjection = scene.camera.viewProjection();
    const glm::vec3 eye = scene.camera.eye();
    std::vector<std::tuple<float, Scenery::ChunkKey, const Scenery::Chunk*>> inView;
    std::size_t pieces = 0;
    scene.obstacles.scenery().forEachChunk(
        scene.groundInView().grown(Fixed::fromInt(12)), [&](auto key, const auto& chunk) {
            const Bounds bounds = chunk.bounds();
            if (isVisible(viewProjection, {bounds.low, bounds.high + glm::vec3(shadowReach, 0, 0)})) {
                inView.emplace_back(glm::distance(eye, glm::clamp(eye, bounds.low, bounds.high)), key, &chunk);
                pieces += chunk.pieces.size();
            }
        });
    const bool isAll = pieces <= mostPieces;
    if (!isAll) {
        // A block that is a few pixels wide loses nothing on the flat map.
        std::erase_if(inView, [&](const auto& one) {
            return scene.camera.pixelSizeAt(std::get<2>(one)->bounds().centre()) > 0.2F;
        });
    }
    std::sort(inView.begin(), inView.end());
    ++frame_;
    pieces = 0;
    for (const auto& [distance, key, chunk] : inView) {
        pieces += chunk->pieces.size();
        if (pieces > mostPieces) {
            break;
        }
        Entry& entry = entries_[key];
        if (entry.revision != chunk->revision) {
            fill(entry, *chunk, scene.obstacles);
        } else if (entry.wasHit || entry.damage != scene.obstacles.hash()) {
            showDamage(entry, *chunk, scene.obstacles);
        }
        entry.lastFrame = frame_;
        for (const Batch& batch : entry.batches) {
            addCalls(chunk->pieces[batch.members.front().first], {{}, {}, {}, batch.buffer.id(), batch.members.size()},
                     scene, assets, calls);
        }
    }
    if (entries_.size() > 2 * inView.size() + 64) {
        std::erase_if(entries_, [&](const auto& entry) { return entry.second.lastFrame != frame_; });
    }
    return isAll;
}

} // namespace diorama::tank
