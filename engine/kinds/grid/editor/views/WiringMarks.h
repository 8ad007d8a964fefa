#pragma once

#include "engine/kinds/LevelView.h"
#include "engine/kinds/grid/editor/views/PlanPen.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/logic/Program.h"

namespace diorama::grid {

/// The arrows on the plan: links, what rules act on, and patrols.
class WiringMarks {
public:
    /// `pen` outlives it.
    explicit WiringMarks(PlanPen& pen) : pen_(pen) {}

    /// Before the others, in each frame.
    void follow(const World& world);
    void drawPatrols(const World& world, const Overlay& overlay);
    void drawLinks(const World& world, const Overlay& overlay);
    void drawWires(const World& world, const std::shared_ptr<const logic::Program>& program, const Overlay& overlay);

private:
    /// Where an arrow between two entities begins and ends; nothing if it is not to be seen.
    std::optional<std::pair<glm::vec2, glm::vec2>> arrowBetween(const World& world, const Overlay& overlay, int source,
                                                                int target) const;
    void findWires(const World& world, const std::shared_ptr<const logic::Program>& program);

    PlanPen& pen_;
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
