#include "engine/kinds/tank/TankKind.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

/// As a campaign begins a level that stays as it was left.
TankGame cameBack(const Level& level, const Match& left, StartConditions start = {}) {
    REQUIRE(left.game.outcome() == Outcome::Won);
    start.state = left.game.save();
    start.returns = true;
    return TankGame::from(*test::must(tankKind().begin(level, test::stockAssets(), start)));
}

void wait(Game& game, int ticks) {
    for (Events events; ticks > 0; --ticks) {
        game.tick(Input(), events);
    }
}

} // namespace

TEST_CASE("A hub stays as it was left, and the players come in at the entrance with what they bring") {
    const Level hub = fieldWith(block("brick", 1, 7) + named(point("Marker", 0, 14), "door") +
                                    named(point("Marker", -20, 0), "porch") + point("SecondStart", 30, -30),
                                "Tags:\nTaskScript RulesTask\nRule when start: add visits 1\n"
                                "Rule once start: add welcomes 1\nRule when door entered: go \"maps/cave.map\"\n");
    Match match(hub);
    match.hold({Action::Forward, Action::Fire}, 5 * ticksPerSecond);

    const Properties belongings{{"first", Properties{{"lives", 7}, {"score", 900}}}, {"second", Properties()}};
    TankGame game = cameBack(hub, match, {.entrance = "porch", .belongings = belongings});
    wait(game, 5);
    CHECK(game.outcome() == Outcome::Unfinished);
    CHECK(game.battle().obstacles.fitsTank(Navigator::pointOf({1, 7})));
    CHECK(game.player().position == glm::vec3(-20, 0, 0));
    REQUIRE(game.playerCount() == 2);
    CHECK(distance(game.battle().tankOf(1)->position, game.battle().player().position) < Fixed::fromInt(6));
    const Properties counters = game.counters();
    CHECK((counters["visits"].integer() == 2 && counters["welcomes"].integer() == 1 &&
           counters["lives"].integer() == 7 && counters["score"].integer() == 900));
}

TEST_CASE("A battle that was won stays won if a rule leads out of it, and is fought again if none does") {
    const bool hasDoor = GENERATE(true, false);
    const Level level =
        fieldWith(named(point("Marker", 0, 14), "door"),
                  std::string("Tags:\nWave 1 grunt\n") + (hasDoor ? "Rule when door entered: win\n" : ""));
    Match match(level, false, {.belongings = {{"second", Properties()}}});
    match.hold({}, 2 * ticksPerSecond);
    match.destroyEnemies();

    TankGame game = cameBack(level, match);
    CHECK(game.battle().tankOf(1) == nullptr);
    const std::unique_ptr<Game> saved = test::must(TankGame(level, test::stockAssets(), {}).restored(game.save()));
    for (Game* each : {static_cast<Game*>(&game), saved.get()}) {
        wait(*each, 2 * ticksPerSecond);
        CHECK(each->outcome() == Outcome::Unfinished);
        CHECK(each->enemies().size() == (hasDoor ? 0 : 1));
    }
}

} // namespace diorama::tank
