#include "io/archive/PixelCoding.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

namespace diorama {
namespace {

/// Chances are of a bit being 1, out of this.
constexpr int certain = 4096;
/// The largest logit, ln(p / (1 - p)), in 256ths.
constexpr int mostLogit = 2047;

/// Narrows a range by one bit at a time. Writing and reading are one class, so that the two cannot drift apart.
class RangeCoder {
public:
    RangeCoder() = default;
    explicit RangeCoder(std::string_view code) : unread_(code), isReading_(true) {
        for (int byte = 0; byte < 4; ++byte) {
            shift();
        }
    }

    /// Writes `bit`, or ignores it and reads one. Returns the bit.
    bool code(bool bit, int chance) {
        const std::uint32_t middle = low_ + (high_ - low_) / certain * chance;
        bit = isReading_ ? point_ <= middle : bit;
        (bit ? high_ : low_) = bit ? middle : middle + 1;
        while ((low_ ^ high_) >> 24 == 0) {
            shift();
        }
        return bit;
    }

    bool isCutOff() const { return isCutOff_; }
    std::string finish() {
        for (int byte = 0; byte < 4; ++byte) {
            shift();
        }
        return std::move(written_);
    }

private:
    void shift() {
        if (!isReading_) {
            written_ += static_cast<char>(low_ >> 24);
        } else if (unread_.empty()) {
            isCutOff_ = true;
        } else {
            point_ = point_ << 8 | static_cast<std::uint8_t>(unread_.front());
            unread_.remove_prefix(1);
        }
        low_ <<= 8;
        high_ = high_ << 8 | 0xFF;
    }

    std::uint32_t low_ = 0;
    std::uint32_t high_ = 0xFFFFFFFF;
    std::uint32_t point_ = 0;
    std::string written_;
    std::string_view unread_;
    bool isReading_ = false;
    bool isCutOff_ = false;
};

/// What the bits seen in one context have been: a chance in the high 12 bits, and their number in the low 4.
struct Tally {
    std::uint16_t bits = certain / 2 << 4;

    int chance() const { return bits >> 4; }
    int count() const { return bits & 15; }
    void add(bool bit) {
        constexpr std::array<int, 16> rates{170, 102, 73, 57, 47, 39, 34, 30, 27, 24, 22, 20, 18, 16, 13, 8};
        const int moved = chance() + ((bit ? certain - 1 : 1) - chance()) * rates[count()] / 256;
        bits = static_cast<std::uint16_t>(moved << 4 | std::min(count() + 1, 15));
    }
};

int chanceOfLogit(int logit) {
    constexpr std::array<int, 33> curve{1,    2,    3,    6,    10,   16,   27,   45,   73,   120,  194,
                                        310,  488,  747,  1101, 1546, 2047, 2549, 2994, 3348, 3607, 3785,
                                        3901, 3975, 4022, 4050, 4068, 4079, 4085, 4089, 4092, 4093, 4094};
    const int at = std::clamp(logit, -mostLogit, mostLogit) + mostLogit + 1;
    return (curve[at >> 7] * (128 - (at & 127)) + curve[(at >> 7) + 1] * (at & 127) + 64) >> 7;
}

/// Asks several contexts about each bit, and learns how far to trust each.
class PixelModel {
public:
    PixelModel(RangeCoder& coder, std::size_t pixels, int colours)
        : coder_(coder), colours_(colours), depth_(std::bit_width(static_cast<unsigned>(colours - 1))),
          tallies_(std::size_t{1} << std::clamp<int>(std::bit_width(pixels) + 5, 12, 21)) {
        for (int logit = mostLogit; logit >= -mostLogit; --logit) {
            std::fill(logits_.begin() + chanceOfLogit(logit - 1), logits_.begin() + chanceOfLogit(logit) + 2, logit);
        }
        for (auto& byCount : weights_) {
            byCount.fill(16'000);
        }
    }

    /// Writes `pixels`, or reads into them.
    void codeAll(std::string& pixels, int width) {
        const auto count = static_cast<int>(pixels.size());
        for (int at = 0; at < count && !coder_.isCutOff(); ++at) {
            // A neighbour past the side of the picture is one from the other side, which does no harm.
            const auto back = [&](int steps) { return at < steps ? 0 : static_cast<std::uint8_t>(pixels[at - steps]); };
            const Neighbours near{back(1), back(width),    back(width + 1), back(std::max(1, width - 1)),
                                  back(2), back(2 * width)};
            pixels[at] = static_cast<char>(codePixel(back(0), near));
        }
    }

private:
    struct Neighbours {
        int left, up, upLeft, upRight, farLeft, farUp;
    };
    static constexpr std::size_t contextCount = 7;

    int codePixel(int pixel, const Neighbours& near) {
        const auto [left, up, upLeft, upRight, farLeft, farUp] = near;
        // Most of a sprite is empty, and one look is enough for that.
        const bool isFlat = left == up && left == upLeft && left == upRight && left == farLeft && left == farUp;
        if (isFlat) {
            Tally& tally = flat_[left];
            const bool goesOn = coder_.code(pixel == left, tally.chance());
            tally.add(goesOn);
            if (goesOn) {
                return left;
            }
        }
        // The palette runs from dark to light, so a slope in the indices is a slope in the picture.
        const int slope = std::clamp(left + up - upLeft, 0, colours_ - 1);
        const int corner = left | up << 8;
        const auto ring = static_cast<std::uint32_t>(corner | upLeft << 16) | static_cast<std::uint32_t>(upRight) << 24;
        const std::uint32_t likeness = static_cast<std::uint32_t>(left == up) | (left == upLeft) << 1 |
                                       (up == upLeft) << 2 | (up == upRight) << 3 | (left == farLeft) << 4 |
                                       (up == farUp) << 5;
        contexts_ = {static_cast<std::uint32_t>(left),
                     static_cast<std::uint32_t>(up),
                     static_cast<std::uint32_t>(slope),
                     static_cast<std::uint32_t>((left + up + upRight + upLeft) / 4),
                     static_cast<std::uint32_t>(corner),
                     ring,
                     ring * 0x2F0B4C47U + static_cast<std::uint32_t>(farLeft | farUp << 8)};
        const std::uint32_t mean = std::exchange(contexts_[3], likeness);
        if (!isFlat && codeBit(pixel == left, 0, 0)) {
            return left;
        }
        if (up != left && codeBit(pixel == up, 1 << 9, 1)) {
            return up;
        }
        contexts_[3] = mean;
        int known = 1;
        for (int bit = depth_ - 1; bit >= 0; --bit) {
            known = known << 1 | static_cast<int>(codeBit((pixel >> bit & 1) != 0, known, 2 + bit));
        }
        return known - (1 << depth_);
    }

    /// `question` tells apart the bits of one pixel, and `sort` those that want the same weights.
    bool codeBit(bool bit, int question, int sort) {
        std::array<Tally*, contextCount> tallies{};
        std::array<int*, contextCount> weights{};
        std::int64_t sum = 0;
        for (std::size_t index = 0; index < contextCount; ++index) {
            std::uint32_t hash = (contexts_[index] + 1) * 0x9E3779B1U + (question * 8 + index) * 0x7FEB352DU;
            hash = (hash ^ hash >> 15) * 0x846CA68BU;
            tallies[index] = &tallies_[hash >> 11 & (tallies_.size() - 1)];
            weights[index] = &weights_[sort * contextCount + index][std::bit_width<unsigned>(tallies[index]->count())];
            sum += std::int64_t{*weights[index]} * logits_[tallies[index]->chance()];
        }
        const int chance = chanceOfLogit(static_cast<int>(sum >> 16));
        bit = coder_.code(bit, chance);
        const int error = (bit ? certain : 0) - chance;
        for (std::size_t index = 0; index < contextCount; ++index) {
            constexpr int heaviest = 1 << 20;
            const int step = (error * logits_[tallies[index]->chance()] + 1024) >> 11;
            *weights[index] = std::clamp(*weights[index] + step, -heaviest, heaviest);
            tallies[index]->add(bit);
        }
        return bit;
    }

    RangeCoder& coder_;
    int colours_;
    int depth_;
    std::vector<Tally> tallies_;
    std::array<Tally, 256> flat_{};
    std::array<std::int16_t, certain> logits_{};
    /// In 65,536ths, by sort of bit and context, and then by how much the context has seen.
    std::array<std::array<int, 5>, 10 * contextCount> weights_{};
    std::array<std::uint32_t, contextCount> contexts_{};
};

} // namespace

std::string encodePixels(std::string indices, int width, int colours) {
    RangeCoder coder;
    PixelModel(coder, indices.size(), colours).codeAll(indices, width);
    return coder.finish();
}

std::optional<std::string> decodePixels(std::string_view code, int width, int height, int colours) {
    RangeCoder coder(code);
    std::string indices(static_cast<std::size_t>(width) * height, '\0');
    PixelModel(coder, indices.size(), colours).codeAll(indices, width);
    return coder.isCutOff() ? std::nullopt : std::optional(std::move(indices));
}

} // namespace diorama
