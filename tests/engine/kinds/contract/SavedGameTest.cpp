#include "engine/core/Json.h"
#include "engine/render/Offscreen.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/contract/Monkey.h"
#include "tests/support/Support.h"

using namespace diorama;
using namespace diorama::test;

namespace {

std::unique_ptr<Game> freshGame(const Level& level) {
    return kindOf(level).createGame(level, stockAssets(), {});
}

Value throughText(const Value& state) {
    return must(parseJson(toJson(state)));
}

/// The sample game's levels of a kind, and a new one that has been edited at random.
std::vector<Level> levelsOf(Monkey& monkey) {
    std::vector<Level> levels{monkey.editAtRandom()};
    const Path folder = sourceFolder() / "resources/sample";
    for (const std::string& path : FolderSource({folder}).list("maps")) {
        if (path.ends_with(monkey.editor.kind().fileEnding())) {
            levels.push_back(must(loadLevel(folder / toPath(path))));
        }
    }
    REQUIRE(levels.size() > 1);
    return levels;
}

/// The bot's play, which meets most of what a level has, with a spell of random input now and then.
std::vector<Input> playOf(const Level& level, Monkey& monkey, int ticks) {
    const auto game = freshGame(level);
    const auto bot = monkey.editor.createBot();
    std::vector<Input> inputs;
    std::vector<GameEvent> events;
    for (int tick = 0; tick < ticks && game->outcome() == Outcome::Unfinished; ++tick) {
        inputs.push_back(bot && tick % 500 < 440 ? bot->next(*game) : monkey.input());
        game->tick(inputs.back(), events);
    }
    return inputs;
}

/// Ticks, and hashes all that can then be seen and heard of the game.
std::uint64_t observedTick(Game& game, const Inputs& inputs) {
    std::vector<GameEvent> events;
    game.tick(inputs, events);
    Hasher hasher;
    const auto addVector = [&](glm::vec3 vector) {
        hasher.add(Fixed::from(vector.x), Fixed::from(vector.y), Fixed::from(vector.z));
    };
    hasher.add(game.hash(), game.outcome());
    addVector(game.player().position);
    addVector(game.player().facing);
    for (const GameEvent& event : events) {
        hasher.add(std::string_view(event.sound), std::string_view(event.destination), event.type, event.effect,
                   Fixed::from(event.amount));
        addVector(event.position.value_or(glm::vec3(-1)));
    }
    const Soundscape soundscape = game.soundscape();
    return hasher.add(std::string_view(soundscape.music), soundscape.loops.size()).value();
}

int countValues(const Value& value) {
    int count = 1;
    for (const Value& item : value.list()) {
        count += countValues(item);
    }
    for (const auto& entry : value.object()) {
        count += countValues(entry.second);
    }
    return count;
}

Value damaged(const Value& value, Random& random) {
    if (value.isNumber() && random.below(4) > 0) {
        const double number = value.number();
        const std::array numbers{
            number + 1, number - 1, -number,       number * 16,     number + 0.5,     0.0,  1.0, -1.0, 7.0,
            255.0,      65'535.0,   536'870'912.0, 2'147'483'647.0, -2'147'483'648.0, 1e300};
        return numbers[random.below(numbers.size())];
    }
    if (value.isFlag() && random.below(4) > 0) {
        return !value.flag();
    }
    if (Value::List list = value.list(); !list.empty() && random.below(4) > 0) {
        const Value item = list[random.below(static_cast<int>(list.size()))];
        list.resize(random.below(2 * static_cast<int>(list.size()) + 2), item);
        return list;
    }
    const std::array<Value, 7> others{Value(),     true, 3, "", "ffffffffffffffff", Value::List{Properties()},
                                      Properties()};
    return others[random.below(others.size())];
}

/// With the value that is `skipped` after this one damaged, counting parents before their members.
Value withDamage(const Value& value, int& skipped, Random& random) {
    --skipped;
    if (skipped == -1) {
        return damaged(value, random);
    }
    if (value.isList()) {
        Value::List list;
        for (const Value& item : value.list()) {
            list.push_back(withDamage(item, skipped, random));
        }
        return list;
    }
    if (value.isObject()) {
        Properties members;
        for (const auto& [key, member] : value.object()) {
            members.set(key, withDamage(member, skipped, random));
        }
        return members;
    }
    return value;
}

} // namespace

TEST_CASE("Saving and restoring at any tick changes no later state or event") {
    Monkey monkey(eachKind(), 9);
    for (const Level& level : levelsOf(monkey)) {
        const auto fresh = freshGame(level);
        const auto unbroken = freshGame(level);
        std::unique_ptr<Game> resumed = freshGame(level);
        int tick = 0;
        int nextSave = 0;
        // The gaps vary, so that whatever a save leaves out has time to tell.
        for (const Input& input : playOf(level, monkey, 2400)) {
            INFO(level.kind << " with " << level.entities.size() << " entities, tick " << tick);
            if (tick == nextSave) {
                const Value state = unbroken->save();
                REQUIRE(toJson(resumed->save()) == toJson(state));
                resumed = must(fresh->restored(throughText(state)));
                REQUIRE(resumed->hash() == unbroken->hash());
                REQUIRE((resumed->player().position == unbroken->player().position));
                nextSave += 1 + monkey.random.below(monkey.random.below(8) == 0 ? 150 : 12);
            }
            REQUIRE(observedTick(*resumed, input) == observedTick(*unbroken, input));
            ++tick;
        }
        CHECK(unbroken->hash() != fresh->hash());
        CHECK(must(fresh->restored(throughText(unbroken->save())))->outcome() == unbroken->outcome());
    }
}

TEST_CASE("A damaged save is refused, or gives a game that plays and draws") {
    useGl();
    Monkey monkey(eachKind(), 10);
    const Level level = levelsOf(monkey).back();
    INFO(level.kind);
    const auto fresh = freshGame(level);
    const auto played = freshGame(level);
    for (const Input& input : playOf(level, monkey, 900)) {
        observedTick(*played, input);
    }
    const Value state = played->save();
    const auto view = kindOf(level).createGameView(stockAssets());
    int refused = 0;
    int accepted = 0;
    for (int trial = 0; trial < 600; ++trial) {
        int skipped = monkey.random.below(countValues(state));
        const Result<std::unique_ptr<Game>> game = fresh->restored(withDamage(state, skipped, monkey.random));
        if (!game) {
            REQUIRE_THAT(game.error().text(), Catch::Contains("saved game"));
            ++refused;
            continue;
        }
        ++accepted;
        for (const Input& input : monkey.inputs(30)) {
            observedTick(**game, input);
        }
        (*game)->enemies();
        if (accepted % 40 == 0) {
            drawOffscreen({64, 48}, [&](Frame frame) {
                frame.quality = Frame::Quality::Fast;
                view->draw(**game, frame, {});
            });
        }
    }
    CHECK(refused > 50);
    CHECK(accepted > 50);
    CHECK(takeGlError() == 0);
}

TEST_CASE("A save resumes in a level that has been edited since") {
    Monkey monkey(eachKind(), 11);
    const Level level = monkey.editAtRandom();
    INFO(level.kind);
    const auto played = freshGame(level);
    for (const Input& input : playOf(level, monkey, 300)) {
        observedTick(*played, input);
    }
    const auto fresh = freshGame(monkey.editAtRandom());
    const auto resumed = must(fresh->restored(throughText(played->save())));
    CHECK(resumed->hash() != fresh->hash());
    for (const Input& input : monkey.inputs(120)) {
        observedTick(*resumed, input);
    }
    CHECK(must(fresh->restored(resumed->save()))->hash() == resumed->hash());
}

TEST_CASE("A second player's input changes nothing in a game for one, and lets them join a game for two") {
    Monkey monkey(eachKind(), 12);
    const Level level = monkey.editAtRandom();
    INFO(level.kind);
    const auto alone = freshGame(level);
    const auto joined = freshGame(level);
    if (kindOf(level).mostPlayers() > 1) {
        Inputs firing;
        firing.players[1].held.set(Action::Fire);
        observedTick(*joined, firing);
        CHECK((joined->playerCount() == 2 && alone->playerCount() == 1));
        return;
    }
    const std::vector<Input> seconds = monkey.inputs(400);
    for (const Input& second : seconds) {
        Inputs both(monkey.input());
        both.players[1] = second;
        REQUIRE(observedTick(*joined, both) == observedTick(*alone, both.players[0]));
    }
    CHECK(toJson(joined->save()) == toJson(alone->save()));
}
