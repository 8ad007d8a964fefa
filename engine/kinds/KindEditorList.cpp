#include "engine/kinds/KindEditor.h"

namespace diorama {

// Apart from the list of kinds, so that the player links none of these.
std::span<const KindEditor* const> allKindEditors() {
    static const std::vector<const KindEditor*> editors{};
    return editors;
}

} // namespace diorama
