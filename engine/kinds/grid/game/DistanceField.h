#pragma once

#include "engine/core/Image.h"
#include "engine/kinds/grid/game/Terrain.h"

namespace diorama::grid {

/// How far each cell near a source is from it, round corners: for lamplight, noise, and the way to the player.
class Spread {
public:
    enum class Passage : std::uint8_t { Closed, EndsHere, Open };

    /// Distances are in tenths of a cell.
    static constexpr int cellLength = 10;
    static constexpr int unreached = 255;
    static constexpr int longestReach = 24;

    /// `reach` is in cells. `passage` is asked once for each cell that is met, and never about the source.
    Spread(const Terrain& terrain, glm::ivec2 source, int reach, const std::function<Passage(Cell)>& passage);

    const Area& area() const { return area_; }
    int distance(glm::ivec2 place) const { return area_.contains(place) ? at(place).distance : unreached; }
    /// The neighbour that leads to the source; the place itself if there is none.
    glm::ivec2 nextFrom(glm::ivec2 place) const;

private:
    struct Square {
        std::uint8_t distance = unreached;
        Passage passage = Passage::Closed;
        bool asked = false;
        /// The step that led here.
        std::uint8_t step = 0;
    };

    const Square& at(glm::ivec2 place) const { return squares_.at(place.x - area_.low.x, place.y - area_.low.y); }
    Square& at(glm::ivec2 place) { return squares_.at(place.x - area_.low.x, place.y - area_.low.y); }

    Area area_;
    Bitmap<Square> squares_;
};

} // namespace diorama::grid
