#pragma once

#include "tests/engine/kinds/grid/GridSupport.h"

namespace diorama::grid {

constexpr const char* pipes = "textures/metal_pipes.png";

inline LevelCommand commandNamed(std::string_view id) {
    const std::vector<LevelCommand> commands = gridEditor().commands();
    return *std::ranges::find(commands, id, &LevelCommand::id);
}

/// A document with the editor's tools and commands.
struct Desk {
    explicit Desk(Level level) : document(std::move(level)) {}

    const Level& level() const { return document.level(); }
    Cell cell(glm::ivec2 place) const { return gridOf(level()).cell(place.x, place.y); }
    std::string_view texture(std::string_view layer, glm::ivec2 place) const {
        return level().layer(layer).nameOf(level().layer(layer)[cell(place)]);
    }
    int light(glm::ivec2 place) const { return level().layer("light")[cell(place)]; }

    /// As on the plan.
    Pointer over(glm::ivec2 place) const {
        Pointer pointer;
        pointer.hit = {cell(place), level().surface->centre(cell(place))};
        pointer.ray.origin = pointer.hit.point + glm::vec3(0, 1, 0);
        for (const Entity& entity : level().entities) {
            pointer.hit.entity =
                level().surface->cellAt(entity.position) == cell(place) ? entity.id : pointer.hit.entity;
        }
        return pointer;
    }

    void drag(std::string_view id, const Pointer& from, const Pointer& to, Properties options = {}) {
        const std::vector<ToolSpec> tools = gridEditor().tools();
        const ToolSpec& spec = *std::find_if(tools.begin(), tools.end(), [&](auto& each) { return each.id == id; });
        brush.options = withDefaults(spec.options, std::move(options));
        const auto tool = spec.create({document, brush, schema, test::stockAssets()});
        tool->press(from);
        tool->move(to);
        tool->release(to);
    }

    void drag(std::string_view id, glm::ivec2 from, glm::ivec2 to, Properties options = {}) {
        drag(id, over(from), over(to), std::move(options));
    }

    Result<> run(std::string_view id, const Properties& options = {}) {
        const LevelCommand command = commandNamed(id);
        Selection selection = document.selection();
        Result<> result;
        document.edit({},
                      [&](Level& changed) { result = command.run(changed, selection, options, test::stockAssets()); });
        document.select(selection);
        return result;
    }

    Document document;
    Brush brush{"walls", 0, pipes};
    Schema schema = gridEditor().schemaFor(test::stockAssets());
};

} // namespace diorama::grid
