#include "engine/kinds/grid/editor/views/WalkView.h"

#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/editor/views/ShownWorld.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/GridGameView.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid {
namespace {

using Part = Raycaster::PixelHit::Part;

constexpr glm::vec2 gameSize{320, 240};

class WalkView final : public LevelView {
public:
    explicit WalkView(Assets& assets)
        : assets_(assets), shown_(assets), art_(std::make_shared<Art>(assets)), raycaster_(*art_) {}

    void draw(const Level& level, const Overlay& overlay, const Frame& frame) override {
        shown_.hide(overlay.hidden);
        const World& world = shown_.of(level);
        render(world, frame.size, overlay.ghost.entities);
        expand(picture_, art_->shading().palette, {0, 0, 0, 0}, coloured_);
        const bool showsFlags = overlay.brush != nullptr && overlay.brush->layer == "flags";
        if (showsFlags || !overlay.selection.empty() || !overlay.ghost.cells.empty()) {
            highlight(world, overlay, showsFlags);
        }
        screen_.upload(coloured_);
        screen_.draw(frame, {0, 0}, glm::ivec2(picture_.width, picture_.height) * zoom_);
    }

    Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) override {
        const World& world = shown_.of(level);
        const Terrain& terrain = world.terrain();
        render(world, size, {});
        const glm::ivec2 at =
            glm::clamp(glm::ivec2(pixel) / zoom_, glm::ivec2(0), glm::ivec2(picture_.width, picture_.height) - 1);
        const Raycaster::PixelHit seen = raycaster_.hitAt(at);
        Pointer pointer{{eye()->position + glm::vec3(0, 0.5F, 0), seen.along}, {}};
        pointer.pixelSize = glm::distance(seen.point, pointer.ray.origin) / focalLength_ / static_cast<float>(zoom_);
        Hit& hit = pointer.hit;
        hit.point = seen.point;
        hit.cell = seen.part == Part::Nothing ? noCell : terrain.cell(seen.place);
        int entity = raycaster_.entityAt(at);
        if (hit.cell != noCell) {
            hit.layer = seen.part == Part::Ceiling ? "ceiling" : "floor";
        }
        if (seen.part == Part::Wall) {
            hit.layer = "walls";
            hit.faceLayer = faceLayers[seen.side];
            hit.before = terrain.beside(hit.cell, seen.side);
        }
        if (entity == nothing && (seen.part == Part::Wall || seen.part == Part::Door) &&
            !world.entities().at(hit.cell).empty()) {
            entity = seen.part == Part::Door ? world.entities().doorAt(hit.cell)
                                             : world.entities().at(hit.cell).front().entity;
        }
        hit.entity = entity == nothing ? noEntity : world.entity(entity).id;
        return pointer;
    }

    void navigate(const Level& level, const Navigation& navigation) override {
        constexpr float cellsASecond = 5;
        constexpr float radiansASecond = 2.4F;
        placeEye(shown_.of(level));
        const glm::vec2 drag = navigation.drag / navigation.size.x;
        const glm::vec2 slide = navigation.secondDrag / navigation.size.x * 8.0F;
        angle_ = std::fmod(angle_ + navigation.keys.z * radiansASecond + drag.x * 3, glm::two_pi<float>());
        const glm::vec2 ahead(std::cos(angle_), std::sin(angle_));
        *position_ += glm::dvec2(ahead * (navigation.keys.y * cellsASecond + navigation.zoom / 2 + slide.y) +
                                 glm::vec2(-ahead.y, ahead.x) * (navigation.keys.x * cellsASecond - slide.x));
        placeEye(shown_.of(level));
    }

    void focus(const Level& level, const std::optional<Actor>& place) override {
        position_.reset();
        if (place) {
            position_ = toDouble(nearestFreeSpot(shown_.of(level), toFixed(place->position)));
            angle_ = std::atan2(place->facing.z, place->facing.x);
        }
        placeEye(shown_.of(level));
    }

    std::optional<Actor> eye() const override {
        return position_
                   ? std::optional(Actor{{position_->x, 0, position_->y}, {std::cos(angle_), 0, std::sin(angle_)}})
                   : std::nullopt;
    }

    std::unique_ptr<GameView> createGameView() override { return std::make_unique<GridGameView>(art_); }

private:
    /// Puts the eye at the player's start if it is nowhere yet, and keeps it on the map.
    void placeEye(const World& world) {
        const glm::dvec2 size = wholeOf(*world.terrain().grid).size();
        if (!position_) {
            const Spawn start = playerStart(world);
            position_ = toDouble(start.position);
            angle_ = toRadians(start.angle);
        }
        position_ = glm::clamp(*position_, glm::dvec2(0.05), size - 0.05);
    }

    /// What the game does not show stands there as a small badge.
    Billboard badgeOf(const PlacedEntity& entity, int index) {
        SpriteFrame& spriteFrame = badges_[iconKey(entity)];
        if (spriteFrame.texels.empty()) {
            const Image whole = iconOf(entity, assets_);
            Image small(whole.width / 3, whole.height / 3);
            for (int at = 0; at < small.width * small.height; ++at) {
                small.pixels[at] = whole.at(at % small.width * 3 + 1, at / small.width * 3 + 1);
            }
            spriteFrame =
                art_->cut({{std::make_shared<const Image>(small), nullptr}, {small.width, small.height}}, {0, 0});
        }
        return {toDouble(entity.position), &spriteFrame, entity.role() == Role::Lamp ? 0.72F : 0.04F, true, index};
    }

    void render(const World& world, glm::ivec2 size, const std::vector<Entity>& ghosts) {
        constexpr int badgeReach = 12;
        placeEye(world);
        art_->refresh();
        if (badgesRevision_ != art_->revision()) {
            badgesRevision_ = art_->revision();
            badges_.clear();
        }
        const glm::vec2 room = glm::vec2(glm::max(size, 1)) / gameSize;
        zoom_ = std::max(1, static_cast<int>(std::lround(std::min(room.x, room.y))));
        const glm::ivec2 pixels = (glm::max(size, 1) + zoom_ - 1) / zoom_;
        if (const int rows = pixels.y + pixels.y % 2; picture_.width != pixels.x || picture_.height != rows) {
            picture_ = IndexedImage(pixels.x, rows);
        }
        // A tall pane would be mostly floor and ceiling at the game's breadth of view, so it gives some of that up.
        focalLength_ = GridScene::focalLengthFor(std::min(picture_.height, picture_.width));
        GridScene scene{*position_, angle_, picture_.height, focalLength_};
        addEntities(scene, world, 0, true, *art_);
        world.entities().forEachIn(Area::around(*position_, badgeReach), [&](int index) {
            if (isUnseen(world.entity(index))) {
                scene.billboards.push_back(badgeOf(world.entity(index), index));
            }
        });
        for (const Entity& ghost : ghosts) {
            const PlacedEntity entity = PlacedEntity::from(ghost, world.definitions(), *world.terrain().grid);
            const EntityState state = EntityState::atStart(entity);
            scene.billboards.push_back(isUnseen(entity) ? badgeOf(entity, nothing)
                                                        : billboardOf(entity, state, scene.eye, 0, *art_));
        }
        raycaster_.draw(world, scene, picture_);
    }

    /// Outlines what is selected and what a click would change, where it truly shows.
    void highlight(const World& world, const Overlay& overlay, bool showsFlags) {
        enum Mark : std::uint8_t { None, Selected, Ghosted };
        const Terrain& terrain = world.terrain();
        const auto isChosen = [&](int entity) {
            return entity != nothing && overlay.selection.entities.contains(world.entity(entity).id);
        };
        const auto markOf = [&](Cell cell, bool isUpright) {
            const auto occupants = isUpright ? world.entities().at(cell) : std::span<const EntityTable::Occupant>();
            const bool isSelected =
                overlay.selection.cells.contains(cell) || (!occupants.empty() && isChosen(occupants.front().entity));
            return overlay.ghost.cells.contains(cell) ? Ghosted : static_cast<Mark>(isSelected);
        };
        Bitmap<Mark> marks(picture_.width, picture_.height);
        for (int x = 0; x < marks.width; ++x) {
            std::pair<Cell, Part> last{noCell, Part::Nothing};
            Mark mark = None;
            for (int y = 0; y < marks.height; ++y) {
                const Raycaster::PixelHit seen = raycaster_.hitAt({x, y});
                const Cell cell = seen.part == Part::Nothing ? noCell : terrain.cell(seen.place);
                if (std::pair(cell, seen.part) != last) {
                    last = {cell, seen.part};
                    mark = markOf(cell, seen.part == Part::Wall || seen.part == Part::Door);
                }
                marks.at(x, y) =
                    !overlay.selection.entities.empty() && isChosen(raycaster_.entityAt({x, y})) ? Selected : mark;
                if (showsFlags && cell != noCell && terrain.flags[cell] != 0 && seen.part != Part::Ceiling) {
                    const glm::vec3 inside = glm::fract(seen.point) * float{markSide};
                    const glm::ivec2 at = seen.part == Part::Floor ? glm::vec2(inside.x, inside.z)
                                                                   : glm::vec2(seen.side % 2 == 0 ? inside.z : inside.x,
                                                                               markSide - inside.y);
                    if (const unsigned shown = marksAt(at.x, at.y) & terrain.flags[cell]; shown != 0) {
                        coloured_.at(x, y) = flagColour(shown);
                    }
                }
            }
        }
        for (int y = 0; y < marks.height; ++y) {
            for (int x = 0; x < marks.width; ++x) {
                if (const Mark mark = marks.at(x, y); mark != None) {
                    const bool isRim = std::any_of(sideSteps.begin(), sideSteps.end(), [&](glm::ivec2 step) {
                        return marks.contains(x + step.x, y + step.y) && marks.at(x + step.x, y + step.y) != mark;
                    });
                    // A ghost is only outlined: the designer is judging the light and the texture inside it.
                    const float inner = mark == Selected ? 0.2F : 0;
                    coloured_.at(x, y) = mixed(coloured_.at(x, y), Colour::rgb(mark == Selected ? 0x4DB2FF : 0xFFFFFF),
                                               isRim ? 0.85F : inner);
                }
            }
        }
    }

    Assets& assets_;
    ShownWorld shown_;
    std::shared_ptr<Art> art_;
    Raycaster raycaster_;
    std::map<std::string, SpriteFrame> badges_;
    std::uint64_t badgesRevision_ = 0;
    std::optional<glm::dvec2> position_;
    float angle_ = 0;
    /// Device pixels to one of the picture.
    int zoom_ = 1;
    float focalLength_ = 1;
    IndexedImage picture_;
    Image coloured_;
    Screen screen_;
};

} // namespace

std::unique_ptr<LevelView> createWalkView(Assets& assets) {
    return std::make_unique<WalkView>(assets);
}

} // namespace diorama::grid
