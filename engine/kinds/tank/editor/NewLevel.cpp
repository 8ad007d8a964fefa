#include "engine/kinds/tank/editor/NewLevel.h"

#include "engine/kinds/tank/editor/BlockPainter.h"
#include "engine/kinds/tank/editor/LineWriter.h"
#include "engine/kinds/tank/text/MapFormat.h"

namespace diorama::tank {

std::vector<PropertySpec> newLevelOptions() {
    return {PropertySpec::integer("width", Message::tr("Width"), 26, 16, 1024),
            PropertySpec::integer("height", Message::tr("Height"), 20, 16, 1024), *findTag("TaskScript")};
}

Level newLevel(const Properties& options) {
    // The furthest that a tank's centre goes, on the blocks' corners.
    const int right = options["width"].integer() / 2 * blockSize - blockSize;
    const int top = options["height"].integer() / 2 * blockSize - blockSize;
    const Properties settings = withDefaults(tankSchema().settings, {{"TaskScript", options["TaskScript"]}});
    std::string text = "Tags:\n";
    for (const PropertySpec& spec : tankSchema().settings) {
        text += "    " + spec.key + ' ' + spelledTag(spec, settings[spec.key], "") + '\n';
    }
    text += "\nObjects:\n";
    const auto addPoint = [&](Role role, int x, int z) {
        Entity point = makePoint(role, {x, 0, z});
        point.properties.set("ry", role == Role::EnemySpawn ? 180 : 0);
        text += newObjectLine(point, "") + '\n';
    };
    addPoint(Role::PlayerStart, -8, -top);
    addPoint(Role::Base, 0, -top);
    addPoint(Role::EnemySpawn, -right, top);
    addPoint(Role::EnemySpawn, right, top);
    addPoint(settings["TaskScript"] == Value("ReachGoalTask") ? Role::Goal : Role::EnemySpawn, 0, top);
    addPoint(Role::BonusSpawn, 0, 0);
    text += '\n';
    for (const int side : {-1, 1}) {
        for (const glm::ivec2 at : std::initializer_list<glm::ivec2>{
                 {3, -top - 1}, {3, -top + 1}, {3, -top + 3}, {1, -top + 3}, {7, 1}, {9, 1}, {7, -1}, {9, -1}}) {
            text += newObjectLine(stockBlocks().front().at(side * at.x, at.y), "") + '\n';
        }
        // Steel, so that no enemy has a straight shot at the base from where it arrives.
        text += newObjectLine(stockBlocks()[1].at(side, -5), "") + '\n';
    }
    return *MapFormat().read(text);
}

} // namespace diorama::tank
