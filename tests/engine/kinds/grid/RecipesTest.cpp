#include "engine/kinds/grid/game/combat/Combat.h"
#include "engine/play/Runner.h"
#include "io/files/Files.h"
#include "io/level/LevelFile.h"
#include "tests/engine/kinds/grid/GridSupport.h"

#include <sstream>

namespace diorama::grid {
namespace {

using Quotes = std::set<std::pair<std::string, std::string>>;

Level recipe(const std::string& name) {
    return test::must(loadLevel(test::sourceFolder() / "docs/recipes" / (name + ".grid.json")));
}

/// By recipe, each rule on the page with its owner.
std::map<std::string, Quotes> quotedRules() {
    std::map<std::string, Quotes> quotes;
    std::istringstream page(test::must(readFile(test::sourceFolder() / "docs/recipes.md")));
    std::string name;
    std::string owner;
    bool isCode = false;
    for (std::string line; std::getline(page, line);) {
        if (line == "```") {
            isCode = !isCode;
        } else if (isCode && line.starts_with("# ")) {
            owner = line.substr(2);
        } else if (isCode) {
            quotes[name].emplace(owner, line);
        } else if (line.starts_with('[')) {
            name = line.substr(1, line.find('.') - 1);
        }
    }
    return quotes;
}

/// A game of a recipe, in which the player can be put anywhere and cannot be hurt.
class Visit {
public:
    explicit Visit(const std::string& name) : game_(recipe(name), test::stockAssets(), {}) {
        game_.cheats.invulnerable = true;
        game_.cheats.frozenEnemies = true;
        wait(0.1);
    }

    void wait(double seconds, Input input = {}) {
        for (int tick = 0; tick < seconds * ticksPerSecond; ++tick) {
            game_.tick(input, events_);
        }
    }
    void goTo(glm::ivec2 place, int degrees = 0) {
        state().player.position = world().terrain().centre(world().terrain().cell(place));
        state().player.angle = angleFromDegrees(degrees);
        wait(0.1);
    }
    void use(glm::ivec2 from, int degrees) {
        goTo(from, degrees);
        Input input;
        input.held.set(Action::Use);
        wait(0.1, input);
        wait(0.1);
    }
    /// The living who bear a name.
    std::vector<int> alive(std::string_view name) const {
        std::vector<int> found;
        for (int index = 0; index < world().entityCount(); ++index) {
            if ((world().entity(index).name == name || world().entity(index).type->key == name) &&
                world().state(index).isPresent()) {
                found.push_back(index);
            }
        }
        return found;
    }
    void hurt(std::string_view name, int damage) {
        Tick tick{state(), events_};
        hurtEntity(tick, alive(name).at(0), damage);
        wait(0.1);
    }
    bool isOpen(std::string_view door) const { return world().state(alive(door).at(0)).heldOpen; }
    int counter(std::string_view name) const { return game_.counters()[name].integer(); }
    const World& world() const { return game_.state().world; }
    bool isWon() const { return game_.outcome() == Outcome::Won; }

private:
    GameState& state() { return const_cast<GameState&>(game_.state()); } // NOLINT(*-const-cast)

    GridGame game_;
    std::vector<GameEvent> events_;
};

constexpr int up = 270;
constexpr int down = 90;

TEST_CASE("each recipe has no problems, has the rules that its page quotes, and is won by the bot") {
    const std::map<std::string, Quotes> quotes = quotedRules();
    CHECK(std::ssize(quotes) ==
          std::ranges::distance(std::filesystem::directory_iterator(test::sourceFolder() / "docs/recipes")));
    REQUIRE(quotes.size() == 9);
    for (const auto& [name, quoted] : quotes) {
        INFO(name);
        const Level level = recipe(name);
        Progress progress;
        for (const Problem& problem : checkLevel(level, test::stockAssets(), progress)) {
            FAIL_CHECK(problem.message.text());
        }
        Runner runner(std::make_unique<GridGame>(level, test::stockAssets(), StartConditions()), {});
        Quotes own;
        for (const auto& rule : runner.game().rules()->program().rules()) {
            const Entity* owner = level.entities.find(rule->origin.entity);
            CHECK(rule->parsed.rule.has_value());
            own.emplace(owner != nullptr ? logic::nameOf(*owner) : "The level", rule->text);
        }
        CHECK(own == quoted);
        CHECK(playThrough(runner, *gridEditor().createBot()).outcome == Outcome::Won);
    }
}

TEST_CASE("recipe: one lever does not open the gate, however often it is pulled") {
    Visit visit("two-levers");
    visit.use({4, 1}, up);
    visit.use({4, 1}, up);
    CHECK_FALSE(visit.isOpen("gate"));
    visit.use({4, 5}, down);
    CHECK(visit.isOpen("gate"));
}

TEST_CASE("recipe: the gate closes four seconds after the last pull") {
    Visit visit("timed-gate");
    for (int pull = 0; pull < 2; ++pull) {
        visit.use({2, 1}, up);
        visit.wait(3);
        CHECK(visit.isOpen("gate"));
    }
    visit.wait(1);
    CHECK_FALSE(visit.isOpen("gate"));
}

TEST_CASE("recipe: only the last death opens the vault") {
    Visit visit("cleared-room");
    for (int guard = 0; guard < 3; ++guard) {
        CHECK_FALSE(visit.isOpen("vault"));
        visit.hurt("guards", 100);
    }
    CHECK(visit.isOpen("vault"));
}

TEST_CASE("recipe: one order of the three switches opens the gate") {
    for (int code = 0; code < 27; ++code) {
        const std::array columns{2 + 2 * (code % 3), 2 + 2 * (code / 3 % 3), 2 + 2 * (code / 9)};
        Visit visit("code");
        for (const int column : columns) {
            visit.use({column, 1}, up);
        }
        CHECK(visit.isOpen("gate") == (columns == std::array{4, 6, 2}));
    }
}

TEST_CASE("recipe: the shop sells only to those who can pay") {
    Visit visit("shop");
    visit.goTo({1, 1});
    visit.goTo({1, 5});
    visit.use({5, 2}, up);
    CHECK((visit.counter("gold") == 20 && visit.counter("key_red") == 0));
    visit.goTo({4, 5});
    visit.goTo({7, 5});
    visit.use({5, 2}, up);
    CHECK((visit.counter("gold") == 10 && visit.counter("key_red") == 1));
    visit.use({3, 2}, up);
    visit.use({3, 2}, up);
    CHECK(visit.counter("gold") == 0);
}

TEST_CASE("recipe: one answer calls a guard, and the other opens the gate") {
    Visit visit("conversation");
    for (const std::uint8_t answer : {1, 1, 2}) {
        CHECK_FALSE(visit.isOpen("gate"));
        visit.use({6, 2}, 0);
        visit.wait(0.1, {.answer = answer});
    }
    CHECK(visit.isOpen("gate"));
    CHECK(visit.alive("scarab").size() == 2);
}

TEST_CASE("recipe: the boss changes at half its health, and its death wins") {
    Visit visit("boss");
    visit.hurt("boss", 129);
    CHECK(visit.alive("scarab").empty());
    visit.hurt("boss", 1);
    visit.hurt("boss", 1);
    CHECK(visit.alive("scarab").size() == 2);
    CHECK(placeOf(visit.world().state(visit.alive("boss").at(0)).position) == glm::ivec2(16, 3));
    visit.hurt("boss", 200);
    visit.wait(2.1);
    CHECK(visit.isWon());
}

TEST_CASE("recipe: each wave waits for the end of the last") {
    Visit visit("waves");
    for (const std::size_t attackers : {1, 2, 2}) {
        visit.wait(10);
        REQUIRE(visit.alive("attackers").size() == attackers);
        CHECK_FALSE(visit.isWon());
        while (!visit.alive("attackers").empty()) {
            visit.hurt("attackers", 100);
        }
    }
    visit.wait(3.1);
    CHECK(visit.isWon());
}

TEST_CASE("recipe: the exit appears with the last key") {
    Visit visit("key-hunt");
    for (const int column : {1, 7, 11}) {
        visit.goTo({11, 5});
        CHECK_FALSE(visit.isWon());
        visit.goTo({column, 1});
    }
    visit.goTo({11, 5});
    CHECK((visit.isWon() && visit.counter("found") == 3));
}

} // namespace
} // namespace diorama::grid
