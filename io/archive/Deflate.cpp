#include "io/archive/Deflate.h"

#include <libdeflate.h>
#include <zlib.h>

#include <memory>

namespace diorama {

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), Z_BEST_COMPRESSION);
    packed.resize(size);
    return packed;
}

std::string tightlyDeflated(std::string_view bytes) {
    // Larger files are mostly sound, which would take long and gain little.
    const int level = bytes.size() < std::size_t{4} << 20 ? 12 : 6;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    std::string packed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    packed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

} // namespace diorama
