#include "io/kinds/planet/import/HeightMapImporter.h"

#include "engine/kinds/planet/Planet.h"
#include "engine/kinds/planet/PlanetKind.h"
#include "engine/kinds/planet/editor/generate/HeightMap.h"
#include "engine/kinds/planet/editor/generate/PlanetGenerator.h"
#include "io/import/image/ImageImporter.h"
#include "io/import/image/StbImages.h"

#include <glm/gtc/constants.hpp>

namespace diorama {
namespace {

/// A map of the whole globe.
Image planetPreview(const Level& level) {
    const planet::Planet planet(level);
    // An import uses only the first four terrains.
    constexpr std::array<std::uint32_t, 4> terrains{0x80B256, 0x2F7D46, 0xD2693F, 0xCFE9F7};
    Image picture(512, 256);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const glm::vec2 angles = ((glm::vec2(x, y) + 0.5F) / 256.0F - glm::vec2(1, 0.5F)) * glm::pi<float>();
            const glm::vec2 ring = glm::vec2(std::sin(angles.x), std::cos(angles.x)) * std::cos(angles.y);
            const Cell cell = planet.sphere().cellAt({ring.x, -std::sin(angles.y), ring.y});
            const planet::Terrain terrain = planet.terrain(cell);
            const glm::vec3 land = Colour::rgb(terrains[static_cast<std::size_t>(terrain)]).unit();
            const float light = 0.75F + 0.08F * static_cast<float>(planet.height(cell));
            picture.at(x, y) =
                planet.shows(cell, terrain) ? Colour::fromUnit({land * light, 1}) : Colour::rgb(0x1857A6);
        }
    }
    return picture;
}

class HeightMapImporter final : public ImageImporter {
public:
    using ImageImporter::ImageImporter;

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        DIORAMA_CHECK(progress.reach(0.3));
        const double sea = choices.options["sea_level"].number();
        const auto shaped = [&](const auto& picture) {
            return planet::fromHeightMap(picture, choices.options["frequency"].integer(),
                                         sea > 0 ? std::optional(sea) : std::nullopt);
        };
        Level level = deep_.empty() ? shaped(image()) : shaped(deep_);
        plan.addLevel(choices.name, level);
        plan.preview = [made = std::move(level)] { return planetPreview(made); };
        return {};
    }

private:
    Bitmap<std::uint16_t> deep_ = decodeDeepGrey(bytes());
};

} // namespace

ImportType heightMapImport() {
    PropertySpec sea = PropertySpec::real("sea_level", Message::tr("Sea level"), 0, 0, 1);
    sea.hint = Message::tr("What is darker than this is sea. With 0, it is estimated.");
    return {"planet",
            Message::tr("Planet"),
            imageEndings(),
            {planet::frequencyOption(planet::defaultFrequency), sea},
            ImageImporter::open<HeightMapImporter>};
}

} // namespace diorama
