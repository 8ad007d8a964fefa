#include "engine/core/Json.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/raycaster/Raycaster.h"
#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {
namespace {

constexpr int second = ticksPerSecond;

/// Has a little of everything that play can change.
Level busyLevel() {
    Level level = drawn({"##S##########", "#.@.r.D..2..#", "#?P..s#.O.3.#", "#?.t.*#.OI..#", "#M..T.R..1.T#",
                         "#..a~.#.2..+#", "######d######", "######X######"});
    setAt(level, {2, 0}, "repeats", true);
    setAt(level, {3, 3}, "message", "Ambush");
    setAt(level, {8, 5}, "waits", true);
    setAt(level, {3, 5}, "waits", true);
    setAt(level, {1, 4}, "distance", 2);
    link(level, {2, 0}, {5, 3});
    link(level, {3, 3}, {8, 5});
    link(level, {3, 3}, {3, 5});
    link(level, {4, 1}, {1, 4});
    link(level, {4, 4}, {11, 4});
    link(level, {11, 4}, {4, 4});
    link(level, {10, 2}, {6, 6});
    return level;
}

/// Wanders, shoots and uses, and holds each choice for a few ticks.
std::vector<Input> randomInputs(Random& random, int count) {
    std::vector<Input> inputs;
    while (static_cast<int>(inputs.size()) < count) {
        Input input;
        input.forward = 110;
        input.look = static_cast<std::int16_t>(inputs.size() % 5 * 200 - 400);
        input.turn = static_cast<std::int16_t>(random.between(-700, 700));
        for (const Action action : {Action::Fire, Action::Use, Action::Use, Action::NextItem, Action::Left}) {
            input.held.set(action, input.held.has(action) || random.below(4) == 0);
        }
        inputs.insert(inputs.end(), random.between(3, 14), input);
    }
    return inputs;
}

/// Through text, as a file would hold it.
std::unique_ptr<Game> reloaded(const Game& game, const Level& level) {
    const Value saved = test::must(parseJson(toJson(game.save())));
    std::unique_ptr<Game> copy = test::must(GridGame(level, test::stockAssets(), {99}).restored(saved));
    copy->cheats = game.cheats;
    return copy;
}

/// A hash of each tick's state, sounds and notice.
std::uint64_t playOn(Game& game, std::span<const Input> inputs) {
    Hasher hasher;
    for (const Input& input : inputs) {
        std::vector<GameEvent> events;
        game.tick(input, events);
        hasher.add(game.hash(), std::string_view(stateOf(game).currentNotice().text()));
        for (const GameEvent& event : events) {
            hasher.add(std::string_view(event.sound), event.type, toFixed(event.position.value_or(glm::vec3())));
        }
    }
    return hasher.value();
}

/// Calls `visit` for each number, text and flag, and rebuilds the value from what it returns.
Value mapLeaves(const Value& value, const std::function<Value(const Value&)>& visit) {
    if (value.isList()) {
        Value::List items;
        for (const Value& item : value.list()) {
            items.push_back(mapLeaves(item, visit));
        }
        return items;
    }
    if (value.isObject()) {
        Properties members;
        for (const Properties::Entry& member : value.object()) {
            members.set(member.first, mapLeaves(member.second, visit));
        }
        return members;
    }
    return visit(value);
}

Value damaged(const Value& leaf, Random& random) {
    if (leaf.isFlag()) {
        return !leaf.flag();
    }
    if (leaf.isText()) {
        const std::array texts{Value("door"), Value("ghost"), Value(idText(random.between(1, 100))), Value(),
                               Value(std::string(leaf.text().size(), '~'))};
        return texts[random.below(texts.size())];
    }
    const std::array numbers{Value(leaf.number() + 1),
                             Value(random.between(-1, 12)),
                             Value(INT32_MAX),
                             Value(INT32_MIN),
                             Value(1 << 30),
                             Value(4095),
                             Value(),
                             Value("many")};
    return numbers[random.below(numbers.size())];
}

} // namespace

TEST_CASE("saving and restoring at any tick changes no later state, sound or picture") {
    const Level flat = busyLevel();
    Level level = flat;
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    const auto pictureOf = [&](const Game& game) {
        IndexedImage picture(48, 32);
        raycaster.draw(stateOf(game).world, sceneOf(stateOf(game), picture.height, picture.height, art), picture);
        return picture;
    };
    // Out of step with all that the rules do at intervals.
    constexpr std::size_t interval = 13;
    std::string everSaved;
    for (std::uint32_t seed = 1; seed <= 16; ++seed) {
        Random random{seed};
        if (seed > 10) {
            level = flat;
            roughen(level, random);
        }
        const std::vector<Input> inputs = randomInputs(random, 20 * second);
        GridGame game(level, test::stockAssets(), {.seed = seed, .loadout = {{"key_red", true}, {"ammo", 150}}});
        game.cheats = {.invulnerable = seed > 2, .throughWalls = seed == 10};
        for (std::size_t tick = 0; tick + interval < inputs.size(); tick += interval) {
            INFO("seed " << seed << ", tick " << tick);
            const std::unique_ptr<Game> copy = reloaded(game, level);
            REQUIRE((pictureOf(*copy) == pictureOf(game)));
            const std::span<const Input> next = std::span(inputs).subspan(tick, interval);
            REQUIRE(playOn(*copy, next) == playOn(game, next));
            const std::string saved = toJson(game.save());
            REQUIRE(toJson(copy->save()) == saved);
            everSaved += saved;
        }
    }
    for (const char* key : {"progress", "fired_by", "explosion", "count", "toggled", "spent", "looted", "open", "stuck",
                            "pitch", "eye_lag", "level"}) {
        INFO("the runs never saved " << key);
        CHECK(everSaved.find('"' + std::string(key) + '"') != std::string::npos);
    }
}

TEST_CASE("a save keeps the routes that enemies found before a prop was blown out of their way") {
    Level level = drawn({"#########", "#@...O.1#", "#.#####.#", "#.......#", "#########"});
    Play play(level);
    bool wasSpeltOut = false;
    for (int tick = 0; tick < second; ++tick) {
        play.hold({Action::Fire}, 1);
        wasSpeltOut = wasSpeltOut || !play.game.save()["enemy_routes"]["steps"].text().empty();
        if (const auto& routes = play.game.state().enemyRoutes) {
            REQUIRE((stateOf(*reloaded(play.game, level)).enemyRoutes->steps == routes->steps));
        }
    }
    CHECK(wasSpeltOut);
}

TEST_CASE("a damaged save is refused, or plays and draws with the player on the map") {
    const Level level = busyLevel();
    const GridGame fresh(level, test::stockAssets(), {});
    Art art(test::stockAssets());
    Raycaster raycaster(art);
    IndexedImage picture(48, 32);
    Random random{3};
    GridGame game = fresh;
    game.cheats.invulnerable = true;
    int refused = 0;
    constexpr int trials = 400;
    for (int trial = 0; trial < trials; ++trial) {
        playOn(game, randomInputs(random, 1));
        const Value saved = mapLeaves(
            game.save(), [&](const Value& leaf) { return random.below(50) == 0 ? damaged(leaf, random) : leaf; });
        const Result<std::unique_ptr<Game>> loaded = fresh.restored(saved);
        if (!loaded) {
            ++refused;
            continue;
        }
        const GameState& state = stateOf(**loaded);
        INFO(toJson(saved));
        REQUIRE(state.world.terrain().cellAt(state.player.position) != noCell);
        raycaster.draw(state.world, sceneOf(state, picture.height, picture.height, art), picture);
        playOn(**loaded, randomInputs(random, 15));
        REQUIRE(state.world.terrain().cellAt(state.player.position) != noCell);
        REQUIRE(fresh.restored((*loaded)->save()).has_value() == (state.now <= 1 << 30));
    }
    CHECK(refused > trials / 10);
    CHECK(refused < trials * 9 / 10);
    CHECK_THAT(test::errorOf(fresh.restored(Properties{{"player", Properties{{"keys", 8}}}})), Catch::Contains("keys"));
}

TEST_CASE("a save holds only what play has changed") {
    Level level = drawn({"#####", "#@r.#", "#####"});
    for (EntityId id = 100; id < 1100; ++id) {
        level.entities.put({id, "medkit", {3.5, 0, 1.5}, {}});
    }
    Play play(level);
    play.hold({Action::Forward}, second);
    const Value saved = play.game.save();
    REQUIRE(saved["entities"].list().size() == 1);
    CHECK(saved["entities"].at(0)["id"].text() == idText(idAt(level, {2, 1})));
    CHECK(toJson(saved).size() < 1000);
}

TEST_CASE("a save resumes in a level that has been edited") {
    Level level = drawn({"############", "#@rs......2#", "#P##########", "#.##########", "############"});
    Play play(level);
    play.game.cheats.invulnerable = true;
    play.hold({Action::Forward}, second);
    play.wait(3 * second);
    const glm::ivec2 chaser = placeOf(play.at({10, 1}).position);
    REQUIRE(chaser.x < 10);
    const EntityId enemy = idAt(level, {10, 1});
    const auto stateIn = [](const Game& game, EntityId id) {
        return stateOf(game).world.state(stateOf(game).world.entities().find(id));
    };

    SECTION("entities are found by id, whatever has been added before them") {
        level.entities.put({1, "medkit", {8.5, 0, 1.5}, {}});
        const std::unique_ptr<Game> game = reloaded(play.game, level);
        CHECK(stateIn(*game, 1).phase == Phase::Idle);
        CHECK(stateIn(*game, idAt(level, {2, 1})).phase == Phase::Gone);
        CHECK(placeOf(stateIn(*game, enemy).position) == chaser);
    }
    SECTION("nobody is left inside a new wall") {
        for (const glm::ivec2 place : {play.place(), chaser}) {
            level.layer("walls").set(gridOf(level).cell(place.x, place.y), 1);
        }
        const std::unique_ptr<Game> game = reloaded(play.game, level);
        CHECK(fits(stateOf(*game).world, stateOf(*game).player.position));
        CHECK(fits(stateOf(*game).world, stateIn(*game, enemy).position));
    }
    SECTION("a moved entity is where the level says, and a retyped one starts afresh") {
        level.entities.put({enemy, "sentinel", {1.5, 0, 3.5}, {}});
        level.entities.put({idAt(level, {2, 1}), "medkit", {2.5, 0, 1.5}, {}});
        const std::unique_ptr<Game> game = reloaded(play.game, level);
        CHECK(placeOf(stateIn(*game, enemy).position) == glm::ivec2(1, 3));
        CHECK(stateIn(*game, enemy).phase != Phase::Idle);
        CHECK(stateIn(*game, idAt(level, {2, 1})).phase == Phase::Idle);
    }
    SECTION("the player keeps what they carry in a map that has shrunk") {
        const std::unique_ptr<Game> game = reloaded(play.game, drawn({"###", "#.#", "###"}));
        const GameState& state = stateOf(*game);
        CHECK(placeOf(state.player.position) == glm::ivec2(1));
        CHECK(state.player.keys == 1);
        CHECK(state.weapons()[state.player.weapon]->key == "shotgun");
    }
}

TEST_CASE("a copy of a game shares the entities that have not changed since") {
    Level level = drawn({"#####", "#@.r#", "#####"});
    for (EntityId id = 100; id < 3100; ++id) {
        level.entities.put({id, "treasure", {2.5, 0, 1.5}, {}});
    }
    Play play(level);
    while (play.place().x < 2) {
        play.hold({Action::Forward}, 1);
    }
    REQUIRE(play.game.state().tally.treasures == 3000);
    const GridGame copy = play.game;
    play.hold({Action::Forward}, second);
    const World& before = copy.state().world;
    const World& after = play.game.state().world;
    int unshared = 0;
    for (int index = 0; index < after.entities().size(); ++index) {
        unshared += &before.state(index) != &after.state(index) ? 1 : 0;
    }
    CHECK(unshared <= 64);
    const int key = after.entities().first(Role::Key);
    CHECK(before.state(key).phase == Phase::Idle);
    CHECK(after.state(key).phase == Phase::Gone);
}

} // namespace diorama::grid
