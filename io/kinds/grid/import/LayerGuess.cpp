#include "io/kinds/grid/import/LayerGuess.h"

#include "engine/core/Text.h"
#include "engine/kinds/grid/GridSchema.h"
#include "io/import/NameWords.h"

#include <algorithm>

namespace diorama {
namespace {

/// The first that fits counts, so that "wall collision" is solidity and "floor light" is light.
constexpr std::array<std::pair<LayerRole, std::string_view>, 7> roleWords{{
    {LayerRole::Solid, "solid solidity collision collide collider blocked blocking passability walkable"},
    {LayerRole::Light, "light lighting lightmap brightness shadow shade"},
    {LayerRole::Flags, "flag secret hurts flicker"},
    {LayerRole::Entities, "spawn start entity entities object thing item enemy enemies sprite actor marker door pickup "
                          "prop npc creature monster mob guard character player"},
    {LayerRole::Ceiling, "ceiling ceil roof"},
    {LayerRole::Walls, "wall block obstacle platform"},
    {LayerRole::Floor, "floor ground terrain background bg bottom"},
}};

std::optional<LayerRole> roleNamedBy(std::string_view name) {
    const Words words = wordsOfName(name);
    if (mentions(words, "height elevation")) {
        return mentions(words, "ceiling ceil roof") ? LayerRole::CeilingHeight : LayerRole::FloorHeight;
    }
    // "North wing" is a place, and "north walls" a face.
    const bool isOfFaces = std::ranges::count_if(words, [](const std::string& word) {
                               return !mentions({&word, 1}, "wall face side texture tex");
                           }) == 1;
    for (std::size_t side = 0; isOfFaces && side < grid::sideNames.size(); ++side) {
        if (mentions(words, grid::sideNames[side])) {
            return static_cast<LayerRole>(static_cast<std::size_t>(LayerRole::FaceEast) + side);
        }
    }
    for (const auto& [role, hints] : roleWords) {
        if (mentions(words, hints)) {
            return role;
        }
    }
    return mentions(words, "type") ? std::optional(LayerRole::Solid) : std::nullopt;
}

/// Whether most of its tiles are called by the name of a creature or of the player.
bool holdsCreatures(const TiledMap& map, const TileLayer& layer) {
    std::size_t count = 0;
    for (const TileLayer::Use& use : layer.uses) {
        const Tileset::Tile& tile = map.tile(use.tile);
        const Words words =
            wordsOfName(tile.type + " " + toUtf8(tile.sheet.file.stem()) + " " + map.tilesets[use.tile.tileset].name);
        count += mentions(words, creatureWords) || mentions(words, "player hero npc") ? use.count : 0;
    }
    return 2 * count > layer.filled();
}

} // namespace

std::vector<LayerRole> guessLayerRoles(const TiledMap& map) {
    std::vector<std::optional<LayerRole>> named;
    for (const TileLayer& layer : map.layers) {
        std::optional<LayerRole> role = roleNamedBy(layer.role.empty() ? layer.name : layer.role);
        role = role ? role : roleNamedBy(layer.context);
        named.push_back(!role && holdsCreatures(map, layer) ? LayerRole::Entities : role);
    }
    const auto has = [&](LayerRole role) {
        return std::ranges::any_of(
            named, [&](auto other) { return other == role || (role == LayerRole::Walls && other && isFace(*other)); });
    };
    std::vector<LayerRole> roles;
    for (std::size_t index = 0; index < named.size(); ++index) {
        const double cover = static_cast<double>(map.layers[index].filled()) / map.width / map.height;
        if (!named[index] && cover == 0) {
            named[index] = LayerRole::Ignore;
        } else if (!named[index] && cover > 0.8) {
            named[index] = has(LayerRole::Floor) && has(LayerRole::Walls) ? LayerRole::Ceiling : LayerRole::Floor;
        } else if (!named[index]) {
            named[index] = has(LayerRole::Walls) ? LayerRole::Floor : LayerRole::Walls;
        }
        roles.push_back(*named[index]);
    }
    return roles;
}

bool isMadeForDiorama(const TiledMap& map) {
    const auto isOurs = [](const TileLayer& layer) {
        const auto* end = layerRoleNames.begin() + static_cast<int>(LayerRole::Solid);
        return std::count(layerRoleNames.begin(), end, lowerCase(layer.name)) > 0;
    };
    const auto isWalls = [](const TileLayer& layer) { return lowerCase(layer.name) == "walls"; };
    return map.name.empty() && std::all_of(map.layers.begin(), map.layers.end(), isOurs) &&
           std::any_of(map.layers.begin(), map.layers.end(), isWalls);
}

std::vector<bool> guessSolidTiles(const TiledMap& map, const TileLayer& layer, std::span<const LayerRole> roles) {
    const bool marksOpenCells = mentions(wordsOfName(layer.name), "walkable");
    std::vector<bool> solid(layer.uses.size(), !marksOpenCells);
    for (std::size_t use = 0; use < solid.size(); ++use) {
        solid[use] =
            solid[use] && !mentions(wordsOfName(map.tile(layer.uses[use].tile).type), "floor ladder path road grass");
    }
    if (layer.filled() < static_cast<std::size_t>(layer.cells.size())) {
        return solid;
    }
    // With no empty cell, some tile must stand for air: each is what most of its cells look like. Where no layer
    // shows walls, the map's rim is taken for one.
    const auto wallLayer =
        static_cast<std::size_t>(std::find(roles.begin(), roles.end(), LayerRole::Walls) - roles.begin());
    std::vector<std::size_t> walled(layer.uses.size());
    for (Cell cell = 0; cell < layer.cells.size(); ++cell) {
        const int x = cell % map.width;
        const int y = cell / map.width;
        const bool onRim = x == 0 || y == 0 || x == map.width - 1 || y == map.height - 1;
        if (layer.cells[cell] != 0 && (wallLayer < roles.size() ? map.layers[wallLayer].cells[cell] != 0 : onRim)) {
            ++walled[layer.cells[cell] - 1];
        }
    }
    for (std::size_t use = 0; use < solid.size(); ++use) {
        solid[use] = wallLayer < roles.size() ? 2 * walled[use] > layer.uses[use].count
                                              : walled[use] > static_cast<std::size_t>(map.width + map.height) / 4;
    }
    return solid;
}

} // namespace diorama
