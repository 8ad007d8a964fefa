#pragma once

#include "engine/edit/Tool.h"
#include "engine/kinds/grid/game/state/World.h"
#include "engine/logic/Program.h"

#include <optional>
#include <set>

namespace diorama::grid {

/// The world of an edited level as a view shows it: before any play, and without the hidden layers.
class ShownWorld {
public:
    explicit ShownWorld(Assets& assets) : assets_(assets) {}

    void hide(std::set<std::string, std::less<>> layers) { hidden_ = std::move(layers); }
    /// Costs nothing for what has not changed since the last call, unless an entity has.
    const World& of(Level level);
    /// With the cells that a tool is about to lay.
    const World& of(Level level, const Ghost& ghost);

    /// The rules of the level that `of` was last given. It is the same one until they may have changed.
    const std::shared_ptr<const logic::Program>& program();

private:
    Assets& assets_;
    std::set<std::string, std::less<>> hidden_;
    /// Kept, so that a hidden layer is the same one from frame to frame.
    std::map<CellValue, Layer> plain_;
    std::optional<World> world_;
    /// With no cells: all that the rules are made from.
    Level ruled_;
    std::uint64_t revision_ = 0;
    std::shared_ptr<const logic::Program> program_;
};

/// `shown` with its walls pushed and its lamps switched as a running game has them. The game may lag behind the edits.
World asPlayed(World shown, const World& played);

} // namespace diorama::grid
