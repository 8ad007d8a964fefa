#include "engine/kinds/planet/editor/PlanetPalette.h"

#include "engine/core/Text.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/editor/StockNames.h"
#include "engine/kinds/planet/editor/views/Thumbnail.h"

#include <mutex>

namespace diorama::planet {
namespace {

/// Loads the kit once for all of a palette's pictures, when the first is wanted.
class IslandPictures {
public:
    IslandPictures(const Level& level, Assets& assets)
        : assets_(assets), manifests_(kitsOf(level)), settings_(level.settings) {}

    Image of(Terrain terrain, int height, std::optional<Way> way) {
        std::call_once(loading_, [this] { kit_.emplace(assets_, manifests_); });
        return islandThumbnail(*kit_, settings_, terrain, height, way);
    }

private:
    Assets& assets_;
    std::vector<std::string> manifests_;
    Properties settings_;
    std::once_flag loading_;
    std::optional<Kit> kit_;
};

} // namespace

std::vector<PalettePage> planetPalette(const Level& level, Assets& assets) {
    const auto picture = [pictures = std::make_shared<IslandPictures>(level, assets)](Terrain terrain, int height,
                                                                                      std::optional<Way> way = {}) {
        return [=] { return pictures->of(terrain, height, way); };
    };
    PalettePage terrains{"terrain", Message::tr("Terrain"), {}};
    const Catalogue catalogue(assets, level);
    for (const TerrainType& type : catalogue.terrains()) {
        // So high a mountain or volcano has its summit.
        const int height = type.grain >= Grain::Rock ? 3 : 2;
        terrains.swatches.push_back(
            {labelOfName(type.name), picture(type.number, height), terrainLayer, static_cast<CellValue>(type.number)});
    }
    for (const Way way : {Way::River, Way::Road}) {
        const auto bit = static_cast<CellValue>(way);
        terrains.swatches.push_back(
            {planetSchema().layer(waysLayer)->choices[bit - 1].label, picture(Terrain::Grass, 2, way), waysLayer, bit});
    }
    PalettePage heights{"height", Message::tr("Height"), {}};
    for (CellValue height = 0; height <= highest; ++height) {
        heights.swatches.push_back({height == 0 ? Message::tr("Sea") : Message::tr("Height %1").arg(height),
                                    picture(Terrain::Grass, height), heightLayer, height});
    }
    PalettePage props{"props", Message::tr("Landmarks"), {}};
    for (const std::string& path : assets.list("props")) {
        if (isMeshPath(lowerCase(path))) {
            props.swatches.push_back({labelOfName(titleFromPath(path)),
                                      [&assets, path] { return propThumbnail(assets, path); },
                                      {},
                                      0,
                                      {},
                                      propType,
                                      {{"mesh", path}}});
        }
    }
    PalettePage pins{"pins", Message::tr("Pins"), {{Message::tr("Pin"), pinThumbnail, {}, 0, {}, pinType}}};
    for (const std::string& path : assets.list("maps")) {
        if (kindOfFile(path) != nullptr) {
            pins.swatches.push_back(
                {Message::verbatim(std::string(baseName(path))), pinThumbnail, {}, 0, {}, pinType, {{"level", path}}});
        }
    }
    std::vector<PalettePage> pages{terrains, heights, props, pins};
    std::erase_if(pages, [](const PalettePage& page) { return page.swatches.empty(); });
    return pages;
}

} // namespace diorama::planet
