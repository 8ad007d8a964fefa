#include "engine/kinds/planet/editor/views/KitView.h"

#include "engine/core/Font.h"
#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/editor/PlanetMesh.h"
#include "engine/kinds/planet/editor/checks/KitCheck.h"
#include "engine/render/Camera.h"
#include "engine/render/Sketch.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr int columns = 10;
/// Every other triangle of the grid, each way.
constexpr glm::vec3 pitch(2, 0, 6 * prism::inradius);

struct Item {
    std::string label;
    glm::vec3 place{};
    /// Borrowed from the stock kit, or with a seam that does not match.
    bool faulty = false;
};

/// Where the piece would stand, as far as its colours depend on that.
float typicalHeight(const Piece& piece) {
    if (piece.corners[0] == Corner::Sea) {
        return 0;
    }
    return piece.corners[2] == Corner::Shore ? 1 : 2;
}

class KitView final : public LevelView {
public:
    explicit KitView(Assets& assets) : assets_(assets) {}

    void draw(const Level& level, const Overlay& /*overlay*/, const Frame& frame) override {
        if (settings_ != level.settings || revision_ != assets_.revision()) {
            layOut(level);
        }
        const Camera camera = cameraFor(frame.size);
        frame.clear(Colour::rgb(0x232B3B));
        drawGrid(camera, frame);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LESS);
        shader_.use();
        shader_.set("viewProjection", camera.viewProjection());
        mesh_.draw();
        for (const Item& item : items_) {
            const float room = pitch.x / camera.pixelSizeAt(item.place);
            const float dot = std::clamp(std::floor(room / 170), 1.0F, 3 * std::round(frame.scale));
            const auto pixel = camera.project(item.place + glm::vec3(0, 0, 0.42F));
            // A name that is too long for its place goes on two lines, with its layer on the first.
            const std::size_t cut =
                static_cast<float>(Font::builtIn().width(item.label)) * dot > room - 8 ? item.label.find('_') + 1 : 0;
            const Colour colour = Colour::rgb(item.faulty ? 0xFF8A5C : 0xC9D3E6);
            if (pixel && room > 60) {
                sketch_.text(item.label.substr(0, cut), *pixel, dot, colour, 0.5F);
                sketch_.text(item.label.substr(cut), *pixel + glm::vec2(0, cut > 0 ? dot * Font::lineHeight : 0), dot,
                             colour, 0.5F);
            }
        }
        sketch_.draw(frame);
    }

    Pointer pick(const Level& /*level*/, glm::vec2 pixel, glm::vec2 size) override {
        return {cameraFor(size).ray(pixel), {}};
    }

    void navigate(const Level& /*level*/, const Navigation& navigation) override {
        const auto groundAt = [&](glm::vec2 pixel) {
            const Ray ray = cameraFor(navigation.size).ray(pixel);
            return ray.at(ray.hitGround().value_or(0));
        };
        const glm::vec2 drag =
            navigation.drag + glm::vec2(-navigation.keys.x, navigation.keys.y) * (0.6F * navigation.size.y);
        const glm::vec3 held = groundAt(navigation.pointer - drag);
        zoom_ = std::clamp(zoom_ * std::pow(1.2F, navigation.zoom), 0.7F, 16.0F);
        pan_ = glm::clamp(pan_ + held - groundAt(navigation.pointer), -extent(), extent());
        const glm::vec2 turn = navigation.secondDrag * (3 / navigation.size.y);
        bearing_ += turn.x + navigation.keys.z;
        elevation_ = std::clamp(elevation_ + turn.y, 0.25F, 1.55F);
    }

    void focus(const Level& /*level*/, const std::optional<Actor>& /*place*/) override {
        pan_ = {};
        zoom_ = 1;
        bearing_ = 0;
    }

private:
    glm::vec3 extent() const { return pitch * glm::vec3(columns, 0, rows_); }

    Camera cameraFor(glm::vec2 size) const {
        const glm::vec2 half =
            size * (0.53F / zoom_ * std::max(extent().x / size.x, extent().z * std::sin(elevation_) / size.y));
        glm::mat4 view = glm::rotate(glm::mat4(1), elevation_, {1, 0, 0});
        view = glm::translate(glm::rotate(view, bearing_, {0, 1, 0}), -pan_ - (extent() - pitch) / 2.0F);
        const float depth = 8 * glm::length(extent());
        return {view, glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth), size};
    }

    void layOut(const Level& level) {
        settings_ = level.settings;
        revision_ = assets_.revision();
        const Kit kit(assets_, level);
        const std::vector<Seam> seams = mismatchedSeams(kit);
        const VertexColours colours(level);
        items_.clear();
        Mesh all;
        for (const Piece& piece : allPieces()) {
            const bool borrowed =
                std::find(kit.borrowed().begin(), kit.borrowed().end(), piece) != kit.borrowed().end();
            for (const Shape& shape : kit.shapes(piece)) {
                const auto index = static_cast<int>(items_.size());
                const glm::vec3 place = pitch * glm::vec3(glm::ivec3(index % columns, 0, index / columns));
                const bool torn =
                    std::any_of(seams.begin(), seams.end(), [&](const Seam& seam) { return seam.file == shape.file; });
                items_.push_back({piece.name(), place, borrowed || torn});
                Mesh mesh{{}, shape.indices};
                for (const Shape::Point& point : shape.points) {
                    const float height = typicalHeight(piece) + point.rise;
                    mesh.vertices.push_back({prism::pointAt(point.weights, std::max(point.rise, -0.8F) * prism::step),
                                             point.normal,
                                             {},
                                             colours.of(piece.family, point.colour, height, point.normal.y)});
                }
                all.append(mesh, glm::translate(glm::mat4(1), place + glm::vec3(0, prism::step / 2, 0)));
            }
        }
        rows_ = std::max(1, (static_cast<int>(items_.size()) + columns - 1) / columns);
        mesh_ = GpuMesh(all);
    }

    void drawGrid(const Camera& camera, const Frame& frame) {
        const auto cornersAt = [&](glm::vec3 place) {
            std::array<glm::vec2, 3> pixels{};
            std::transform(prism::corners.begin(), prism::corners.end(), pixels.begin(),
                           [&](glm::vec3 corner) { return camera.project(place + corner).value_or(glm::vec2()); });
            return pixels;
        };
        for (int row = -1; row < 2 * rows_; ++row) {
            for (int column = -1; column < 2 * columns; ++column) {
                const glm::vec3 shift(row % 2 == 0 ? 0 : 0.5F, 0, 0);
                const auto pixels = cornersAt(pitch / 2.0F * glm::vec3(column, 0, row) + shift);
                for (std::size_t side = 0; side < 3; ++side) {
                    sketch_.line(pixels[side], pixels[(side + 1) % 3], frame.scale, Colour::rgb(0x323D53));
                }
            }
        }
        for (const Item& item : items_) {
            sketch_.polygon(cornersAt(item.place), Colour::rgb(item.faulty ? 0xB5502E : 0x46546F));
        }
        sketch_.draw(frame);
    }

    Assets& assets_;
    std::optional<Properties> settings_;
    std::uint64_t revision_ = 0;
    std::vector<Item> items_;
    int rows_ = 1;
    glm::vec3 pan_{};
    float zoom_ = 1;
    float bearing_ = 0;
    float elevation_ = 0.95F;
    GpuMesh mesh_;
    Shader shader_{"planet_piece.vert", "planet_piece.frag"};
    Sketch sketch_;
};

} // namespace

std::unique_ptr<LevelView> createKitView(Assets& assets) {
    return std::make_unique<KitView>(assets);
}

} // namespace diorama::planet
