#include "engine/core/Fixed.h"

#include <cmath>
#include <cstdlib>

namespace diorama {
namespace {

/// A Taylor series in integers, since the C library's sine differs between targets. `angle` is 0 to a quarter turn.
Fixed quarterSine(int angle) {
    constexpr int bits = 30;
    constexpr std::int64_t halfPi = 1'686'629'713;
    const std::int64_t x = halfPi * angle / quarterTurn;
    const std::int64_t square = (x * x) >> bits;
    std::int64_t sum = 0;
    std::int64_t term = x;
    for (std::int64_t power = 1; term != 0; power += 2) {
        sum += term;
        term = -((term * square) >> bits) / ((power + 1) * (power + 2));
    }
    constexpr int dropped = bits - Fixed::fractionBits;
    return Fixed::fromRaw((sum + (1 << (dropped - 1))) >> dropped);
}

Fixed sine(Angle angle) {
    const int within = angle % quarterTurn;
    const int quadrant = angle / quarterTurn;
    const Fixed size = quarterSine(quadrant % 2 == 0 ? within : quarterTurn - within);
    return quadrant < 2 ? size : -size;
}

} // namespace

Angle angleFromDegrees(double degrees) {
    return static_cast<Angle>(std::lround(std::fmod(degrees, 360.0) * 65536.0 / 360.0));
}

float toRadians(Angle angle) {
    return static_cast<float>(angle) * (6.283185307F / 65536.0F);
}

Fixed length(FixedVec2 vector) {
    const double x = vector.x.raw;
    const double y = vector.y.raw;
    // IEEE 754 rounds products, sums and square roots alike everywhere, and the build forbids fusing them.
    return Fixed::fromRaw(static_cast<std::int64_t>(std::min<double>(std::sqrt(x * x + y * y), INT32_MAX)));
}

FixedVec2 direction(Angle angle) {
    return {sine(static_cast<Angle>(angle + quarterTurn)), sine(angle)};
}

Angle angleOf(FixedVec2 vector) {
    const std::int64_t x = std::abs(std::int64_t{vector.x.raw});
    const std::int64_t y = std::abs(std::int64_t{vector.y.raw});
    int angle = 0;
    for (int step = y == 0 ? 0 : quarterTurn; step > 0; step /= 2) {
        const int trial = angle + step;
        if (trial <= quarterTurn && quarterSine(trial).raw * x <= quarterSine(quarterTurn - trial).raw * y) {
            angle = trial;
        }
    }
    angle = vector.x.raw < 0 ? 2 * quarterTurn - angle : angle;
    return static_cast<Angle>(vector.y.raw < 0 ? -angle : angle);
}

} // namespace diorama
