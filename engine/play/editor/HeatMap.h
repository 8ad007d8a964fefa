#pragma once

#include "engine/core/Colour.h"
#include "engine/world/Level.h"

namespace diorama {

/// Where the runs of one level went and ended.
struct HeatMap {
    /// A number of runs or deaths, for each cell that has any, in order of cell.
    using Tally = std::vector<std::pair<Cell, int>>;

    /// A run counts once in a cell, however long it stayed.
    Tally visits;
    Tally deaths;
    /// The last places of the runs that were neither won nor lost.
    Tally quits;
    int mostVisits = 0;
    /// Of the level that it was made for.
    std::shared_ptr<const Surface> surface;

    /// The runs that are in it.
    int won = 0;
    int lost = 0;
    int unfinished = 0;
    int deathCount = 0;
    /// Those that were played on another version of the level, whether they are in it or not.
    int outdated = 0;
    /// Those that are not of this level, by their level's path.
    std::map<std::string, int> strangers;

    int runs() const { return won + lost + unfinished; }
};

/// What the views of a level show of its heat map.
struct ShownHeat {
    /// Null if they show none.
    std::shared_ptr<const HeatMap> map;
    bool showsVisits = true;
    bool showsDeaths = true;
    bool showsQuits = true;
};

/// Of a cell that `visits` runs have been in: from violet for one to yellow for `most`.
Colour heatColour(int visits, int most);
constexpr Colour deathColour = Colour::rgb(0xC8102E);
constexpr Colour quitColour = Colour::rgb(0xFFFFFF);

} // namespace diorama
