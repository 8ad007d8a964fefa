#pragma once

#include "engine/kinds/LevelView.h"
#include "engine/kinds/grid/editor/views/PlanCamera.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/logic/Program.h"
#include "engine/render/Sketch.h"

namespace diorama::grid {

/// Where on the plan an entity is drawn and picked: a lamp or a trigger steps aside for whatever shares its cell.
glm::dvec2 anchorOf(const World& world, const PlacedEntity& entity);

/// All that lies over the plan's cells: entities, links, rules, the selection, a tool's ghost, trails and the running
/// game.
class PlanMarks {
public:
    explicit PlanMarks(Assets& assets) : assets_(assets) {}

    void draw(const World& world, const std::shared_ptr<const logic::Program>& program, const Overlay& overlay,
              const PlanCamera& camera, const Frame& frame);

private:
    /// A length of so many cells, but at least so many logical pixels.
    float span(float cells, float least = 0) const {
        return std::max(cells * static_cast<float>(camera_.scale), least * unit_);
    }
    const Texture& icon(const PlacedEntity& entity);
    void drawRegion(const Region& cells, const SquareGrid& grid, Colour colour);
    void drawBox(const Area& cells, Colour colour);
    void drawEntities(const World& world, const Overlay& overlay);
    void drawEntity(const World& world, const PlacedEntity& entity, bool isSelected, std::uint8_t alpha);
    void drawDoor(const World& world, const PlacedEntity& door, std::uint8_t alpha);
    void drawFacing(glm::vec2 at, glm::vec2 ahead, float radius, Colour colour);
    void drawArrow(glm::vec2 from, glm::vec2 to, Colour colour);
    void drawDashedArrow(glm::vec2 from, glm::vec2 to, Colour colour);
    /// Where an arrow between two entities begins and ends; nothing if it is not to be seen.
    std::optional<std::pair<glm::vec2, glm::vec2>> arrowBetween(const World& world, const Overlay& overlay, int source,
                                                                int target) const;
    void drawLinks(const World& world, const Overlay& overlay);
    void findWires(const World& world, const std::shared_ptr<const logic::Program>& program);
    void drawWires(const World& world, const Overlay& overlay);
    void drawPatrols(const World& world, const Overlay& overlay);
    void drawNames(const World& world, const Overlay& overlay);
    void drawStrays(const World& world, const World& played);
    void drawLightLevels(const World& world, const Area& cells);
    void drawTrails(std::span<const Trail> trails);
    void drawGame(const Game& game, bool showsSenses);
    void drawEye(const Actor& eye, Colour colour);

    Assets& assets_;
    Sketch sketch_;
    PlanCamera camera_;
    /// Device pixels to a logical one.
    float unit_ = 1;
    std::map<std::string, Texture> icons_;
    /// The table that `sources_` and `walkers_`, the entities with links and with patrols, were last found in.
    std::shared_ptr<const EntityTable> entities_;
    std::vector<int> sources_;
    std::vector<int> walkers_;
    /// The program that `wires_` was last found in. Each leads from an entity, or `nothing`, to one that a rule acts
    /// on.
    std::shared_ptr<const logic::Program> program_;
    std::vector<std::pair<int, int>> wires_;
};

} // namespace diorama::grid
