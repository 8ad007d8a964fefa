#include "io/export/Deflate.h"

#include <zlib.h>

namespace diorama {

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), Z_BEST_COMPRESSION);
    packed.resize(size);
    return packed;
}

} // namespace diorama
