#include "engine/kinds/planet/view/TrayIcons.h"

#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// A little island, seen from the front and above.
class IconPainter {
public:
    IconPainter(Sketch& sketch, glm::vec2 centre, float side) : sketch_(sketch), centre_(centre), side_(side) {}

    void island(Colour top, Colour sides, float height) {
        slab(0.42F, -0.13F, sides);
        slab(0.42F, (height - 0.13F) / 2, sides);
        slab(0.42F, height, top);
    }

    void slab(float radius, float y, Colour colour) {
        std::array<glm::vec2, 20> corners{};
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            const float angle = 6.2832F * static_cast<float>(corner) / corners.size();
            corners[corner] = pixelOf({radius * std::cos(angle), y, radius * std::sin(angle)});
        }
        sketch_.polygon(corners, colour);
    }

    void band(Colour colour, float width) {
        for (float z = -0.36F; z < 0.37F; z += 0.02F) { // NOLINT(*-float-loop-*): a step more or less does not show
            sketch_.disc(pixelOf({0.14F * std::sin(8.5F * z), 0, z}), width * side_, colour);
        }
    }

    void shape(const Shape& shape, float size, const Paints& paints, Colour rock) {
        const auto placeOf = [&](std::uint32_t index) {
            const Shape::Point& point = shape.points[index];
            return prism::pointAt(point.weights, std::max(0.0F, point.rise * prism::step)) * size;
        };
        std::multimap<float, const std::uint32_t*> fromTheBack;
        for (std::size_t at = 0; at < shape.indices.size(); at += 3) {
            const std::uint32_t* corners = &shape.indices[at];
            fromTheBack.emplace(
                glm::dot(placeOf(corners[0]) + placeOf(corners[1]) + placeOf(corners[2]), {0, 0.55F, 0.83F}), corners);
        }
        for (const auto& entry : fromTheBack) {
            const std::uint32_t* corners = entry.second;
            const Shape::Point& point = shape.points[corners[0]];
            const std::array pixels{pixelOf(placeOf(corners[0])), pixelOf(placeOf(corners[1])),
                                    pixelOf(placeOf(corners[2]))};
            const float light = 0.82F + 0.3F * glm::dot(point.normal, {-0.5F, 0.7F, 0.5F});
            if ((pixels[1] - pixels[0]).x * (pixels[2] - pixels[0]).y <
                (pixels[1] - pixels[0]).y * (pixels[2] - pixels[0]).x) {
                sketch_.polygon(
                    pixels,
                    Colour::fromUnit(
                        {glm::vec3((point.material == Material::Land ? rock : paints.of(point.material, point.colour))
                                       .unit()) *
                             light,
                         1}));
            }
        }
    }

private:
    glm::vec2 pixelOf(glm::vec3 place) const {
        return centre_ + glm::vec2(place.x, 0.1F + 0.55F * place.z - 0.83F * place.y) * side_;
    }

    Sketch& sketch_;
    glm::vec2 centre_;
    float side_;
};

/// Bare rock is known by its peak or its crater. Null for other terrains.
const Shape* summitOf(const Kit& kit, const TerrainType& type) {
    for (const Pattern& pattern : kit.catalogue().patterns()) {
        const std::span<const Shape> shapes = kit.shapes(pattern.piece);
        if (type.grain >= Grain::Rock && pattern.on == kit.catalogue().traitsOf(type.key) && pattern.faces == 0 &&
            !shapes.empty()) {
            return &shapes.front();
        }
    }
    return nullptr;
}

} // namespace

void TrayIcons::update(const Kit& kit, const Properties& settings, std::uint64_t revision, int side, Sketch& sketch) {
    const Properties key{{"settings", settings}, {"revision", revision}, {"side", side}};
    if (key_ == key) {
        return;
    }
    key_ = key;
    const Paints paints(settings);
    const std::vector<ToyItem> items = toyItemsOf(kit.catalogue());
    count_ = static_cast<int>(items.size());
    // Twice as large as they are shown, which smooths their edges.
    const int drawn = std::min(2 * side, 4096 / count_);
    const Frame frame = strip_.frame({drawn * count_, drawn});
    frame.clear(Colour::rgb(0x1A2442, 0));
    for (int index = 0; index < count_; ++index) {
        IconPainter icon(sketch, glm::vec2(2 * index + 1, 1) * (static_cast<float>(drawn) / 2),
                         static_cast<float>(drawn));
        const TerrainType& type = items[index].type != nullptr ? *items[index].type : kit.catalogue()[Terrain::Grass];
        if (type.number == Terrain::Glacier) {
            icon.island(Colour::rgb(0xF4FBFF), paints["ice_colour"], 0.16F);
            continue;
        }
        icon.island(paints.groundOf(type), mixed(paints.cliffsOf(type), Colour(), 0.25F), 0);
        if (type.grain == Grain::Marsh || type.grain == Grain::Fields) {
            icon.band(type.grain == Grain::Marsh ? mixed(paints["shallows_colour"], paints.groundOf(type), 0.5F)
                                                 : paints["leaf_colour"],
                      type.grain == Grain::Marsh ? 0.1F : 0.02F);
        }
        if (items[index].type == nullptr) {
            const bool isRiver = items[index].way == Way::River;
            icon.band(paints[isRiver ? "shallows_colour" : "sand_colour"], isRiver ? 0.07F : 0.05F);
        } else if (type.isWater) {
            icon.slab(0.32F, 0, paints["shallows_colour"]);
            icon.slab(0.2F, 0, mixed(paints["shallows_colour"], paints["sea_colour"], 0.6F));
        } else if (const Shape* summit = summitOf(kit, type)) {
            icon.shape(*summit, 0.54F, paints, mixed(paints.cliffsOf(type), Colour::rgb(0xFFFFFF), 0.15F));
        } else if (const auto shapes = kit.shapes(type.stands); !shapes.empty()) {
            icon.shape(shapes.front(), isMeshPath(type.stands) ? 0.62F : 1, paints, paints.cliffsOf(type));
        }
    }
    sketch.draw(frame);
}

void TrayIcons::add(Sketch& sketch, int item, glm::vec2 centre, float side) const {
    const glm::vec2 ends = glm::vec2(item, item + 1) / static_cast<float>(count_);
    sketch.picture(strip_.colour(), glm::floor(centre - side / 2), glm::vec2(side), {ends.x, 1, ends.y, 0});
}

} // namespace diorama::planet
