#include "engine/kinds/planet/editor/kit/KitForms.h"

#include "engine/kinds/planet/assembly/Kit.h"
#include "engine/kinds/planet/editor/kit/PatternForms.h"
#include "engine/kinds/planet/editor/kit/TerrainForms.h"

namespace diorama::planet {

std::vector<FileCommand> kitForms() {
    const auto update = [](Level& /*level*/, const Brush& /*brush*/, const Properties& /*values*/, Assets& /*assets*/) {
        return Result<FileCommand::Changes>({{}, "kits/stock"});
    };
    std::vector<FileCommand> forms = terrainForms();
    std::ranges::move(patternForms(), std::back_inserter(forms));
    forms.push_back(
        {"update-kit",
         Message::tr("Update the stock kit"),
         {},
         update,
         {},
         Message::tr("The project's “kits/stock” is replaced by this version's, with all its terrains and patterns. "
                     "This changes how every planet of the project looks. Undo takes it back.")});
    return forms;
}

Level draftedPlanet(std::string_view command, Level level, const Brush& brush, const Properties& values, Cell around,
                    Assets& assets) {
    Properties record;
    if (command == "add-terrain") {
        record = draftTerrain(values);
        (around != noCell ? level.surface->disc(around, 2.3F) : Region()).forEach([&](Cell cell) {
            level.layer(heightLayer).set(cell, std::max<CellValue>(level.layer(heightLayer)[cell], 1));
            level.layer(terrainLayer).set(cell, lastTerrain);
        });
    } else if (command == "change-terrain") {
        record = draftOfChosenTerrain(level, brush, values, assets);
    } else {
        record =
            command == "remove-pattern" ? Properties{{"key", values["pattern"]}} : draftPattern(level, values, assets);
    }
    level.settings.set(Kit::draftSetting,
                       Properties{{command.ends_with("terrain") ? "terrains" : "patterns", Value::List{record}}});
    return level;
}

} // namespace diorama::planet
