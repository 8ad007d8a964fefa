#include "engine/kinds/grid/editor/tools/GridCommands.h"

#include "engine/core/Limits.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/editor/tools/PlanTransform.h"

namespace diorama::grid {
namespace {

Selection everythingIn(const Level& level) {
    Selection all{Region({{0, level.surface->cellCount()}}), {}};
    for (const Entity& entity : level.entities) {
        all.entities.insert(all.entities.end(), entity.id);
    }
    return all;
}

LevelCommand turning(std::string id, Message label, std::string shortcut, glm::ivec2 right, glm::ivec2 down) {
    const auto run = [right, down](Level& level, Selection& selection, const Properties&, Assets& assets) -> Result<> {
        const Area bounds = boundsOf(level, selection);
        if (bounds.empty()) {
            return fail(Message::tr("Select something first"));
        }
        PlanTransform transform{right, down};
        // Halving toward zero is the same there and back, so four turns end where they began.
        const Area turned = transform.area(bounds);
        transform.shift = bounds.low + (bounds.size() - turned.size()) / 2 - turned.low;
        const bool fitsOnMap = transform.keepOn(gridOf(level), bounds);
        if (!fitsOnMap) {
            return fail(Message::tr("The selection would not fit on the map"));
        }
        selection = moveWithin(level, selection, transform, editorOf(level).schemaFor(assets));
        return {};
    };
    return {std::move(id), std::move(label),    [](const Level&) { return std::vector<PropertySpec>(); },
            run,           std::move(shortcut), true};
}

std::vector<PropertySpec> resizeOptions(const Level& level) {
    const auto margin = [](std::string key, Message label, int side) {
        PropertySpec spec =
            PropertySpec::integer(std::move(key), std::move(label), 0, 1 - side, limits::mapSide - side);
        spec.hint = Message::tr("Cells to add; a negative number cuts some off.");
        return spec;
    };
    const SquareGrid& grid = gridOf(level);
    return {margin("left", Message::tr("Add at the left"), grid.width()),
            margin("right", Message::tr("Add at the right"), grid.width()),
            margin("top", Message::tr("Add at the top"), grid.height()),
            margin("bottom", Message::tr("Add at the bottom"), grid.height())};
}

Result<> resize(Level& level, Selection& selection, const Properties& options, Assets& /*assets*/) {
    const SquareGrid& grid = gridOf(level);
    DIORAMA_TRY(surface,
                gridKind().surface({{"width", grid.width() + options["left"].number() + options["right"].number()},
                                    {"height", grid.height() + options["top"].number() + options["bottom"].number()}}));
    const glm::ivec2 shift =
        glm::clamp(glm::ivec2(options["left"].integer(), options["top"].integer()), -limits::mapSide, limits::mapSide);
    if (shift == glm::ivec2(0) && surface->dimensions() == grid.dimensions()) {
        return {};
    }
    Level resized = gridSchema().emptyLevel(level.kind, surface);
    resized.settings = level.settings;
    resized.unknown = level.unknown;
    resized.idNames = level.idNames;
    // A texture that took another symbol would be another texture in a branch that is merged with this one.
    for (const auto& [key, layer] : level.layers) {
        resized.layer(key).setNames({layer.names().begin(), layer.names().end()},
                                    {layer.symbols().begin(), layer.symbols().end()});
    }
    copyPart(level, everythingIn(level), resized, {.shift = shift}, gridSchema());
    level = std::move(resized);
    selection = {};
    return {};
}

std::vector<PropertySpec> replaceOptions(const Level& level) {
    std::set<std::string_view> names = texturesInUse(level);
    for (const Entity& entity : level.entities) {
        if (const std::string& texture = entity.properties["texture"].text(); !texture.empty()) {
            names.insert(texture);
        }
    }
    PropertySpec from = PropertySpec::asset("from", Message::tr("Replace"), "textures", {".png"});
    for (const std::string_view name : names) {
        from.choices.push_back({std::string(name), {}});
    }
    return {from, PropertySpec::asset("to", Message::tr("With"), "textures", {".png"})};
}

/// Within the selected cells, if there are any.
Result<> replaceTexture(Level& level, Selection& selection, const Properties& options, Assets& /*assets*/) {
    const std::string& from = options["from"].text();
    const std::string& to = options["to"].text();
    if (from.empty() || to.empty()) {
        return fail(Message::tr("Choose both textures"));
    }
    const Region cells = selection.cells.empty() ? Region({{0, level.surface->cellCount()}}) : selection.cells;
    for (auto& entry : level.layers) {
        Layer& layer = entry.second;
        for (std::size_t name = 0; name < layer.names().size(); ++name) {
            if (layer.names()[name] != from) {
                continue;
            }
            // Named only once a cell needs it.
            CellValue replacement = 0;
            cells.forEach([&](Cell cell) {
                if (layer[cell] == name + 1) {
                    if (replacement == 0) {
                        replacement = layer.valueFor(to);
                    }
                    layer.set(cell, replacement);
                }
            });
        }
    }
    for (Entity entity : Entities(level.entities)) {
        if (entity.properties["texture"].text() == from && cells.contains(level.surface->cellAt(entity.position))) {
            entity.properties.set("texture", to);
            level.entities.put(std::move(entity));
        }
    }
    return {};
}

} // namespace

std::vector<LevelCommand> gridCommands() {
    return {turning("rotate_right", Message::tr("Rotate clockwise"), "Z", {0, 1}, {-1, 0}),
            turning("rotate_left", Message::tr("Rotate anticlockwise"), "Shift+Z", {0, -1}, {1, 0}),
            turning("flip_across", Message::tr("Flip left and right"), "H", {-1, 0}, {0, 1}),
            turning("flip_down", Message::tr("Flip top and bottom"), "V", {1, 0}, {0, -1}),
            {"resize", Message::tr("Resize map"), resizeOptions, resize},
            {"replace_texture", Message::tr("Replace texture"), replaceOptions, replaceTexture}};
}

} // namespace diorama::grid
