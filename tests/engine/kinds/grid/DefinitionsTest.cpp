#include "engine/core/Json.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/Pieces.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

constexpr int second = ticksPerSecond;

/// Definitions by key, each the inside of its file's braces. A dummy stands still and does no harm.
TestAssets defining(std::map<std::string, std::string> types) {
    types["dummy"] = R"("role": "enemy", "health": 1000, "speed": 0, "damage": 0, "flinch": 0)";
    std::map<std::string, std::string> files;
    for (const auto& [key, fields] : types) {
        files["entities/" + key + ".json"] = "{" + fields + "}";
    }
    return TestAssets(files);
}

/// In place of the pistol.
TestAssets armedWith(const std::string& fields) {
    return defining({{"pistol", R"("role": "weapon", "carried": true, "spread": 0, )" + fields}});
}

/// The player is at 1, 3.
Level hall(const std::vector<std::pair<glm::ivec2, std::string>>& entities) {
    Level level = drawn({"##############", "#............#", "#............#", "#@...........#", "#............#",
                         "#............#", "##############"});
    for (const auto& [place, type] : entities) {
        put(level, place, type, {{"angle", 180}});
    }
    return level;
}

int flashOf(const Play& play, const TestAssets& assets) {
    Art art(*assets.store);
    return sceneOf(play.game.state(), 200, 240, art).flash;
}

} // namespace

TEST_CASE("a sword reaches only so far, costs nothing, winds up and has no flash", "[definitions]") {
    const TestAssets assets = armedWith(R"("attack": "melee", "wind_up": 0.25)");
    Play play(hall({{{4, 3}, "dummy"}}), assets);
    play.hold({Action::Fire}, second);
    CHECK(play.at({4, 3}).damageTaken == 0);
    CHECK(play.game.state().effects.empty());
    play.hold({Action::Forward}, second);
    play.hold({Action::Fire}, 1);
    play.wait(14);
    CHECK(play.at({4, 3}).damageTaken == 0);
    play.wait(1);
    CHECK(play.at({4, 3}).damageTaken >= 9);
    CHECK(flashOf(play, assets) == 0);
    CHECK(play.counter("ammo") == Player::startingAmmo);
}

TEST_CASE("a melee weapon that says no more has a blade and a swing", "[definitions]") {
    const TestAssets assets = armedWith(R"("attack": "melee")");
    Play play(hall({}), assets);
    play.hold({Action::Fire}, 2);
    CHECK(play.heard("swing"));
    CHECK_THAT(play.game.state().weapons().front()->handSprite, Catch::Contains("blade"));
}

namespace {

Play playedByBot(const Level& level, const TestAssets& assets) {
    Play play(level, assets);
    for (const auto bot = gridEditor().createBot(); play.game.outcome() == Outcome::Unfinished && !bot->hasGivenUp();) {
        play.game.tick(bot->next(play.game), play.events);
    }
    return play;
}

} // namespace

TEST_CASE("the bot uses a second fire that is better, and plays out a fight that it must lose", "[definitions]") {
    Level level = hall({{{9, 3}, "dummy"}});
    level.settings.set("rules", Value::List{"when alive(dummy) == 0: win"});
    const TestAssets twoFires = armedWith(R"("damage": 0, "attacks": [{"damage": 400}])");
    CHECK(playedByBot(level, twoFires).game.outcome() == Outcome::Won);

    level = hall({{{9, 3}, "boss"}});
    level.settings.set("rules", Value::List{"when alive(boss) == 0: win"});
    const TestAssets deadly =
        defining({{"boss", R"("role": "enemy", "health": 300, "speed": 8, "damage": 500, "flinch": 0)"}});
    CHECK(playedByBot(level, deadly).game.outcome() == Outcome::Lost);
}

TEST_CASE("a rocket is paid from its own counter, and its splash falls off", "[definitions]") {
    const TestAssets assets =
        armedWith(R"("attack": "missile", "damage": 100, "splash": 3, "missile_speed": 12, "ammo_counter": "Rockets")");
    Play play(hall({{{7, 3}, "dummy"}, {{7, 5}, "dummy"}, {{12, 3}, "dummy"}}), assets, {.counters = {{"rockets", 1}}});
    play.hold({Action::Fire}, 2);
    CHECK(flashOf(play, assets) > 0);
    CHECK(play.at({7, 3}).damageTaken == 0);
    play.hold({Action::Fire}, 2 * second);
    CHECK(play.at({7, 3}).damageTaken == 100);
    CHECK(play.at({7, 5}).damageTaken == 33);
    CHECK(play.at({12, 3}).damageTaken == 0);
    CHECK((play.counter("rockets") == 0 && play.counter("ammo") == Player::startingAmmo && play.heard("empty")));
}

TEST_CASE("a missile hits what is off its line only if it bounces or homes", "[definitions]") {
    const auto [fields, hits] = GENERATE(table<std::string, bool>({{R"("bounces": 0)", false},
                                                                   {R"("bounces": 1)", true},
                                                                   {R"("bounces": 1, "reach": 4)", false},
                                                                   {R"("homing": 200)", true}}));
    const TestAssets assets = armedWith(R"("attack": "missile", )" + fields);
    Level level = hall({{{6, 3}, "dummy"}});
    setAt(level, {1, 3}, "angle", 45);
    Play play(level, assets);
    play.hold({Action::Fire}, 1);
    play.wait(3 * second);
    CHECK((play.at({6, 3}).damageTaken == 12) == hits);
    CHECK(play.game.state().missiles.empty());
}

TEST_CASE("a magazine pauses the fire, and a second fire has its own cost", "[definitions]") {
    const TestAssets assets =
        armedWith(R"("reload": 0.1, "magazine": 3, "magazine_reload": 2, "attacks": [{"ammo_use": 10, "reload": 5}])");
    Play play(hall({}), assets);
    play.hold({Action::Fire}, 2 * second);
    CHECK(play.counter("ammo") == 37);
    play.hold({Action::Fire}, second);
    CHECK(play.counter("ammo") == 34);
    play.hold({Action::Secondary}, 3 * second);
    CHECK(play.counter("ammo") == 24);
}

TEST_CASE("the player's definition sets health, speed, armour and what is carried", "[definitions]") {
    const TestAssets assets = defining({{"hero", R"("role": "player", "health": 300, "speed": 1, "protection": 80,
                                                    "gives": {"armour": 6, "ammo": 0, "key_red": 1})"}});
    Play play(drawn({"######", "#@~..#", "######"}), assets);
    CHECK((play.counter("health") == 300 && play.counter("ammo") == 0 && play.game.state().player.keys == 1));
    play.hold({Action::Forward}, second);
    CHECK(play.place().x == 2);
    CHECK((play.counter("armour") == 0 && play.counter("health") == 296));
    CHECK(Definitions(*assets.store).schema().entityType("hero") == nullptr);
}

TEST_CASE("pickups give counters and powers, and any counter can be a key", "[definitions]") {
    const TestAssets assets = defining(
        {{"skull", R"("role": "pickup", "gives": {"skull_key": 1, "gold": 5}, "power": "shield", "seconds": 3)"},
         {"gate", R"("role": "door", "key": "skull_key", "seconds": 0, "sound": "sounds/thunder.sound.json")"}});
    Level level = drawn({"#######", "#.@..~#", "#######"});
    put(level, {1, 1}, "skull");
    put(level, {3, 1}, "gate");
    Play play(level, assets);
    const World& world = play.game.state().world;
    CHECK(world.entity(world.find(idAt(level, {1, 1}))).keyBit() ==
          world.entity(world.find(idAt(level, {3, 1}))).keyBit());
    play.hold({Action::Use}, 1);
    CHECK(play.game.state().currentNotice().text() == "You need: Skull key");
    play.hold({Action::Back}, 20);
    CHECK(play.counter("gold") == 5);
    CHECK(canOpen(world, world.find(idAt(level, {3, 1})), play.game.state().player.keys));
    play.hold({Action::Forward}, 30);
    play.hold({Action::Forward, Action::Use}, 2 * second);
    CHECK(play.heard("thunder"));
    REQUIRE(play.place().x == 5);
    CHECK(play.counter("health") == 100);
    play.wait(5 * second);
    CHECK(play.counter("health") < 100);
    CHECK(play.at({3, 1}).phase == Phase::Open);
}

TEST_CASE("switches, plates and exits are types with their own sounds", "[definitions]") {
    const TestAssets assets = defining({{"lever", R"("role": "switch", "sound": "sounds/thunder.sound.json")"},
                                        {"slab", R"("role": "plate", "sound": "sounds/rain.sound.json",
                                                    "rules": ["when entered: add slabs 1"])"},
                                        {"stairs", R"("role": "exit", "sound": "sounds/tank_hit.sound.json")"}});
    Level level = drawn({"########", "#@..d..#", "########"});
    put(level, {0, 1}, "lever");
    put(level, {3, 1}, "slab");
    put(level, {6, 1}, "stairs");
    link(level, {0, 1}, {4, 1});
    setAt(level, {1, 1}, "angle", 180);
    Play play(level, assets);
    play.use();
    play.hold({Action::Back}, 2 * second);
    CHECK(play.game.outcome() == Outcome::Won);
    CHECK((play.heard("thunder") && play.heard("rain") && play.heard("tank_hit") && !play.heard("switch")));
    CHECK(play.counter("slabs") == 1);
    CHECK(gridKind().loadAssets(level, *assets.store).empty());
}

TEST_CASE("an enemy chooses its attack by range and by phase", "[definitions]") {
    const TestAssets assets =
        defining({{"boss", R"("role": "enemy", "health": 200, "speed": 0, "flinch": 0, "damage": 0,
        "attack": "bullet", "phases": [{"below": 50, "speed": 2}],
        "attacks": [{"damage": 0}, {"attack": "missile", "damage": 0, "below": 50, "from": 2}])"}});
    Play play(hall({{{6, 3}, "boss"}}), assets);
    play.wait(3 * second);
    CHECK((play.at({6, 3}).attack == 0 && play.heard("scarab_attack")));
    play.hold({Action::Forward}, 4 * second);
    CHECK(play.at({6, 3}).attack == 1);
    play.hold({Action::Back}, 2 * second);
    const FixedVec2 post = play.at({6, 3}).position;
    while (play.at({6, 3}).damageTaken < 100) {
        REQUIRE(play.at({6, 3}).position == post);
        play.hold({Action::Fire}, 1);
    }
    play.wait(2 * second);
    CHECK(play.at({6, 3}).attack == 2);
    CHECK(play.at({6, 3}).position != post);
}

TEST_CASE("an enemy attacks only while it can pay", "[definitions]") {
    const TestAssets assets = defining(
        {{"thief",
          R"("role": "enemy", "speed": 0, "damage": 0, "attack": "bullet", "ammo_counter": "ammo", "ammo_use": 15)"}});
    Play play(hall({{{6, 3}, "thief"}}), assets);
    play.wait(10 * second);
    CHECK(play.game.counters()["ammo"] == 10);
}

TEST_CASE("enemies guard, flee and fly", "[definitions]") {
    const auto columnAfter = [](const std::string& fields, bool hasMoat) {
        const TestAssets assets = defining({{"foe", R"("role": "enemy", "damage": 0, "speed": 3, )" + fields}});
        Level level = hall({{{8, 3}, "foe"}});
        for (int row = 0; hasMoat && row < 7; ++row) {
            level.layer("flags").set(gridOf(level).cell(5, row), flag::blocksMovement);
        }
        Play play(level, assets);
        play.wait(4 * second);
        return play.at({8, 3}).position.x.floor();
    };
    CHECK(columnAfter(R"("guard": 0)", false) == 2);
    CHECK(columnAfter(R"("guard": 3)", false) == 8);
    CHECK(columnAfter(R"("guard": 8)", false) == 2);
    CHECK(columnAfter(R"("flee": 100)", false) == 12);
    CHECK(columnAfter(R"("flying": 0)", true) == 6);
    CHECK(columnAfter(R"("flying": 0.4)", true) == 2);
}

TEST_CASE("a character patrols round corners, cannot be hurt, and trades", "[definitions]") {
    const TestAssets assets =
        defining({{"trader", R"("role": "character", "speed": 3, "rules": ["when used: add ammo -5; add gold 1"])"}});
    Level level = drawn({"######", "#@...#", "####.#", "#..D.#", "######"});
    put(level, {2, 1}, "trader", {{"path", Value::List{Value::List{1.5, 3.5}}}});
    Play play(level, assets);
    play.hold({Action::Fire, Action::Use}, 1);
    CHECK((play.at({2, 1}).damageTaken == 0 && play.counter("gold") == 1));
    std::vector<glm::ivec2> ends;
    for (int tick = 0; tick < 10 * second; ++tick) {
        play.wait(1);
        const glm::ivec2 place = placeOf(play.at({2, 1}).position);
        if ((place == glm::ivec2(1, 3) || place == glm::ivec2(2, 1)) && (ends.empty() || ends.back() != place)) {
            ends.push_back(place);
        }
    }
    CHECK(ends.size() >= 4);
}

TEST_CASE("what is destroyed drops things, and with overkill bursts into its own picture", "[definitions]") {
    const int overkill = GENERATE(5, 50);
    const TestAssets assets =
        defining({{"imp", R"("role": "enemy", "health": 1, "sprite": "sprites/sentinel.sprite.json",
        "drops": [{"type": "key"}, {"type": "ammo", "chance": 0}], "overkill": )" +
                              std::to_string(overkill)}});
    Play play(hall({{{4, 3}, "imp"}}), assets);
    play.hold({Action::Fire}, 1);
    play.wait(2 * second);
    Art art(*assets.store);
    const std::vector<Piece>& pieces = art.pieces("sprites/sentinel.sprite.json");
    GridScene scene = sceneOf(play.game.state(), 200, 240, art);
    addEntities(scene, play.game.state().world, art, [](glm::dvec2, float) { return true; });
    CHECK(scene.billboards.size() == (overkill == 5 ? pieces.size() : 1) + 1);
    const auto inkOf = [](const SpriteFrame& frame) {
        return std::ssize(frame.texels) - std::ranges::count(frame.texels, 0);
    };
    std::ptrdiff_t ink = 0;
    for (const Piece& piece : pieces) {
        ink += inkOf(piece.frame);
    }
    CHECK(pieces.size() > 8);
    CHECK(ink == inkOf(*art.spriteFrame("sprites/sentinel.sprite.json", {})));
    play.hold({Action::Forward}, 2 * second);
    CHECK((play.counter("key_red") == 1 && play.counter("ammo") == Player::startingAmmo - 1));
}

TEST_CASE("what is wrong in a definition is named, inside its lists too", "[definitions]") {
    const auto [fields, cause] = GENERATE(table<std::string, std::string>(
        {{R"("role": "enemy", "attacks": [{"splash": 99}])", "“splash” cannot be 99"},
         {R"("role": "prop", "drops": [{"type": "door"}])", "“door” is no type that can be dropped"},
         {R"("role": "weapon", "attacks": [{}, {}])", "only one second fire"}}));
    const TestAssets assets = defining({{"odd", fields}});
    const Definitions definitions(*assets.store);
    REQUIRE(definitions.errors().size() == 1);
    CHECK_THAT(definitions.errors()[0].text(), Catch::Contains("entities/odd.json") && Catch::Contains(cause));
}

TEST_CASE("a fight with every kind of definition goes on alike from a save, and after an edit", "[definitions]") {
    const TestAssets assets = defining(
        {{"pistol", R"("role": "weapon", "carried": true, "attack": "missile", "bounces": 2, "homing": 90, "splash": 1,
            "ammo_use": 0, "magazine": 4, "wind_up": 0.1, "attacks": [{"attack": "melee", "wind_up": 0.3}])"},
         {"bat", R"("role": "enemy", "flying": 0.3, "flee": 30, "guard": 6, "overkill": 1, "damage": 0,
            "attacks": [{"attack": "missile", "damage": 0, "pellets": 3, "spread": 20, "reach": 7}],
            "drops": [{"type": "jar", "chance": 80}])"},
         {"jar", R"("role": "prop", "health": 5, "overkill": 1, "drops": [{"type": "tonic"}, {"type": "bat"}])"},
         {"tonic", R"("role": "pickup", "power": "speed", "gives": {"armour": 50, "pass": 1})"},
         {"hero", R"("role": "player", "health": 10000)"}});
    Level level = hall({{{5, 1}, "bat"}, {{9, 5}, "bat"}, {{4, 3}, "jar"}, {{2, 3}, "tonic"}, {{11, 2}, "door"}});
    setAt(level, {11, 2}, "key", "pass");
    setAt(level, {9, 5}, "path", Value::List{Value::List{12.5, 1.5}});
    Play play(level, assets);
    Random random{7};
    for (int round = 0; round < 60; ++round) {
        const Value saved = test::must(parseJson(toJson(play.game.save())));
        const auto loaded = test::must(GridGame(level, *assets.store, {9}).restored(saved));
        const auto edited = play.game.clone();
        Level marked = level;
        put(marked, {0, 0}, "marker");
        edited->adopt(marked, *assets.store);
        REQUIRE(edited->counters() == play.game.counters());
        REQUIRE(stateOf(*edited).world.active().size() == play.game.state().world.active().size());
        Input input{.turn = static_cast<std::int16_t>(random.between(-400, 400)), .forward = 60};
        input.held.set(random.below(4) == 0 ? Action::Secondary : Action::Fire);
        for (int tick = 0; tick < 43; ++tick) {
            REQUIRE(loaded->hash() == play.game.hash());
            loaded->tick(input, play.events);
            play.game.tick(input, play.events);
        }
    }
    CHECK(play.game.state().tally.kills > 2);
}

} // namespace diorama::grid
