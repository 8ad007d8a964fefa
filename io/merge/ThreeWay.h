#pragma once

#include <cstdint>

namespace diorama {

enum class Side : std::uint8_t { Ours, Theirs };

/// What two branches have made of one thing.
///
/// Every merge is told which side wins where both have changed the same thing. It is run once for each, and the
/// conflicts are what then differs.
template <class T>
struct ThreeWay {
    const T& base;
    const T& ours;
    const T& theirs;

    const T& of(Side side) const { return side == Side::Ours ? ours : theirs; }
    bool isDisputed() const { return !(ours == base) && !(theirs == base) && !(ours == theirs); }

    /// For a thing that has no parts.
    const T& whole(Side winner) const {
        if (theirs == base) {
            return ours;
        }
        return ours == base ? theirs : of(winner);
    }
};

template <class T>
ThreeWay(const T&, const T&, const T&) -> ThreeWay<T>;

} // namespace diorama
