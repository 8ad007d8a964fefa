#pragma once

#include <cstdint>
#include <vector>

namespace diorama {

struct Sound {
    int rate = 22'050; ///< Frames a second.
    int channels = 1;  ///< 1, or 2 interleaved.
    std::vector<std::int16_t> samples;

    std::size_t frames() const { return samples.size() / channels; }
    double seconds() const { return static_cast<double>(frames()) / rate; }
};

} // namespace diorama
