#include "engine/kinds/tank/TankSchema.h"
#include "io/kinds/KindLines.h"
#include "io/kinds/tank/TankLines.h"

namespace diorama {

const KindLines* linesOf(const Level& level) {
    return level.kind == tank::kindId ? &tank::tankLines() : nullptr;
}

} // namespace diorama
