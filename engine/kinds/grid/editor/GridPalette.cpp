#include "engine/kinds/grid/editor/GridPalette.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "engine/edit/Thumbnail.h"
#include "engine/kinds/grid/GridKind.h"
#include "engine/kinds/grid/GridSchema.h"
#include "engine/kinds/grid/Stock.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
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

/// Those that can be painted, in the order of their paths.
std::vector<Swatch> textureSwatches(Assets& assets) {
    std::vector<Swatch> swatches;
    for (const std::string& path : assets.list("textures")) {
        const std::string lower = lowerCase(path);
        if (lower.ends_with(".png") && !MaskedImage::isMask(path) && !isOfDoorOrSwitch(lower) &&
            !lower.starts_with("textures/sky/") && !lower.starts_with("textures/tank/")) {
            const auto picture = [&assets, path] {
                const Asset<Image> image = assets.image(path);
                return image ? thinnedForThumbnail(**image) : Image(1, 1, Colour::rgb(0xFF40C0));
            };
            swatches.push_back({assetLabel(path), picture, {}, 0, path});
        }
    }
    return swatches;
}

PalettePage texturePage(const LayerSpec& layer, const std::vector<Swatch>& textures) {
    std::multimap<int, const Swatch*> byRank;
    for (const Swatch& swatch : textures) {
        byRank.emplace(rankOn(layer.key, swatch.asset), &swatch);
    }
    PalettePage page{layer.key, layer.label, {}};
    page.swatches.reserve(textures.size());
    for (const auto& [rank, swatch] : byRank) {
        page.swatches.emplace_back(*swatch).layer = layer.key;
    }
    return page;
}

Image lightIcon(int level) {
    const float share = static_cast<float>(level + 1) / (brightestLight + 1);
    return {markSide, markSide,
            Colour::fromUnit({share, share * (0.84F + 0.13F * share), share * (0.55F + 0.3F * share), 1})};
}

/// A side view: ground that reaches up to a floor, or a roof that reaches down to a ceiling.
Image heightIcon(int height, bool isFloor) {
    constexpr int zeroRow = markSide * 3 / 4;
    const int row = std::clamp(zeroRow - static_cast<int>(std::lround(22 * std::tanh(height / 30.0))), 1, markSide - 1);
    Image image(markSide, markSide, Colour::rgb(0x20242C));
    for (int y = 0; y < markSide; ++y) {
        if (isFloor ? y >= row : y < row) {
            std::fill_n(&image.at(0, y), markSide, Colour::rgb(y == row || y == row - 1 ? 0xF0D296 : 0x8A6A42));
        }
        if (y == zeroRow) {
            std::fill_n(&image.at(0, y), markSide / 4, Colour::rgb(0xFFFFFF));
        }
    }
    return image;
}

/// From the usual height up, and then down. Far from it, they are half a wall apart.
PalettePage heightPage(const LayerSpec& layer) {
    constexpr int finest = 16;
    PalettePage page{layer.key, layer.label, {}};
    const int usual = layer.initial + layer.lowest;
    for (const int way : {1, -1}) {
        for (int height = way > 0 ? usual : usual - 1; height >= lowestHeight && height <= highestHeight;
             height += way) {
            if (std::abs(height - usual) <= finest || height % (wallHeight / 2) == 0) {
                page.swatches.push_back({Message::verbatim(std::to_string(height)),
                                         [height, isFloor = usual == 0] { return heightIcon(height, isFloor); },
                                         layer.key, heightValue(height)});
            }
        }
    }
    return page;
}

PalettePage tintPage(const LayerSpec& layer) {
    PalettePage page{layer.key, layer.label, {}};
    for (const Choice& tint : layer.choices) {
        page.swatches.push_back({tint.label, [colour = tint.colour] { return Image(markSide, markSide, colour); },
                                 layer.key, static_cast<CellValue>(page.swatches.size())});
    }
    return page;
}

PalettePage layerPage(const LayerSpec& layer, const std::vector<Swatch>& textures) {
    if (layer.type == LayerSpec::Type::Asset) {
        return texturePage(layer, textures);
    }
    if (layer.type == LayerSpec::Type::Choice) {
        return tintPage(layer);
    }
    if (layer.lowest != 0) {
        return heightPage(layer);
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
    const std::vector<Swatch> textures = textureSwatches(assets);
    std::vector<PalettePage> pages;
    for (const LayerSpec& layer : schema.layers) {
        if (layer.partOf.empty()) {
            pages.push_back(layerPage(layer, textures));
        }
    }
    pages.push_back(entityPage(schema, assets));
    return pages;
}

Properties ownLookOf(Assets& assets) {
    // Only a listing tells the project's files from those that the stock library lends it.
    const std::vector<std::string> own = assets.list("textures");
    const auto isGridMap = [](const std::string& path) { return path.ends_with(gridKind().fileEnding()); };
    Properties look;
    if (std::ranges::count(own, usualWall) > 0 || std::ranges::none_of(assets.list("maps"), isGridMap)) {
        return look;
    }
    const std::vector<Swatch> textures = textureSwatches(assets);
    for (const char* layer : {"walls", "floor", "ceiling"}) {
        if (const PalettePage page = texturePage(*gridSchema().layer(layer), textures); !page.swatches.empty()) {
            look.set(layer, page.swatches.front().asset);
        }
    }
    const auto isSky = [](const std::string& path) {
        return path.starts_with("textures/sky/") && path.ends_with(".png") && !MaskedImage::isMask(path);
    };
    if (const auto sky = std::ranges::find_if(own, isSky); sky != own.end()) {
        look.set("sky", *sky);
    }
    return look;
}

} // namespace diorama::grid
