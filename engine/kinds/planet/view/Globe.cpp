#include "engine/kinds/planet/view/Globe.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// An edit of more cells than this, such as a fill, redraws everything and sets off no ripples.
constexpr std::size_t largestSplash = 400;
constexpr double restSeconds = 0.3;
/// A camera that stops for no longer than this, as between two events of the mouse, is still moving.
constexpr double pauseSeconds = 0.12;
constexpr float mostMovingPixels = 3e5F;
/// A machine that needs so little detail is slowed by the pieces' points, and fewer pixels would not help.
constexpr float mostSketchedDetail = 0.25F;
/// In seconds. However long a frame takes, the clouds move on no further.
constexpr double longestStep = 0.5;
/// In cells. An edit changes the shading and the bridges of its neighbours' triangles, but only its own pieces grow.
constexpr float editReach = 2.4F;
constexpr float growthReach = 1.3F;
/// Growing pieces are drawn anew in each frame. In a quick stroke with no GPU, those of earlier edits stop at once.
constexpr std::size_t mostFastPops = 2;
/// Where cells are narrower than this many points, their pieces cannot be made out.
constexpr float smallestCell = 8;
constexpr float smallestCellInMotion = 12;
/// Fast frames take turns to move the swell and the clouds' shadows on, a band of the picture each.
constexpr int bands = 8;

/// Solids test depth. All else is blended, with its colours already multiplied by its alpha.
void setSolid(bool solid) {
    glEnable(solid ? GL_DEPTH_TEST : GL_BLEND);
    glDisable(solid ? GL_BLEND : GL_DEPTH_TEST);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
}

/// With no GPU, a blit is many times faster than any shader. It leaves `to` bound.
void copy(const Frame& from, const Frame& to, int rowsLeftOut = 0) {
    const glm::ivec2 size(from.size.x, from.size.y - rowsLeftOut);
    to.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from.framebuffer);
    glBlitFramebuffer(0, rowsLeftOut / 2, size.x, rowsLeftOut / 2 + size.y, 0, 0, to.size.x, to.size.y,
                      GL_COLOR_BUFFER_BIT, size == to.size ? GL_NEAREST : GL_LINEAR);
    to.bind();
}

} // namespace

Globe::Globe(Assets& assets) : assets_(assets) {}

float Globe::oversampling(const Frame& frame) const {
    constexpr float mostPixels = 6e6F;
    const auto longest = static_cast<float>(std::min(longestSide_, 4096));
    const glm::vec2 size(frame.size);
    return std::clamp(std::min(std::sqrt(mostPixels / (size.x * size.y)), longest / std::max(size.x, size.y)), 1.0F,
                      std::max(1.0F, 2 * std::sqrt(frame.detail)));
}

glm::ivec2 Globe::pictureFor(glm::ivec2 size) const {
    // Only the sky around a whole planet is left out.
    const bool isHeld = size.x == heldSize_.x && size.y <= heldSize_.y && 9 * heldSize_.y <= 10 * size.y;
    return isHeld ? heldSize_ : size;
}

Camera Globe::camera(const Level& level, const Options& options, glm::vec2 size) {
    Camera viewer = options.orbit.value_or(orbit).camera(pictureFor(size), follow(level).relief());
    viewer.projection[1][1] *= viewer.size.y / size.y;
    viewer.size = size;
    return viewer;
}

Assembly& Globe::follow(const Level& level) {
    if (assembly_ && assembly_->canFollow(level)) {
        const std::vector<Cell> changed = assembly_->follow(level);
        life_.routes.forget(assembly_->planet().sphere(), changed);
        if (edited_.size() <= largestSplash) {
            edited_.insert(edited_.end(), changed.begin(), changed.end());
        }
    } else {
        assembly_.emplace(level, assets_);
        waves_ = Waves(level.surface->cellCount());
        life_.routes = {};
        edited_.clear();
        popping_.clear();
        viewKey_ = {};
        shadowState_ = ShadowState::None;
    }
    return *assembly_;
}

void Globe::advance(const Options& options, const Frame& frame) {
    // What the last frame showed fully grown needs no more drawing.
    while (!popping_.empty() && popping_.front().since <= grownUpTo_) {
        popping_.erase(popping_.begin());
    }
    const double passed = frame.seconds - drawnAt_.value_or(frame.seconds);
    drawnAt_ = frame.seconds;
    if (passed < 0) {
        // Another clock: nothing that was under way can be timed by it.
        popping_.clear();
        viewKey_ = {};
        grownUpTo_ = editedAt_ = frame.seconds - 1;
    }
    ownSeconds_ += options.animated && !options.seconds ? std::clamp(passed, 0.0, longestStep) : 0;
    const double step = options.seconds.value_or(ownSeconds_) - ambientSeconds_;
    ambientSeconds_ = options.seconds.value_or(ownSeconds_);
    ambientMoved_ = step != 0;
    needsWholePicture_ = needsWholePicture_ || step < 0 || step > 2 * longestStep;
    const bool splashes = passed > 0 && options.splashes;
    waves_.advance(assembly_->planet(), passed);
    // With a clock that stands still, as for an exported picture, an edit must show at once.
    if (!edited_.empty()) {
        editedAt_ = splashes ? frame.seconds : frame.seconds - 1;
    }
    if (splashes && edited_.size() <= largestSplash) {
        for (const Cell cell : edited_) {
            waves_.disturb(assembly_->planet(), cell);
        }
    }
    if (!edited_.empty()) {
        popping_.push_back({edited_, editedAt_});
    }
    grownUpTo_ = std::max(grownUpTo_, frame.seconds - Ground::popSeconds);
    if (frame.quality == Frame::Quality::Fast && popping_.size() > mostFastPops) {
        grownUpTo_ = std::max(grownUpTo_, popping_[popping_.size() - 1 - mostFastPops].since);
    }
}

GlobeScene Globe::prepare(const Level& level, const Options& options, const Frame& frame) {
    const Camera viewer = options.orbit.value_or(orbit).camera(frame.size, follow(level).relief());
    advance(options, frame);
    const bool full = frame.quality == Frame::Quality::Full;
    // With no GPU the sun moves in steps, since each needs a whole new picture.
    const double daySeconds = full ? ambientSeconds_ : std::floor(2 * ambientSeconds_) / 2;
    // A still view has the sun where the designer put it, wherever play has left it.
    GlobeScene scene(viewer, assembly_->relief(), level.settings, options.animated ? daySeconds : 0);
    scene.full = full;
    scene.turns = turns_;
    scene.isSketched = turns_ && frame.detail <= mostSketchedDetail;
    scene.seconds = static_cast<float>(ambientSeconds_);
    if (!options.clouds) {
        scene.settings.set("clouds", 0);
    }
    const ViewKey viewKey{scene.viewProjection, frame.size,  frame.scale, scene.settings,
                          options.bare,         options.sky, scene.sun,   turns_};
    if (viewKey != viewKey_ || (scene.full && !detailed_)) {
        viewKey_ = viewKey;
        detailed_ = scene.full;
        movedAt_ = frame.seconds;
        paintedTo_ = 0;
        shadowState_ = std::min(shadowState_, ShadowState::Stale);
        needsWholePicture_ = true;
    }
    ground_.bare = options.bare;
    ground_.gather(*assembly_, scene, (detailed_ ? smallestCell : smallestCellInMotion) * frame.scale,
                   {editedAt_, grownUpTo_, frame.seconds});
    return scene;
}

ScreenArea Globe::plan(const GlobeScene& scene, const Frame& frame) {
    const std::vector<Cell> edited = std::exchange(edited_, {});
    if (!edited.empty() && shadowState_ == ShadowState::Current) {
        shadowState_ = ShadowState::Updated;
    }
    // While the planet spins with no GPU, the old shadows serve, and fade as the sun moves on.
    const bool stale = shadowState_ == ShadowState::Stale && (scene.full || frame.seconds - movedAt_ > restSeconds);
    const bool outgrown = scene.full && shadowState_ == ShadowState::Updated && !shadows_.fits(scene, ground_);
    const bool recast = stale || outgrown || shadowState_ == ShadowState::None || edited.size() > largestSplash;
    if (recast) {
        shadows_.cast(scene, ground_);
        shadowState_ = ShadowState::Current;
    } else {
        shadows_.update(scene, ground_, *assembly_, edited, editReach);
    }
    std::vector<Cell> growing;
    for (const Pop& pop : popping_) {
        growing.insert(growing.end(), pop.cells.begin(), pop.cells.end());
    }
    const bool changed = ambientMoved_ || !popping_.empty();
    if (recast || needsWholePicture_ || growing.size() > largestSplash || (scene.full && (changed || !refined_))) {
        needsWholePicture_ = false;
        band_ = 0;
        return ScreenArea::whole();
    }
    // Where frames are too slow even so, the swell and the clouds' shadows stand still.
    if (!popping_.empty() || !ambientMoved_ || frame.detail < 1) {
        return ScreenArea::around(growing, growthReach, *assembly_, scene.viewProjection)
            .joined(ScreenArea::around(edited, editReach, *assembly_, scene.viewProjection));
    }
    band_ = (band_ + 1) % bands;
    const float bottom = 2 * static_cast<float>(band_) / bands - 1;
    return {{-1, bottom}, {1, bottom + 2.0F / bands}};
}

void Globe::draw(const Level& level, const Options& options, const Frame& frame) {
    const glm::mat4 view = camera(level, options, frame.size).view;
    if (lastView_ && *lastView_ != view) {
        turnedAt_ = frame.seconds;
    }
    lastView_ = view;
    lastSize_ = pictureFor(frame.size);
    const glm::vec2 whole(lastSize_);
    turns_ = frame.quality == Frame::Quality::Fast && turnedAt_ && std::abs(frame.seconds - *turnedAt_) <= pauseSeconds;
    const float share = turns_ ? std::min(1.0F, mostMovingPixels / (whole.x * whole.y)) * frame.detail : 1;
    const float shrink = std::min(std::sqrt(share), static_cast<float>(longestSide_) / std::max(whole.x, whole.y));
    if (shrink == 1 && lastSize_ == frame.size) {
        drawAtSize(level, options, frame);
        return;
    }
    Frame other =
        (turns_ ? coarse_ : resting_).frame(glm::clamp(glm::ivec2(glm::ceil(whole * shrink)), 1, longestSide_), frame);
    other.scale *= shrink;
    const glm::vec2 leftOut = whole - glm::vec2(frame.size);
    Options moved = options;
    moved.pointer = options.pointer ? std::optional((*options.pointer + leftOut / 2.0F) * shrink) : std::nullopt;
    drawAtSize(level, moved, other);
    copy(other, frame, static_cast<int>(leftOut.y * shrink));
}

void Globe::drawAtSize(const Level& level, const Options& options, const Frame& frame) {
    GlobeScene scene = prepare(level, options, frame);
    glDisable(GL_SCISSOR_TEST);
    glEnable(GL_CULL_FACE);
    glCullFace(GL_BACK);
    setSolid(true);
    // Making or resizing a target binds its textures, which must not displace those in use.
    glActiveTexture(GL_TEXTURE0);
    ScreenArea area = plan(scene, frame);
    const bool cloudsMoved =
        ambientMoved_ || (area.low == ScreenArea::whole().low && area.high == ScreenArea::whole().high);
    const float from = std::exchange(paintedTo_, 0) == frame.band.x ? frame.band.x : 0;
    if (scene.full && !area.empty()) {
        area = {{-1, 2 * from - 1}, {1, 2 * frame.band.y - 1}};
        paintedTo_ = frame.band.y;
        needsWholePicture_ = !frame.isShown();
    }
    if (cloudsMoved && !area.empty() && from == 0) {
        setSolid(false);
        clouds_.castShadows(scene);
    }
    bindVolume(noise_, GlobeScene::noiseUnit);
    if (!area.empty()) {
        shadows_.bind(scene);
        clouds_.bindShadows();
        glActiveTexture(GL_TEXTURE0);
        paint(scene, frame, area);
    }
    setSolid(false);
    picture_.depth().bind(GlobeScene::depthUnit);
    glActiveTexture(GL_TEXTURE0);
    if (frame.isShown()) {
        if (cloudsMoved) {
            clouds_.draw(scene);
        }
        present(scene, options, frame);
    }
    glDisable(GL_BLEND);
    glActiveTexture(GL_TEXTURE0);
}

void Globe::paint(const GlobeScene& scene, const Frame& frame, const ScreenArea& area) {
    const float fineness = scene.full ? oversampling(frame) : 1;
    const Frame picture = picture_.frame(frame.size);
    const Frame target = scene.full ? fine_.frame(glm::vec2(frame.size) * fineness) : picture;
    const glm::mat4& projection = scene.camera.projection;
    refined_ = scene.full;
    setSolid(true);
    area.clip(target.size);
    target.clear({0, 0, 0, 0});
    ground_.draw(scene, *assembly_, area);
    if (viewKey_.sky) {
        scene.apply(sky_);
        sky_.set("field", 1.0F / glm::vec2(projection[0][0], projection[1][1]));
        sky_.set("pixelsPerPoint", frame.scale * fineness);
        screen_.draw();
    }
    glDisable(GL_SCISSOR_TEST);
    if (scene.full && frame.isShown()) {
        picture.bind();
        glDepthFunc(GL_ALWAYS);
        fine_.colour().bind(0);
        fine_.depth().bind(GlobeScene::depthUnit);
        scene.apply(resolve_);
        resolve_.set("lens", glm::vec4(projection[0][0], projection[1][1], projection[2][2], projection[3][2]));
        screen_.draw();
    }
}

void Globe::presentLife(const GlobeScene& scene, const Options& options, const Frame& frame) {
    if (options.bare || !life_.gather(*assembly_, ground_.patches(), scene, options.ghost)) {
        return;
    }
    if (!scene.full) {
        life_.draw(scene, frame.size);
        return;
    }
    // The oversampled picture has been resolved, so its room is free to smooth these edges too.
    const Frame fine = fine_.frame(glm::vec2(frame.size) * oversampling(frame));
    fine.clear({0, 0, 0, 0});
    life_.draw(scene, fine.size);
    frame.bind();
    fine_.colour().bind(0);
    veil_.use();
    veil_.set("pointer", glm::vec3(-9, -9, 1));
    screen_.draw();
}

void Globe::present(const GlobeScene& scene, const Options& options, const Frame& frame) {
    copy(picture_.frame(frame.size), frame);
    presentLife(scene, options, frame);
    clouds_.present(scene, options.pointer);
    if (scene.settings["moon"].flag() && options.sky) {
        // Its orbit leans so that it passes behind the planet's top and below its foot, never in the way.
        const float phase = 0.7F + 0.035F * scene.seconds;
        const glm::vec3 place(1.75F * std::cos(phase), 1.12F * std::sin(phase) + 0.2F * std::cos(phase),
                              -1.2F * std::sin(phase));
        scene.apply(moon_);
        moon_.set("moon", glm::vec4(place * glm::mat3(scene.camera.view), 0.125F));
        screen_.draw();
    }
    if (!waves_.isCalm()) {
        ground_.drawRipples(scene, waves_, assembly_->planet());
    }
    if (options.marker) {
        ground_.drawMarks(scene, options.marker, options.grid, frame.scale);
    }
}

bool Globe::isSettling() const {
    return !waves_.isCalm() || (drawnAt_ && *drawnAt_ < editedAt_ + Ground::popSeconds);
}

} // namespace diorama::planet
