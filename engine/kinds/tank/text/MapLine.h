#pragma once

#include "engine/kinds/tank/TankSchema.h"
#include "engine/kinds/tank/text/Words.h"
#include "engine/world/Problem.h"

/// What one line of a .map file means.
namespace diorama::tank {

enum class Section : std::uint8_t { None, Tags, Objects, Blocks };
constexpr std::array<Section, 3> allSections{Section::Tags, Section::Objects, Section::Blocks};

/// Something wrong with one word of a line.
struct Diagnostic {
    Problem::Severity severity = Problem::Severity::Error;
    const char* code = "";
    Message message;
    std::size_t word = 0;
    /// What the word should be, where that is obvious.
    std::string replacement = {};
};
using Diagnostics = std::vector<Diagnostic>;

/// "Tags:". Not for `Section::None`.
std::string_view headerOf(Section section);
/// The section that a line opens, if it is a header. Its colon may be left out.
std::optional<Section> sectionOpenedBy(std::string_view line);

/// Null if the word names none, in any letter case.
const EntityType* findClass(std::string_view word);
const PropertySpec* findTag(std::string_view word);
/// A class's properties that are fields of its line, which is all but its name and its difficulties.
std::span<const PropertySpec> fieldsOf(const EntityType& type);
/// Which word of an object's line holds its name, or the number of words if none does.
std::size_t wordOfName(const Words& words);
/// The same for its difficulties.
std::size_t wordOfDifficulties(const Words& words);
/// What follows the tag, without the comment. A rule that is commented out is that comment.
std::string_view ruleOn(const Words& words);
/// Which word of an object's line holds the class's property number `field`.
std::size_t wordOfField(const Words& words, const EntityType& type, std::size_t field);

/// Each of these reads a line that has words, and gives nothing if it is too faulty to use.
/// An entity has no id yet, and leaves out the rotations and flags that have their default.
std::optional<Entity> readObject(const Words& words, Diagnostics& diagnostics);
/// Not for a rule, a wave or a health.
std::optional<Properties::Entry> readTag(const Words& words, Diagnostics& diagnostics);
/// A material's name, which is the word at `first`, and its health.
std::optional<Properties::Entry> readHealth(const Words& words, std::size_t first, Diagnostics& diagnostics);
/// Which word of a line is the material of a health, if the line holds one.
std::optional<std::size_t> wordOfMaterial(const Words& words, Section section);

/// The steps of those. A number that is out of range is brought into it.
bool hasWord(const Words& words, std::size_t index, const Message& label, Diagnostics& diagnostics);
std::optional<Value> readAmount(const Words& words, std::size_t index, const PropertySpec& spec,
                                Diagnostics& diagnostics);
Diagnostic unknownWord(const Words& words, const char* code, std::size_t index = 0);

/// What makes a block what it is: "brick" for "Brick.mtl" or "textures/brick.tex".
std::string materialName(std::string_view material);

} // namespace diorama::tank
