#include "tests/engine/kinds/contract/Monkey.h"
#include "io/level/LevelFile.h"
#include "tests/support/Support.h"

#include <cstdlib>

using namespace diorama;
using namespace diorama::test;

namespace {

constexpr int stepsInRound = 250;

void playAndEdit(Monkey& monkey) {
    StartConditions start;
    if (const Hit hit = monkey.point().hit; hit.cell != noCell && monkey.random.below(2) == 0) {
        start.position = hit.point;
        start.loadout = monkey.randomValues(monkey.editor.loadout(monkey.assets));
    }
    Runner runner(monkey.editor.kind().createGame(monkey.document.level(), monkey.assets, start), start);
    for (int part = 0; part < 3; ++part) {
        for (int tick = 0; tick < 20; ++tick) {
            runner.step(monkey.input());
        }
        monkey.random.below(4) == 0 ? monkey.runCommand() : monkey.gesture();
        runner.adopt(monkey.document.level(), monkey.assets);
        runner.seek(monkey.random.below(runner.length() + 1));
        runner.game().enemies();
    }
}

void step(Monkey& monkey) {
    Document& document = monkey.document;
    Progress progress;
    switch (monkey.random.below(40)) {
    case 0:
        playAndEdit(monkey);
        break;
    case 1:
        monkey.runCommand();
        break;
    case 2:
        REQUIRE((must(readLevel(writeLevel(document.level()), monkey.editor.kind().fileEnding())) == document.level()));
        document.markSaved(document.level());
        break;
    case 3:
        for (const Problem& problem : monkey.editor.check(document.level(), monkey.assets, progress)) {
            if (problem.fix && monkey.random.below(4) == 0) {
                document.edit(problem.fixLabel, problem.fix);
            }
        }
        break;
    case 4:
    case 5:
        monkey.copyAndPaste();
        break;
    case 6:
    case 7:
    case 8:
        document.undo();
        break;
    case 9:
        document.redo();
        break;
    case 10:
    case 11:
        document.select({});
        break;
    case 12:
        monkey.writeRules();
        break;
    default:
        monkey.gesture();
    }
}

} // namespace

TEST_CASE("After random gestures, undos, saves and plays, undoing everything gives the first bytes", "[monkey]") {
    const char* wanted = std::getenv("DIORAMA_MONKEY_STEPS");
    const int rounds = wanted != nullptr ? static_cast<int>(std::strtol(wanted, nullptr, 10)) / stepsInRound : 6;
    for (int round = 0; round < rounds; ++round) {
        Monkey monkey(*allKindEditors()[round % allKindEditors().size()], round);
        Document& document = monkey.document;
        INFO("round " << round << ", " << document.level().kind);
        const std::string first = writeLevel(document.level());
        for (int count = 0; count < stepsInRound; ++count) {
            step(monkey);
        }
        const std::string last = writeLevel(document.level());
        const std::size_t position = document.position();
        REQUIRE(position > 10);
        while (document.canUndo()) {
            document.undo();
        }
        REQUIRE(writeLevel(document.level()) == first);
        document.goTo(position);
        REQUIRE(writeLevel(document.level()) == last);
    }
}
