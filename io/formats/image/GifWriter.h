#pragma once

#include "engine/core/Image.h"

#include <glm/glm.hpp>
#include <span>
#include <string>

namespace diorama {

/// A looping GIF, a picture at a time. Pixels that are less than half opaque are clear.
class GifWriter {
public:
    /// Its palette is fitted to `sample`.
    GifWriter(int width, int height, std::span<const Colour> sample);

    /// The picture has the GIF's size.
    void add(const Image& picture, int hundredthsOfASecond);
    std::string finish() { return std::move(bytes_) + ';'; }

private:
    std::uint8_t entryFor(glm::ivec3 colour);

    /// From entry 1; entry 0 is clear.
    std::vector<glm::ivec3> palette_;
    /// By a colour's top six bits of each channel; 0 until it is looked up.
    std::vector<std::uint8_t> entries_ = std::vector<std::uint8_t>(1 << 18);
    std::string bytes_;
};

} // namespace diorama
