#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace diorama {

/// Reads the tank game's binary files. Past the end it gives zeros, and remembers that it had to.
class BigEndianReader {
public:
    explicit BigEndianReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        cutOff_ = cutOff_ || count > rest_.size();
        const std::string_view taken = cutOff_ ? std::string_view() : rest_.substr(0, count);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    /// Of 1 to 4 bytes.
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const char byte : take(size)) {
            value = value << 8 | static_cast<std::uint8_t>(byte);
        }
        return value;
    }
    float real() {
        const std::uint32_t bits = number(4);
        float value = 0;
        std::memcpy(&value, &bits, sizeof value);
        return value;
    }

    std::size_t remaining() const { return rest_.size(); }
    bool isCutOff() const { return cutOff_; }

private:
    std::string_view rest_;
    bool cutOff_ = false;
};

inline void appendBigEndian(std::string& bytes, std::size_t value, int size) {
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8) {
        bytes += static_cast<char>(value >> shift);
    }
}

} // namespace diorama
