#pragma once

#include "engine/play/hud/HudLayout.h"
#include "engine/world/Schema.h"

namespace diorama {

Message labelOf(HudPart::Type type);
/// The keys of a part of this type. `readings` are offered wherever it is bound to one.
std::vector<PropertySpec> hudPartSpecs(HudPart::Type type, const Properties& readings);
/// Of the layout as a whole.
std::vector<PropertySpec> hudLayoutSpecs();
/// In the middle of the screen, and showing something.
Properties newHudPart(HudPart::Type type);

} // namespace diorama
