#include "io/kinds/AssetTypes.h"

#include "engine/core/Text.h"
#include "io/kinds/KindAssets.h"

#include <algorithm>

namespace diorama {
namespace {

std::vector<AssetType> gatherTypes() {
    using enum AssetType::Content;
    std::vector<AssetType> types{
        {.content = Sound, .ending = ".wav"},
        {.content = Sound, .ending = ".ogg"},
        {.content = Sound, .ending = ".sound.json"},
        {.content = Sound, .ending = ".music.json"},
        {.content = Palette, .folder = "palettes/"},
        {.content = Mesh, .ending = ".obj"},
        {.content = Mesh, .ending = ".glb", .recipes = {".model.json"}},
        {.content = Mesh, .ending = ".gltf", .parts = {".bin"}},
    };
    for (const KindAssets& kind : allKindAssets()) {
        types.insert(types.end(), kind.types.begin(), kind.types.end());
    }
    return types;
}

} // namespace

const std::vector<AssetType>& allAssetTypes() {
    static const std::vector<AssetType> types = gatherTypes();
    return types;
}

const AssetType* assetTypeOf(std::string_view path) {
    const std::string lower = lowerCase(path);
    const AssetType* best = nullptr;
    for (const AssetType& type : allAssetTypes()) {
        const bool fits = lower.starts_with(type.folder) && lower.ends_with(type.ending);
        if (fits && (best == nullptr || type.folder.size() > best->folder.size())) {
            best = &type;
        }
    }
    return best;
}

bool isCompanion(Assets& assets, std::string_view path) {
    const std::string lower = lowerCase(path);
    const auto endsIn = [&](std::string_view ending) { return lower.ends_with(ending); };
    const bool couldStandAlone = assetTypeOf(path) != nullptr;
    return std::ranges::any_of(allAssetTypes(), [&](const AssetType& type) {
        const auto isPart = [&](std::string_view part) {
            if (!endsIn(part)) {
                return false;
            }
            const std::string stem(path.substr(0, path.size() - part.size()));
            return !couldStandAlone || assets.exists(stem + std::string(type.ending));
        };
        return std::ranges::any_of(type.masks, endsIn) || std::ranges::any_of(type.recipes, endsIn) ||
               std::ranges::any_of(type.parts, isPart);
    });
}

} // namespace diorama
