#include "engine/kinds/tank/game/Landmarks.h"

#include "engine/core/Hash.h"
#include "engine/logic/Program.h"

namespace diorama::tank {
namespace {

Landmark landmarkOf(const Entity& entity, Assets& assets, const Definitions& types) {
    Landmark landmark{entity.id, logic::nameOf(entity), Marker::of(entity), entity.type == staticObjectClass, {}};
    if (landmark.isObject) {
        const Style style = styleOf(entity, assets, &types);
        landmark.footprint = Footprint::of(style.bounds, entity.position, rotationOf(entity));
        landmark.block = style.block(entity.properties["collides"].flag(true));
    } else {
        landmark.footprint = Footprint::of({glm::vec3(-0.5F), glm::vec3(0.5F)}, entity.position, {});
    }
    return landmark;
}

/// Above `unnamedBase`, and below the machine's own ids.
EntityId landmarkId(const std::string& name, std::uint64_t ordinal) {
    constexpr int nameBits = 40;
    return ordinal << nameBits | hashBytes(name) >> (64 - nameBits);
}

} // namespace

Landmarks::Landmarks(const Level& level, Assets& assets, const Definitions& types, const Landmarks& earlier) {
    std::unordered_map<EntityId, Landmark> fresh;
    for (const Entity& entity : level.entities) {
        if (entity.properties[logic::nameKey].text().empty() || entity.properties.contains("type")) {
            continue;
        }
        Landmark landmark = landmarkOf(entity, assets, types);
        const EntityId id = earlier.idOfLine(entity.id);
        if (id != noEntity && earlier.find(id)->name == landmark.name) {
            add(id, std::move(landmark));
        } else {
            fresh.emplace(entity.id, std::move(landmark));
        }
    }
    std::map<std::string, std::uint64_t> ordinals;
    for (auto line = level.lines.begin(); line != level.lines.end() && !fresh.empty(); ++line) {
        auto entry = fresh.extract(line->id);
        if (!entry) {
            continue;
        }
        const std::string& name = entry.mapped().name;
        EntityId id = noEntity;
        while (id == noEntity || byId_.contains(id)) {
            id = landmarkId(name, ++ordinals[name]);
        }
        add(id, std::move(entry.mapped()));
    }
}

void Landmarks::add(EntityId id, Landmark landmark) {
    idsByLine_[landmark.line] = id;
    byId_.emplace(id, std::move(landmark));
}

const Landmark* Landmarks::find(EntityId id) const {
    const auto found = byId_.find(id);
    return found != byId_.end() ? &found->second : nullptr;
}

EntityId Landmarks::idOfLine(EntityId line) const {
    const auto found = idsByLine_.find(line);
    return found != idsByLine_.end() ? found->second : noEntity;
}

Entities Landmarks::entities() const {
    std::vector<Entity> entities{{unnamedBase, std::string(baseType), {}, {}}};
    for (const auto& [id, landmark] : byId_) {
        const std::string_view type = landmark.isObject ? staticObjectClass : pointClass;
        entities.push_back({id,
                            std::string(landmark.marker.role == Role::Base ? baseType : type),
                            inWorld(landmark.marker.position),
                            {{std::string(logic::nameKey), landmark.name}}});
    }
    return Entities(std::move(entities));
}

} // namespace diorama::tank
