#include "engine/core/Hash.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace diorama {

std::uint64_t hashBytes(std::string_view bytes) {
    return XXH64(bytes.data(), bytes.size(), 0);
}

std::string toHex(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

} // namespace diorama
