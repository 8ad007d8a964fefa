#include "engine/core/Spelling.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <vector>

namespace diorama {
namespace {

/// How many letters must be added, dropped, replaced or swapped with a neighbour to make one word the other.
std::size_t slipsBetween(std::string_view typed, std::string_view meant) {
    const std::size_t width = meant.size() + 1;
    std::vector<std::size_t> table((typed.size() + 1) * width);
    const auto slips = [&](std::size_t typedLength, std::size_t meantLength) -> std::size_t& {
        return table[typedLength * width + meantLength];
    };
    for (std::size_t t = 0; t <= typed.size(); ++t) {
        for (std::size_t m = 0; m <= meant.size(); ++m) {
            std::size_t fewest = t + m;
            if (t > 0 && m > 0) {
                const std::size_t replaced = slips(t - 1, m - 1) + (typed[t - 1] == meant[m - 1] ? 0 : 1);
                fewest = std::min({replaced, slips(t - 1, m) + 1, slips(t, m - 1) + 1});
            }
            if (t > 1 && m > 1 && typed[t - 1] == meant[m - 2] && typed[t - 2] == meant[m - 1]) {
                fewest = std::min(fewest, slips(t - 2, m - 2) + 1);
            }
            slips(t, m) = fewest;
        }
    }
    return table.back();
}

} // namespace

std::string nearestWord(std::string_view typed, std::span<const std::string> known) {
    constexpr std::size_t longestWord = 64;
    if (typed.size() > longestWord) {
        return {};
    }
    const std::string lower = lowerCase(typed);
    std::size_t tooMany = 2 + typed.size() / 5;
    std::string nearest;
    for (const std::string& word : known) {
        if (word.size() >= typed.size() + tooMany) {
            continue;
        }
        if (const std::size_t slips = slipsBetween(lower, lowerCase(word)); slips < tooMany) {
            tooMany = slips;
            nearest = word;
        }
    }
    return nearest;
}

} // namespace diorama
