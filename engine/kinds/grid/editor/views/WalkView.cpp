#include "engine/kinds/grid/editor/views/WalkView.h"

#include "engine/kinds/grid/editor/views/Icons.h"
#include "engine/kinds/grid/editor/views/SharedArt.h"
#include "engine/kinds/grid/editor/views/ShownWorld.h"
#include "engine/kinds/grid/game/movement/Passage.h"
#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/GridGameView.h"
#include "engine/kinds/grid/view/raycaster/Raycaster.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid {
namespace {

constexpr glm::ivec2 gameSize{320, 240};
constexpr int widest = 560;
constexpr Colour backdrop = Colour::rgb(0x1B1D21);

bool isUpright(Part part) {
    return part != Part::Nothing && part < Part::Floor;
}

/// What a tool needs to know of a part of the building.
Hit hitOf(const Raycaster::PixelHit& seen, const Terrain& terrain) {
    Hit hit{seen.part == Part::Nothing ? noCell : terrain.cell(seen.place), seen.point};
    if (hit.cell == noCell) {
        return hit;
    }
    if (isUpright(seen.part) && seen.part != Part::Door && seen.part != Part::ThinWall) {
        hit.faceLayer = faceLayers[seen.side];
        hit.before = terrain.beside(hit.cell, seen.side);
    }
    const bool isWall = seen.part == Part::Wall || (seen.part == Part::Top && terrain.isSolidWall(hit.cell));
    const bool isOverhead = seen.part == Part::Ceiling || seen.part == Part::Top || seen.part == Part::Lintel;
    if (isWall) {
        // Indoors, nothing would show of a change to its height.
        const bool showsTop = hit.before == noCell || !terrain.isRoofed(hit.before) || !terrain.isSolidWall(hit.cell) ||
                              terrain.isWall(hit.before);
        hit.layer = "walls";
        hit.heightLayer = showsTop ? "ceiling_height" : "";
    } else if (seen.part == Part::ThinWall) {
        hit.layer = "thin_wall";
    } else {
        hit.layer = !hit.faceLayer.empty() ? hit.faceLayer : (isOverhead ? "ceiling" : "floor");
        hit.heightLayer = isOverhead || seen.part == Part::Door ? "ceiling_height" : "floor_height";
    }
    return hit;
}

class WalkView final : public LevelView {
public:
    explicit WalkView(Assets& assets) : assets_(assets), shown_(assets), art_(sharedArtOf(assets)), raycaster_(*art_) {}

    void draw(const Level& level, const Overlay& overlay, const Frame& frame) override {
        shown_.hide(overlay.hidden);
        const World& world = shown_.of(level, overlay.ghost);
        tick_ = overlay.animated ? static_cast<int>(frame.seconds * ticksPerSecond) : tick_;
        render(world, frame.size, overlay.ghost.entities);
        isAnimating_ = overlay.animated && raycaster_.isMoving();
        expand(picture_, art_->shading().palette, {0, 0, 0, 0}, coloured_);
        const bool showsFlags = overlay.brush != nullptr && overlay.brush->layer == "flags";
        if (showsFlags || !overlay.selection.empty() || !overlay.ghost.cells.empty()) {
            highlight(world, overlay, showsFlags);
        }
        screen_.upload(coloured_);
        frame.clear(backdrop);
        screen_.draw(frame, shownAt_.low, shownAt_.size());
    }

    Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) override {
        const World& world = shown_.of(level);
        const Terrain& terrain = world.terrain();
        render(world, size, {});
        const glm::ivec2 pixels(picture_.width, picture_.height);
        const glm::ivec2 at =
            glm::clamp((glm::ivec2(pixel) - shownAt_.low) * pixels / shownAt_.size(), glm::ivec2(0), pixels - 1);
        const Raycaster::PixelHit seen = raycaster_.hitAt(at);
        Pointer pointer{{eye()->position + glm::vec3(0, eyeHeightIn(world), 0), seen.along}, {}};
        pointer.pixelSize =
            glm::distance(seen.point, pointer.ray.origin) / GridScene::focalLengthFor(shownAt_.size().y);
        if (!shownAt_.contains(pixel)) {
            return pointer;
        }
        Hit& hit = pointer.hit;
        hit = hitOf(seen, terrain);
        int entity = seen.entity;
        if (entity == nothing && seen.part == Part::Door) {
            entity = world.entities().doorAt(hit.cell);
        } else if (entity == nothing && seen.part == Part::Wall) {
            entity = world.entities().at(hit.cell, Role::MovingWall);
        }
        hit.entity = entity == nothing ? noEntity : world.entity(entity).id;
        return pointer;
    }

    void navigate(const Level& level, const Navigation& navigation) override {
        constexpr float cellsASecond = 5;
        constexpr float radiansASecond = 2.4F;
        constexpr float wallsASecond = 2.5F;
        constexpr float highestFlight = 24;
        constexpr float steepestLook = 1.2F;
        placeEye(shown_.of(level));
        const glm::vec2 drag = navigation.drag / navigation.size.x;
        const glm::vec2 slide = navigation.secondDrag / navigation.size.x * 8.0F;
        angle_ = std::fmod(angle_ + navigation.keys.z * radiansASecond + drag.x * 3, glm::two_pi<float>());
        const glm::vec2 ahead(std::cos(angle_), std::sin(angle_));
        *position_ += glm::dvec2(ahead * (navigation.keys.y * cellsASecond + navigation.zoom / 2 + slide.y) +
                                 glm::vec2(-ahead.y, ahead.x) * (navigation.keys.x * cellsASecond - slide.x));
        pitch_ = std::clamp(pitch_ - drag.y * 3, -steepestLook, steepestLook);
        const World& world = shown_.of(level);
        placeEye(world);
        if (navigation.rise != 0) {
            const float height = std::min(eyeHeightIn(world) + navigation.rise * wallsASecond, highestFlight);
            flightHeight_ = height > standingHeightIn(world) ? std::optional(height) : std::nullopt;
        }
    }

    bool isAnimating() const override { return isAnimating_; }

    void focus(const Level& level, const std::optional<Actor>& place) override {
        position_.reset();
        flightHeight_.reset();
        pitch_ = 0;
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

    float standingHeightIn(const World& world) const {
        return (footingOf(world, world.terrain().cell(*position_)) + eyeHeight).toFloat();
    }

    float eyeHeightIn(const World& world) const {
        return std::max(standingHeightIn(world), flightHeight_.value_or(standingHeightIn(world)));
    }

    /// Gives the picture the game's own shape, or a wider one, in the middle of the room that there is.
    void fitPicture(glm::ivec2 room) {
        const int columns = std::clamp(gameSize.y * room.x / room.y / 2 * 2, gameSize.x, widest);
        const float zoom =
            std::min(static_cast<float>(room.x) / static_cast<float>(columns), static_cast<float>(room.y) / gameSize.y);
        const glm::ivec2 filled = glm::max(glm::ivec2(glm::round(glm::vec2(columns, gameSize.y) * zoom)), 1);
        shownAt_ = {(room - filled) / 2, (room - filled) / 2 + filled - 1};
        if (picture_.width != columns) {
            picture_ = IndexedImage(columns, gameSize.y);
        }
    }

    /// What the game does not show stands there as a small badge.
    Billboard badgeOf(const World& world, const PlacedEntity& entity, int index) {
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
        return {toDouble(entity.position),
                &spriteFrame,
                floorOf(world, entity.cell).toFloat() + (entity.isSwitched() ? 0.72F : 0.04F),
                true,
                index,
                ceilingOf(world, entity.cell).toFloat()};
    }

    void render(const World& world, glm::ivec2 size, const std::vector<Entity>& ghosts) {
        constexpr int badgeReach = 12;
        placeEye(world);
        art_->refresh();
        if (badgesRevision_ != art_->revision()) {
            badgesRevision_ = art_->revision();
            badges_.clear();
        }
        fitPicture(glm::max(size, 1));
        GridScene scene{*position_, angle_, picture_.height, GridScene::focalLengthFor(picture_.height)};
        scene.eyeHeight = eyeHeightIn(world);
        scene.pitch = pitch_;
        scene.tick = tick_;
        scene.showsWaiting = true;
        scene.showsEntities = true;
        world.entities().forEachIn(Area::around(*position_, badgeReach), [&](int index) {
            if (isUnseen(world.entity(index))) {
                scene.billboards.push_back(badgeOf(world, world.entity(index), index));
            }
        });
        for (const Entity& ghost : ghosts) {
            const PlacedEntity entity = PlacedEntity::from(ghost, world.definitions(), *world.terrain().grid);
            const EntityState state = EntityState::atStart(entity);
            scene.billboards.push_back(isUnseen(entity) ? badgeOf(world, entity, nothing)
                                                        : billboardOf(world, entity, state, scene.eye, 0, *art_));
        }
        raycaster_.draw(world, std::move(scene), picture_);
    }

    /// Outlines what is selected and what a click would change, where it truly shows.
    void highlight(const World& world, const Overlay& overlay, bool showsFlags) {
        enum Mark : std::uint8_t { None, Selected, Ghosted };
        const Terrain& terrain = world.terrain();
        const auto isChosen = [&](int entity) {
            return entity != nothing && overlay.selection.entities.contains(world.entity(entity).id);
        };
        const auto markOf = [&](Cell cell, Part part) {
            const EntityTable& entities = world.entities();
            int owner = part == Part::Door ? entities.doorAt(cell) : entities.liftAt(cell);
            owner = part == Part::Wall ? entities.at(cell, Role::MovingWall) : owner;
            const bool isSelected = overlay.selection.cells.contains(cell) || isChosen(owner);
            return overlay.ghost.cells.contains(cell) ? Ghosted : static_cast<Mark>(isSelected);
        };
        Bitmap<Mark> marks(picture_.width, picture_.height);
        for (int x = 0; x < marks.width; ++x) {
            std::pair<Cell, Part> last{noCell, Part::Nothing};
            Mark mark = None;
            for (int y = 0; y < marks.height; ++y) {
                const Raycaster::PixelHit seen = raycaster_.hitAt({x, y}, !overlay.selection.entities.empty());
                const Cell cell = seen.part == Part::Nothing ? noCell : terrain.cell(seen.place);
                if (std::pair(cell, seen.part) != last) {
                    last = {cell, seen.part};
                    mark = markOf(cell, seen.part);
                }
                marks.at(x, y) = isChosen(seen.entity) ? Selected : mark;
                if (showsFlags && cell != noCell && terrain.flags[cell] != 0 && seen.part != Part::Ceiling) {
                    const glm::vec3 inside = glm::fract(seen.point) * float{markSide};
                    const glm::ivec2 at = !isUpright(seen.part) ? glm::vec2(inside.x, inside.z)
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
    float pitch_ = 0;
    /// While it flies. Else it stands on the floor.
    std::optional<float> flightHeight_;
    int tick_ = 0;
    bool isAnimating_ = false;
    /// The device pixels that the picture covers.
    Area shownAt_;
    IndexedImage picture_;
    Image coloured_;
    Screen screen_;
};

} // namespace

std::unique_ptr<LevelView> createWalkView(Assets& assets) {
    return std::make_unique<WalkView>(assets);
}

} // namespace diorama::grid
