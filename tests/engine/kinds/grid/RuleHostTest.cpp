#include "engine/core/Json.h"
#include "engine/kinds/grid/GridKind.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

constexpr int second = ticksPerSecond;
using Rules = Value::List;

Level corridor(const std::string& row, const Rules& rules) {
    const std::string wall(row.size(), '#');
    Level level = drawn({wall, row, wall});
    level.settings.set("rules", rules);
    return level;
}

} // namespace

TEST_CASE("rules hear the player enter and leave, take, use and be hurt", "[rules]") {
    Level level = corridor("#@.t....+~..I#",
                           {"when trigger entered: add in 1", "when trigger left: add out 1",
                            "when spot entered: add on 1", "when spot left: add off 1", "when medkit taken: add took 1",
                            "once player hurt: add ouch 1", "when column used: add uses 1"});
    setAt(level, {3, 1}, "width", 3);
    put(level, {6, 1}, "marker", {{"name", "Spot"}});
    Play play(level);
    play.use();
    CHECK(play.counter("uses") == 0);
    play.hold({Action::Forward}, 4 * second);
    play.use();
    for (const char* counter : {"in", "out", "on", "off", "took", "uses"}) {
        CHECK(play.counter(counter) == 1);
    }
    CHECK(play.counter("ouch") == (play.counter("health") < 100 ? 1 : 0));
}

TEST_CASE("a rule opens a gate for a time, as often as its lever is used, and it shuts on nobody", "[rules]") {
    Level level = corridor("S@.d..#", {});
    setAt(level, {1, 1}, "angle", 180);
    setAt(level, {0, 1}, "rules", Rules{"when used: open door; wait 4; close door"});
    Play play(level);
    for (int round = 0; round < 2; ++round) {
        play.use();
        CHECK(play.at({3, 1}).phase == Phase::Open);
        play.wait(3 * second);
        CHECK(play.at({3, 1}).open == Fixed());
    }
    play.use();
    while (play.place().x < 3) {
        play.hold({Action::Back}, 1);
    }
    play.wait(10 * second);
    REQUIRE(play.place().x == 3);
    CHECK(play.at({3, 1}).phase == Phase::Open);
    play.hold({Action::Back}, second + second / 2);
    CHECK(play.at({3, 1}).open == Fixed());
    CHECK_FALSE(canOpen(play.game.state().world, play.game.state().world.entities().first(Role::Door), 0));
}

TEST_CASE("a room is cleared once the enemies that wait and those spawned have died", "[rules]") {
    Level level = corridor("#@....1..d#", {"when start: spawn scarab at nest", "when scarab died: add dead 1",
                                           "once dead == 1: fire scarab", "when scarab fired: add called 1",
                                           "when alive(scarab) == 0: open door", "when scarab hurt: add hits 1"});
    setAt(level, {6, 1}, "waits", true);
    put(level, {7, 1}, "marker", {{"name", "nest"}});
    Play play(level);
    play.game.cheats.invulnerable = true;
    for (int tick = 0; tick < 20 * second && play.counter("dead") < 2; ++tick) {
        REQUIRE(play.at({9, 1}).phase == Phase::Idle);
        play.hold({Action::Fire}, 1);
    }
    CHECK(play.counter("called") == 1);
    CHECK(play.counter("hits") > 2);
    CHECK(play.at({9, 1}).phase == Phase::Opening);
    CHECK(play.game.state().added.kills == 1);
}

TEST_CASE("rules move, teleport, switch and remove", "[rules]") {
    Level level = drawn({"#########", "#@#I*r.d#", "###.###.#", "#1..#.M.#", "#########"});
    put(level, {3, 3}, "marker", {{"name", "a"}});
    put(level, {5, 3}, "marker", {{"name", "b"}});
    put(level, {7, 2}, "marker", {{"name", "c"}, {"angle", 90}});
    level.settings.set("rules", Rules{"when start: teleport column at c; close lamp; remove door; move scarab at lamp",
                                      "when start: move moving_wall at b; teleport key at player",
                                      "when key_red == 1: wait 8; teleport player at a; music \"\""});
    level.settings.set("music", "sounds/music/temple.music.json");
    Play play(level);
    play.wait(7 * second);
    const World& world = play.game.state().world;
    const auto isFree = [&](glm::ivec2 place) {
        return canPass(world, noCell, world.terrain().cell(place), Mover::player());
    };
    CHECK((isFree({3, 1}) && isFree({7, 1}) && isFree({6, 3})));
    CHECK_FALSE((isFree({7, 2}) || isFree({5, 3})));
    CHECK_FALSE(world.isLit(world.entities().first(Role::Lamp)));
    CHECK(placeOf(play.at({1, 3}).position) == glm::ivec2(4, 1));
    CHECK_FALSE(play.game.soundscape().music.empty());
    play.wait(second + 10);
    CHECK(play.place() == glm::ivec2(3, 3));
    CHECK(play.game.soundscape().music.empty());
}

TEST_CASE("a link raises fired, and a rule has the last word on an exit and on a death", "[rules]") {
    Level level = corridor("#@t..X*#", {"when lamp fired: set health 0", "once player died: set health 30",
                                        "when exit entered: go \"next.grid.json\" at ferry"});
    link(level, {2, 1}, {6, 1});
    Play play(level);
    play.hold({Action::Forward}, 3 * second);
    CHECK(play.counter("health") == 30);
    CHECK(play.game.outcome() == Outcome::Won);
    CHECK(std::ranges::count(play.events, "ferry", &GameEvent::entrance) == 1);
    CHECK((play.heard("win") && !play.heard("lose")));
}

TEST_CASE("a project declares the limits of health, and counters and an entrance are carried in", "[rules]") {
    const TestAssets assets(
        {{"game.json", R"({"counters": {"health": {"start": 120, "most": 130}, "key_blue": {"start": 1}}})"},
         {"entities/seer.json",
          R"({"role": "prop", "rules": ["when used: ask \"Well?\" \"Yes\" \"No\" into reply"]})"}});
    Level level = corridor("#@.+...#", {});
    put(level, {2, 1}, "marker", {{"name", "Ferry"}});
    put(level, {5, 1}, "seer");
    Play play(level, assets, {.counters = {{"gold", 7}, {"ammo", 3}}, .entrance = "ferry"});
    CHECK(play.place().x == 2);
    CHECK((play.counter("health") == 120 && play.counter("gold") == 7 && play.counter("ammo") == 3));
    CHECK(play.game.state().player.keys == 4);
    play.hold({Action::Forward}, second);
    CHECK(play.counter("health") == 130);
    play.use();
    play.game.tick(Input{.answer = 2}, play.events);
    CHECK(play.counter("reply") == 2);
    play.game.setCounter("ammo", 999);
    CHECK(play.game.state().player.ammo == Player::mostAmmo);
}

TEST_CASE("a rule that is edited during play holds from the next tick, and what was spawned stays", "[rules]") {
    Level level = corridor("#@....#", {"when start: spawn column at spot"});
    put(level, {4, 1}, "marker", {{"name", "spot"}});
    Play play(level);
    play.wait(2);
    level.settings.set("rules", Rules{"when alive(column) == 1: add seen 1"});
    put(level, {2, 1}, "lamp");
    play.game.adopt(level, test::stockAssets());
    play.wait(1);
    CHECK(play.counter("seen") == 1);
    play.hold({Action::Forward}, 2 * second);
    CHECK(play.place().x == 3);
}

TEST_CASE("endless waves take bounded room, and a save among them goes on alike", "[rules]") {
    Level level = corridor("#@D.....#", {"when every 0.1: spawn scarab at spot; spawn ammo at player; open door",
                                         "when every 0.35: remove scarab; close door; teleport brazier at scarab",
                                         "when ammo taken: wait 0.3; spawn urn at spot; wait 0.2; remove urn",
                                         "when every 0.25: move scarab at door"});
    put(level, {6, 1}, "marker", {{"name", "spot"}});
    put(level, {7, 1}, "brazier");
    Play play(level);
    for (int round = 0; round < 12; ++round) {
        play.hold({Action::Fire}, 37);
        const Value saved = test::must(parseJson(toJson(play.game.save())));
        const auto loaded = test::must(GridGame(level, test::stockAssets(), {9}).restored(saved));
        Input input;
        input.held.set(Action::Fire);
        for (int tick = 0; tick < 40; ++tick) {
            REQUIRE(loaded->hash() == play.game.hash());
            loaded->tick(input, play.events);
            play.game.tick(input, play.events);
        }
    }
    CHECK(play.game.rules()->state().spawnCount > 300);
    CHECK(play.game.state().world.entityCount() < 40);
}

TEST_CASE("what rules spawn and play is loaded with the level", "[rules]") {
    const TestAssets assets(std::map<std::string, std::string>{
        {"entities/ghost.json", R"({"role": "enemy", "sprite": "sprites/ghost.sprite.json"})"}});
    const Level level = corridor("#@#", {"when start: spawn ghost at player; sound \"sounds/boo.wav\""});
    CHECK(gridKind().loadAssets(level, *assets.store).size() == 2);
}

} // namespace diorama::grid
