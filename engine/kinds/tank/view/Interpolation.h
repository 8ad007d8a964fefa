#pragma once

#include "engine/kinds/tank/game/Battle.h"

namespace diorama::tank {

/// Where to draw a battle's units and shots between its last two ticks. The default one shows the last tick.
class Interpolation {
public:
    /// What is kept of a unit from the tick before.
    struct Pose {
        /// See `Type::code`.
        std::uint64_t type = 0;
        int age = 0;
        FixedVec2 position;
        Angle yaw = 0;
    };

    static std::vector<Pose> posesOf(const Battle& battle);

    Interpolation() = default;
    /// `before` must outlive this.
    Interpolation(std::span<const Pose> before, float tickBlend) : before_(before), lag_(1 - tickBlend) {}

    /// How far the picture is behind the last tick, in ticks from 0 to 1.
    float lag() const { return lag_; }
    /// A unit that has just appeared has no lag: it does not come from anywhere.
    float lagOf(const Unit& unit) const { return poseBefore(unit) != nullptr ? lag_ : 0; }
    glm::vec3 positionOf(const Unit& unit, float height = 0) const;
    /// In degrees.
    float yawOf(const Unit& unit) const;
    Shot shown(Shot shot) const;

private:
    const Pose* poseBefore(const Unit& unit) const;

    std::span<const Pose> before_;
    float lag_ = 0;
};

} // namespace diorama::tank
