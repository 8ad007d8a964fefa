#include "engine/kinds/tank/editor/views/EditView.h"

#include "engine/kinds/tank/editor/views/EditOverlay.h"
#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/view/Figures.h"
#include "engine/kinds/tank/view/Rain.h"
#include "engine/kinds/tank/view/TankGameView.h"

#include <glm/gtc/matrix_transform.hpp>

namespace diorama::tank {
namespace {

/// Cells are picked half way up a block, so that the pointer is always within the block that it would paint.
constexpr float paintingHeight = 1;

Bounds boundsOf(const Marker& marker) {
    const Box box =
        Box::around(marker.position, marker.role >= Role::Marker && marker.type.empty() ? Fixed::from(0.6) : tankHalf);
    return {inWorld(box.low), inWorld(box.high, 1.6F)};
}

/// What a point will bring, standing on its pad.
void addMarker(Scene& scene, GpuAssets& assets, const Marker& marker, Pass pass) {
    const Definitions& types = *scene.obstacles.scenery().types();
    const glm::vec3 position = inWorld(marker.position);
    const float opacity = pass == Pass::Solid ? 1 : 0.6F;
    const TankType* tank = types.tank(marker.role == Role::EnemySpawn ? "grunt" : marker.type);
    const BonusType* bonus = marker.role == Role::BonusSpawn ? &types.bonuses().front() : types.bonus(marker.type);
    if (marker.role == Role::Base) {
        tank = &types.base();
    } else if (marker.role < Role::Marker) {
        addPad(scene, marker.role, position);
        tank = marker.role == Role::PlayerStart || marker.role == Role::SecondStart ? &types.player() : tank;
    }
    if (tank != nullptr) {
        // A spawn's tank is only a stand-in, unlike one that is placed.
        const bool isStandIn = marker.role == Role::EnemySpawn;
        addFigure(scene, assets, *tank, facing(position, degreesOf(marker.heading), isStandIn ? 0.7F : 1),
                  faded(marker.role == Role::SecondStart ? secondPlayersTint : tank->look.tint, opacity),
                  faded(white, isStandIn ? 0.25F : 0), pass);
    } else if (bonus != nullptr) {
        addFigure(scene, assets, *bonus, placement(position + glm::vec3(0, 1.2F, 0), {60, 0, 0}), faded(white, opacity),
                  pass);
    } else if (marker.role >= Role::Marker) {
        scene.add(pass, {cubeMesh, plainMaterial},
                  Instance::of(posed(position + glm::vec3(0, 0.6F, 0), glm::vec3(0.6F), 45), Colour::rgb(0xC080E0)));
    }
}

class EditView final : public LevelView {
public:
    EditView(Assets& assets, EditCamera camera) : assets_(assets), renderer_(assets) {
        if (camera == EditCamera::Top) {
            viewpoint_.pitch = 90;
            viewpoint_.orthographic = true;
        }
    }

    void draw(const Level& level, const Overlay& overlay, const Frame& frame) override {
        prepare(level, frame.size);
        scale_ = frame.scale;
        const Battle* battle = overlay.game != nullptr ? &TankGame::from(*overlay.game).battle() : nullptr;
        // Once the game has caught up with the last edit, its obstacles are the same but for the damage.
        const bool isLive = battle != nullptr && battle->obstacles.scenery().entities() == level.entities;
        Scene scene{viewpoint_.camera(frame.size), isLive ? battle->obstacles : obstacles_, level.settings,
                    overlay.animated ? frame.seconds : 0};
        scene.showsScenery = !overlay.hidden.contains("entities");
        if (battle != nullptr) {
            addBattle(scene, renderer_.shared()->assets, *battle);
        } else if (scene.showsScenery) {
            addMarkers(scene);
        }
        scene.showsAreas = overlay.brush != nullptr;
        if (scene.showsScenery) {
            addDevices(scene);
        }
        for (const Entity& entity : overlay.ghost.entities) {
            addGhost(scene, entity);
        }
        if (weatherOf(level.settings) != Weather::Sunny) {
            addWetGround(scene);
        }
        if (overlay.brush != nullptr && overlay.shown["grid"].flag()) {
            addGridLines(scene, *overlay.brush);
        }
        renderer_.draw(scene, frame);
        sketchOverlay(renderer_.sketch(), scene, overlay, frame.scale);
        renderer_.sketch().draw(frame);
    }

    Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) override {
        prepare(level, size);
        const Camera camera = viewpoint_.camera(size);
        Pointer pointer{camera.ray(pixel), {}};
        pointer.pixelSize = camera.pixelSizeAt(viewpoint_.focus) * scale_;
        if (const auto reach = pointer.ray.hitGround(paintingHeight)) {
            pointer.hit.point = pointer.ray.at(*reach) * glm::vec3(1, 0, 1);
            pointer.hit.cell = level.surface->cellAt(pointer.hit.point);
            pointer.hit.entity = entityAt(pointer.ray);
        }
        return pointer;
    }

    void navigate(const Level& level, const Navigation& navigation) override {
        prepare(level, navigation.size);
        fitsArena_ = false;
        const auto groundAt = [&](glm::vec2 pixel) {
            const Ray ray = viewpoint_.camera(navigation.size).ray(pixel);
            return ray.at(ray.hitGround().value_or(0)) * glm::vec3(1, 0, 1);
        };
        const glm::vec2 pointer = glm::clamp(navigation.pointer, glm::vec2(0), navigation.size);
        const glm::vec3 held = groundAt(pointer);
        viewpoint_.span = std::clamp(viewpoint_.span * std::pow(0.85F, navigation.zoom), 6.0F, 4.0F * worldReach);
        viewpoint_.focus += held - groundAt(pointer);

        const glm::vec2 pixels = navigation.drag * glm::vec2(-1, 1 / std::sin(glm::radians(viewpoint_.pitch)));
        const glm::vec2 pan = (pixels / navigation.size.y + glm::vec2(navigation.keys)) * viewpoint_.span;
        viewpoint_.focus += glm::vec3(posed({}, glm::vec3(1), viewpoint_.yaw) * glm::vec4(pan.x, 0, pan.y, 0));
        viewpoint_.focus = glm::clamp(viewpoint_.focus, -float{worldReach}, float{worldReach});
        if (!viewpoint_.orthographic) {
            const glm::vec2 turn = navigation.secondDrag / navigation.size.y * 180.0F;
            viewpoint_.yaw = std::fmod(viewpoint_.yaw + turn.x + 90 * navigation.keys.z, 360.0F);
            viewpoint_.pitch = std::clamp(viewpoint_.pitch + turn.y, 22.0F, 89.0F);
        }
    }

    void focus(const Level& /*level*/, const std::optional<Actor>& place) override {
        fitsArena_ = !place;
        fittedSize_ = {};
        if (place) {
            viewpoint_.focus = place->position * glm::vec3(1, 0, 1);
            viewpoint_.span = std::min(viewpoint_.span, 80.0F);
        }
    }

    bool refines() const override { return true; }
    std::unique_ptr<GameView> createGameView() override { return createTankGameView(renderer_.shared()); }

private:
    void prepare(const Level& level, glm::vec2 size) {
        obstacles_.follow(level, assets_);
        if (!fitsArena_ || fittedSize_ == size) {
            return;
        }
        fittedSize_ = size;
        const Box arena = obstacles_.arena().grown(Fixed::fromInt(2));
        viewpoint_ = {inWorld(arena.centre()),
                      2 * glm::length(inWorld(arena.half())),
                      viewpoint_.orthographic ? 90 : Viewpoint().pitch,
                      0,
                      0,
                      viewpoint_.orthographic};
        // Perspective makes the near edge wider and lower, so the fit is found by trial.
        for (int trial = 0; trial < 8; ++trial) {
            Bounds seen;
            for (const FixedVec2 corner : {arena.low, arena.high}) {
                const glm::vec3 point = inWorld(corner, corner == arena.low ? -3 : 2);
                seen.include({viewpoint_.camera(size).project(point).value_or(size) / size * 2.0F - 1.0F, 0});
            }
            viewpoint_.focus.z -= seen.centre().y * viewpoint_.span / 2;
            viewpoint_.span *= std::sqrt(std::max({-seen.low.x, seen.high.x, seen.size().y / 2}) * 1.03F);
        }
    }

    void addMarkers(Scene& scene) const {
        constexpr int mostMarkers = 300;
        const glm::mat4 viewProjection = scene.camera.viewProjection();
        int count = 0;
        for (const auto& [id, marker] : obstacles_.scenery().markers()) {
            if (isVisible(viewProjection, boundsOf(marker)) && count < mostMarkers) {
                ++count;
                addMarker(scene, renderer_.shared()->assets, marker, Pass::Solid);
            }
        }
    }

    void addGhost(Scene& scene, const Entity& entity) const {
        if (entity.type != staticObjectClass) {
            addMarker(scene, renderer_.shared()->assets, Marker::of(entity), Pass::Translucent);
            return;
        }
        scene.add(Pass::Translucent, {entity.properties["mesh"].text(), entity.properties["material"].text()},
                  Instance::of(placement(entity.position, rotationOf(entity)), faded(white, 0.6F)));
    }

    EntityId entityAt(const Ray& ray) const {
        float nearest = std::numeric_limits<float>::max();
        EntityId found = noEntity;
        const auto offer = [&](std::optional<float> reach, EntityId id) {
            if (reach && *reach <= nearest) {
                nearest = *reach;
                found = id;
            }
        };
        const FixedVec2 high = onGround(ray.at(ray.hitGround(40).value_or(0)));
        const FixedVec2 low = onGround(ray.at(ray.hitGround(-10).value_or(0)));
        const Box arena = obstacles_.arena();
        const Box crossed =
            Box::around(arena.clamped(high), shotHalf).joined(Box::around(arena.clamped(low), shotHalf));
        obstacles_.scenery().forEachIn(crossed, [&](const Piece& piece) {
            // A floor is everywhere, and would leave nowhere to start a box.
            if (!piece.style->isFlat() || piece.footprint.half.x < Fixed::fromInt(8)) {
                const glm::mat4 inward = glm::inverse(piece.transform());
                offer(Ray{inward * glm::vec4(ray.origin, 1), inward * glm::vec4(ray.direction, 0)}.hitBox(
                          piece.style->bounds),
                      piece.id);
            }
        });
        for (const auto& [id, marker] : obstacles_.scenery().markers()) {
            offer(ray.hitBox(boundsOf(marker)), id);
        }
        return found;
    }

    Assets& assets_;
    SceneRenderer renderer_;
    Obstacles obstacles_;
    Viewpoint viewpoint_;
    /// Until the designer moves the camera, it fits the arena anew at each size of the view.
    bool fitsArena_ = true;
    glm::vec2 fittedSize_{};
    float scale_ = 1;
};

} // namespace

std::unique_ptr<LevelView> createEditView(Assets& assets, EditCamera camera) {
    return std::make_unique<EditView>(assets, camera);
}

} // namespace diorama::tank
