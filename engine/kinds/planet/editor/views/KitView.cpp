#include "engine/kinds/planet/editor/views/KitView.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Prism.h"
#include "engine/kinds/planet/editor/checks/KitCheck.h"
#include "engine/kinds/planet/editor/tools/RegionTools.h"
#include "engine/kinds/planet/view/Paints.h"
#include "engine/kinds/planet/view/RoundTypeface.h"
#include "engine/render/Camera.h"
#include "engine/render/Sketch.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>

namespace diorama::planet {
namespace {

constexpr int columns = 6;
/// How wide a piece's place is at first, in points.
constexpr float firstRoom = 230;
/// Every other triangle of the grid, each way.
constexpr glm::vec3 pitch(1.5F, 0, 6 * prism::inradius);

struct Item {
    std::string label;
    glm::vec3 place{};
    /// With a seam that does not match.
    bool faulty = false;
    std::string file = {};
};

/// With the colours that land and ice get from where they would lie.
Mesh colouredMesh(const Piece& piece, const Shape& shape, const Paints& paints) {
    const float base = piece.corners[0] == Corner::Sea ? 0 : piece.corners[2] == Corner::Shore ? 1 : 2;

    Mesh mesh = shape.mesh();
    for (std::size_t index = 0; index < mesh.vertices.size(); ++index) {
        Vertex& vertex = mesh.vertices[index];
        const Shape::Point& point = shape.points[index];
        const bool isSteep = point.normal.y < 0.62F;
        vertex.position.y = std::max(vertex.position.y, piece.isSurface() ? -1 : -0.14F);
        if (!piece.isSurface()) {
            vertex.colour = point.heat >= moltenHeat ? lavaColour : paints.of(point.material, point.colour);
            continue;
        }
        const char* setting = isSteep ? "rock_colour" : base + point.rise < 0.75F ? "sand_colour" : "grass_colour";
        if (piece.family == Family::Glacier) {
            setting = isSteep ? "ice_colour" : "snow_colour";
        } else if (base + point.rise < 0.45F) {
            setting = "shallows_colour";
        }
        vertex.colour = Colour::fromUnit(paints[setting].unit() * point.colour.unit());
    }
    return mesh;
}

class KitView final : public LevelView {
public:
    explicit KitView(Assets& assets) : assets_(assets) {}

    void draw(const Level& level, const Overlay& overlay, const Frame& frame) override {
        scale_ = frame.scale;
        sketch_.setTypeface(smoothed(Typeface::builtIn()));
        if (settings_ != level.settings || revision_ != assets_.revision()) {
            layOut(level);
        }
        if (!pan_) {
            // The first row begins at the top left, however large the view is.
            const glm::vec2 half = glm::vec2(frame.size) * (pitch.x / (2 * firstRoom * scale_));
            pan_ = glm::vec3(std::min(half.x, extent().x / 2) - pitch.x / 2, 0,
                             half.y / std::sin(elevation_) - 0.75F * pitch.z);
        }
        goTo(overlay.brush != nullptr ? overlay.brush->options[pieceOption].text() : "");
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
            const auto pixel = camera.project(item.place + glm::vec3(0, 0, 0.42F));
            if (!pixel || room < 70 * scale_) {
                continue;
            }
            const auto write = [&](const std::string& text, float down, float largest, std::uint32_t colour) {
                const float dot = std::min(largest * scale_, 0.94F * room / sketch_.widthOf(text));
                sketch_.text(text, *pixel + glm::vec2(0, down * scale_), dot, Colour::rgb(colour), 0.5F);
            };
            write(item.label, 0, 1.6F, item.faulty ? 0xFF8A5C : item.label == sought_ ? 0xFFD257 : 0xE4EAF6);
            if (room > 180 * scale_) {
                write(item.file, 21, 1.1F, 0x93A0BA);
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
        zoom_ = std::clamp(zoom_ * std::pow(1.2F, navigation.zoom), 0.1F, 8.0F);
        pan_ = glm::clamp(pan_.value_or(glm::vec3()) + held - groundAt(navigation.pointer), -extent(), extent());
        const glm::vec2 turn = navigation.secondDrag * (3 / navigation.size.y);
        bearing_ += turn.x + navigation.keys.z;
        elevation_ = std::clamp(elevation_ + turn.y, 0.25F, 1.55F);
    }

    void focus(const Level& /*level*/, const std::optional<Actor>& /*place*/) override {
        pan_.reset();
        zoom_ = 1;
        bearing_ = 0;
    }

private:
    glm::vec3 extent() const { return pitch * glm::vec3(columns, 0, rows_); }

    void goTo(const std::string& piece) {
        const auto item = std::ranges::find(items_, piece, &Item::label);
        if (piece != sought_ && item != items_.end()) {
            pan_ = item->place;
            zoom_ = std::max(zoom_, 1.3F);
        }
        sought_ = piece;
    }

    Camera cameraFor(glm::vec2 size) const {
        const glm::vec2 half = size * (pitch.x / (2 * firstRoom * scale_ * zoom_));
        glm::mat4 view = glm::rotate(glm::mat4(1), elevation_, {1, 0, 0});
        view = glm::translate(glm::rotate(view, bearing_, {0, 1, 0}), -pan_.value_or(glm::vec3()));
        const float depth = 8 * glm::length(extent());
        return {view, glm::ortho(-half.x, half.x, -half.y, half.y, -depth, depth), size};
    }

    void layOut(const Level& level) {
        settings_ = level.settings;
        revision_ = assets_.revision();
        const Kit kit(assets_, level);
        const std::vector<Seam> seams = mismatchedSeams(kit);
        const Paints paints(level.settings);
        items_.clear();
        Mesh all;
        for (const Piece& piece : kit.pieces()) {
            for (const Shape& shape : kit.shapes(piece.name)) {
                const auto index = static_cast<int>(items_.size());
                const glm::vec3 place = pitch * glm::vec3(glm::ivec3(index % columns, 0, index / columns));
                const bool torn =
                    std::any_of(seams.begin(), seams.end(), [&](const Seam& seam) { return seam.file == shape.file; });
                items_.push_back({piece.name, place, torn, shape.file});
                all.append(colouredMesh(piece, shape, paints),
                           glm::translate(glm::mat4(1), place + glm::vec3(0, prism::step / 2, 0)));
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
        for (const Item& item : items_) {
            sketch_.polygon(cornersAt(item.place), Colour::rgb(item.faulty             ? 0xB5502E
                                                               : item.label == sought_ ? 0x9A8440
                                                                                       : 0x46546F));
        }
        sketch_.draw(frame);
    }

    Assets& assets_;
    std::optional<Properties> settings_;
    std::uint64_t revision_ = 0;
    std::vector<Item> items_;
    int rows_ = 1;
    /// What lies in the middle. Nothing until the first frame.
    std::optional<glm::vec3> pan_;
    std::string sought_;
    float scale_ = 1;
    float zoom_ = 1;
    float bearing_ = 0;
    float elevation_ = 0.68F;
    GpuMesh mesh_;
    Shader shader_{"planet_piece.vert", "planet_piece.frag"};
    Sketch sketch_;
};

} // namespace

std::unique_ptr<LevelView> createKitView(Assets& assets) {
    return std::make_unique<KitView>(assets);
}

} // namespace diorama::planet
