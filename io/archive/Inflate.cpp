#include "io/archive/Inflate.h"

#include "engine/core/Limits.h"
#include "io/formats/Stb.h"

namespace diorama {

Result<std::string> inflated(std::string_view packed, std::size_t size) {
    constexpr std::size_t bestRatio = 1032; // Deflate cannot do better.
    if (size > limits::fileBytes) {
        return fail(Message::tr("its data would unpack to more than the limit of %1 MiB").arg(limits::fileBytes >> 20));
    }
    if (size / bestRatio <= packed.size()) {
        std::string bytes(size, '\0');
        const int wanted = static_cast<int>(size);
        // NOLINTNEXTLINE(*-stringview-data-usage): the size goes with it
        if (stbi_zlib_decode_buffer(bytes.data(), wanted, packed.data(), static_cast<int>(packed.size())) == wanted) {
            return bytes;
        }
    }
    return fail(Message::tr("its compressed data is damaged or cut off"));
}

} // namespace diorama
