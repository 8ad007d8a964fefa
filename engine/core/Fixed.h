#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

namespace diorama {

/// A 16.16 number. Games keep their state in these, so that a replay ends alike on every machine.
/// Overflow wraps and division by zero saturates: no level can cause undefined behaviour through one.
struct Fixed {
    static constexpr int fractionBits = 16;
    static constexpr std::int32_t one = 1 << fractionBits;

    std::int32_t raw = 0;

    static constexpr Fixed fromRaw(std::int64_t raw) { return {static_cast<std::int32_t>(raw)}; }
    static constexpr Fixed fromInt(int whole) { return fromRaw(std::int64_t{whole} * one); }
    /// Rounds to the nearest, and clamps to the range.
    static constexpr Fixed from(double number) {
        const double scaled = std::clamp(number, -32767.0, 32767.0) * one;
        return fromRaw(static_cast<std::int64_t>(scaled < 0 ? scaled - 0.5 : scaled + 0.5));
    }

    constexpr int floor() const { return raw >> fractionBits; }
    constexpr float toFloat() const { return static_cast<float>(raw) / one; }
    constexpr double toDouble() const { return static_cast<double>(raw) / one; }

    constexpr auto operator<=>(const Fixed&) const = default;
    constexpr Fixed operator-() const { return fromRaw(-std::int64_t{raw}); }
    constexpr Fixed operator+(Fixed other) const { return fromRaw(std::int64_t{raw} + other.raw); }
    constexpr Fixed operator-(Fixed other) const { return fromRaw(std::int64_t{raw} - other.raw); }
    constexpr Fixed operator*(Fixed other) const { return fromRaw((std::int64_t{raw} * other.raw) >> fractionBits); }
    constexpr Fixed operator*(int factor) const { return fromRaw(std::int64_t{raw} * factor); }
    constexpr Fixed operator/(int divisor) const { return quotient(raw, divisor); }
    constexpr Fixed operator/(Fixed other) const { return quotient(std::int64_t{raw} * one, other.raw); }
    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    static constexpr Fixed quotient(std::int64_t dividend, std::int64_t divisor) {
        const std::int64_t exact = divisor == 0 ? dividend * one : dividend / divisor;
        return fromRaw(std::clamp<std::int64_t>(exact, -INT32_MAX, INT32_MAX));
    }
};

constexpr Fixed abs(Fixed number) {
    return number.raw < 0 ? -number : number;
}

struct FixedVec2 {
    Fixed x;
    Fixed y;

    constexpr bool operator==(const FixedVec2&) const = default;
    constexpr FixedVec2 operator+(FixedVec2 other) const { return {x + other.x, y + other.y}; }
    constexpr FixedVec2 operator-(FixedVec2 other) const { return {x - other.x, y - other.y}; }
    constexpr FixedVec2 operator*(Fixed factor) const { return {x * factor, y * factor}; }
    constexpr FixedVec2& operator+=(FixedVec2 other) { return *this = *this + other; }
};

/// 65,536 to a turn, from +x toward +y, so that it wraps by itself.
using Angle = std::uint16_t;
constexpr Angle quarterTurn = 0x4000;

Angle angleFromDegrees(double degrees);
float toRadians(Angle angle);
Fixed length(FixedVec2 vector);
/// The unit vector (cos, sin).
FixedVec2 direction(Angle angle);
Angle angleOf(FixedVec2 vector);

} // namespace diorama
