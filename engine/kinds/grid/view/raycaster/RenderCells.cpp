#include "engine/kinds/grid/view/raycaster/RenderCells.h"

namespace diorama::grid {
namespace {

/// The area moves in steps of this many cells.
constexpr int areaStride = 8;

/// A small map is taken whole, so that walking about it costs nothing.
Area areaAround(glm::ivec2 eye, int reach, const Area& map) {
    const glm::ivec2 corner = eye / areaStride * areaStride;
    const bool isSmall = std::max(map.size().x, map.size().y) <= reach + 2 * areaStride;
    return isSmall ? map : Area{corner, corner + areaStride - 1}.grown(reach).within(map);
}

} // namespace

bool RenderCells::follow(const World& world, Art& art, glm::ivec2 eye, int reach) {
    const Area area = areaAround(eye, reach, wholeOf(*world.terrain().grid)).grown(1);
    const Properties& settings = world.settings();
    const std::array lightSettings{settings["soft_light"], settings["sun"], settings["sun_angle"],
                                   settings["sun_height"]};
    if (area == area_ && entities_ == world.sharedEntities() && artRevision_ == art.revision() &&
        lightSettings_ == lightSettings && *terrain_ == world.terrain()) {
        return false;
    }
    area_ = area;
    terrain_ = world.terrain();
    entities_ = world.sharedEntities();
    lightSettings_ = lightSettings;
    artRevision_ = art.revision();
    ++revision_;
    return true;
}

void RenderCells::animate(const World& world, Art& art, double seconds, bool showsWaiting) {
    for (const Lifted& lifted : lifted_) {
        Plane& plane = planes_[lifted.plane];
        plane.lifted = lifted.travel * world.state(lifted.lift).open.toFloat();
        plane.height = lifted.home + plane.lifted;
    }
    for (const auto& [number, texture] : moving_) {
        moments_[number] = texture->at(seconds);
    }
    for (Decal& decal : decals_) {
        const PlacedEntity& entity = world.entity(decal.entity);
        const EntityState& state = world.state(decal.entity);
        decal.texels = nullptr;
        if (!state.isPresent() && (!showsWaiting || state.phase != Phase::Waiting)) {
            continue;
        }
        if (entity.role() == Role::Switch) {
            decal.texels = moments_[decal.looks[state.toggled ? 1 : 0]].texels;
        } else if (const SpriteFrame* frame = art.spriteFrame(entity.look, {"idle", seconds})) {
            decal.texels = frame->texels.data();
            decal.size = frame->size;
        }
    }
}

} // namespace diorama::grid
