#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace diorama {

/// Chances are of a bit being 1, out of this.
constexpr int certainty = 4096;

/// Binary arithmetic coding. The code is the digits, in base 256, of a number in a range that each bit narrows: a 1
/// keeps the lower part, whose share is its chance, and a 0 the rest. Only the next four digits are held at a time.
/// Writing and reading are one class, so that the two cannot drift apart.
class RangeCoder {
public:
    /// For writing.
    RangeCoder() = default;
    /// For reading.
    explicit RangeCoder(std::string_view code) : unread_(code), isReading_(true) { passAllDigits(); }

    /// Writes `given`, or ignores it and reads a bit. Returns the bit.
    bool code(bool given, int chance) {
        const std::uint32_t lastOffsetOfOne = lastOffset_ / certainty * chance;
        const bool bit = isReading_ ? digits_ - start_ <= lastOffsetOfOne : given;
        if (bit) {
            lastOffset_ = lastOffsetOfOne;
        } else {
            start_ += lastOffsetOfOne + 1;
            lastOffset_ -= lastOffsetOfOne + 1;
        }
        while (start_ % firstDigitUnit + std::uint64_t{lastOffset_} < firstDigitUnit) {
            passDigit();
        }
        return bit;
    }

    bool isCutOff() const { return isCutOff_; }

    std::string finish() {
        passAllDigits();
        return std::move(written_);
    }

private:
    static constexpr std::uint32_t firstDigitUnit = 1 << 24;

    /// Once every number in the range starts with the same digit, that digit is done with and another comes in.
    void passDigit() {
        if (!isReading_) {
            written_ += static_cast<char>(start_ / firstDigitUnit);
        } else if (unread_.empty()) {
            isCutOff_ = true;
        } else {
            digits_ = digits_ * 256 + static_cast<std::uint8_t>(unread_.front());
            unread_.remove_prefix(1);
        }
        start_ *= 256;
        lastOffset_ = lastOffset_ * 256 + 255;
    }

    void passAllDigits() {
        for (std::size_t digit = 0; digit < sizeof(digits_); ++digit) {
            passDigit();
        }
    }

    /// The range is from `start_` to `start_ + lastOffset_`, with both ends.
    std::uint32_t start_ = 0;
    std::uint32_t lastOffset_ = UINT32_MAX;
    /// When reading: the code's own four digits, which lie in the range.
    std::uint32_t digits_ = 0;
    std::string written_;
    std::string_view unread_;
    bool isReading_ = false;
    bool isCutOff_ = false;
};

} // namespace diorama
