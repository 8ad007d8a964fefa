#include "io/archive/Deflate.h"

#include <libdeflate.h>
#include <zlib.h>

#include <memory>

namespace diorama {

namespace {

std::string withLibdeflate(std::string_view bytes, int level) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    // Memory that is never written costs nothing, as a string's would.
    const std::size_t room = libdeflate_zlib_compress_bound(compressor.get(), bytes.size());
    const auto packed = std::make_unique_for_overwrite<char[]>(room); // NOLINT(*-avoid-c-arrays)
    return {packed.get(), libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), packed.get(), room)};
}

} // namespace

std::string deflated(std::string_view bytes) {
    if (bytes.size() > std::size_t{512} << 10) {
        return withLibdeflate(bytes, 6);
    }
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
              bytes.size(), Z_BEST_COMPRESSION);
    packed.resize(size);
    return packed;
}

std::string tightlyDeflated(std::string_view bytes) {
    // Larger files are mostly sound, which would take long and gain little.
    return withLibdeflate(bytes, bytes.size() < std::size_t{4} << 20 ? 12 : 6);
}

} // namespace diorama
