#pragma once

#include "engine/core/Fixed.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace diorama {

/// Spreads every bit of a number over all the others (SplitMix64's finaliser).
constexpr std::uint64_t scramble(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

std::uint64_t hashBytes(std::string_view bytes);
/// Sixteen digits.
std::string toHex(std::uint64_t hash);

/// Hashes values one by one, with the same result on every target.
class Hasher {
public:
    template <class... Values>
    Hasher& add(const Values&... values) {
        (mix(values), ...);
        return *this;
    }

    std::uint64_t value() const { return state_; }

private:
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void mix(T value) {
        state_ = scramble(state_ + 0x9E3779B97F4A7C15 + static_cast<std::uint64_t>(value));
    }
    void mix(Fixed value) { mix(value.raw); }
    void mix(FixedVec2 value) { add(value.x, value.y); }
    void mix(std::string_view text) { mix(hashBytes(text)); }

    std::uint64_t state_ = 0;
};

} // namespace diorama
