#include "io/formats/image/GifWriter.h"

#include <algorithm>
#include <unordered_map>

namespace diorama {
namespace {

void appendWord(std::string& bytes, int number) {
    bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
}

/// Splits the group that is furthest spread at its mean, until there are enough, and gives their means.
std::vector<glm::ivec3> fittedColours(std::span<const Colour> sample, std::size_t count) {
    struct Group {
        std::vector<glm::dvec3> colours;
        glm::dvec3 mean{};
        glm::dvec3 spread{};
    };
    const auto groupOf = [](std::vector<glm::dvec3> colours) {
        Group group{std::move(colours)};
        for (const glm::dvec3 colour : group.colours) {
            group.mean += colour / static_cast<double>(group.colours.size());
        }
        for (const glm::dvec3 colour : group.colours) {
            group.spread += (colour - group.mean) * (colour - group.mean);
        }
        return group;
    };
    const auto widest = [](const Group& group) { return std::max({group.spread.x, group.spread.y, group.spread.z}); };
    std::vector<glm::dvec3> all;
    for (std::size_t at = 0; at < sample.size(); at += sample.size() / 60'000 + 1) {
        all.emplace_back(sample[at].r, sample[at].g, sample[at].b);
    }
    std::vector<Group> groups{groupOf(std::move(all))};
    while (groups.size() < count) {
        Group& group = *std::ranges::max_element(groups, {}, widest);
        if (widest(group) < 0.1) {
            break;
        }
        const auto axis = static_cast<int>(std::max_element(&group.spread.x, &group.spread.x + 3) - &group.spread.x);
        const auto upper =
            std::ranges::partition(group.colours, [&](glm::dvec3 colour) { return colour[axis] < group.mean[axis]; });
        Group other = groupOf({upper.begin(), upper.end()});
        group = groupOf({group.colours.begin(), upper.begin()});
        groups.push_back(std::move(other));
    }
    std::vector<glm::ivec3> means;
    std::ranges::transform(groups, std::back_inserter(means),
                           [](const Group& group) { return glm::ivec3(group.mean + 0.5); });
    return means;
}

/// GIF's LZW, for entries of eight bits.
std::string compressed(std::span<const std::uint8_t> entries) {
    constexpr int clearCode = 256;
    constexpr int mostCodes = 4096;
    std::string bytes;
    std::uint32_t waiting = 0;
    int waitingBits = 0;
    int width = 9;
    const auto put = [&](int code) {
        waiting |= static_cast<std::uint32_t>(code) << waitingBits;
        for (waitingBits += width; waitingBits >= 8; waitingBits -= 8) {
            bytes += static_cast<char>(waiting);
            waiting >>= 8;
        }
    };
    // By a known run's code and the entry after it.
    std::unordered_map<int, int> codes;
    const auto nextCode = [&] { return clearCode + 2 + static_cast<int>(codes.size()); };
    put(clearCode);
    int run = entries.front();
    for (const std::uint8_t entry : entries.subspan(1)) {
        if (const auto known = codes.find(run << 8 | entry); known != codes.end()) {
            run = known->second;
            continue;
        }
        put(run);
        if (nextCode() == mostCodes) {
            put(clearCode);
            codes.clear();
            width = 9;
        } else {
            width += nextCode() == 1 << width ? 1 : 0;
            codes.emplace(run << 8 | entry, nextCode());
        }
        run = entry;
    }
    put(run);
    width += nextCode() == 1 << width && width < 12 ? 1 : 0;
    put(clearCode + 1);
    return waitingBits > 0 ? bytes + static_cast<char>(waiting) : bytes;
}

} // namespace

GifWriter::GifWriter(int width, int height, std::span<const Colour> sample)
    : palette_(fittedColours(sample, 255)), bytes_("GIF89a") {
    appendWord(bytes_, width);
    appendWord(bytes_, height);
    bytes_ += {'\xF7', 0, 0, 0, 0, 0}; // A palette of 256, and then its clear entry.
    for (std::size_t entry = 0; entry < 255; ++entry) {
        const glm::ivec3 colour = entry < palette_.size() ? palette_[entry] : glm::ivec3(0);
        bytes_ += {static_cast<char>(colour.r), static_cast<char>(colour.g), static_cast<char>(colour.b)};
    }
    bytes_ += "!\xFF\x0BNETSCAPE2.0";
    bytes_ += {3, 1, 0, 0, 0}; // It loops for ever.
}

std::uint8_t GifWriter::entryFor(glm::ivec3 colour) {
    const glm::ivec3 coarse = glm::clamp(colour, 0, 255) / 4;
    std::uint8_t& entry = entries_[coarse.r << 12 | coarse.g << 6 | coarse.b];
    if (entry == 0) {
        const auto nearest = std::ranges::min_element(palette_, {}, [&](glm::ivec3 other) {
            const glm::ivec3 apart = other - (coarse * 4 + 2);
            return 3 * apart.r * apart.r + 4 * apart.g * apart.g + 2 * apart.b * apart.b;
        });
        entry = static_cast<std::uint8_t>(nearest - palette_.begin() + 1);
    }
    return entry;
}

void GifWriter::add(const Image& picture, int hundredthsOfASecond) {
    // A pattern that stands still hides bands in the sky, and does not crawl.
    constexpr std::array dither{-3, 1, 3, -1};
    std::vector<std::uint8_t> entries;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            const Colour pixel = picture.at(x, y);
            entries.push_back(
                pixel.a < 128 ? 0 : entryFor(glm::ivec3(pixel.r, pixel.g, pixel.b) + dither[y % 2 * 2 + x % 2]));
        }
    }
    bytes_ += "!\xF9\x04\x09"; // It has a clear entry, and is wiped before the next.
    appendWord(bytes_, hundredthsOfASecond);
    bytes_ += {0, 0, ',', 0, 0, 0, 0};
    appendWord(bytes_, picture.width);
    appendWord(bytes_, picture.height);
    bytes_ += {0, 8};
    const std::string data = compressed(entries);
    for (std::size_t at = 0; at < data.size(); at += 255) {
        const std::string block = data.substr(at, 255);
        bytes_ += static_cast<char>(block.size()) + block;
    }
    bytes_ += '\0';
}

} // namespace diorama
