#include "engine/kinds/grid/editor/views/PlanView.h"

#include "engine/kinds/grid/editor/checks/UpperBound.h"
#include "engine/kinds/grid/editor/tools/Edits.h"
#include "engine/kinds/grid/editor/views/PlanMarks.h"
#include "engine/kinds/grid/editor/views/PlanPicture.h"
#include "engine/kinds/grid/editor/views/ShownWorld.h"
#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/game/movement/DistanceField.h"
#include "engine/kinds/grid/view/Screen.h"

#include <future>

namespace diorama::grid {
namespace {

constexpr double closestScale = 256;

/// Keeps `keysNeeded` up to date, on another thread if that takes long.
class KeyAreas {
public:
    KeyAreas() = default;
    KeyAreas(const KeyAreas&) = delete;
    KeyAreas& operator=(const KeyAreas&) = delete;
    ~KeyAreas() { progress_.cancel(); }

    bool isBusy() const { return work_.valid(); }

    /// A null world asks for nothing new.
    const Layer& of(const World* world, const std::shared_ptr<const logic::Program>& program) {
        constexpr int smallMap = 128 * 128;
        if (!isBusy() && world != nullptr &&
            (program_ != program || entities_ != world->sharedEntities() || ways_ != waysOf(world->terrain()))) {
            entities_ = world->sharedEntities();
            program_ = program;
            ways_ = waysOf(world->terrain());
            work_ = std::async(world->terrain().walls.size() <= smallMap ? std::launch::deferred : std::launch::async,
                               [this, copy = *world, program] { return keysNeeded(copy, *program, progress_); });
        }
        if (isBusy() && work_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout) {
            areas_ = work_.get();
        }
        return areas_;
    }

private:
    /// The layers that decide where a player can go.
    static std::vector<Layer> waysOf(const Terrain& terrain) {
        return {terrain.walls,        terrain.flags,          terrain.ceiling,
                terrain.floorHeights, terrain.ceilingHeights, terrain.thinSides};
    }

    Progress progress_;
    std::shared_ptr<const logic::Program> program_;
    std::shared_ptr<const EntityTable> entities_;
    std::vector<Layer> ways_;
    Layer areas_;
    std::future<Layer> work_;
};

/// The cells that some trail passes near.
class Visits {
public:
    const Layer& of(const Terrain& terrain, std::span<const Trail> trails) {
        constexpr int nearby = 2;
        std::set<Cell> trodden;
        for (const Trail& trail : trails) {
            for (const glm::vec3 point : trail.path) {
                trodden.insert(terrain.grid->cellAt(point));
            }
        }
        trodden.erase(noCell);
        if (trodden != trodden_ || !(walls_ == terrain.walls)) {
            trodden_ = std::move(trodden);
            walls_ = terrain.walls;
            visited_ = trodden_.empty() ? Layer() : Layer(walls_.size());
            for (const Cell cell : trodden_) {
                visited_.set(cell, 1);
                DistanceField(terrain, terrain.grid->place(cell), nearby, [&](Cell /*from*/, Cell near) {
                    visited_.set(near, 1);
                    return terrain.isWall(near) ? DistanceField::Passage::Closed : DistanceField::Passage::Open;
                });
            }
        }
        return visited_;
    }

private:
    std::set<Cell> trodden_;
    Layer walls_;
    Layer visited_;
};

class PlanView final : public LevelView {
public:
    explicit PlanView(Assets& assets) : shown_(assets), picture_(assets), marks_(assets) {}

    void draw(const Level& level, const Overlay& overlay, const Frame& frame) override {
        fit(level, frame.size);
        shown_.hide(overlay.hidden);
        const World& world = shown_.of(level, overlay.ghost);
        PlanPicture::Style style;
        style.showsCeiling = overlay.brush != nullptr && overlay.brush->layer.starts_with("ceiling");
        style.showsLight = overlay.shown["light_levels"].flag();
        style.showsFlags = overlay.shown["flags"].flag();
        style.showsGrid = overlay.shown["grid"].flag();
        const bool showsKeys = overlay.shown["key_areas"].flag();
        const Layer& keys = keyAreas_.of(showsKeys ? &world : nullptr, shown_.program());
        style.keys = showsKeys ? keys : Layer();
        if (overlay.shown["unvisited"].flag() && overlay.game == nullptr) {
            style.visited = visits_.of(world.terrain(), overlay.trails);
        }
        const Area changed = overlay.game != nullptr
                                 ? picture_.update(asPlayed(world, stateOf(*overlay.game).world), camera_, style)
                                 : picture_.update(world, camera_, style);
        if (changed.size().y == frame.size.y) {
            screen_.upload(picture_.image());
        } else if (!changed.empty()) {
            screen_.uploadRows(picture_.image(), changed.low.y, changed.size().y);
        }
        screen_.draw(frame, {0, 0}, frame.size);
        marks_.draw(world, shown_.program(), overlay, camera_, frame);
    }

    Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) override {
        fit(level, size);
        const World& world = shown_.of(level);
        const glm::dvec2 at = camera_.pointAt(pixel);
        Pointer pointer;
        pointer.pixelSize = static_cast<float>(1 / camera_.scale);
        Hit& hit = pointer.hit;
        hit.point = {at.x, 0, at.y};
        pointer.ray = {hit.point + glm::vec3(0, 2, 0)};
        hit.cell = level.surface->cellAt(hit.point);
        if (hit.cell != noCell && world.terrain().isWall(hit.cell)) {
            const std::optional<int> face = nearestWallSide(world.terrain(), hit.point, false);
            hit.faceLayer = face ? faceLayers[*face] : "";
        }
        double nearest = std::clamp(5 / camera_.scale, 0.5, 4.0);
        world.entities().forEachIn(Area::around(glm::floor(at), static_cast<int>(nearest) + 1), [&](int index) {
            if (const double distance = glm::distance(anchorOf(world, world.entity(index)), at); distance <= nearest) {
                nearest = distance;
                hit.entity = world.entity(index).id;
            }
        });
        return pointer;
    }

    void navigate(const Level& level, const Navigation& navigation) override {
        constexpr double zoomANotch = 1.25;
        fit(level, navigation.size);
        isFitted_ = false;
        const glm::dvec2 held = camera_.pointAt(navigation.pointer);
        camera_.scale = std::clamp(camera_.scale * std::pow(zoomANotch, navigation.zoom),
                                   std::min(wholeScale(level) / 2, 8.0), closestScale);
        const glm::dvec2 keys = glm::dvec2(navigation.keys.x, -navigation.keys.y) * static_cast<double>(camera_.size.y);
        camera_.centre += held - camera_.pointAt(navigation.pointer) +
                          (keys - glm::dvec2(navigation.drag + navigation.secondDrag)) / camera_.scale;
        camera_.centre = glm::clamp(camera_.centre, glm::dvec2(0), glm::dvec2(wholeOf(gridOf(level)).size()));
    }

    void focus(const Level& /*level*/, const std::optional<Actor>& place) override {
        constexpr double legibleScale = 24;
        isFitted_ = !place;
        if (place) {
            camera_.centre = {place->position.x, place->position.z};
            camera_.scale = std::max(camera_.scale, legibleScale);
        }
    }

    bool isAnimating() const override { return keyAreas_.isBusy(); }

private:
    double wholeScale(const Level& level) const {
        const glm::dvec2 room = glm::dvec2(camera_.size) / (glm::dvec2(wholeOf(gridOf(level)).size()) * 1.02 + 0.5);
        return std::min({room.x, room.y, closestScale});
    }

    void fit(const Level& level, glm::ivec2 size) {
        camera_.size = glm::max(size, 1);
        if (isFitted_) {
            camera_.centre = glm::dvec2(wholeOf(gridOf(level)).size()) / 2.0;
            camera_.scale = wholeScale(level) > 8 ? std::floor(wholeScale(level)) : wholeScale(level);
        }
    }

    ShownWorld shown_;
    PlanCamera camera_;
    /// Until the designer moves the camera, it keeps the whole map in view.
    bool isFitted_ = true;
    PlanPicture picture_;
    KeyAreas keyAreas_;
    Visits visits_;
    Screen screen_;
    PlanMarks marks_;
};

} // namespace

std::unique_ptr<LevelView> createPlanView(Assets& assets) {
    return std::make_unique<PlanView>(assets);
}

} // namespace diorama::grid
