#include "io/archive/PixelCoding.h"

#include "io/archive/LogisticCurve.h"
#include "io/archive/RangeCoder.h"

#include <bit>
#include <vector>

// Archives that are stored depend on every number in this file.
namespace diorama {
namespace {

/// A running average of the bits seen in one context, in 16 bits so that many fit in the processor's cache.
class BitAverage {
public:
    static constexpr int mostCounted = 15;

    int chance() const { return packed_ >> countBits; }
    int count() const { return packed_ & mostCounted; }

    void add(bool bit) {
        // In 256ths. The nth bit weighs about 1 / (n + 0.5), which makes a plain mean; later ones all weigh alike.
        constexpr std::array<int, mostCounted + 1> weights{170, 102, 73, 57, 47, 39, 34, 30,
                                                           27,  24,  22, 20, 18, 16, 13, 8};
        const int target = bit ? certainty - 1 : 1;
        const int moved = chance() + (target - chance()) * weights[count()] / 256;
        packed_ = static_cast<std::uint16_t>(moved << countBits | std::min(count() + 1, mostCounted));
    }

private:
    static constexpr int countBits = 4;

    std::uint16_t packed_ = certainty / 2 << countBits;
};

/// Predicts each bit by logistic regression over what several contexts have seen, and learns as it goes.
class PixelModel {
public:
    PixelModel(RangeCoder& coder, std::size_t pixels, int colours)
        : coder_(coder), colours_(colours), depth_(std::bit_width(static_cast<unsigned>(colours - 1))),
          averages_(std::size_t{1} << std::clamp<int>(std::bit_width(pixels) + 5, 12, 21)) {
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
            BitAverage& average = flat_[left];
            const bool goesOn = coder_.code(pixel == left, average.chance());
            average.add(goesOn);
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
                     likeness,
                     static_cast<std::uint32_t>(corner),
                     ring,
                     ring * 0x2F0B4C47U + static_cast<std::uint32_t>(farLeft | farUp << 8)};
        if (!isFlat && codeBit(pixel == left, 0, 0)) {
            return left;
        }
        if (up != left && codeBit(pixel == up, 1 << 9, 1)) {
            return up;
        }
        // Which neighbours are alike tells whether the pixel repeats one, and their mean tells its value.
        contexts_[3] = static_cast<std::uint32_t>((left + up + upRight + upLeft) / 4);
        int known = 1;
        for (int bit = depth_ - 1; bit >= 0; --bit) {
            const bool isSet = codeBit((pixel >> bit & 1) != 0, known, 2 + bit);
            known = 2 * known + (isSet ? 1 : 0);
        }
        return known - (1 << depth_);
    }

    /// Contexts that collide share an average, which costs only a little size.
    BitAverage& averageFor(std::size_t context, int question) {
        const auto slot = static_cast<std::uint32_t>(question * 8 + context);
        std::uint32_t hash = (contexts_[context] + 1) * 0x9E3779B1U + slot * 0x7FEB352DU;
        hash ^= hash >> 15;
        hash *= 0x846CA68BU;
        return averages_[hash >> 11 & (averages_.size() - 1)];
    }

    /// `question` tells apart the bits of one pixel, and `weightSet` those that want the same weights.
    bool codeBit(bool given, int question, int weightSet) {
        std::array<BitAverage*, contextCount> averages{};
        std::array<int*, contextCount> weights{};
        std::int64_t weightedLogits = 0;
        for (std::size_t context = 0; context < contextCount; ++context) {
            averages[context] = &averageFor(context, question);
            const auto experience = std::bit_width<unsigned>(averages[context]->count());
            weights[context] = &weights_[weightSet * contextCount + context][experience];
            weightedLogits += std::int64_t{*weights[context]} * curve_.logitOf(averages[context]->chance());
        }
        const int chance = curve_.chanceOf(static_cast<int>(weightedLogits >> 16));
        const bool bit = coder_.code(given, chance);

        // The cost of a bit is -ln of its chance. Its gradient by a weight is the error times that weight's logit.
        const int error = (bit ? certainty : 0) - chance;
        for (std::size_t context = 0; context < contextCount; ++context) {
            constexpr int heaviest = 1 << 20;
            const int step = (error * curve_.logitOf(averages[context]->chance()) + 1024) >> 11;
            *weights[context] = std::clamp(*weights[context] + step, -heaviest, heaviest);
            averages[context]->add(bit);
        }
        return bit;
    }

    RangeCoder& coder_;
    int colours_;
    int depth_;
    LogisticCurve curve_;
    std::vector<BitAverage> averages_;
    std::array<BitAverage, 256> flat_{};
    /// In 65,536ths, by weight set and context, and then by how much the context has seen.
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
