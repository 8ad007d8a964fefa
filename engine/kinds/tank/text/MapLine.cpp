#include "engine/kinds/tank/text/MapLine.h"

#include "engine/core/Text.h"
#include "engine/logic/Program.h"
#include "engine/play/Difficulty.h"

#include <cmath>

namespace diorama::tank {
namespace {

using Severity = Problem::Severity;
constexpr std::size_t firstField = 4; // After the class and the position.

template <class Item>
const Item* findByWord(const std::vector<Item>& items, std::string_view word) {
    const auto found = std::find_if(items.begin(), items.end(), [&](auto& item) { return sameWord(item.key, word); });
    return found == items.end() ? nullptr : &*found;
}

std::optional<double> readNumber(const Words& words, std::size_t index, const Message& label,
                                 Diagnostics& diagnostics) {
    if (!hasWord(words, index, label, diagnostics)) {
        return std::nullopt;
    }
    if (const auto number = parseJavaNumber(words[index])) {
        return number;
    }
    std::string pointed(words[index]);
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    if (!pointed.ends_with('.') && parseJavaNumber(pointed)) {
        diagnostics.push_back({Severity::Error, "bad-number",
                               Message::tr("“%1” has a decimal comma; write %2").arg(words[index]).arg(pointed), index,
                               pointed});
    } else {
        diagnostics.push_back({Severity::Error, "bad-number",
                               Message::tr("%1 must be a number, not “%2”").arg(label).arg(words[index]), index});
    }
    return std::nullopt;
}

void noteReplaced(const Words& words, std::size_t index, const Message& label, const Message& used,
                  Diagnostics& diagnostics) {
    diagnostics.push_back({Severity::Warning, "bad-value",
                           Message::tr("“%1” cannot be %2, so %3 is used").arg(label).arg(words[index]).arg(used),
                           index});
}

std::optional<Value> readFlag(const Words& words, std::size_t index, const PropertySpec& spec,
                              Diagnostics& diagnostics) {
    // The first release had no "cullable" field.
    const bool optional = spec.key == "cullable";
    if (optional && index >= words.size()) {
        return spec.fallback;
    }
    if (!optional && !readNumber(words, index, spec.label, diagnostics)) {
        return std::nullopt;
    }
    if (words[index] != "0" && words[index] != "1") {
        noteReplaced(words, index, spec.label, Message::verbatim("0"), diagnostics);
    }
    return Value(words[index] == "1");
}

std::optional<Value> readField(const Words& words, std::size_t index, const PropertySpec& spec,
                               Diagnostics& diagnostics) {
    if (spec.type == PropertySpec::Type::Angle) {
        const auto degrees = readNumber(words, index, spec.label, diagnostics);
        return degrees ? std::optional(Value(*degrees)) : std::nullopt;
    }
    if (spec.type == PropertySpec::Type::Flag) {
        return readFlag(words, index, spec, diagnostics);
    }
    if (!hasWord(words, index, spec.label, diagnostics)) {
        return std::nullopt;
    }
    if (const Choice* choice = findByWord(spec.choices, words[index])) {
        return Value(choice->key);
    }
    if (spec.type == PropertySpec::Type::Choice) {
        diagnostics.push_back(unknownWord(words, "unknown-type", index));
    }
    return Value(asPath(words[index]));
}

std::optional<glm::dvec3> readPosition(const Words& words, Diagnostics& diagnostics) {
    static const std::array<Message, 3> labels{Message::verbatim("X"), Message::verbatim("Y"), Message::verbatim("Z")};
    glm::dvec3 position{};
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t index = 1 + axis;
        const auto number = readNumber(words, index, labels[axis], diagnostics);
        if (!number) {
            return std::nullopt;
        }
        if (std::abs(*number) > worldReach) {
            diagnostics.push_back({Severity::Error, "bad-number",
                                   Message::tr("%1 is too far out; the limit is %2").arg(words[index]).arg(worldReach),
                                   index});
            return std::nullopt;
        }
        position[axis] = *number;
    }
    return position;
}

/// A mission is named as a Java class is, and only the last part counts.
Value readChoice(const Words& words, const PropertySpec& spec, Diagnostics& diagnostics) {
    std::string word = lowerCase(words[1].substr(words[1].rfind('.') + 1));
    if (word.find("defen") != std::string::npos) {
        word = "DefenceTask";
    } else if (word.find("goal") != std::string::npos) {
        word = "ReachGoalTask";
    }
    if (const Choice* choice = findByWord(spec.choices, word)) {
        return choice->key;
    }
    noteReplaced(words, 1, spec.label, Message::verbatim(spec.fallback.text()), diagnostics);
    return spec.fallback;
}

/// `words` has no name.
std::optional<Entity> readFields(const Words& words, const EntityType& type, Diagnostics& diagnostics) {
    const auto position = readPosition(words, diagnostics);
    if (!position) {
        return std::nullopt;
    }
    std::vector<Properties::Entry> properties;
    properties.reserve(2);
    for (std::size_t field = 0; field < fieldsOf(type).size(); ++field) {
        const PropertySpec& spec = type.properties[field];
        auto value = readField(words, wordOfField(words, type, field), spec, diagnostics);
        if (!value) {
            return std::nullopt;
        }
        if (value->isText() || *value != spec.fallback) {
            properties.emplace_back(spec.key, std::move(*value));
        }
    }
    return Entity{noEntity, type.key, *position, Properties(std::move(properties))};
}

/// It is quoted as in a rule. Empty if it is faulty.
std::string readName(const Words& words, std::size_t index, Diagnostics& diagnostics) {
    const std::string_view written = words[index].substr(namePrefix.size());
    if (std::string name = unquoted(written); !name.empty() || written == "\"\"") {
        return name;
    }
    diagnostics.push_back(
        {Severity::Warning, "bad-value", Message::tr("Write a name as name=gate, or as name=\"north gate\""), index});
    return {};
}

} // namespace

Diagnostic unknownWord(const Words& words, const char* code, std::size_t index) {
    return {Severity::Warning, code, Message::tr("“%1” is not known; it is kept, and does nothing").arg(words[index]),
            index};
}

bool hasWord(const Words& words, std::size_t index, const Message& label, Diagnostics& diagnostics) {
    if (index >= words.size()) {
        diagnostics.push_back(
            {Severity::Error, "missing-field", Message::tr("A field is missing: %1").arg(label), index});
    }
    return index < words.size();
}

std::optional<Value> readAmount(const Words& words, std::size_t index, const PropertySpec& spec,
                                Diagnostics& diagnostics) {
    const auto number = readNumber(words, index, spec.label, diagnostics);
    if (!number) {
        return std::nullopt;
    }
    const double whole = spec.type == PropertySpec::Type::Integer ? std::round(*number) : *number;
    const double used = std::clamp(whole, spec.minimum, spec.maximum);
    if (used != *number) {
        noteReplaced(words, index, spec.label, Message::tr("%1").arg(used), diagnostics);
    }
    return Value(used);
}

std::string_view headerOf(Section section) {
    constexpr std::array<std::string_view, 4> headers{"", "Tags:", "Objects:", "Blocks:"};
    return headers[static_cast<std::size_t>(section)];
}

std::optional<Section> sectionOpenedBy(std::string_view line) {
    // Every line is asked, and nearly all have a number early on.
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto digit = std::find_if(line.begin(), line.end(), isDigit);
    if (digit != line.end() && std::find(line.begin(), digit, '#') == digit) {
        return std::nullopt;
    }
    std::string joined;
    for (const std::string_view word : Words(line).list) {
        joined += word;
    }
    if (!joined.ends_with(':')) {
        joined += ':';
    }
    for (const Section section : allSections) {
        if (sameWord(joined, headerOf(section))) {
            return section;
        }
    }
    return std::nullopt;
}

const EntityType* findClass(std::string_view word) {
    return findByWord(tankSchema().entityTypes, word);
}

const PropertySpec* findTag(std::string_view word) {
    if (sameWord(word, logic::rulesKey)) {
        return nullptr;
    }
    return findByWord(tankSchema().settings, sameWord(word, ruleTag) ? logic::rulesKey : word);
}

std::span<const PropertySpec> fieldsOf(const EntityType& type) {
    return std::span(type.properties).first(type.properties.size() - 2);
}

std::size_t wordOfName(const Words& words) {
    constexpr std::size_t afterRotation = firstField + 3;
    for (std::size_t index = afterRotation; index < words.size(); ++index) {
        if (isNameWord(words[index])) {
            return index;
        }
    }
    return words.size();
}

std::size_t wordOfDifficulties(const Words& words) {
    for (std::size_t index = firstField + 3; index < words.size(); ++index) {
        if (sameWord(words[index].substr(0, difficultiesPrefix.size()), difficultiesPrefix)) {
            return index;
        }
    }
    return words.size();
}

std::string_view ruleOn(const Words& words) {
    return words.size() > 1 ? words.text().substr(words.offsetOf(1) - words.offsetOf(0)) : words.comment;
}

std::size_t wordOfField(const Words& words, const EntityType& type, std::size_t field) {
    const std::size_t index = firstField + field;
    // A Point's role follows a collision flag that means nothing, and that people leave out.
    const bool skipsFlag = type.properties[field].type == PropertySpec::Type::Choice &&
                           (index >= words.size() || parseJavaNumber(words[index]));
    return skipsFlag ? index + 1 : index;
}

std::optional<Entity> readObject(const Words& words, Diagnostics& diagnostics) {
    const EntityType* type = findClass(words[0]);
    if (type == nullptr) {
        diagnostics.push_back(unknownWord(words, "unknown-type"));
        Diagnostics ignored;
        const auto position = readPosition(words, ignored);
        return position ? std::optional(Entity{noEntity, std::string(words[0]), *position, {}}) : std::nullopt;
    }
    const std::size_t named = wordOfName(words);
    const std::size_t limited = wordOfDifficulties(words);
    if (std::min(named, limited) == words.size()) {
        return readFields(words, *type, diagnostics);
    }
    Words fields = words;
    fields.list.resize(std::min(named, limited));
    std::optional<Entity> entity = readFields(fields, *type, diagnostics);
    if (std::string name = named < words.size() ? readName(words, named, diagnostics) : ""; entity && !name.empty()) {
        entity->properties.set(logic::nameKey, std::move(name));
    }
    if (entity && limited < words.size()) {
        const Value digits = words[limited].substr(difficultiesPrefix.size());
        if (type->properties.back().accepts(digits)) {
            entity->properties.set(difficultiesKey, digits);
        } else {
            diagnostics.push_back(unknownWord(words, "bad-value", limited));
        }
    }
    return entity;
}

std::optional<Properties::Entry> readTag(const Words& words, Diagnostics& diagnostics) {
    const PropertySpec* spec = findTag(words[0]);
    if (spec == nullptr) {
        diagnostics.push_back(unknownWord(words, "unknown-tag"));
        return std::nullopt;
    }
    if (!hasWord(words, 1, spec->label, diagnostics)) {
        return std::nullopt;
    }
    if (spec->type == PropertySpec::Type::Asset) {
        const bool hasEnding = words[1].find('.') != std::string_view::npos;
        return Properties::Entry(spec->key, asPath(words[1]) + (hasEnding ? "" : ".tex"));
    }
    if (spec->type == PropertySpec::Type::Choice) {
        return Properties::Entry(spec->key, readChoice(words, *spec, diagnostics));
    }
    if (spec->type == PropertySpec::Type::Text) {
        return Properties::Entry(spec->key, unquoted(ruleOn(words)));
    }
    const auto amount = readAmount(words, 1, *spec, diagnostics);
    return amount ? std::optional(Properties::Entry(spec->key, *amount)) : std::nullopt;
}

std::optional<std::size_t> wordOfMaterial(const Words& words, Section section) {
    if (section == Section::Tags && isTagLine(words, healthTag)) {
        return 1;
    }
    return section == Section::Blocks ? std::optional<std::size_t>(0) : std::nullopt;
}

std::optional<Properties::Entry> readHealth(const Words& words, std::size_t first, Diagnostics& diagnostics) {
    static const PropertySpec health = PropertySpec::integer("health", Message::tr("Health"), 0, 0, mostBlockHealth);
    const auto amount = hasWord(words, first, objectField("material").label, diagnostics)
                            ? readAmount(words, first + 1, health, diagnostics)
                            : std::nullopt;
    return amount ? std::optional(Properties::Entry(materialName(words[first]), *amount)) : std::nullopt;
}

std::string materialName(std::string_view material) {
    return lowerCase(baseName(asPath(material)));
}

} // namespace diorama::tank
