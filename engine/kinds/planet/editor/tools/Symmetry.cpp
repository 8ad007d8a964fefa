#include "engine/kinds/planet/editor/tools/Symmetry.h"

#include "engine/kinds/planet/Planet.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

/// All but the one that changes nothing.
std::vector<glm::mat3> symmetriesOf(const Properties& options) {
    const std::string& mirror = options["mirror"].text();
    const int repeats = options["repeats"].integer(1);
    std::vector<glm::mat3> all;
    for (int flips = 0; flips < 4; ++flips) {
        const glm::bvec3 flipped((flips & 1) != 0, (flips & 2) != 0, false);
        if ((flipped.x && mirror != "across" && mirror != "both") ||
            (flipped.y && mirror != "down" && mirror != "both")) {
            continue;
        }
        for (int turn = flips == 0 ? 1 : 0; turn < repeats; ++turn) {
            const glm::mat4 turned = glm::rotate(
                glm::mat4(1), glm::two_pi<float>() * static_cast<float>(turn) / static_cast<float>(repeats), {0, 1, 0});
            all.emplace_back(glm::scale(turned, glm::mix(glm::vec3(1), glm::vec3(-1), flipped)));
        }
    }
    return all;
}

class SymmetricPainter final : public Painter {
public:
    explicit SymmetricPainter(std::shared_ptr<const Painter> painter) : painter_(std::move(painter)) {}

    Region spread(const Level& level, Region cells, const Brush& brush) const override {
        const Surface& sphere = *level.surface;
        std::vector<Cell> images;
        for (const glm::mat3& symmetry : symmetriesOf(brush.options)) {
            cells.forEach([&](Cell cell) {
                const Cell image = sphere.cellAt(symmetry * sphere.centre(cell));
                images.push_back(image);
                // Where the grid does not share the symmetry, images alone would leave holes in an area.
                for (const Cell next : cells.size() > 1 ? sphere.neighbours(image) : Neighbours()) {
                    if (cells.contains(sphere.cellAt(sphere.centre(next) * symmetry))) {
                        images.push_back(next);
                    }
                }
            });
        }
        return cells.united(Region::of(images));
    }

    void paint(Level& level, const Region& cells, float strength, const Stroke& stroke) const override {
        painter_->paint(level, cells, strength, stroke);
    }

    Region reach(const Level& level, Cell seed, const Brush& brush, const Schema& schema) const override {
        return painter_->reach(level, seed, brush, schema);
    }

    std::vector<PropertySpec> options() const override {
        PropertySpec repeats = PropertySpec::integer("repeats", Message::tr("Times around"), 1, 1, 12);
        repeats.hint = Message::tr("How many times a stroke is made around the poles.");
        return {PropertySpec::choice("mirror", Message::tr("Mirror"),
                                     {{"none", Message::tr("None")},
                                      {"across", Message::tr("East and west")},
                                      {"down", Message::tr("North and south")},
                                      {"both", Message::tr("Both")}}),
                repeats};
    }

private:
    std::shared_ptr<const Painter> painter_;
};

} // namespace

std::shared_ptr<const Painter> symmetric(std::shared_ptr<const Painter> painter) {
    return std::make_shared<SymmetricPainter>(std::move(painter));
}

} // namespace diorama::planet
