#include "engine/kinds/tank/game/Mission.h"

#include "engine/kinds/tank/text/MapLine.h"
#include "engine/play/Game.h"

namespace diorama::tank {
namespace {

template <class Enum>
Enum chosen(const Properties& settings, std::string_view tag) {
    const PropertySpec& spec = *findTag(tag);
    const auto isChosen = [&](const Choice& choice) { return choice.key == spec.in(settings).text(); };
    return static_cast<Enum>(std::find_if(spec.choices.begin(), spec.choices.end(), isChosen) - spec.choices.begin());
}

} // namespace

Mission Mission::of(const Properties& settings) {
    const auto valueOf = [&](std::string_view tag) { return findTag(tag)->in(settings); };
    return {chosen<Task>(settings, "TaskScript"), chosen<Weather>(settings, "Weather"),
            valueOf("TargetTankCount").integer(), valueOf("DefenceTime").integer() * ticksPerSecond,
            Fixed::from(valueOf("DifficultyMultiplier").number())};
}

} // namespace diorama::tank
