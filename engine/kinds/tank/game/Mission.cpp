#include "engine/kinds/tank/game/Mission.h"

#include "engine/core/Ticks.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/play/Difficulty.h"

namespace diorama::tank {

Weather weatherOf(const Properties& settings) {
    return static_cast<Weather>(choiceIndex(tankSchema().settings, "Weather", settings));
}

Mission Mission::of(const Properties& settings) {
    const auto valueOf = [&](std::string_view tag) -> const Value& { return findTag(tag)->in(settings); };
    Mission mission{static_cast<Task>(choiceIndex(tankSchema().settings, "TaskScript", settings)),
                    weatherOf(settings),
                    valueOf("TargetTankCount").integer(),
                    valueOf("DefenceTime").integer() * ticksPerSecond,
                    Fixed::from(valueOf("DifficultyMultiplier").number()),
                    valueOf("TanksAtOnce").integer()};
    for (const Value& record : valueOf(waveTag).list()) {
        const Properties fields = withDefaults(findTag(waveTag)->fields, record.object());
        const int count = fields["count"].integer();
        const int carrier = fields["carrier"].integer();
        const std::string& name = fields["name"].text();
        mission.waves.push_back({count, fields["type"].text(), fields["at"].text(), fields["clear"].flag(),
                                 fields["after"].text(), Value(fields["wait"].number() * ticksPerSecond).integer(),
                                 fields["bonus"].text(), carrier > 0 && carrier < count ? carrier : count,
                                 name.empty() ? std::string(arrivalsName) : name, fields[difficultiesKey].text()});
    }
    return mission;
}

void Mission::suit(int chosen, int usual) {
    difficulty = difficulty * (4 + chosen - usual) / 4;
    for (Wave& wave : waves) {
        const bool comes =
            wave.difficulties.empty() || wave.difficulties.find(static_cast<char>('0' + chosen)) != std::string::npos;
        wave.count = comes ? wave.count : 0;
    }
}

} // namespace diorama::tank
