#include "engine/kinds/planet/editor/views/GlobeView.h"

#include "engine/kinds/planet/view/RoundTypeface.h"
#include "engine/kinds/planet/view/ToyView.h"
#include "engine/make/text/TextShaper.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// A map's tints, from the sea up.
constexpr std::array<std::uint32_t, highest + 1> heightTints{0x2050B0, 0x2E9E6B, 0x8CCB4E, 0xF0E05A,
                                                             0xF5A742, 0xE5623C, 0xB0489A, 0xFFFFFF};

class GlobeView final : public LevelView {
public:
    explicit GlobeView(Assets& assets) : assets_(assets), globe_(std::make_shared<Globe>(assets)) {}

    void draw(const Level& real, const Overlay& overlay, const Frame& frame) override {
        const bool wasGhosted = std::exchange(isGhosted_, overlay.ghost.level != nullptr);
        const Level& level = isGhosted_ ? *overlay.ghost.level : real;
        const Planet planet(level);
        const bool heights = overlay.shown["heights"].flag();
        Globe::Options options;
        options.grid = overlay.shown["grid"].flag();
        options.clouds = overlay.shown["clouds"].flag() && !heights;
        options.bare = overlay.hidden.contains(terrainLayer);
        options.animated = animated_ = overlay.animated;
        options.pointer = overlay.ghost.cells.empty() ? std::nullopt : pointer_;
        options.sky = !overlay.clearBackground;
        options.splashes = !isGhosted_ && !wasGhosted;
        std::vector<Cell> underProps;
        for (const EntityId id : overlay.selection.entities) {
            if (const Entity* entity = level.entities.find(id); entity != nullptr && entity->type == propType) {
                underProps.push_back(level.surface->cellAt(entity->position));
            }
        }
        std::erase(underProps, noCell);
        const Region selected = overlay.selection.cells.united(Region::of(underProps));
        const auto ghost = std::ranges::find(overlay.ghost.entities, propType, &Entity::type);
        options.ghost = ghost != overlay.ghost.entities.end() && !isGhosted_ ? &*ghost : nullptr;
        if (heights || options.grid || !overlay.ghost.cells.empty() || !selected.empty()) {
            options.marker = [&](Cell cell) {
                if (overlay.ghost.cells.contains(cell)) {
                    return glm::vec4(1, 1, 1, isGhosted_ ? 0.14F : 0.25F);
                }
                if (selected.contains(cell)) {
                    return glm::vec4(1, 0.8F, 0.25F, 0.3F);
                }
                return heights && planet.height(cell) > 0 ? Colour::rgb(heightTints[planet.height(cell)], 150).unit()
                                                          : glm::vec4(0);
            };
        }
        globe_->draw(level, options, frame);

        scale_ = frame.scale;
        showsPins_ = overlay.hasMarks && !overlay.hidden.contains("entities");
        sketch_.setTypeface(flagNames().typeface);
        const Camera camera = globe_->camera(level, frame.size);
        if (heights) {
            numberHeights(globe_->follow(level), camera);
        }
        if (showsPins_) {
            drawPins(level, overlay, camera, animated_ ? static_cast<float>(frame.seconds) : 0);
        }
        drawSegments(level, overlay.ghost.segments, camera);
        sketch_.draw(frame);
    }

    Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) override {
        Assembly& assembly = assemblyOf(level);
        const Camera camera = globe_->orbit.camera(size, assembly.relief());
        Pointer pointer{camera.ray(pixel), {}};
        pointer_ = pixel;
        if (const auto hit = assembly.raycast(pointer.ray)) {
            pointer.hit = {hit->cell, hit->point};
            pointer.pixelSize = camera.pixelSizeAt(hit->point);
            const auto prop = assembly.props().lower_bound({hit->cell, 0});
            if (prop != assembly.props().end() && prop->first.first == hit->cell && showsPins_) {
                pointer.hit.entity = prop->first.second;
            }
        }
        const std::vector<Flag> flags =
            showsPins_ ? flagsOf(level, assembly, camera, flagNames()) : std::vector<Flag>();
        if (const Flag* flag = flagAt(flags, pixel, scale_)) {
            pointer.hit.entity = flag->entity;
        }
        return pointer;
    }

    void navigate(const Level& level, const Navigation& navigation) override {
        const glm::vec2 keys(-navigation.keys.x, navigation.keys.y);
        globe_->orbit.spin(navigation.drag + keys * (0.5F * navigation.size.y), navigation.size);
        const glm::vec2 lean = navigation.secondDrag * (2.5F / navigation.size.y);
        globe_->orbit.lean(lean.x + 1.2F * navigation.keys.z, -lean.y);
        if (navigation.zoom != 0) {
            const Relief relief(Planet(level).sphere());
            const Ray ray = globe_->orbit.camera(navigation.size, relief).ray(navigation.pointer);
            globe_->orbit.zoom(navigation.zoom, relief, level.surface->hit(ray));
        }
    }

    void focus(const Level& level, const std::optional<Actor>& place) override {
        globe_->orbit = {};
        if (place) {
            globe_->orbit.face(place->position);
            globe_->orbit.closeIn(12, globe_->follow(level).relief());
        }
    }

    std::optional<Viewpoint> viewpoint() const override { return globe_->orbit.viewpoint(); }
    void moveTo(const Level& level, const Viewpoint& viewpoint) override {
        globe_->orbit.moveTo(viewpoint, globe_->follow(level).relief());
    }
    bool isAnimating() const override { return animated_ || globe_->isSettling(); }
    bool refines() const override { return true; }
    std::unique_ptr<GameView> createGameView() override { return std::make_unique<ToyView>(assets_, globe_); }

private:
    /// The pointer goes by the land as it is. On a ghost's, it would push that ghost along.
    Assembly& assemblyOf(const Level& level) {
        constexpr std::size_t sparePoints = 100'000;
        if (!isGhosted_) {
            return globe_->follow(level);
        }
        if (!underGhost_ || !underGhost_->canFollow(level)) {
            underGhost_.emplace(level, assets_);
        }
        underGhost_->follow(level);
        underGhost_->trim(sparePoints);
        return *underGhost_;
    }

    FlagNames flagNames() const {
        const auto shape = [](const char* name, int /*count*/) { return TextShaper().shape(name); };
        return {assets_, shape, smoothed(Typeface::builtIn()), 0.85F * nameDot * scale_};
    }
    void numberHeights(const Assembly& assembly, const Camera& camera) {
        const glm::vec3 eye = camera.eye();
        const float dot = std::round(scale_);
        Region::of(globe_->ground().nearCells()).forEach([&](Cell cell) {
            const glm::vec3 place = assembly.standpoint(cell);
            const float points = glm::dot(glm::normalize(place), glm::normalize(eye - place)) *
                                 assembly.relief().spacing() / camera.pixelSizeAt(place) / scale_;
            const int height = assembly.planet().height(cell);
            if (const auto pixel = camera.project(place);
                pixel && points > 16 && height > 0 && assembly.isInSight(place, eye)) {
                const float size = dot * (points > 40 ? 2.0F : 1.0F);
                sketch_.text(std::to_string(height), *pixel - glm::vec2(0, 5 * size), size, Colour::rgb(0xFFFFFF),
                             0.5F);
            }
        });
    }

    /// They come on the bare sphere, and are lifted onto the ground.
    void drawSegments(const Level& level, const std::vector<Segment>& segments, const Camera& camera) {
        const Assembly& assembly = globe_->follow(level);
        const auto pixelOf = [&](glm::vec3 point) {
            const glm::vec3 ground = assembly.standpoint(level.surface->cellAt(point));
            return assembly.isInSight(ground, camera.eye())
                       ? camera.project(glm::normalize(point) * glm::length(ground))
                       : std::nullopt;
        };
        for (const Segment& segment : segments) {
            if (const auto from = pixelOf(segment.from), to = pixelOf(segment.to); from && to) {
                sketch_.line(*from, *to, 3 * scale_, segment.colour);
            }
        }
    }

    void drawPins(const Level& level, const Overlay& overlay, const Camera& camera, float seconds) {
        const Assembly& assembly = globe_->follow(level);
        for (Flag& flag : flagsOf(level, assembly, camera, flagNames())) {
            flag.highlighted = overlay.selection.entities.contains(flag.entity);
            flag.draw(sketch_, scale_, seconds);
        }
        for (const Entity& ghost : overlay.ghost.entities) {
            if (auto flag = flagOf(ghost, assembly, camera, flagNames())) {
                flag->highlighted = true;
                flag->draw(sketch_, scale_, seconds);
            }
        }
    }

    Assets& assets_;
    std::shared_ptr<Globe> globe_;
    /// Whether the globe shows a ghost's level in place of the real one.
    bool isGhosted_ = false;
    std::optional<Assembly> underGhost_;
    Sketch sketch_;
    std::optional<glm::vec2> pointer_;
    float scale_ = 1;
    bool animated_ = false;
    bool showsPins_ = true;
};

} // namespace

std::unique_ptr<LevelView> createGlobeView(Assets& assets) {
    return std::make_unique<GlobeView>(assets);
}

} // namespace diorama::planet
