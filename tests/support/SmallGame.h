#pragma once

#include "io/project/Project.h"
#include "tests/support/Support.h"

namespace diorama::test {

/// A project with one tiny level of each kind. Holding Forward wins the first two.
struct SmallGame {
    static inline const std::string hall = "maps/hall.grid.json";
    static inline const std::string yard = "maps/yard.map";
    /// The name of its one pin, which leads to the hall, is in the middle of the picture.
    static inline const std::string globe = "maps/globe.planet.json";

    SmallGame();

    /// Writes `project` as game.json.
    void save() const;

    TemporaryFolder temporary;
    Path folder = temporary / "Új мир 猫";
    Project project;
};

} // namespace diorama::test
