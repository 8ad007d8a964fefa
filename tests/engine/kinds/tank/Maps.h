#pragma once

#include "engine/kinds/tank/editor/TankEditor.h"
#include "engine/kinds/tank/game/TankGame.h"
#include "tests/support/Support.h"

namespace diorama::tank {

Level mapOf(std::string_view text);
/// A block's line: "brick", "steel", "water", "bush", "ice" or any other material's name.
std::string block(std::string_view name, double x, double z, double degrees = 0);
/// Blocks along X, from one centre to another.
std::string wall(std::string_view name, int fromX, int toX, int z);
std::string point(std::string_view role, double x, double z);
/// A field 80 units a side around the origin, where the player starts. Its base and spawn lie in far corners.
Level fieldWith(const std::string& objects, const std::string& header = {});
/// Gives each line a name.
std::string named(std::string lines, const std::string& name);
/// A stock block of the definition `key`, such as "barrel".
std::string device(std::string_view key, double x, double z, double degrees = 0);
/// A Tank line.
std::string tankLine(std::string_view type, double x, double z);
/// Steel around a point, with room for a tank inside.
std::string cage(int x, int z);
Level sampleMap(std::string_view name);
/// Those of the tank template, in their order.
std::vector<Level> templateMaps();
Level edited(const Level& level, const Document::Change& change);

const Entity& entityAt(const Level& level, double x, double z);
std::vector<Problem> problemsOf(const Level& level, std::string_view code = {});

/// A game that a test plays by holding keys.
struct Match {
    explicit Match(const Level& level, bool frozen = true, const StartConditions& start = {});

    void hold(std::initializer_list<Action> actions, int ticks);
    const Battle& battle() const { return game.battle(); }
    /// For setting a scene.
    Battle& stage() { return const_cast<Battle&>(game.battle()); }
    Unit& addEnemy(std::string_view type, int x, int z, Heading heading = Heading::South);
    double x() const { return battle().player().position.x.toDouble(); }
    double z() const { return battle().player().position.y.toDouble(); }
    int count(SoundId sound) const;
    int counter(std::string_view name) const { return game.counters()[name].integer(-1); }
    /// The keys of the tanks in play, but for the players' and the base.
    std::vector<std::string> tanks() const;
    /// As shots would.
    void destroyEnemies();

    TankGame game;
    Events events;
};

} // namespace diorama::tank
