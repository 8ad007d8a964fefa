#include "engine/kinds/grid/view/raycaster/RenderCells.h"

#include "engine/kinds/grid/view/Lighting.h"

namespace diorama::grid {
namespace {

/// The area moves in steps of this many cells.
constexpr int stride = 8;

/// Looks each of a layer's textures up once.
class LayerTextures {
public:
    LayerTextures(const Layer& layer, Art& art) : layer_(layer), art_(art), known_(layer.names().size() + 1) {}

    const std::uint8_t* at(Cell cell) {
        const std::size_t value = std::min<std::size_t>(layer_[cell], known_.size() - 1);
        if (known_[value] == nullptr) {
            known_[value] = art_.shaded(layer_.nameOf(static_cast<CellValue>(value))).data();
        }
        return known_[value];
    }

private:
    const Layer& layer_;
    Art& art_;
    std::vector<const std::uint8_t*> known_;
};

} // namespace

void RenderCells::update(const World& world, Art& art, glm::ivec2 eye) {
    const glm::ivec2 corner = eye / stride * stride;
    const Area inside = Area{corner, corner + stride - 1}
                            .grown(static_cast<int>(art.shading().viewDistance))
                            .within(wholeOf(*world.terrain().grid));
    if (inside.grown(1) == area_ && entities_ == world.sharedEntities() && appearanceHash_ == world.appearanceHash() &&
        artRevision_ == art.revision() && *terrain_ == world.terrain()) {
        return;
    }
    area_ = inside.grown(1);
    terrain_ = world.terrain();
    entities_ = world.sharedEntities();
    appearanceHash_ = world.appearanceHash();
    artRevision_ = art.revision();
    const std::size_t count = static_cast<std::size_t>(area_.size().x) * area_.size().y;
    fills_.assign(count, Fill::Edge);
    grounds_.assign(count, {art.shaded("").data(), nullptr, brightestLight});
    blocks_.resize(count);
    setCells(world, art, inside);
    setEntities(world, art, inside);
}

void RenderCells::setCells(const World& world, Art& art, const Area& inside) {
    const Terrain& terrain = world.terrain();
    const Bitmap<std::uint8_t> light = lightIn(world, inside);
    LayerTextures walls(terrain.walls, art);
    LayerTextures floors(terrain.floor, art);
    LayerTextures ceilings(terrain.ceiling, art);
    std::array<LayerTextures, sideCount> faces{
        {{terrain.faces[0], art}, {terrain.faces[1], art}, {terrain.faces[2], art}, {terrain.faces[3], art}}};
    for (int y = 0; y < light.height; ++y) {
        for (int x = 0; x < light.width; ++x) {
            const Cell cell = terrain.cell(inside.low + glm::ivec2(x, y));
            const int index = (y + 1) * width() + x + 1;
            const CellValue flags = terrain.flags[cell];
            const bool isRoofed = terrain.ceiling[cell] != 0 && (flags & flag::sky) == 0;
            grounds_[index] = {
                floors.at(cell), isRoofed ? ceilings.at(cell) : nullptr,
                static_cast<std::uint8_t>(brightestLight - std::min<int>(brightestLight, light.at(x, y))),
                static_cast<std::uint8_t>((flags & flag::flicker) != 0 ? 0xFF : 0)};
            fills_[index] = terrain.isWall(cell) ? Fill::Wall : Fill::Open;
            for (int side = 0; fills_[index] == Fill::Wall && side < sideCount; ++side) {
                blocks_[index].faces[side] = (terrain.faces[side][cell] != 0 ? faces[side] : walls).at(cell);
            }
        }
    }
}

void RenderCells::setEntities(const World& world, Art& art, const Area& inside) {
    const Terrain& terrain = world.terrain();
    world.entities().forEachIn(inside, [&](int index) {
        const PlacedEntity& entity = world.entity(index);
        const int at = indexOf(placeOf(entity.position));
        const bool isDoor = entity.role() == Role::Door && fills_[at] == Fill::Open;
        if (isDoor) {
            fills_[at] = Fill::Door;
            blocks_[at].door = index;
            blocks_[at].runsAcross = terrain.doorRunsAcross(entity.cell);
            blocks_[at].faces.fill(art.shaded(entity.look).data());
        }
        for (int side = 0; side < sideCount; ++side) {
            const int next = indexOf(placeOf(entity.position) + sideSteps[side]);
            if (isDoor && fills_[next] == Fill::Wall &&
                terrain.faces[opposite(side)][terrain.beside(entity.cell, side)] == 0) {
                blocks_[next].faces[opposite(side)] = art.shaded(entity.type->frameTexture).data();
            } else if (entity.sides != 0 && world.switchAt(entity.cell, side) == index) {
                blocks_[at].faces[side] =
                    art.shaded(world.state(index).toggled ? entity.type->onSprite : entity.look).data();
            }
        }
    });
}

} // namespace diorama::grid
