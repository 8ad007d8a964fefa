#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace diorama::tank {

/// A line of a .map or .mtl file, cut up as people type it. Everything points into `bytes`.
struct Words {
    explicit Words(std::string_view line);

    std::size_t size() const { return list.size(); }
    std::string_view operator[](std::size_t index) const { return list[index]; }
    /// In bytes. A word that the line lacks lies at the end of the last one.
    std::size_t offsetOf(std::size_t index) const;
    /// In characters, from 1.
    int columnOf(std::size_t index) const;

    std::string_view bytes;
    std::vector<std::string_view> list;
    /// From the first # up to the line end.
    std::string_view comment;
};

bool sameWord(std::string_view a, std::string_view b);
/// A finite number in Java's spelling, which allows 1f and 0x1p3.
std::optional<double> parseJavaNumber(std::string_view word);

} // namespace diorama::tank
