#include "engine/kinds/planet/view/GlobeScene.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Noise.h"
#include "engine/kinds/planet/view/Paints.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {

GlobeScene::GlobeScene(const Camera& viewer, const Relief& shape, const Properties& levelSettings, double daySeconds)
    : camera(viewer), viewProjection(viewer.viewProjection()), relief(shape),
      settings(withDefaults(planetSchema().settings, levelSettings)), eye(viewer.eye()) {
    const auto bearing = static_cast<float>(glm::radians(std::fmod(settings["sun_angle"].number(), 360)));
    const double day = settings["day_length"].number();
    const float aside = glm::radians(1.8F * settings["night"].real() +
                                     static_cast<float>(day > 0 ? 360 * std::fmod(daySeconds / day, 1) : 0));
    for (const PropertySpec& spec : planetSchema().settings) {
        if (spec.type == PropertySpec::Type::Colour) {
            lights.emplace_back(spec.key.substr(0, spec.key.find('_')) + "Colour",
                                lightOf(colourOf(settings, spec.key)));
        }
    }
    sun = glm::transpose(glm::mat3(camera.view)) *
          glm::vec3(std::sin(bearing) * std::sin(aside), std::cos(bearing) * std::sin(aside), std::cos(aside));
}

glm::mat4 lookingFrom(glm::vec3 direction) {
    return glm::lookAt(glm::vec3(0), -direction,
                       std::abs(direction.y) < 0.9F ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0));
}

void GlobeScene::apply(Shader& shader) const {
    shader.use();
    shader.set("viewProjection", viewProjection);
    shader.set("fromCamera", glm::transpose(glm::mat3(camera.view)));
    shader.set("eye", eye);
    shader.set("sun", sun);
    shader.set("seconds", seconds);
    shader.set("spacing", relief.spacing());
    shader.set("heightStep", relief.step());
    shader.set("snowLine",
               std::sin(glm::radians(settings["snow_line"].real())) + (settings["snow_line"].real() >= 90 ? 1.0F : 0));
    shader.set("cloudView", lookingFrom(cloudLight()));
    shader.set("shadowMatrix", shadowMatrix);
    shader.set("shadowStrength", shadowStrength);
    shader.set("shadowTexel", shadowTexel);
    shader.set("noiseVolume", noiseUnit);
    shader.set("shadowMap", shadowUnit);
    shader.set("clouds", cloudUnit);
    shader.set("depths", depthUnit);
    shader.set("seaGlow", settings["sea_glow"].real() / 100);
    for (const auto& light : lights) {
        shader.set(light.first.c_str(), light.second);
    }
}

void bindVolume(const GlObject& volume, int unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_3D, volume.id());
}

GlObject makeVolume(glm::ivec3 size, std::span<const std::uint8_t> bytes, bool repeats) {
    GlObject volume = GlObject::texture();
    bindVolume(volume, 0);
    glTexImage3D(GL_TEXTURE_3D, 0, GL_RGBA8, size.x, size.y, size.z, 0, GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(GL_TEXTURE_3D, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
    return volume;
}

GlObject makeNoiseVolume() {
    constexpr int side = 32;
    std::vector<std::uint8_t> bytes;
    for (int index = 0; index < side * side * side; ++index) {
        const glm::vec3 point(glm::ivec3(index, index / side, index / (side * side)) % side);
        for (std::uint32_t period = 4; period <= side; period *= 2) {
            const float value = noise(point * (static_cast<float>(period) / side), period, period).x;
            bytes.push_back(static_cast<std::uint8_t>(127.5F + 127 * value));
        }
    }
    return makeVolume(glm::ivec3(side), bytes, true);
}

} // namespace diorama::planet
