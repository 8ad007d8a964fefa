#include "engine/core/Hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace diorama {

std::uint64_t hashBytes(std::string_view bytes) {
    return XXH64(bytes.data(), bytes.size(), 0);
}

std::string toHex(std::uint64_t hash) {
    std::string digits(16, '0');
    for (auto digit = digits.rbegin(); hash != 0; ++digit, hash >>= 4) {
        *digit = "0123456789abcdef"[hash & 15];
    }
    return digits;
}

} // namespace diorama
