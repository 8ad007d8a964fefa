#include "engine/play/Runner.h"
#include "tests/engine/kinds/grid/GridSupport.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace diorama::grid {
namespace {

constexpr int height = 7;

/// Rooms with doors between them, things in them, and links and rules that join those at random.
class RandomLevel {
public:
    RandomLevel(std::uint64_t seed, bool hasHeights) : random_{scramble(seed)} {
        rows_ = {"###########", "#...#..#..#", "#...#..#..#", "#...#..#..#",
                 "#...#..#..#", "#...#..#..#", "###########"};
        for (const int x : {4, 7}) {
            add(oneOf<char>({'d', 'd', 'd', 'R', 'D', 'I', 'O', 'M', 'M', 'P', '=', '#'}), {x, random_.between(1, 5)});
        }
        scatter('@', 1, 3);
        scatter('X', 8, 9);
        for (int count = random_.between(3, 8); count > 0; --count) {
            const char sign = oneOf<char>({'S', 'S', 'S', 't', 't', 'T', 'T', 'r', '1', '+', 'M', '~', 'O'});
            if (sign == 'S' || sign == 'M') {
                add(sign, {random_.between(1, 6), oneOf<int>({0, height - 1})});
            } else {
                scatter(sign, 1, random_.below(3) == 0 ? 9 : 3);
            }
        }
        level_ = drawn(rows_);
        for (const glm::ivec2 place : things_) {
            setAt(level_, place, "name", nameAt(place));
            if (signAt(place) == 'M') {
                setAt(level_, place, "angle", 90 * random_.below(4));
                setAt(level_, place, "distance", random_.between(1, 5));
            }
        }
        for (int count = random_.below(3); count > 0; --count) {
            const glm::ivec2 source = pick("StTr1");
            link(level_, source, pick("dMT"));
        }
        for (int count = random_.between(1, 5); count > 0; --count) {
            rules_.emplace_back(rule());
        }
        level_.settings.set("rules", rules_);
        if (hasHeights) {
            roughen(level_, random_);
        }
    }

    const Level& level() const { return level_; }
    std::string text() const {
        std::string text = fmt::format("{}", fmt::join(rows_, "\n"));
        for (const Value& rule : rules_) {
            text += "\n" + rule.text();
        }
        return text;
    }

private:
    template <class T>
    T oneOf(const std::vector<T>& choices) {
        return choices[random_.below(static_cast<int>(choices.size()))];
    }
    char signAt(glm::ivec2 place) const { return rows_[place.y][place.x]; }
    static std::string nameAt(glm::ivec2 place) { return fmt::format("x{}y{}", place.x, place.y); }

    void add(char sign, glm::ivec2 place) {
        rows_[place.y][place.x] = sign;
        if (std::string_view("#P=~").find(sign) == std::string_view::npos) {
            things_.push_back(place);
        }
    }

    void scatter(char sign, int left, int right) {
        for (;;) {
            if (const glm::ivec2 place{random_.between(left, right), random_.between(1, height - 2)};
                signAt(place) == '.') {
                add(sign, place);
                return;
            }
        }
    }

    /// One with any of these signs, or if there is none, anything.
    glm::ivec2 pick(std::string_view signs) {
        std::vector<glm::ivec2> fitting;
        std::ranges::copy_if(things_, std::back_inserter(fitting),
                             [&](glm::ivec2 place) { return signs.find(signAt(place)) != std::string_view::npos; });
        return oneOf(fitting.empty() ? things_ : fitting);
    }
    std::string name(std::string_view signs) { return nameAt(pick(signs)); }

    std::string condition() {
        return oneOf<std::string>({"n >= 1", "n == 2", "not n < 2", "m == 1", "n > 0 and m != 0", "n == 3 or m == 2",
                                   "key_red == 1", "alive(" + name("1Or") + ") == 0"});
    }

    std::string action() {
        const std::string door = name("dR");
        return oneOf<std::string>({"open " + door,
                                   "open " + door,
                                   "open door",
                                   "open " + door + "; wait 1.5; close " + door,
                                   "close " + door,
                                   "add n 1",
                                   "add n 1",
                                   "set n 0",
                                   "set m 1",
                                   R"(ask "?" "a" "b" into m)",
                                   "move " + name("M"),
                                   "move " + name("M") + " at " + name("@tT"),
                                   "remove " + name("IOdR"),
                                   "fire " + name("TMd"),
                                   "teleport player at " + name("TXr"),
                                   "teleport " + name("rXIO") + " at " + name("@t"),
                                   "spawn key at " + name("tT"),
                                   "spawn column at " + name("t"),
                                   "spawn scarab at " + name("tT"),
                                   "set key_red 1",
                                   "add health -60",
                                   "lose",
                                   "wait 2; win"});
    }

    std::string rule() {
        std::string text = oneOf<std::string>({"when ", "once "});
        text += oneOf<std::string>({name("S") + " used", name("SdI") + " used", name("t") + " entered",
                                    name("tT") + " left", name("r+") + " taken", name("1O") + " died",
                                    name("dMT") + " fired", condition(), condition()});
        text += random_.below(4) == 0 ? " if " + condition() : "";
        text += ": " + action();
        return text + (random_.below(2) == 0 ? "; " + action() : "");
    }

    Random random_;
    std::vector<std::string> rows_;
    std::vector<glm::ivec2> things_;
    Value::List rules_;
    Level level_;
};

bool botWins(const Level& level, Cheats cheats) {
    Runner runner(std::make_unique<GridGame>(level, test::stockAssets(), StartConditions()), {});
    runner.setCheats(cheats);
    return playThrough(runner, *gridEditor().createBot()).outcome == Outcome::Won;
}

/// It runs about, using, shooting and answering, for two minutes.
bool randomPlayerWins(const Level& level, Random random) {
    Play play(level);
    play.game.cheats.invulnerable = true;
    Input input;
    for (int tick = 0; tick < 120 * ticksPerSecond && play.game.outcome() == Outcome::Unfinished; ++tick) {
        if (tick % 12 == 0) {
            input = {.turn = static_cast<std::int16_t>(random.between(-1200, 1200)),
                     .forward = 127,
                     .answer = static_cast<std::uint8_t>(random.below(3))};
            input.held.set(Action::Run);
            input.held.set(Action::Fire, random.below(12) == 0);
        }
        input.held.set(Action::Use, tick % 6 == 0);
        play.events.clear();
        play.game.tick(input, play.events);
    }
    return play.game.outcome() == Outcome::Won;
}

TEST_CASE("no random level that is won is an error, and none that the bot cannot finish passes in silence") {
    const bool hasHeights = GENERATE(false, true);
    const int levels = hasHeights ? 150 : 300;
    int passed = 0;
    int errors = 0;
    int unproven = 0;
    for (int seed = 0; seed < levels; ++seed) {
        const RandomLevel made(seed, hasHeights);
        INFO("seed " << seed << "\n" << made.text());
        const std::vector<Problem> problems = problemsOf(made.level());
        if (withCode(problems, "unfinishable") != nullptr) {
            ++errors;
            CHECK_FALSE(botWins(made.level(), {.frozenEnemies = true}));
            CHECK_FALSE(botWins(made.level(), {}));
            CHECK_FALSE(randomPlayerWins(made.level(), {scramble(seed)}));
        } else if (withCode(problems, "unproven") != nullptr) {
            ++unproven;
        } else {
            ++passed;
            CHECK(botWins(made.level(), {.frozenEnemies = true}));
        }
    }
    INFO(passed << " passed, " << errors << " errors, " << unproven << " unproven");
    CHECK(passed > levels / (hasHeights ? 12 : 5));
    CHECK(errors > levels / 5);
    CHECK(unproven > 0);
    CHECK(unproven < levels / 5);
}

} // namespace
} // namespace diorama::grid
