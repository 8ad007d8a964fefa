#include "engine/kinds/tank/editor/tools/BlockPainter.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"
#include "engine/kinds/tank/game/Scenery.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/world/SquareGrid.h"

#include <unordered_set>

namespace diorama::tank {
namespace {

const SquareGrid& grid() {
    return static_cast<const SquareGrid&>(*tankSurface());
}

/// Its definition, or null.
const BlockType* typeOf(const Entity& entity, const Definitions& types) {
    return types.blockOf(materialName(entity.properties["material"].text()));
}

/// A decoration is not painted over. Without `types`, only what the first release knew counts.
bool isBlock(const Entity& entity, const Definitions* types = nullptr) {
    static const Definitions builtIn;
    return entity.type == staticObjectClass &&
           (entity.properties["collides"].flag(true) || typeOf(entity, types != nullptr ? *types : builtIn) != nullptr);
}

StockBlock blockOf(const BlockType& type, double height) {
    return {labelOf(type), type.look.material, type.look.mesh, height,
            type.block == Block::Solid || type.block == Block::Water};
}

/// Whether two blocks can share a cell.
bool liesBeside(const BlockType* laid, const BlockType* old) {
    const Block one = laid != nullptr ? laid->block : Block::Solid;
    const Block other = old != nullptr ? old->block : Block::Solid;
    return (one == Block::Area) != (other == Block::Area) || (one == Block::Bridge && other == Block::Water);
}

std::optional<Entity> modelFor(const Stroke& stroke, const BlockType* type) {
    const std::string name = materialName(stroke.brush.asset);
    std::optional<StockBlock> stock;
    if (type != nullptr) {
        stock = blockOf(*type, standingHeight(styleOf(blockOf(*type, 0).at(0, 0), stroke.assets).bounds));
    }
    std::set<std::string_view> seen;
    for (const Entity& entity : stroke.start.entities) {
        const std::string& mesh = entity.properties["mesh"].text();
        const std::string& material = entity.properties["material"].text();
        if (entity.type != staticObjectClass || !sameWord(baseName(material), name) || !seen.insert(mesh).second) {
            continue;
        }
        const glm::vec3 size = styleOf(entity, stroke.assets).bounds.size();
        if (!stock || (std::abs(size.x - blockSize) < 0.1F && std::abs(size.z - blockSize) < 0.1F)) {
            const double height = stock && stock->mesh == mesh ? stock->height : entity.position.y;
            const bool collides = stock ? stock->collides : entity.properties["collides"].flag(true);
            return StockBlock{{}, material, mesh, height, collides}.at(0, 0);
        }
    }
    return stock ? std::optional(stock->at(0, 0)) : std::nullopt;
}

/// A conveyor's heading in a cell, which on the far side of a mirror is the mirrored one.
int degreesIn(Cell cell, const Stroke& stroke) {
    const auto heading = static_cast<Heading>(stroke.brush.value % 4);
    const int axis = isEastOrWest(heading) ? 0 : 2;
    const bool isMirrored =
        mirrorsOf(stroke.brush)[axis / 2] && grid().centre(cell)[axis] * stroke.pointer.hit.point[axis] < 0;
    return 90 * static_cast<int>(turned(heading, isMirrored ? 2 : 0));
}

} // namespace

Entity StockBlock::at(double x, double z) const {
    return {noEntity,
            std::string(staticObjectClass),
            {x, height, z},
            {{"mesh", mesh}, {"material", material}, {"collides", collides}}};
}

const std::vector<StockBlock>& stockBlocks() {
    static const std::vector<StockBlock> blocks = [] {
        const Definitions types;
        std::vector<StockBlock> all;
        // Their walls are centred on their origin.
        std::ranges::transform(types.blocks(), std::back_inserter(all),
                               [](const BlockType& type) { return blockOf(type, type.block == Block::Solid ? 1 : 0); });
        return all;
    }();
    return blocks;
}

bool fillsOneCell(const Bounds& mesh) {
    return std::max(mesh.size().x, mesh.size().z) < 1.5F * blockSize;
}

// A mesh that only dips into the ground, or hovers over it, was modelled to stand so.
double standingHeight(const Bounds& mesh) {
    return std::abs(mesh.low.y) < 0.3F ? 0 : std::round(-mesh.low.y * 100) / 100.0;
}

glm::bvec2 mirrorsOf(const Brush& brush) {
    const std::string& mirror = brush.options["mirror"].text();
    return {mirror == "x" || mirror == "both", mirror == "z" || mirror == "both"};
}

std::vector<PropertySpec> BlockPainter::options() const {
    PropertySpec name = PropertySpec::text("name", Message::tr("Name"));
    name.hint = Message::tr("What rules call the blocks that you paint, such as those of a gate.");
    return {PropertySpec::choice("mirror", Message::tr("Mirror"),
                                 {{"none", Message::tr("None")},
                                  {"x", Message::tr("Left and right")},
                                  {"z", Message::tr("Top and bottom")},
                                  {"both", Message::tr("Four ways")}}),
            name};
}

Region BlockPainter::spread(const Level& /*level*/, Region cells, const Brush& brush) const {
    const int side = grid().width();
    for (const int axis : {0, 1}) {
        std::vector<CellRun> mirrored;
        for (CellRun run : mirrorsOf(brush)[axis] ? cells.runs() : std::vector<CellRun>()) {
            // A run may go on into the next row.
            for (int count = 0; run.count > 0; run = {run.first + count, run.count - count}) {
                const glm::ivec2 place = grid().place(run.first);
                count = std::min(run.count, side - place.x);
                mirrored.push_back({axis == 0 ? grid().cell(side - place.x - count, place.y)
                                              : grid().cell(place.x, side - 1 - place.y),
                                    count});
            }
        }
        cells = cells.united(Region(std::move(mirrored)));
    }
    return cells;
}

void BlockPainter::paint(Level& level, const Region& cells, float /*strength*/, const Stroke& stroke) const {
    const bool erases = stroke.erases || stroke.pointer.secondary;
    const Definitions types(stroke.assets);
    const BlockType* type = types.blockOf(materialName(stroke.brush.asset));
    std::optional<Entity> model = erases ? std::nullopt : modelFor(stroke, type);
    if (const std::string_view name = trimmed(stroke.brush.options["name"].text()); model && !name.empty()) {
        model->properties.set("name", name);
    }
    const bool turns = type != nullptr && type->block == Block::Conveyor;
    if (cells.empty() || stroke.brush.locked.contains("entities") ||
        (!erases && (!model || level.entities.size() + cells.size() > limits::entities))) {
        return;
    }
    const Cell first = cells.runs().front().first;
    const Cell end = cells.runs().back().first + cells.runs().back().count;
    std::unordered_set<Cell> done;
    std::vector<EntityId> replaced;
    for (const Entity& entity : level.entities) {
        const Cell cell = grid().cellAt(entity.position);
        if (cell >= first && cell < end && cells.contains(cell) && isBlock(entity, &types) &&
            !(model && liesBeside(type, typeOf(entity, types)))) {
            const bool isSame =
                model && entity.properties["material"] == model->properties["material"] &&
                entity.properties["mesh"] == model->properties["mesh"] &&
                (!model->properties.contains("name") || entity.properties["name"] == model->properties["name"]) &&
                (!turns || rotationOf(entity).y == degreesIn(cell, stroke));
            if (!isSame || !done.insert(cell).second) {
                replaced.push_back(entity.id);
            }
        }
    }
    for (const EntityId id : replaced) {
        level.entities.erase(id);
    }
    // Run-on ids keep a large fill in few chunks.
    EntityId id = newEntityId() / 2;
    cells.forEach([&](Cell cell) {
        if (model && !done.contains(cell)) {
            if (turns) {
                model->properties.set("ry", degreesIn(cell, stroke));
            }
            level.entities.put(
                {++id, model->type, model->position + glm::dvec3(grid().centre(cell)), model->properties});
        }
    });
}

Region BlockPainter::reach(const Level& level, Cell seed, const Brush& /*brush*/, const Schema& /*schema*/) const {
    // It stops at the arena's edge.
    std::unordered_map<Cell, std::string_view> materials;
    Bounds extent;
    for (const Entity& entity : level.entities) {
        const float margin = entity.type == pointClass ? 1 : 0;
        extent.include(glm::vec3(entity.position) - margin);
        extent.include(glm::vec3(entity.position) + margin);
        if (isBlock(entity)) {
            materials[grid().cellAt(entity.position)] = entity.properties["material"].text();
        }
    }
    const auto cornerAt = [](glm::vec3 point) {
        return grid().place(grid().cellAt(glm::clamp(point, 1.0F - worldReach, worldReach - 1.0F)));
    };
    const glm::ivec2 low = cornerAt(extent.low);
    const glm::ivec2 high = cornerAt(extent.high);
    const auto materialAt = [&](Cell cell) {
        const auto found = materials.find(cell);
        return found == materials.end() ? std::string_view() : found->second;
    };
    return grid().flood(seed, [&](Cell first, std::span<std::uint8_t> open) {
        const int row = grid().place(first).y;
        std::fill(open.begin(), open.end(), 0);
        for (int column = low.x; row >= low.y && row <= high.y && column <= high.x; ++column) {
            open[column] = materialAt(first + column) == materialAt(seed) ? 1 : 0;
        }
    });
}

void BlockPainter::pick(const Level& level, const Hit& hit, Brush& brush, const Schema& /*schema*/) const {
    if (const Entity* entity = level.entities.find(hit.entity);
        entity != nullptr && entity->type == staticObjectClass) {
        brush.layer = blockLayer;
        brush.value = static_cast<CellValue>(nearestHeading(rotationOf(*entity).y));
        brush.asset = entity->properties["material"].text();
    }
}

} // namespace diorama::tank
