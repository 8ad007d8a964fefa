#include "engine/kinds/planet/view/Globe.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// A fill or a new planet sets off no ripples: the whole sea would move.
constexpr std::size_t largestSplash = 400;
constexpr double restSeconds = 0.3;

/// Full quality draws up to twice as large each way, to smooth the edges.
float oversampling(const Frame& frame) {
    constexpr float mostPixels = 6e6F;
    constexpr float longestSide = 4096;
    const glm::vec2 size(frame.size);
    return std::clamp(std::min(std::sqrt(mostPixels / (size.x * size.y)), longestSide / std::max(size.x, size.y)), 1.0F,
                      2.0F);
}

void setBlending(bool blends) {
    (blends ? glEnable : glDisable)(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(blends ? GL_FALSE : GL_TRUE);
}

} // namespace

Assembly& Globe::follow(const Level& level) {
    if (assembly_ && assembly_->suits(level, assets_)) {
        const std::vector<Cell> changed = assembly_->follow(level);
        if (edited_.size() <= largestSplash) {
            edited_.insert(edited_.end(), changed.begin(), changed.end());
        }
    } else {
        assembly_.emplace(level, assets_);
        waves_ = Waves(level.surface->cellCount());
        edited_.clear();
    }
    return *assembly_;
}

Scene Globe::prepare(const Level& level, const Frame& frame) {
    Scene scene(camera(level, frame.size), assembly_->relief(), level.settings);
    scene.full = frame.quality == Frame::Quality::Full;
    const double passed = frame.seconds - drawnAt_.value_or(frame.seconds);
    drawnAt_ = frame.seconds;
    waves_.advance(assembly_->planet(), passed);
    // With a clock that stands still, as for an exported picture, an edit must show at once.
    if (!edited_.empty()) {
        editedAt_ = passed > 0 ? frame.seconds : frame.seconds - 1;
    }
    if (passed > 0 && edited_.size() <= largestSplash) {
        for (const Cell cell : edited_) {
            waves_.stir(assembly_->planet(), cell);
        }
    }
    edited_.clear();
    ground_.gather(*assembly_, scene, frame.scale, editedAt_, frame.seconds);
    return scene;
}

void Globe::draw(const Level& level, const Options& options, const Frame& frame) {
    if (options.animated && drawnAt_) {
        ambientSeconds_ += std::clamp(frame.seconds - *drawnAt_, 0.0, 0.5);
    }
    ground_.bare = options.bare;
    Scene scene = prepare(level, frame);
    scene.seconds = static_cast<float>(ambientSeconds_);
    if (!options.clouds) {
        scene.settings.set("clouds", 0);
    }
    if (std::exchange(lastView_, scene.camera.view) != scene.camera.view) {
        movedAt_ = frame.seconds;
    }

    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    // First, since making or resizing a target binds its textures.
    const float fineness = scene.full ? oversampling(frame) : 1;
    const Frame target = scene.full ? fine_.frame(glm::vec2(frame.size) * fineness, frame) : frame;
    bindVolume(noise_, Scene::noiseUnit);
    setBlending(false);
    ground_.castShadows(scene, frame.seconds - movedAt_ > restSeconds);
    setBlending(true);
    clouds_.castShadows(scene);

    setBlending(false);
    target.clear({});
    ground_.draw(scene, waves_);
    drawSky(scene, frame.scale * fineness);
    if (options.marker) {
        ground_.drawMarks(scene, options.marker, options.grid, frame.scale * fineness);
    }
    if (scene.full) {
        resolve(scene, frame);
    }
    setBlending(true);
    clouds_.draw(scene, options.pointer ? std::optional(scene.camera.ray(*options.pointer)) : std::nullopt);
    setBlending(false);
    glActiveTexture(GL_TEXTURE0);
}

void Globe::drawSky(const Scene& scene, float pixelsPerPoint) {
    const glm::mat3 fromCamera = glm::transpose(glm::mat3(scene.camera.view));
    scene.apply(sky_);
    sky_.set("fromCamera", fromCamera);
    sky_.set("field", 1.0F / glm::vec2(scene.camera.projection[0][0], scene.camera.projection[1][1]));
    sky_.set("pixelsPerPoint", pixelsPerPoint);
    screen_.draw();
    setBlending(true);
    if (scene.settings["moon"].flag()) {
        // Its orbit leans so that it passes behind the planet's top and below its foot, never in the way.
        const float phase = 0.7F + 0.035F * scene.seconds;
        const glm::vec3 place(1.75F * std::cos(phase), 1.12F * std::sin(phase) + 0.2F * std::cos(phase),
                              -1.2F * std::sin(phase));
        scene.apply(moon_);
        moon_.set("fromCamera", fromCamera);
        moon_.set("moon", glm::vec4(fromCamera * place, 0.125F));
        screen_.draw();
    }
}

void Globe::resolve(const Scene& scene, const Frame& frame) {
    const glm::mat4& projection = scene.camera.projection;
    frame.bind();
    setBlending(false);
    glDepthFunc(GL_ALWAYS);
    fine_.colour().bind(0);
    fine_.depth().bind(Scene::cloudShadowUnit);
    resolve_.use();
    resolve_.set("depths", Scene::cloudShadowUnit);
    resolve_.set("lens", glm::vec4(projection[0][0], projection[1][1], projection[2][2], projection[3][2]));
    resolve_.set("reach", 0.3F * std::min(scene.relief.spacing(), 0.15F));
    screen_.draw();
    glDepthFunc(GL_LEQUAL);
}

bool Globe::isSettling() const {
    return !waves_.isCalm() || (drawnAt_ && *drawnAt_ >= editedAt_ && *drawnAt_ < editedAt_ + Ground::popSeconds);
}

} // namespace diorama::planet
