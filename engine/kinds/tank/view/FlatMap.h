#pragma once

#include "engine/kinds/tank/game/Scenery.h"
#include "engine/kinds/tank/view/GpuAssets.h"

namespace diorama::tank {

/// The scenery as one picture on the ground, for views that hold too many pieces to draw each.
class FlatMap {
public:
    /// For a square that covers the arena.
    const GpuMaterial& material(const Scenery& scenery, GpuAssets& assets);

private:
    std::uint64_t revision_ = 0;
    Texture texture_{Texture::Filter::Linear};
    GpuMaterial material_;
};

} // namespace diorama::tank
