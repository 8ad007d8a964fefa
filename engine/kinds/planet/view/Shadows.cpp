#include "engine/kinds/planet/view/Shadows.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::planet {
namespace {

// planet_ground.frag has this too.
constexpr int side = 2048;

struct Fit {
    glm::mat4 matrix{1};
    float texel = 0;
};

Fit fitTo(const GlobeScene& scene, const Ground& ground) {
    const float top = scene.relief.ceiling();
    const glm::mat4 view = lookingFrom(scene.sun);
    ScreenArea seen = ground.extent(glm::scale(glm::mat4(1), glm::vec3(1 / top)) * view);
    if (seen.empty()) {
        seen = ScreenArea::whole();
    }
    return {glm::ortho(seen.low.x * top, seen.high.x * top, seen.low.y * top, seen.high.y * top, -top, top) * view,
            top * std::max(seen.high.x - seen.low.x, seen.high.y - seen.low.y) / side};
}

} // namespace

bool Shadows::fits(const GlobeScene& scene, const Ground& ground) const {
    return fitTo(scene, ground).matrix == matrix_;
}

void Shadows::cast(const GlobeScene& scene, Ground& ground) {
    const Fit fit = fitTo(scene, ground);
    matrix_ = fit.matrix;
    texel_ = fit.texel;
    sun_ = scene.sun;
    draw(scene, ground, ScreenArea::whole());
}

void Shadows::update(const GlobeScene& scene, Ground& ground, const Assembly& assembly, std::span<const Cell> edited,
                     float reach) {
    if (const ScreenArea area = ScreenArea::around(edited, reach, assembly, matrix_); !area.empty()) {
        draw(scene, ground, area);
    }
}

void Shadows::draw(GlobeScene scene, Ground& ground, const ScreenArea& area) {
    scene.shadowMatrix = matrix_;
    map_.frame(glm::ivec2(side)).bind();
    area.clip(glm::ivec2(side));
    glClear(GL_DEPTH_BUFFER_BIT);
    ground.drawCasters(scene, area);
    glDisable(GL_SCISSOR_TEST);
}

void Shadows::bind(GlobeScene& scene) const {
    scene.shadowMatrix = matrix_;
    scene.shadowTexel = texel_;
    scene.shadowStrength = glm::smoothstep(0.86F, 0.99F, glm::dot(scene.sun, sun_));
    map_.depth().bind(GlobeScene::shadowUnit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
}

} // namespace diorama::planet
