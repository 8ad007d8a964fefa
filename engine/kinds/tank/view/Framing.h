#pragma once

#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/view/Scene.h"

namespace diorama::tank {

/// What the camera looks at: a point, and how much ground the free part of the picture's height covers there.
struct Framing {
    glm::vec3 focus{};
    float span = 0;

    /// All of an arena that is small enough; else a little ahead of the players, with both in view, and short of
    /// showing much beyond the arena. `aspect` is of the free part, and `lean` is the players' recent motion.
    static Framing of(const Battle& battle, float aspect, float zoom, glm::vec3 lean);

    Framing mixedWith(const Framing& other, float share) const {
        return {focus + (other.focus - focus) * share, span + (other.span - span) * share};
    }
};

} // namespace diorama::tank
