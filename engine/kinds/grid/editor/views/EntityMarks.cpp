#include "engine/kinds/grid/editor/views/EntityMarks.h"

#include "engine/core/Font.h"
#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/make/text/TextShaper.h"

#include <algorithm>

namespace diorama::grid {
namespace {

using namespace plan;

/// What a sprite stands on, so that it shows against any floor.
Colour plateOf(const PlacedEntity& entity) {
    switch (entity.role()) {
    case Role::Enemy:
        return Colour::rgb(0xFFB4A4);
    case Role::Exit:
        return Colour::rgb(0x1E7A34);
    case Role::Key:
    case Role::Teleport:
        return white;
    case Role::Weapon:
        return Colour::rgb(0xFFE9A8);
    case Role::Character:
        return Colour::rgb(0xB4F0BC);
    case Role::Pickup:
        return Colour::rgb(0x8CA4BC);
    default:
        return ink;
    }
}

bool stepsAside(const World& world, const PlacedEntity& entity) {
    const bool isOverhead = entity.isSwitched() || !entity.area.empty() || (entity.lit && !entity.type->solid);
    return isOverhead && world.entities().at(entity.cell).size() > 1;
}

/// What has become of an entity in the running game, if there is one and it has caught up with the edits.
Phase phaseOf(const PlacedEntity& entity, const Game* game) {
    if (game != nullptr) {
        const World& played = stateOf(*game).world;
        if (const int index = played.entities().find(entity.id); index != nothing) {
            return played.state(index).phase;
        }
    }
    return entity.waits ? Phase::Waiting : Phase::Idle;
}

/// A lamp or a sound that is off, a door that stands open, or a moving wall that has gone.
bool isOff(const PlacedEntity& entity, const Game* game) {
    const World* played = game != nullptr ? &stateOf(*game).world : nullptr;
    const int index = played != nullptr ? played->entities().find(entity.id) : nothing;
    if (index == nothing) {
        return entity.isSwitched() && !entity.lit;
    }
    const EntityState& state = played->state(index);
    return (entity.isSwitched() && !played->isLit(index)) ||
           (entity.role() == Role::Door && state.phase == Phase::Open) ||
           (entity.role() == Role::MovingWall && state.spent);
}

bool hasStrayed(const World& played, int index) {
    return played.isSpawned(index) || played.state(index).position != played.entity(index).position;
}

/// Whether the running game has it elsewhere, as it is taken to have any enemy.
bool isElsewhere(const PlacedEntity& entity, const Game& game) {
    const World& played = stateOf(game).world;
    const int index = played.entities().find(entity.id);
    return entity.role() == Role::Enemy || (index != nothing && hasStrayed(played, index));
}

} // namespace

glm::dvec2 anchorOf(const World& world, const PlacedEntity& entity) {
    const glm::dvec2 aside(!entity.area.empty() ? 0.3 : -0.3, -0.3);
    return toDouble(entity.position) + (stepsAside(world, entity) ? aside : glm::dvec2(0));
}

bool isShown(const PlacedEntity& entity, const Overlay& overlay) {
    return phaseOf(entity, overlay.game) != Phase::Gone || overlay.selection.entities.contains(entity.id);
}

const Texture& EntityMarks::icon(const PlacedEntity& entity) {
    const auto known = icons_.find(iconKey(entity));
    return known != icons_.end()
               ? known->second
               : icons_.emplace(iconKey(entity), Texture(iconOf(entity, assets_), Texture::Filter::Mipmaps))
                     .first->second;
}

void EntityMarks::drawEntities(const World& world, const Overlay& overlay) {
    if (definitions_ != world.entities().definitions()) {
        definitions_ = world.entities().definitions();
        icons_.clear();
    }
    // Each icon is a draw call, and from far away they are too small to tell apart.
    const std::size_t mostIcons = pen_.camera.scale < 3 * pen_.unit ? 100 : 2'500;
    std::vector<int> seen;
    world.entities().forEachIn(pen_.camera.visible().grown(largestTriggerSide / 2), [&](int index) {
        if (isShown(world.entity(index), overlay)) {
            seen.push_back(index);
        }
    });
    if (seen.size() > mostIcons) {
        for (std::size_t at = 0; at < seen.size(); at += seen.size() / mostMarks + 1) {
            const PlacedEntity& entity = world.entity(seen[at]);
            const Colour plain = entity.role() == Role::Enemy ? danger : white;
            pen_.sketch.rectangle(pen_.camera.pixelOf(toDouble(entity.position)) - pen_.span(0.3F, 1),
                                  glm::vec2(2 * pen_.span(0.3F, 1)),
                                  overlay.selection.entities.contains(entity.id) ? selected : plain);
        }
        return;
    }
    std::stable_partition(seen.begin(), seen.end(), [&](int index) { return !stepsAside(world, world.entity(index)); });
    for (const int index : seen) {
        const PlacedEntity& entity = world.entity(index);
        const Phase phase = phaseOf(entity, overlay.game);
        const bool isFaint = phase == Phase::Waiting || phase == Phase::Gone ||
                             (overlay.game != nullptr && isElsewhere(entity, *overlay.game)) ||
                             isOff(entity, overlay.game);
        drawEntity(world, entity, overlay.selection.entities.contains(entity.id), isFaint ? 140 : 255);
    }
}

void EntityMarks::drawEntity(const World& world, const PlacedEntity& entity, bool isSelected, std::uint8_t alpha) {
    const glm::vec2 at = pen_.camera.pixelOf(anchorOf(world, entity));
    const Role role = entity.role();
    const bool isSmall = stepsAside(world, entity) || entity.isSwitched() || role == Role::Decal;
    const float radius = pen_.span(isSmall ? 0.26F : 0.44F, isSmall ? 2 : 4);
    const glm::vec2 ahead = toDouble(direction(entity.angle));
    if (!entity.area.empty()) {
        const Colour usual = role == Role::Lift ? Colour::rgb(0xC8A0FF) : mechanical;
        pen_.drawBox(entity.area, withAlpha(isSelected ? selected : usual, alpha));
        if (entity.motion.isStairs) {
            pen_.drawFacing(at, ahead, radius, withAlpha(usual, alpha));
        }
    } else if (role == Role::MovingWall) {
        pen_.drawArrow(at, at + ahead * pen_.span(static_cast<float>(entity.slideDistance) + 0.3F),
                       withAlpha(friendly, alpha));
    } else if (role == Role::Start || entity.type->isCreature() || role == Role::Teleport) {
        pen_.drawFacing(at, ahead, radius, withAlpha(role == Role::Enemy ? danger : friendly, alpha));
    }
    if (role == Role::Door && entity.cell != noCell) {
        drawDoor(world, entity, alpha);
    } else {
        const Texture& picture = icon(entity);
        const glm::vec2 size = glm::vec2(picture.size()) *
                               (radius * 1.8F / static_cast<float>(std::max(picture.size().x, picture.size().y)));
        if (!isUnseen(entity) && !isSmall) {
            pen_.sketch.disc(at, radius, withAlpha(plateOf(entity), role == Role::Prop ? alpha / 3 : alpha));
            if (role != Role::Prop) {
                pen_.sketch.ring(at, radius, pen_.unit, withAlpha(role == Role::Enemy ? danger : ink, alpha));
            }
        }
        pen_.sketch.picture(picture, at - size / 2.0F, size, {0, 0, 1, 1}, withAlpha(white, alpha));
    }
    for (int side = 0; side < sideCount; ++side) {
        if (entity.showsOn(side) && entity.cell != noCell &&
            !world.terrain().isWall(world.terrain().beside(entity.cell, side))) {
            const glm::vec2 out = glm::vec2(sideSteps[side]) * pen_.span(0.5F);
            pen_.sketch.line(at + out + glm::vec2(out.y, out.x) / 2.0F, at + out - glm::vec2(out.y, out.x) / 2.0F,
                             pen_.span(0.14F, 2), withAlpha(mechanical, alpha));
        }
    }
    if (isSelected) {
        pen_.sketch.ring(at, radius + 2 * pen_.unit, 2.5F * pen_.unit, selected);
        if (entity.brightness > 0 || role == Role::Sound) {
            pen_.sketch.ring(at, pen_.span(static_cast<float>(entity.reach) + 0.5F), pen_.unit,
                             withAlpha(selected, 150));
        }
    }
}

void EntityMarks::drawDoor(const World& world, const PlacedEntity& door, std::uint8_t alpha) {
    const glm::vec2 at = pen_.camera.pixelOfWorld(world.terrain().grid->centre(door.cell));
    const glm::vec2 lengthwise(pen_.span(0.5F, 3), pen_.span(0.15F, 1.5F));
    const glm::vec2 half =
        world.terrain().doorRunsAcross(door.cell) ? lengthwise : glm::vec2(lengthwise.y, lengthwise.x);
    const Colour plain = door.remote ? mechanical : Colour::rgb(0xD0D6E0);
    pen_.sketch.rectangle(at - half - pen_.unit, 2.0F * (half + pen_.unit), withAlpha(ink, alpha));
    pen_.sketch.rectangle(at - half, 2.0F * half,
                          withAlpha(door.colour != nothing ? keyColours()[door.colour].colour : plain, alpha));
}

void EntityMarks::drawNames(const World& world, const Overlay& overlay) {
    constexpr float legibleScale = 14;
    if (pen_.span(1) < legibleScale * pen_.unit) {
        return;
    }
    const float dot = std::round(pen_.unit * (pen_.span(1) < 64 * pen_.unit ? 1.0F : 2.0F));
    std::vector<std::pair<std::string, glm::vec2>> labels;
    world.entities().forEachIn(pen_.camera.visible().grown(2), [&](int index) {
        if (const PlacedEntity& entity = world.entity(index); !entity.name.empty() && isShown(entity, overlay)) {
            labels.emplace_back(
                TextShaper().shape(entity.name),
                glm::round(pen_.camera.pixelOf(anchorOf(world, entity)) + glm::vec2(0, pen_.span(0.5F))));
        }
    });
    // All the plates first, so that they are one draw call and the texts another.
    for (const auto& [name, at] : labels) {
        const glm::vec2 size = glm::vec2(Font::builtIn().width(name) + 4, Font::lineHeight) * dot;
        pen_.sketch.rectangle(at - glm::vec2(size.x / 2, 0), size, withAlpha(ink, 200));
    }
    for (const auto& [name, at] : labels) {
        pen_.sketch.text(name, at, dot, white, 0.5F);
    }
}

/// What has been spawned or put elsewhere. Enemies are drawn with their senses.
void EntityMarks::drawStrays(const World& world, const World& played) {
    for (const int index : played.active()) {
        if (played.state(index).isPresent() && played.entity(index).role() != Role::Enemy &&
            hasStrayed(played, index)) {
            PlacedEntity stray = played.entity(index);
            stray.position = played.state(index).position;
            stray.cell = world.terrain().cellAt(stray.position);
            drawEntity(world, stray, false, 255);
        }
    }
}

} // namespace diorama::grid
