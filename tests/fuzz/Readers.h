#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama::fuzz {

/// One of our file readers, as libFuzzer and the seeded test drive it.
struct Reader {
    std::string name;
    /// Sound files of our own.
    std::function<std::vector<std::string>()> seeds;
    /// Reads any bytes, uses what it got, and returns whether they were accepted. Throws if a promise is broken.
    std::function<bool(std::string_view)> read;
};

const std::vector<Reader>& allReaders();

} // namespace diorama::fuzz
