#pragma once

#include "engine/kinds/grid/editor/GridEditor.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/movement/SlidingWalls.h"
#include "engine/kinds/grid/game/state/LevelEdits.h"
#include "tests/support/Support.h"

namespace diorama::grid {

/// A level from a picture. `#` wall, `P` push wall, `.` floor, `~` hurts, `=` blocks movement, `-` blocks enemies,
/// `?` secret, `@` start (facing right), `X` exit, `D` door, `d` remote door, `R G B` locked doors, `r g b` keys,
/// `I` column, `O` barrel, `T` teleport, `t` trigger, `S` switch and `M` moving wall (both in walls), `*` lamp,
/// `1 2 3` scarab, sentinel and colossus (facing left), `+` medkit, `a` ammunition, `s` shotgun.
/// An entity's id is its cell plus one.
Level drawn(const std::vector<std::string>& rows);
EntityId idAt(const Level& level, glm::ivec2 place);
void setAt(Level& level, glm::ivec2 place, std::string_view key, Value value);
/// Adds an entity with the id that `drawn` would give it.
void put(Level& level, glm::ivec2 place, std::string type, Properties properties = {});
void link(Level& level, glm::ivec2 from, glm::ivec2 to);

/// Gives each cell the floor height of its digit, from `0` to `z`; any other sign leaves it. Each ceiling is then 40.
void setFloors(Level& level, const std::vector<std::string>& rows);
void setCell(Level& level, std::string_view layer, glm::ivec2 place, int value);
void setTexture(Level& level, std::string_view layer, glm::ivec2 place, std::string_view texture);
void addThinWall(Level& level, glm::ivec2 place, int side, CellValue flags = 0);
/// Adds steps, ledges, low ceilings, sky, thin walls and lifts at random.
void roughen(Level& level, Random& random);

std::vector<Problem> problemsOf(const Level& level);
/// Null if there is none with this code.
const Problem* withCode(const std::vector<Problem>& problems, std::string_view code);
std::vector<Level> sampleLevels();

/// The stock assets, with some files over them, by path.
struct TestAssets {
    explicit TestAssets(const std::map<std::string, std::string>& files);

    test::TemporaryFolder folder;
    std::unique_ptr<AssetStore> store;
};

/// A game, and ways to play it.
struct Play {
    explicit Play(const Level& level, const StartConditions& start = {}) : game(level, test::stockAssets(), start) {}
    Play(const Level& level, const TestAssets& assets, const StartConditions& start = {})
        : game(level, *assets.store, start) {}

    void hold(std::initializer_list<Action> actions, int ticks);
    void wait(int ticks) { hold({}, ticks); }
    /// Presses Use, and waits for a door or a wall to finish moving.
    void use();
    glm::ivec2 place() const { return placeOf(game.state().player.position); }
    /// What has become of the entity that `drawn` put there.
    const EntityState& at(glm::ivec2 placed) const;
    bool heard(std::string_view name) const;
    int counter(std::string_view name) const { return game.counters()[name].integer(); }

    GridGame game;
    std::vector<GameEvent> events;
};

} // namespace diorama::grid
