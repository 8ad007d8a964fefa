#pragma once

#include "engine/kinds/planet/assembly/Relief.h"
#include "engine/render/Camera.h"
#include "engine/render/Shader.h"

namespace diorama::planet {

/// What every pass of one frame shares.
struct GlobeScene {
    /// Texture units.
    static constexpr int noiseUnit = 1;
    static constexpr int shadowUnit = 2;
    static constexpr int cloudUnit = 3;
    static constexpr int depthUnit = 4;

    /// `daySeconds` is how long the sun has been going round, if it does.
    GlobeScene(const Camera& viewer, const Relief& shape, const Properties& levelSettings, double daySeconds);

    Camera camera;
    glm::mat4 viewProjection;
    Relief relief;
    /// With the defaults filled in.
    Properties settings;
    glm::vec3 eye;
    /// Toward the sun. It keeps its place as the planet is turned, so that what one works on is in daylight.
    glm::vec3 sun{};
    float seconds = 0;
    bool full = true;
    /// Whether it is a fast frame of a camera in motion.
    bool turns = false;
    /// Plain coloured triangles stand in for all pieces.
    bool isSketched = false;
    /// By the name of its uniform, the light of each colour of the settings.
    std::vector<std::pair<std::string, glm::vec3>> lights;

    /// From the planet to the shadow map's box, and how much the map is to be trusted.
    glm::mat4 shadowMatrix{1};
    float shadowStrength = 0;
    float shadowTexel = 0;

    /// Where the clouds cast their shadows from: more overhead than the sun, so that each lies near its cloud.
    glm::vec3 cloudLight() const { return glm::normalize(0.9F * sun + glm::normalize(eye)); }
    /// Uses a shader, and sets what planet_scene.glsl declares.
    void apply(Shader& shader) const;
};

/// A view of the planet's centre from a direction, with that centre at the origin.
glm::mat4 lookingFrom(glm::vec3 direction);

/// A 3D texture of four bytes a point, with X running fastest.
GlObject makeVolume(glm::ivec3 size, std::span<const std::uint8_t> bytes, bool repeats);
void bindVolume(const GlObject& volume, int unit);
/// Tiling noise for the shaders: its channels have features of a quarter, an eighth, a 16th and a 32nd of the whole.
GlObject makeNoiseVolume();

} // namespace diorama::planet
