#pragma once

#include <cstdint>
#include <string_view>

namespace diorama {

/// A number of up to four bytes. Those past the end read as 0.
inline std::uint32_t littleEndian(std::string_view bytes, std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (std::size_t byte = 0; byte < size && at + byte < bytes.size(); ++byte) {
        number |= std::uint32_t{static_cast<unsigned char>(bytes[at + byte])} << 8 * byte;
    }
    return number;
}

} // namespace diorama
