#pragma once

#include "engine/kinds/LevelView.h"
#include "engine/kinds/grid/editor/views/PlanPen.h"
#include "engine/kinds/grid/game/state/World.h"

#include <map>

namespace diorama::grid {

/// Where on the plan an entity is drawn and picked: a lamp or a trigger steps aside for whatever shares its cell.
glm::dvec2 anchorOf(const World& world, const PlacedEntity& entity);
/// What was picked up or blown up leaves the plan, unless the designer has selected it.
bool isShown(const PlacedEntity& entity, const Overlay& overlay);

/// The entities on the plan, and their names.
class EntityMarks {
public:
    /// Both outlive it.
    EntityMarks(PlanPen& pen, Assets& assets) : pen_(pen), assets_(assets) {}

    void drawEntities(const World& world, const Overlay& overlay);
    void drawEntity(const World& world, const PlacedEntity& entity, bool isSelected, std::uint8_t alpha);
    void drawNames(const World& world, const Overlay& overlay);
    void drawStrays(const World& world, const World& played);

private:
    const Texture& icon(const PlacedEntity& entity);
    void drawDoor(const World& world, const PlacedEntity& door, std::uint8_t alpha);

    PlanPen& pen_;
    Assets& assets_;
    std::map<std::string, Texture> icons_;
    /// Those that the icons were made from.
    std::shared_ptr<const Definitions> definitions_;
};

} // namespace diorama::grid
