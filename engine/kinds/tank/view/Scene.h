#pragma once

#include "engine/kinds/tank/game/Obstacles.h"
#include "engine/render/Camera.h"

namespace diorama::tank {

/// One copy of a mesh, as the GPU reads it.
struct Instance {
    std::array<glm::vec4, 3> rows{};
    Colour tint;
    /// Covers the lit colour by as much as its alpha.
    Colour glow;

    static Instance of(const glm::mat4& transform, Colour tint = Colour::rgb(0xFFFFFF), Colour glow = {0, 0, 0, 0});
};

/// In the order of drawing.
enum class Pass : std::uint8_t { Solid, Shadowless, Ground, Translucent };

/// A mesh in mesh/ and a material, as a level names them.
struct Model {
    std::string_view mesh;
    std::string_view material;
};

/// Meshes and a material that need no file. Each is 2 units a side and centred. A square lies flat, and a sheet is a
/// square with enough vertices to catch a light.
constexpr std::string_view sheetMesh = ":sheet";
constexpr std::string_view cubeMesh = ":cube";
constexpr std::string_view squareMesh = ":square";
constexpr std::string_view plainMaterial = ":plain";

/// The stock models that the game itself draws, besides units and bonuses.
namespace models {
constexpr std::string_view ball = "game/ball.mdl";
constexpr std::string_view disc = "game/disc.mdl";
constexpr std::string_view ring = "game/ring.mdl";
constexpr std::string_view shore = "game/shore.mdl";
constexpr std::string_view rime = "game/rime.mdl";
constexpr std::string_view pad = "game/pad.mdl";
constexpr std::string_view goal = "game/goal.mdl";
constexpr std::string_view ruin = "game/ruin.mdl";
constexpr std::array<std::string_view, 8> all{ball, disc, ring, shore, rime, pad, goal, ruin};
} // namespace models

struct Light {
    glm::vec3 position{};
    float reach = 1;
    glm::vec3 colour{};
};

/// One picture, as data. The names in it must outlive it.
struct Scene {
    Camera camera;
    const Obstacles& obstacles;
    const Properties& settings;
    /// Moves water.
    double seconds = 0;
    /// Lightning, from 0 to 1.
    float flash = 0;
    bool showsScenery = true;
    /// Only the editor shows trigger areas.
    bool showsAreas = false;
    /// The eight brightest are used.
    std::vector<Light> lights = {};
    std::map<std::tuple<Pass, std::string_view, std::string_view>, std::vector<Instance>> figures = {};

    void add(Pass pass, Model model, const Instance& instance) {
        figures[{pass, model.mesh, model.material}].push_back(instance);
    }
    /// The ground that the camera sees, within the arena.
    Box groundInView() const;
};

/// Moves, turns about Y by degrees, and scales.
glm::mat4 posed(glm::vec3 position, glm::vec3 scale = glm::vec3(1), float yaw = 0);

/// A camera that looks down at a point. The world is left-handed: with no yaw, +X is right and +Z is up the picture.
struct Viewpoint {
    glm::vec3 focus{};
    /// How much ground the picture's height covers at the focus.
    float span = 40;
    /// In degrees.
    float pitch = 62;
    float yaw = 0;
    float roll = 0;
    bool orthographic = false;

    Camera camera(glm::vec2 size) const;
};

} // namespace diorama::tank
