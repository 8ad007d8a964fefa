#include "engine/kinds/KindEditor.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/kinds/grid/editor/GridEditor.h"
#include "engine/kinds/planet/editor/PlanetEditor.h"
#include "engine/kinds/tank/editor/TankEditor.h"

namespace diorama {

// Apart from the list of kinds, so that the player links none of these.
std::span<const KindEditor* const> allKindEditors() {
    static const std::vector<const KindEditor*> editors{&grid::gridEditor(), &planet::planetEditor(),
                                                        &tank::tankEditor()};
    return editors;
}

std::vector<std::string> definitionFiles(Assets& assets) {
    std::vector<std::string> paths;
    for (const KindEditor* editor : allKindEditors()) {
        if (!editor->definitionRoles().empty()) {
            std::ranges::move(assets.list(editor->definitionFolder()), std::back_inserter(paths));
        }
    }
    return paths;
}

} // namespace diorama
