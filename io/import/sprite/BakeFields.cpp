#include "io/import/sprite/BakeFields.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

/// In the order of the quarter turns that bring each to +Z.
constexpr std::array<std::string_view, 4> fronts{"+z", "-x", "-z", "+x"};

} // namespace

PropertySpec frontOption() {
    return PropertySpec::choice("front", Message::tr("Front"),
                                {{"+z", Message::verbatim("+Z")},
                                 {"-z", Message::verbatim("−Z")},
                                 {"+x", Message::verbatim("+X")},
                                 {"-x", Message::verbatim("−X")}});
}

int turnFor(std::string_view front) {
    return 90 * static_cast<int>(std::ranges::find(fronts, front) - fronts.begin()) % 360;
}

std::string frontAfter(double turn) {
    return std::string(fronts[std::lround(std::fmod(turn, 360) / 90 + 4) % 4]);
}

Message clipLabel(std::string_view animation) {
    return Message::tr("Clip for “%1”").arg(animation);
}

} // namespace diorama
