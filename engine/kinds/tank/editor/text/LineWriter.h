#pragma once

#include "engine/kinds/tank/text/MapLine.h"

/// Writes lines of a .map file, changing as little as can be and in the manner of the lines around.
namespace diorama::tank {

/// "\n", "\r\n", "\r", or nothing.
std::string_view lineEndOf(std::string_view line);
std::string_view indentOf(const Words& words);
/// The line with one word replaced, or added after the last.
std::string withWord(const Words& words, std::size_t index, std::string_view word);
/// Whether a line can hold this name as one field.
bool isWritable(std::string_view name);

/// A name as a field, in quotes if it needs them.
std::string asOneWord(const std::string& name);

/// `line`, which holds an object, with just the fields rewritten in which `entity` differs from it.
/// A name that cannot be written stays as it was.
std::string rewrittenObject(std::string_view line, const Entity& entity);
/// A line without its end, indented and spelled like `model`, which is an object's line or empty.
/// Empty if the entity has a name that cannot be written.
std::string newObjectLine(const Entity& entity, std::string_view model);
/// `line`, a rule's or a wave's, with another. It keeps its comment, unless the rule has one.
std::string withRule(std::string_view line, std::string rule);
/// A tag's value as a word, spelled like `model`, which is its old value or empty. Empty if it cannot be written.
std::string spelledTag(const PropertySpec& spec, const Value& value, std::string_view model);

} // namespace diorama::tank
