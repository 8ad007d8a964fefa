#include "engine/kinds/tank/editor/NewLevel.h"

#include "engine/kinds/tank/editor/text/LineWriter.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/text/MapFormat.h"

namespace diorama::tank {

std::vector<PropertySpec> newLevelOptions() {
    // A new level has no rule that could win it.
    PropertySpec mission = *findTag("TaskScript");
    std::erase_if(mission.choices, [](const Choice& choice) { return choice.key == "RulesTask"; });
    return {PropertySpec::integer("width", Message::tr("Width"), 26, 16, 1024),
            PropertySpec::integer("height", Message::tr("Height"), 20, 16, 1024), mission,
            PropertySpec::flag("blank", Message::tr("Blank"))};
}

Level newLevel(const Properties& options) {
    // The furthest that a tank's centre goes, on the blocks' corners.
    const int right = options["width"].integer() / 2 * blockSize - blockSize;
    const int top = options["height"].integer() / 2 * blockSize - blockSize;
    const Properties settings = withDefaults(tankSchema().settings, {{"TaskScript", options["TaskScript"]}});
    const bool isDuel = settings["TaskScript"] == Value("VersusTask");
    const bool hasFort = !options["blank"].flag() && !isDuel;
    std::string text = "Tags:\n";
    for (const char* tag :
         {"Sky", "Ground", "Weather", "TaskScript", "TargetTankCount", "DefenceTime", "DifficultyMultiplier"}) {
        text += "    " + std::string(tag) + ' ' + spelledTag(*findTag(tag), settings[tag], "") + '\n';
    }
    text += hasFort ? "    Health wood.mtl 3000\n\nObjects:\n" : "\nObjects:\n";
    const auto addPoint = [&](Role role, int x, int z) {
        Entity point = makePoint(role, {x, 0, z});
        point.properties.set("ry", role == Role::EnemySpawn || role == Role::SecondStart ? 180 : 0);
        text += newObjectLine(point, "") + '\n';
    };
    if (isDuel) {
        addPoint(Role::PlayerStart, -right, -top);
        addPoint(Role::SecondStart, right, top);
    } else {
        addPoint(Role::PlayerStart, 0, 6 - top);
        addPoint(Role::Base, 0, -top);
        addPoint(Role::EnemySpawn, -right, top);
        addPoint(Role::EnemySpawn, right, top);
        addPoint(settings["TaskScript"] == Value("ReachGoalTask") ? Role::Goal : Role::EnemySpawn, 0, top);
    }
    addPoint(Role::BonusSpawn, 0, 0);
    text += '\n';
    const auto addPairs = [&](std::string_view material, std::initializer_list<glm::ivec2> places, int shift) {
        const StockBlock& block = *std::ranges::find(stockBlocks(), material, &StockBlock::material);
        for (const glm::ivec2 at : places) {
            for (const int x : {-at.x, at.x}) {
                text += newObjectLine(block.at(x, at.y + shift), "") + '\n';
            }
        }
    };
    // A newcomer has time to read the keys: the start is hidden behind a brick door, and the base's wall lasts.
    if (hasFort) {
        addPairs("wood.mtl", {{3, -1}, {3, 1}}, -top);
        addPairs("steel.mtl", {{1, 3}, {3, 3}, {3, 5}, {3, 7}, {3, 9}, {3, 11}}, -top);
        addPairs("bush.mtl", {{1, 5}}, -top);
        addPairs("brick.mtl", {{1, 9}, {1, 11}}, -top);
    }
    if (!options["blank"].flag()) {
        addPairs("brick.mtl", {{7, 1}, {9, 1}, {7, -1}, {9, -1}}, 0);
    }
    return *MapFormat().read(text);
}

} // namespace diorama::tank
