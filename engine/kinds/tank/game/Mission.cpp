#include "engine/kinds/tank/game/Mission.h"

#include "engine/kinds/tank/text/MapLine.h"
#include "engine/play/Game.h"

namespace diorama::tank {
namespace {

template <class Enum>
Enum chosen(const Properties& settings, std::string_view tag) {
    const std::vector<Choice>& choices = findTag(tag)->choices;
    const auto isChosen = [&](const Choice& choice) { return choice.key == tagOf(settings, tag).text(); };
    return static_cast<Enum>(std::find_if(choices.begin(), choices.end(), isChosen) - choices.begin());
}

} // namespace

Mission Mission::of(const Properties& settings) {
    return {chosen<Task>(settings, "TaskScript"), chosen<Weather>(settings, "Weather"),
            tagOf(settings, "TargetTankCount").integer(), tagOf(settings, "DefenceTime").integer() * ticksPerSecond,
            Fixed::from(tagOf(settings, "DifficultyMultiplier").number())};
}

} // namespace diorama::tank
