#pragma once

#include "engine/core/Value.h"
#include "engine/world/ChunkedList.h"

#include <glm/vec3.hpp>

#include <functional>

namespace diorama {

using EntityId = std::uint64_t;
constexpr EntityId noEntity = 0;

/// Random, so that two designers who add entities on two branches do not clash. The ids of one batch start alike, so
/// they lie together in a file, where a merge is unlikely to find another branch's.
EntityId newEntityId();
/// Called when a level is read, since it may be another branch's.
void startIdBatch();
/// As files and link properties spell an id. Other text gives `noEntity`.
std::string idText(EntityId id);
EntityId parseId(std::string_view text);

struct Entity {
    EntityId id = noEntity;
    std::string type;
    /// Y is up. On a grid map, X is the column and Z the row, so the first cell's centre is (0.5, 0, 0.5).
    glm::dvec3 position{};
    Properties properties;

    bool operator==(const Entity&) const = default;
};

/// A level's entities, in order of id.
class Entities {
public:
    Entities() = default;
    /// The ids must differ.
    explicit Entities(std::vector<Entity> entities);

    /// Valid until this list changes.
    const Entity* find(EntityId id) const;
    /// Adds the entity, or replaces the one with its id.
    void put(Entity entity);
    void erase(EntityId id);

    std::size_t size() const { return list_.size(); }
    bool empty() const { return list_.empty(); }
    auto begin() const { return list_.begin(); }
    auto end() const { return list_.end(); }
    const Entity& operator[](std::size_t index) const { return list_[index]; }

    /// Visits each entity that was added (`before` is null), removed (`after` is null) or changed since `older`.
    /// Shared chunks cost nothing.
    void forEachDifference(const Entities& older,
                           const std::function<void(const Entity* before, const Entity* after)>& visit) const;
    bool operator==(const Entities& other) const;

private:
    std::size_t placeOf(EntityId id) const;

    ChunkedList<Entity> list_;
};

} // namespace diorama
