#include "engine/kinds/grid/editor/GridPalette.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/view/SpriteSheet.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// Any texture can go anywhere, so a page only puts first those whose names suit it.
int rankOn(const std::string& layer, std::string_view path) {
    const std::string name = lowerCase(baseName(path));
    const bool isFitting = name.starts_with("door") || name.starts_with("switch") || name == "exit";
    const std::string_view meantFor = name.starts_with("floor")     ? "floor"
                                      : name.starts_with("ceiling") ? "ceiling"
                                                                    : "walls";
    if (isFitting) {
        return 3;
    }
    return meantFor == layer ? static_cast<int>(!name.starts_with("sandstone")) : 2;
}

/// Painted on a wall, these would look as if they worked.
bool isOfDoorOrSwitch(std::string_view path) {
    return path == stock::door || path == stock::switchOff || path == stock::switchOn ||
           std::ranges::count(stock::lockedDoors, path) > 0;
}

PalettePage texturePage(const LayerSpec& layer, Assets& assets) {
    PalettePage page{layer.key, layer.label, {}};
    for (const std::string& path : assets.list(layer.folder)) {
        const std::string lower = lowerCase(path);
        if (lower.ends_with(".png") && !MaskedImage::isMask(path) && !isOfDoorOrSwitch(lower) &&
            !lower.starts_with("textures/sky/") && !lower.starts_with("textures/tank/")) {
            const auto picture = [&assets, path] {
                const Asset<Image> image = assets.image(path);
                return image ? **image : Image(1, 1, Colour::rgb(0xFF40C0));
            };
            page.swatches.push_back({assetLabel(path), picture, layer.key, 0, path});
        }
    }
    std::stable_sort(page.swatches.begin(), page.swatches.end(), [&](const Swatch& a, const Swatch& b) {
        return rankOn(layer.key, a.asset) < rankOn(layer.key, b.asset);
    });
    return page;
}

Image lightIcon(int level) {
    const float share = static_cast<float>(level + 1) / (brightestLight + 1);
    return {markSide, markSide,
            Colour::fromUnit({share, share * (0.84F + 0.13F * share), share * (0.55F + 0.3F * share), 1})};
}

PalettePage layerPage(const LayerSpec& layer, Assets& assets) {
    if (layer.type == LayerSpec::Type::Asset) {
        return texturePage(layer, assets);
    }
    PalettePage page{layer.key, layer.label, {}};
    for (int level = layer.maximum; layer.type == LayerSpec::Type::Amount && level >= 0; --level) {
        page.swatches.push_back({Message::verbatim(std::to_string(level)), [level] { return lightIcon(level); },
                                 layer.key, static_cast<CellValue>(level)});
    }
    for (int bit = 0; bit < static_cast<int>(layer.choices.size()); ++bit) {
        page.swatches.push_back(
            {layer.choices[bit].label, [bit] { return flagIcon(bit); }, layer.key, static_cast<CellValue>(1 << bit)});
    }
    return page;
}

PalettePage entityPage(const Schema& schema, Assets& assets) {
    const auto definitions = std::make_shared<const Definitions>(assets);
    PalettePage page{"entities", Message::tr("Entities"), {}};
    const auto add = [&](Message label, const std::string& type, Properties properties) {
        const auto picture = [&assets, definitions, entity = Entity{noEntity, type, {}, properties}] {
            return iconOf(PlacedEntity::from(entity, *definitions, SquareGrid(1, 1)), assets);
        };
        page.swatches.push_back({std::move(label), picture, {}, 0, {}, type, std::move(properties)});
    };
    const std::array doors{Message::tr("Red door"), Message::tr("Green door"), Message::tr("Blue door")};
    const std::array keys{Message::tr("Red key"), Message::tr("Green key"), Message::tr("Blue key")};
    for (const EntityType& type : schema.entityTypes) {
        if (type.key != "key") {
            add(type.label, type.key, {});
        }
        for (std::size_t colour = 0; (type.key == "door" || type.key == "key") && colour < doors.size(); ++colour) {
            add((type.key == "door" ? doors : keys)[colour], type.key, {{"colour", keyColours()[colour].key}});
        }
    }
    return page;
}

} // namespace

std::vector<PalettePage> gridPalette(const Schema& schema, Assets& assets) {
    std::vector<PalettePage> pages;
    for (const LayerSpec& layer : schema.layers) {
        if (layer.partOf.empty()) {
            pages.push_back(layerPage(layer, assets));
        }
    }
    pages.push_back(entityPage(schema, assets));
    return pages;
}

} // namespace diorama::grid
