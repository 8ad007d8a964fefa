#pragma once

#include "engine/core/Result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace diorama::tank {

/// A line of a .map or .mtl file, cut up as people type it. Everything points into `bytes`.
struct Words {
    explicit Words(std::string_view line);

    std::size_t size() const { return list.size(); }
    std::string_view operator[](std::size_t index) const { return list[index]; }
    /// From the first word to the last.
    std::string_view text() const { return bytes.substr(offsetOf(0), offsetOf(size()) - offsetOf(0)); }
    /// In bytes. A word that the line lacks lies at the end of the last one.
    std::size_t offsetOf(std::size_t index) const;
    /// In characters, from 1.
    int columnOf(std::size_t index) const;

    std::string_view bytes;
    std::vector<std::string_view> list;
    /// From the first # up to the line end.
    std::string_view comment;
};

/// Says that the words after the first `used` have no meaning.
Message surplusWords(const Words& words, std::size_t used);
Result<> requirePlainText(std::string_view bytes);
/// Files that were typed on Windows may have backslashes.
std::string asPath(std::string_view word);
bool sameWord(std::string_view a, std::string_view b);
/// A finite number in Java's spelling, which allows 1f and 0x1p3.
std::optional<double> parseJavaNumber(std::string_view word);

} // namespace diorama::tank
