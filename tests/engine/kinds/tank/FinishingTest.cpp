#include "engine/kinds/tank/TankKind.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "engine/play/Runner.h"
#include "tests/engine/kinds/tank/Maps.h"

#include <fmt/format.h>

namespace diorama::tank {
namespace {

/// A row of rooms, of which the first has the start. Its own account of the ways is what the game is held against.
class RandomRooms {
public:
    static constexpr int count = 4;
    static constexpr int width = 12;

    explicit RandomRooms(std::uint64_t seed) : random_{seed * 0x9E3779B97F4A7C15} {
        objects_ = point("PlayerStart", 6, 0) + point("Base", 2, -10) + wall("steel", -1, count * width + 1, -13) +
                   wall("steel", -1, count * width + 1, 13);
        for (int room = 1; room < count; ++room) {
            addDivider(room);
        }
        for (int spawns = random_.between(1, 2); spawns > 0; --spawns) {
            const int room = random_.between(spawns == 1 ? 1 : 0, count - 1);
            objects_ += named(point("EnemySpawn", middleOf(room), 9), "spawn");
            nearestSpawn = std::min(nearestSpawn, room);
        }
        addMission();
        addExtras();
    }

    std::string text() const { return "Tags:\n" + tags_ + "Objects:\n" + objects_; }
    static int roomOf(FixedVec2 place) { return std::clamp(place.x.floor() / width, 0, count - 1); }

    /// The rooms before this one can be driven to or shot into, if only after a wait.
    int firstShutRoom = count;
    int nearestSpawn = count;
    /// No rule holds back a gate or a wave for what the player may never do.
    bool isOnlyAFight = true;

private:
    static int middleOf(int room) { return room * width + width / 2; }
    bool onceIn(int times) { return random_.below(times) == 0; }
    std::string oneOf(std::initializer_list<const char*> words) {
        return words.begin()[random_.below(static_cast<int>(words.size()))];
    }
    int anyMiddle() { return middleOf(random_.below(count)); }

    void addDivider(int room) {
        const std::string material = oneOf({"brick", "water", "steel", "steel", "gate", "gate"});
        const std::string name = fmt::format("gate{}", room);
        for (int z = -11; z <= 11; z += 2) {
            objects_ += named(block(material, room * width + 1, z), name);
        }
        const int opener = material == "gate" ? random_.below(4) : -1;
        if (opener == 1) {
            tags_ += fmt::format("Rule when every 3: open {}\n", name);
        } else if (opener == 2) {
            objects_ += named(device("plate", anyMiddle(), -4), "plate_" + name);
            tags_ += fmt::format("Rule when plate_{0} entered: open {0}\n", name);
        } else if (opener == 3) {
            tags_ += fmt::format("Rule when alive(enemies) == 0: open {}\n", name);
        }
        isOnlyAFight = isOnlyAFight && opener < 2;
        if (material == "steel" || (material == "gate" && opener != 1)) {
            firstShutRoom = std::min(firstShutRoom, room);
        }
    }

    void addMission() {
        const int mission = random_.below(6);
        if (mission == 0) {
            tags_ += "TaskScript ReachGoalTask\n";
            objects_ += point("Goal", anyMiddle(), 4);
        } else if (mission == 1) {
            tags_ += "TargetTankCount 2\n";
        }
        isOnlyAFight = isOnlyAFight && mission != 0;
        for (int wave = mission > 1 ? random_.between(1, 2) : 0; wave > 0; --wave) {
            tags_ += "Wave 1 " + oneOf({"grunt", "grunt", "scout", "any", "turret"});
            tags_ += oneOf({"", "", " after clear", " with cannon"});
            if (onceIn(3)) {
                objects_ += named(point("Marker", anyMiddle(), 4), fmt::format("from{}", wave));
                tags_ += fmt::format(" at from{}", wave);
            } else if (onceIn(8)) {
                tags_ += " after alarm";
                isOnlyAFight = false;
            }
            tags_ += "\n";
        }
    }

    void addExtras() {
        objects_ += onceIn(4) ? tankLine(oneOf({"heavy", "turret", "truck"}), anyMiddle(), -8) : "";
        objects_ += onceIn(3) ? fmt::format("Bonus {} 0 -4 0 0 0 cannon\n", anyMiddle()) : "";
        objects_ += onceIn(6) ? fmt::format("Bonus {} 0 4 0 0 0 bomb\n", anyMiddle()) : "";
        objects_ += onceIn(6) ? point("BonusSpawn", anyMiddle(), -4) : "";
        objects_ += onceIn(6) ? device("mine", middleOf(random_.between(1, count - 1)), 5) : "";
        objects_ += onceIn(6) ? point("SecondStart", anyMiddle(), -4) : "";
        tags_ +=
            onceIn(8) ? "Rule when every 9: " + oneOf({"remove spawn", "remove enemies", "set alarm 1"}) + "\n" : "";
    }

    Random random_;
    std::string tags_;
    std::string objects_;
};

bool botWins(const Level& level, int players) {
    Match match(level, false);
    match.game.cheats.invulnerable = true;
    const std::array bots{tankEditor().createBot(), tankEditor().createPartner()};
    while (match.game.outcome() == Outcome::Unfinished && match.battle().tick < 60 * ticksPerSecond) {
        Inputs inputs;
        for (int player = 0; player < players; ++player) {
            inputs.players[player] = bots[player]->next(match.game);
        }
        match.game.tick(inputs, match.events);
    }
    return match.game.outcome() == Outcome::Won;
}

/// For a player who takes each bonus and destroys each tank in the rooms before `firstShutRoom`, and has a cannon's
/// reach once they have one.
bool gunnerWins(const Level& level, int firstShutRoom) {
    Match match(level, false);
    match.game.cheats.invulnerable = true;
    for (int second = 0; second < 90 && match.game.outcome() == Outcome::Unfinished; ++second) {
        match.hold({}, ticksPerSecond);
        const auto isOpen = [&](FixedVec2 place) {
            return match.counter("cannon") > 0 || RandomRooms::roomOf(place) < firstShutRoom;
        };
        for (Unit& unit : match.stage().units) {
            if (unit.isEnemy() && unit.isAlive() && !unit.isArriving() && isOpen(unit.position)) {
                hurt(match.stage(), unit, unit.health, match.events, 0);
            }
        }
        for (Bonus& bonus : match.stage().bonuses) {
            bonus.position = isOpen(bonus.position) ? match.battle().player().position : bonus.position;
        }
    }
    return match.game.outcome() == Outcome::Won;
}

constexpr int seeds = 100;

} // namespace

TEST_CASE("No random level with rules and gates that the bot wins is called unfinishable") {
    int condemned = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const std::string text = RandomRooms(seed).text();
        const Level level = mapOf(text);
        if (!problemsOf(level, "unfinishable").empty()) {
            ++condemned;
            INFO("seed " << seed << "\n" << text.substr(0, text.find("Objects:")));
            CHECK_FALSE(botWins(level, 1));
            CHECK_FALSE(botWins(level, 2));
        }
    }
    CHECK(condemned > seeds / 20);
}

TEST_CASE("A level whose only spawn is walled in is not unfinishable if its tanks can end in another way") {
    const std::string way = GENERATE(as<std::string>(), point("BonusSpawn", 4, 4) + "Tags:\nWave 1 grunt\n",
                                     "Tags:\nWave 1 grunt\nRule when every 2: remove enemies\n",
                                     "Tags:\nWave 1 juggernaut\n", "Tags:\nWave 1 turret\n");
    INFO(way);
    const std::string walledIn =
        "Objects:\n" + point("PlayerStart", 0, 0) + point("Base", -8, -8) + cage(20, 20) + point("EnemySpawn", 20, 20);
    CHECK(problemsOf(mapOf(walledIn + "Tags:\nWave 1 grunt\n"), "unfinishable").size() == 1);
    CHECK(problemsOf(mapOf(walledIn + way), "unfinishable").empty());
    Runner runner(tankKind().createGame(mapOf(walledIn + way), test::stockAssets(), {}), {});
    runner.setCheats({.invulnerable = true});
    CHECK(playThrough(runner, *tankEditor().createBot()).outcome == Outcome::Won);
}

TEST_CASE("No random level waits for a tank that cannot be fought") {
    int tried = 0;
    for (int seed = 1; seed <= 3 * seeds; ++seed) {
        const RandomRooms rooms(seed);
        if (rooms.isOnlyAFight && rooms.nearestSpawn < rooms.firstShutRoom) {
            ++tried;
            const std::string text = rooms.text();
            INFO("seed " << seed << "\n" << text.substr(0, text.find("Objects:")));
            CHECK(gunnerWins(mapOf(text), rooms.firstShutRoom));
        }
    }
    CHECK(tried > seeds / 3);
}

TEST_CASE("A tank behind steel stays there only while a cannon can still be had") {
    const auto staysWith = [](const std::string& tags, const std::string& objects) {
        Match match(fieldWith(cage(-20, 20) + tankLine("heavy", -20, 20) + objects, "Tags:\n" + tags), false);
        match.game.cheats.invulnerable = true;
        match.hold({}, 3 * ticksPerSecond);
        return match.battle().isOccupied(Box::around(Navigator::pointOf({-20, 20}), tankHalf));
    };
    const std::string later = "Wave 1 grunt after clear with cannon\n";
    CHECK(staysWith(later, "Bonus 9 0 9 0 0 0 cannon\n"));
    CHECK(staysWith("Wave 1 grunt with cannon\n", ""));
    CHECK(staysWith("Wave 1 grunt wait 30 with cannon\n", ""));
    CHECK(staysWith(later + "Rule when every 99: set cannon 1\n", ""));
    CHECK_FALSE(staysWith(later, ""));
    CHECK_FALSE(staysWith(later, cage(20, -20) + "Bonus 20 0 -20 0 0 0 cannon\n"));
}

TEST_CASE("A tank that only a player with no lives could fight is brought out") {
    Match match(fieldWith(wall("steel", -39, 39, -21) + point("SecondStart", 20, -30) + tankLine("grunt", 0, -30)),
                false, {.belongings = {{"second", Properties()}}});
    match.game.cheats.invulnerable = true;
    const auto isBeyondWall = [](const Unit& unit) { return unit.isEnemy() && unit.position.y < Fixed::fromInt(-21); };
    match.hold({}, 3 * ticksPerSecond);
    CHECK(std::ranges::any_of(match.battle().units, isBeyondWall));
    match.stage().players[1].lives = 1;
    hurt(match.stage(), *match.stage().tankOf(1), 999, match.events);
    match.hold({}, 11 * ticksPerSecond);
    CHECK(std::ranges::none_of(match.battle().units, isBeyondWall));
}

} // namespace diorama::tank
