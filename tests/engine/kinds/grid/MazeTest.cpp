#include "engine/kinds/grid/editor/checks/UpperBound.h"
#include "engine/play/Runner.h"
#include "tests/engine/kinds/grid/GridSupport.h"

#include <set>

namespace diorama::grid {
namespace {

constexpr int side = 9;

/// A maze as text, with the cell that each switch, trigger or teleport links to. A moving wall moves one cell east.
struct Maze {
    std::string cells = std::string(std::size_t{side} * side, '#');
    std::map<int, int> links;

    explicit Maze(std::uint64_t seed) {
        Random random{seed};
        dig(side + 1, random);
        const auto put = [&](char sign, char over) {
            for (;;) {
                const int x = random.between(1, side - 2);
                const int cell = x + side * random.between(1, side - 2);
                if (cells[cell] == over) {
                    cells[cell] = sign;
                    return cell;
                }
            }
        };
        for (int loops = random.below(4); loops > 0; --loops) {
            put('.', '#');
        }
        put('@', '.');
        put('X', '.');
        for (const char sign : std::string("RGBrgbDI=")) {
            if (random.below(sign == 'I' || sign == '=' ? 8 : 3) < 2) {
                put(sign, '.');
            }
        }
        for (int extra = random.below(4); extra > 0; --extra) {
            const int choice = random.below(6);
            const int target = choice == 0  ? put('P', '#')
                               : choice < 3 ? put('d', '.')
                               : choice < 5 ? put('T', '.')
                                            : put('M', '#');
            if (choice > 0) {
                const int source = choice == 1 || choice == 5 ? put('S', '#') : put(choice == 2 ? 't' : 'T', '.');
                links[source] = target;
                if (choice == 4) {
                    links[target] = source;
                }
            }
        }
    }

    void dig(int cell, Random& random) {
        cells[cell] = '.';
        for (int turn = 0, first = random.below(4); turn < 4; ++turn) {
            const glm::ivec2 step = sideSteps[(first + turn) % 4];
            const glm::ivec2 to = glm::ivec2(cell % side, cell / side) + 2 * step;
            if (Area{{1, 1}, {side - 2, side - 2}}.contains(to) && cells[to.y * side + to.x] == '#') {
                cells[cell + step.y * side + step.x] = '.';
                dig(to.y * side + to.x, random);
            }
        }
    }

    Level level() const {
        std::vector<std::string> rows(side);
        for (int row = 0; row < side; ++row) {
            rows[row] = cells.substr(static_cast<std::size_t>(row) * side, side);
        }
        Level made = drawn(rows);
        for (const auto& [from, to] : links) {
            link(made, {from % side, from / side}, {to % side, to / side});
        }
        return made;
    }
};

/// Tries every move in every state, sharing no code with the game or the solver.
class BruteForce {
public:
    explicit BruteForce(const Maze& maze) : maze_(maze) {}

    bool canWin() {
        visit({maze_.cells, static_cast<int>(maze_.cells.find('@'))});
        while (!open_.empty()) {
            const State state = open_.back();
            open_.pop_back();
            if (state.first[state.second] == 'X') {
                return true;
            }
            for (const int step : {1, side, -1, -side}) {
                act(state, step);
            }
        }
        return false;
    }

private:
    /// The cells as they now are, and the player's.
    using State = std::pair<std::string, int>;

    void visit(const State& state) {
        if (seen_.insert(state).second) {
            open_.push_back(state);
        }
    }

    bool slide(std::string& cells, int from, int step, int most) const {
        int to = from;
        // A wall that has left makes room, but what else was placed in a cell stops one for good.
        while (most-- > 0 && std::string_view(".@t").find(cells[to + step]) != std::string_view::npos &&
               std::string_view(".@tP").find(maze_.cells[to + step]) != std::string_view::npos) {
            to += step;
        }
        if (to != from) {
            cells[from] = '.';
            cells[to] = '#';
        }
        return to != from;
    }

    void act(State state, int step) {
        std::string& cells = state.first;
        const int next = state.second + step;
        const char sign = cells[next];
        const int target = maze_.links.contains(next) ? maze_.links.at(next) : 0;
        if (sign == 'P') {
            slide(cells, next, step, 2);
        } else if (sign == 'S') {
            cells[next] = '#';
            if (cells[target] == 'd') {
                cells[target] = 'D';
            } else if (slide(cells, target, 1, 1) && state.second == target + 1) {
                crushes = true;
                return;
            }
        } else if (std::string_view("#MRGBdI=").find(sign) == std::string_view::npos) {
            state.second = sign == 'T' && target != 0 ? target : next;
            if (sign == 't') {
                cells[target] = 'D';
            } else if (sign == 'r' || sign == 'g' || sign == 'b') {
                std::replace(cells.begin(), cells.end(), static_cast<char>(sign - 'a' + 'A'), 'D');
            }
        }
        visit(state);
    }

    const Maze& maze_;
    std::set<State> seen_;
    std::vector<State> open_;

public:
    /// A wall can land on the player, who is then put aside by a rule that this search does not repeat.
    bool crushes = false;
};

} // namespace

TEST_CASE("the check agrees with a brute-force search on random mazes, and the bot wins those that can be won") {
    constexpr int mazes = 3000;
    int winnable = 0;
    int lost = 0;
    for (int seed = 0; seed < mazes; ++seed) {
        const Maze maze(seed);
        BruteForce search(maze);
        const bool canWin = search.canWin();
        if (!canWin && search.crushes) {
            continue;
        }
        const Level level = maze.level();
        const std::vector<Problem> problems = problemsOf(level);
        const Problem* verdict = withCode(problems, "unfinishable");
        verdict = verdict != nullptr ? verdict : withCode(problems, "unproven");
        INFO("seed " << seed << ": " << maze.cells);
        // The search knows no timing, and the bot may yet slip past a wall that is sliding.
        const bool hasSlidingWalls = maze.cells.find_first_of("PM") != std::string::npos;
        REQUIRE(((verdict == nullptr) == canWin || (verdict == nullptr && hasSlidingWalls)));
        if (verdict == nullptr) {
            Runner runner(std::make_unique<GridGame>(level, test::stockAssets(), StartConditions()), {});
            CHECK(playThrough(runner, *gridEditor().createBot()).outcome == Outcome::Won);
            ++winnable;
        } else {
            CHECK((verdict->severity == Problem::Severity::Error || hasSlidingWalls ||
                   maze.cells.find('T') != std::string::npos));
            ++lost;
        }
    }
    CHECK(winnable > mazes / 4);
    CHECK(lost > mazes / 4);
}

TEST_CASE("the bot gives up on a level that cannot be won, and shoots its way through a barrel") {
    const auto [row, outcome] =
        GENERATE(table<std::string, Outcome>({{"#@.R.X#", Outcome::Unfinished}, {"#..@OX#", Outcome::Won}}));
    Runner runner(
        std::make_unique<GridGame>(drawn({"#######", row, "#######"}), test::stockAssets(), StartConditions()), {});
    const RunResult result = playThrough(runner, *gridEditor().createBot());
    CHECK(result.outcome == outcome);
    CHECK(result.ticks < 10 * ticksPerSecond);
}

TEST_CASE("each area is marked with the keys that it takes to get there") {
    const World world(drawn({"###########", "#.Gr@RgB#.#", "###########"}), test::stockAssets());
    const Layer needed = keysNeeded(world, *noRules(), Progress());
    std::string row;
    for (int x = 0; x < 11; ++x) {
        row += std::to_string(needed[11 + x]);
    }
    CHECK(row == "04411220000");
}

} // namespace diorama::grid
