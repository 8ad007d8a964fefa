#include "io/merge/LevelMerge.h"

#include "engine/kinds/Kind.h"
#include "io/merge/Alignment.h"
#include "io/merge/LineMerge.h"
#include "io/merge/ValueMerge.h"

#include <algorithm>

namespace diorama {
namespace {

/// Its names are the same whoever wins, so the rows of a file in conflict can be chosen one by one.
Layer mergeLayer(ThreeWay<Layer> layers, Side winner) {
    const Layer theirs = withNamesOf(layers.ours, layers.theirs);
    const Layer base = withNamesOf(theirs, layers.base);
    Layer merged = withNamesOf(theirs, layers.ours);
    theirs.forEachDifference(base, [&](Cell cell) {
        if (winner == Side::Theirs || merged[cell] == base[cell]) {
            merged.set(cell, theirs[cell]);
        }
        return true;
    });
    return merged;
}

std::optional<Entity> entityIn(const Entities& entities, EntityId id) {
    const Entity* found = entities.find(id);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

std::optional<Entity> mergeEntity(ThreeWay<std::optional<Entity>> states, Side winner) {
    if (!states.isDisputed() || !states.ours || !states.theirs || states.ours->type != states.theirs->type) {
        return states.whole(winner);
    }
    const Entity base = states.base.value_or(Entity{.position = glm::dvec3(std::numeric_limits<double>::max())});
    Entity merged = *states.ours;
    merged.position = ThreeWay{base.position, states.ours->position, states.theirs->position}.whole(winner);
    merged.properties = mergeProperties({base.properties, states.ours->properties, states.theirs->properties}, winner);
    return merged;
}

/// A level has one of some types, such as the player's start. If both sides have put a new one, they are one thing.
Entities withTwinsJoined(ThreeWay<Level> levels) {
    const auto addedTo = [&](const Level& level, const std::string& type) {
        return std::find_if(level.entities.begin(), level.entities.end(), [&](const Entity& entity) {
            return entity.type == type && levels.base.entities.find(entity.id) == nullptr;
        });
    };
    Entities theirs = levels.theirs.entities;
    for (const EntityType& type : kindOf(levels.ours).schema().entityTypes) {
        if (!type.unique) {
            continue;
        }
        const auto our = addedTo(levels.ours, type.key);
        const auto their = addedTo(levels.theirs, type.key);
        if (our != levels.ours.entities.end() && their != levels.theirs.entities.end()) {
            theirs.erase(their->id);
            theirs.put({our->id, their->type, their->position, their->properties});
        }
    }
    return theirs;
}

/// All three have one surface.
void mergeContents(ThreeWay<Level> levels, Side winner, Level& merged) {
    merged.surface = levels.ours.surface;
    merged.layers.clear();
    for (const auto& [key, layer] : levels.ours.layers) {
        merged.layers[key] = mergeLayer({levels.base.layer(key), layer, levels.theirs.layer(key)}, winner);
    }
    merged.entities = mergeEntities({levels.base.entities, levels.ours.entities, withTwinsJoined(levels)}, winner);
}

bool hasContentsOf(const Level& one, const Level& other) {
    const auto isAlike = [&](const auto& entry) {
        return withNamesOf(other.layer(entry.first), entry.second)
            .forEachDifference(other.layer(entry.first), [](Cell) { return false; });
    };
    return one.hasSurfaceOf(other) && one.entities == other.entities && std::ranges::all_of(one.layers, isAlike);
}

/// Whether all that `edited` has changed of `base` would still lie on the resized map.
bool survivesResize(const Level& base, const Level& edited, glm::ivec2 shift, const Level& resized) {
    const auto isKept = [&](glm::vec3 point) {
        return resized.surface->cellAt(point + glm::vec3(shift.x, 0, shift.y)) != noCell;
    };
    bool survives = std::ranges::all_of(edited.layers, [&](const auto& entry) {
        return withNamesOf(entry.second, base.layer(entry.first)).forEachDifference(entry.second, [&](Cell cell) {
            return isKept(base.surface->centre(cell));
        });
    });
    edited.entities.forEachDifference(base.entities, [&](const Entity*, const Entity* after) {
        survives = survives && (after == nullptr || isKept(after->position));
    });
    return survives;
}

/// A map that gains on one side what it loses on the other keeps its size, though all in it has moved.
bool isResized(const Level& base, const Level& level) {
    return !level.hasSurfaceOf(base) || shiftBetween(base, level).value_or(glm::ivec2(0)) != glm::ivec2(0);
}

/// Moves the edits of the side that has kept its size onto the other's map, unless that would be a guess.
void mergeAcrossResize(ThreeWay<Level> levels, Side winner, Level& merged) {
    const bool weResized = isResized(levels.base, levels.ours);
    const Level& resized = weResized ? levels.ours : levels.theirs;
    const Level& other = weResized ? levels.theirs : levels.ours;
    const std::optional<glm::ivec2> shift = shiftBetween(levels.base, resized);
    if (!shift) {
        return;
    }
    const bool isResizedAlike = other.hasSurfaceOf(resized) && shiftBetween(levels.base, other) == shift;
    if (!isResizedAlike && (isResized(levels.base, other) || !survivesResize(levels.base, other, *shift, resized))) {
        return;
    }
    const Level moved = isResizedAlike ? other : shifted(other, *shift, resized);
    mergeContents({shifted(levels.base, *shift, resized), weResized ? resized : moved, weResized ? moved : resized},
                  winner, merged);
}

} // namespace

Entities mergeEntities(ThreeWay<Entities> all, Side winner) {
    Entities merged = all.ours;
    all.theirs.forEachDifference(all.base, [&](const Entity* before, const Entity* after) {
        const EntityId id = (before != nullptr ? before : after)->id;
        if (const auto entity =
                mergeEntity({entityIn(all.base, id), entityIn(all.ours, id), entityIn(all.theirs, id)}, winner)) {
            merged.put(*entity);
        } else {
            merged.erase(id);
        }
    });
    return merged;
}

Level mergeLevels(ThreeWay<Level> levels, Side winner) {
    const auto& [base, ours, theirs] = levels;
    if (linesOf(ours) != nullptr) {
        return mergeLines(levels, winner);
    }
    Level merged = hasContentsOf(ours, base) ? theirs : (hasContentsOf(theirs, base) ? ours : levels.of(winner));
    if (!isResized(base, ours) && !isResized(base, theirs)) {
        mergeContents(levels, winner, merged);
    } else if (!hasContentsOf(ours, base) && !hasContentsOf(theirs, base)) {
        mergeAcrossResize(levels, winner, merged);
    }
    merged.settings = mergeProperties({base.settings, ours.settings, theirs.settings}, winner);
    merged.unknown = mergeProperties({base.unknown, ours.unknown, theirs.unknown}, winner);
    if (ours.idNames && theirs.idNames) {
        auto names = std::make_shared<std::map<EntityId, std::string>>(*ours.idNames);
        names->insert(theirs.idNames->begin(), theirs.idNames->end());
        merged.idNames = std::move(names);
    } else {
        merged.idNames = ours.idNames ? ours.idNames : theirs.idNames;
    }
    return merged;
}

} // namespace diorama
