#pragma once

#include "engine/core/Result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace diorama::tank {

/// The first words of the tags that are more than a name and a value.
constexpr std::string_view ruleTag = "Rule";
constexpr std::string_view waveTag = "Wave";
constexpr std::string_view healthTag = "Health";
constexpr std::string_view objectiveTag = "Objective";
/// The start of the word that names an object.
constexpr std::string_view namePrefix = "name=";
/// And of the one that says in which of the game's difficulties it is present.
constexpr std::string_view difficultiesPrefix = "difficulties=";

/// A line of a .map or .mtl file, cut up as people type it. Everything points into `bytes`. In those tags and in a
/// name, what stands in quotes is part of one word, spaces and # included.
struct Words {
    explicit Words(std::string_view line);

    std::size_t size() const { return list.size(); }
    std::string_view operator[](std::size_t index) const { return list[index]; }
    /// From the first word to the last.
    std::string_view text() const { return bytes.substr(offsetOf(0), offsetOf(size()) - offsetOf(0)); }
    /// In bytes. A word that the line lacks lies at the end of the last one.
    std::size_t offsetOf(std::size_t index) const;
    /// In bytes; the line's length if it has none.
    std::size_t offsetOfComment() const;
    /// In characters, from 1.
    int columnOf(std::size_t index) const;

    std::string_view bytes;
    std::vector<std::string_view> list;
    /// From the first # outside such quotes up to the line end.
    std::string_view comment;
};

/// Whether a line, if it lies among the tags, is that tag.
bool isTagLine(const Words& words, std::string_view tag);
bool isRuleLine(const Words& words);
/// What a word says that may be quoted as in a rule. Empty if its quotes are faulty.
std::string unquoted(std::string_view word);
/// In any letter case.
bool isNameWord(std::string_view word);
/// Says that the words after the first `used` have no meaning.
Message surplusWords(const Words& words, std::size_t used);
Result<> requirePlainText(std::string_view bytes);
/// Files that were typed on Windows may have backslashes.
std::string asPath(std::string_view word);
bool sameWord(std::string_view a, std::string_view b);
/// A finite number in Java's spelling, which allows 1f and 0x1p3.
std::optional<double> parseJavaNumber(std::string_view word);

} // namespace diorama::tank
