#include "engine/kinds/tank/editor/checks/WaveChecks.h"

#include "engine/core/Text.h"

#include <algorithm>

namespace diorama::tank {

void checkTypeName(const Words& words, std::size_t index, bool isBonus, const Definitions& types,
                   Diagnostics& diagnostics) {
    const std::string key = lowerCase(unquoted(words[index]));
    if (isBonus ? types.bonus(key) == nullptr : types.tank(key) == nullptr) {
        const Message message = isBonus ? Message::tr("There is no bonus “%1”") : Message::tr("There is no tank “%1”");
        diagnostics.push_back({Problem::Severity::Error, "unknown-type", message.arg(key), index});
    }
}

Diagnostics checkWaveNames(const Words& words, const Definitions& types, const std::vector<std::string>& points) {
    Diagnostics diagnostics;
    if (!sameWord(words[2], anyType)) {
        checkTypeName(words, 2, false, types, diagnostics);
    }
    for (std::size_t index = 4; index < words.size(); index += 2) {
        const std::string name = lowerCase(unquoted(words[index]));
        if (sameWord(words[index - 1], "with") && name != anyType) {
            checkTypeName(words, index, true, types, diagnostics);
        } else if (sameWord(words[index - 1], "at") && std::ranges::count(points, name) == 0) {
            diagnostics.push_back({Problem::Severity::Warning, "unknown-name",
                                   Message::tr("No spawn or marker is named “%1”, so any spawn is used").arg(name),
                                   index});
        }
    }
    return diagnostics;
}

} // namespace diorama::tank
