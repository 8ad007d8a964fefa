#include "engine/core/Json.h"
#include "tests/engine/kinds/tank/Maps.h"

namespace diorama::tank {
namespace {

using test::must;

std::unique_ptr<Game> resumedIn(const Level& level, const Value& state) {
    return must(Match(level).game.restored(state));
}

/// Of each object there.
std::vector<int> damageAt(const Game& game, int x, int z) {
    const Obstacles& obstacles = TankGame::from(game).battle().obstacles;
    std::vector<int> amounts;
    obstacles.scenery().forEachIn(Box::around(Navigator::pointOf({x, z}), shotHalf),
                                  [&](const Piece& piece) { amounts.push_back(obstacles.damageTo(piece)); });
    return amounts;
}

Value with(const Value& state, std::string_view key, Value value) {
    Properties members = state.object();
    members.set(key, std::move(value));
    return members;
}

} // namespace

TEST_CASE("damage in a save stays with its objects, whichever lines they are on now") {
    const std::string healths = "Blocks:\nwood 300\n";
    Match match(
        fieldWith(block("brick", -1, 7) + block("wood", 1, 7) + block("wood", 1, 7) + block("brick", 9, 7), healths));
    match.hold({Action::Fire}, 20);
    REQUIRE(damageAt(match.game, -1, 7) == std::vector{100});
    const Value state = match.game.save();

    const auto shuffled = resumedIn(fieldWith(block("brick", 9, 7) + block("wood", 1, 7) + "# New\n" +
                                                  block("brick", 20, 20) + block("BRICK", -1, 7) + block("wood", 1, 7),
                                              healths),
                                    state);
    CHECK(shuffled->hash() == match.game.hash());
    CHECK(damageAt(*shuffled, -1, 7) == std::vector{100});
    CHECK(damageAt(*shuffled, 1, 7) == std::vector{100, 100});
    CHECK(damageAt(*shuffled, 9, 7) == std::vector{0});

    const auto rebuilt = resumedIn(fieldWith(block("wood", -1, 7) + block("wood", 1, 7), healths), state);
    CHECK(damageAt(*rebuilt, -1, 7) == std::vector{0});
    CHECK(damageAt(*rebuilt, 1, 7) == std::vector{100});
}

TEST_CASE("a saved tank makes way for a new wall, but not for one that it was already in") {
    Match match(fieldWith(""));
    match.hold({Action::Forward}, 60);
    const Level walled = fieldWith(wall("steel", -3, 3, 9));
    const auto resumed = resumedIn(walled, match.game.save());
    const Battle& battle = TankGame::from(*resumed).battle();
    CHECK_FALSE(battle.obstacles.fitsTank(match.battle().player().position));
    CHECK(battle.obstacles.fitsTank(battle.player().position));
    CHECK(distance(battle.player().position, match.battle().player().position) < Fixed::fromInt(5));

    Match ghost(walled);
    ghost.game.cheats.throughWalls = true;
    ghost.hold({Action::Forward}, 60);
    CHECK(resumedIn(walled, ghost.game.save())->hash() == ghost.game.hash());
}

TEST_CASE("a save resumes in a level that has gained or lost its base") {
    const Level withBase = fieldWith("");
    const Level race =
        mapOf("Tags:\nTaskScript ReachGoalTask\nObjects:\n" + point("PlayerStart", 0, 0) + point("Goal", 38, 38));
    const bool hadBase = GENERATE(true, false);
    Match match(hadBase ? withBase : race);
    match.addEnemy("heavy", 10, 10).health = 200;
    const auto resumed = resumedIn(hadBase ? race : withBase, match.game.save());
    const Battle& battle = TankGame::from(*resumed).battle();
    CHECK(battle.units.size() == (hadBase ? 2 : 3));
    CHECK((battle.units.back().type->key == "heavy" && battle.units.back().health == 200));
    CHECK((hadBase ? battle.base() == nullptr : battle.base()->health == 400));
}

TEST_CASE("a save with an impossible battle is refused, by the field at fault") {
    const auto [key, json, named] = GENERATE(table<std::string, std::string, std::string>({
        {"tanks", R"([{"type": 1}])", "type"},
        {"tanks", R"([{"type": "grunt", "ai": {"patience": 40}}])", "patience"},
        {"bonuses", R"([{"type": 5}])", "type"},
        {"player", R"({"position": {"x": 2147483647}})", "x"},
        {"first", R"({"last_asked": 4})", "last_asked"},
        {"tick", "-1", "tick"},
        {"second", R"({"lives": 10})", "lives"},
        {"shots", R"([{"player": 1}])", "player"},
    }));
    const Match match(fieldWith(""));
    CHECK_THAT(test::errorOf(match.game.restored(with(match.game.save(), key, must(parseJson(json))))),
               Catch::Contains("“" + named + "”"));
}

} // namespace diorama::tank
