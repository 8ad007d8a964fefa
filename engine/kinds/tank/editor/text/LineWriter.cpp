#include "engine/kinds/tank/editor/text/LineWriter.h"

#include "engine/core/Text.h"
#include "engine/logic/Program.h"
#include "engine/logic/editor/RuleWriter.h"
#include "engine/play/Difficulty.h"

#include <fmt/format.h>

namespace diorama::tank {
namespace {

/// With a decimal point, and at least as many decimals as `model` has.
std::string spelled(double number, std::string_view model) {
    constexpr std::size_t mostDecimals = 6;
    const std::size_t point = model.find('.');
    const std::string_view fraction = point == std::string_view::npos ? "" : model.substr(point + 1);
    const std::size_t decimals = std::min({fraction.find_first_not_of("0123456789"), fraction.size(), mostDecimals});
    std::string text = fmt::format("{:.6f}", std::abs(number) >= 5e-7 ? std::clamp(number, -1e9, 1e9) : 0.0);
    text.resize(std::max(text.find_last_not_of('0') + 1, text.size() - mostDecimals + decimals));
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text;
}

std::string spelledPosition(const Entity& entity, int axis, std::string_view model) {
    return spelled(std::clamp<double>(entity.position[axis], -worldReach, worldReach), model);
}

/// A Point keeps a role that this version does not know.
const Value& fieldOf(const Entity& entity, const PropertySpec& spec) {
    const Value& value = entity.properties[spec.key];
    return spec.type == PropertySpec::Type::Choice && value.isText() ? value : spec.in(entity.properties);
}

std::string spelledField(const Value& value, std::string_view model) {
    if (value.isFlag()) {
        return value.flag() ? "1" : "0";
    }
    if (value.isNumber()) {
        return spelled(value.number(), model);
    }
    return isWritable(value.text()) ? value.text() : "";
}

std::string_view wordOrNothing(const Words& words, std::size_t index) {
    return index < words.size() ? words[index] : "";
}

/// A line's end would cut it, and a null would make the file unreadable.
std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, ' ');
    return text;
}

/// With a space before it; empty for no name.
std::string spelledName(const Entity& entity) {
    const std::string name = onOneLine(entity.properties[logic::nameKey].text());
    return name.empty() ? "" : " " + std::string(namePrefix) + asOneWord(name);
}

/// The same for its difficulties.
std::string spelledDifficulties(const Entity& entity) {
    const std::string& digits = entity.properties[difficultiesKey].text();
    return isWritable(digits) ? " " + std::string(difficultiesPrefix) + digits : "";
}

/// `line` has an object of `type`, and no name.
std::string withName(std::string line, const EntityType& type, const std::string& spelling) {
    const Words words(line);
    const std::size_t last = wordOfField(words, type, fieldsOf(type).size() - 1);
    // The original game would take the name for the flag that old lines leave out.
    if (last >= words.size()) {
        return line.insert(words.offsetOf(words.size()), " 1" + spelling);
    }
    return line.insert(words.offsetOf(last) + words[last].size(), spelling);
}

/// `line` has no name, and holds `was`.
std::string withFields(std::string_view line, const Entity& was, const Entity& entity) {
    const Words old(line);
    std::string text(line);
    for (int axis = 0; axis < 3; ++axis) {
        // Sums of binary fractions differ from the same number in ways that no file would show.
        if (std::abs(was.position[axis] - entity.position[axis]) > 1e-6) {
            text = withWord(Words(text), 1 + axis, spelledPosition(entity, axis, old[1 + axis]));
        }
    }
    const EntityType* type = findClass(entity.type);
    for (std::size_t field = 0; type != nullptr && field < fieldsOf(*type).size(); ++field) {
        const PropertySpec& spec = type->properties[field];
        const std::size_t index = wordOfField(old, *type, field);
        if (fieldOf(was, spec) != fieldOf(entity, spec)) {
            const std::string word = spelledField(spec.in(entity.properties), wordOrNothing(old, index));
            text = word.empty() ? text : withWord(Words(text), index, word);
        }
    }
    return text;
}

} // namespace

std::string_view lineEndOf(std::string_view line) {
    return line.substr(line.find_last_not_of("\r\n") + 1);
}

std::string_view indentOf(const Words& words) {
    return withoutByteOrderMark(words.bytes.substr(0, words.offsetOf(0)));
}

std::string withWord(const Words& words, std::size_t index, std::string_view word) {
    return std::string(words.bytes)
        .replace(words.offsetOf(index), wordOrNothing(words, index).size(),
                 index < words.size() ? std::string(word) : " " + std::string(word));
}

bool isWritable(std::string_view name) {
    const Words words(name);
    return words.size() == 1 && words[0] == name && name.find('\0') == std::string_view::npos;
}

std::string asOneWord(const std::string& name) {
    return isWritable(name) && name.find('"') == std::string::npos ? name : logic::writeText(onOneLine(name));
}

namespace {

/// As `rewrittenObject`, for a line and an entity that have no difficulties.
std::string withFieldsAndName(std::string_view line, const Entity& entity) {
    const Words old(line);
    Diagnostics ignored;
    const Entity was = *readObject(old, ignored);
    if (was.type != entity.type) {
        const std::string fresh = newObjectLine(entity, line);
        return fresh.empty() ? std::string(line) : fresh + std::string(lineEndOf(line));
    }
    const EntityType* type = findClass(entity.type);
    const bool keepsName =
        type == nullptr || was.properties[logic::nameKey].text() == entity.properties[logic::nameKey].text();
    const std::size_t named = wordOfName(old);
    if (type == nullptr || named == old.size()) {
        const std::string text = withFields(line, was, entity);
        return keepsName ? text : withName(text, *type, spelledName(entity));
    }
    const std::size_t fieldsEnd = old.offsetOf(named - 1) + old[named - 1].size();
    const std::size_t nameEnd = old.offsetOf(named) + old[named].size();
    const std::string name = keepsName ? std::string(line.substr(fieldsEnd, nameEnd - fieldsEnd)) : spelledName(entity);
    return withFields(line.substr(0, fieldsEnd), was, entity) + name + std::string(line.substr(nameEnd));
}

} // namespace

std::string rewrittenObject(std::string_view line, const Entity& entity) {
    const Words old(line);
    const std::size_t limited = wordOfDifficulties(old);
    const EntityType* type = findClass(entity.type);
    if (type == nullptr || (limited == old.size() && spelledDifficulties(entity).empty())) {
        return withFieldsAndName(line, entity);
    }
    std::string text(line);
    std::string spelling = spelledDifficulties(entity);
    if (limited < old.size()) {
        const std::size_t first = old.offsetOf(limited - 1) + old[limited - 1].size();
        const std::size_t length = old.offsetOf(limited) + old[limited].size() - first;
        Diagnostics ignored;
        spelling = spelling == spelledDifficulties(*readObject(old, ignored)) ? text.substr(first, length) : spelling;
        text.erase(first, length);
    }
    Entity always = entity;
    always.properties.take(difficultiesKey);
    text = withFieldsAndName(text, always);
    const Words words(text);
    const std::size_t named = wordOfName(words);
    return named < words.size() ? text.insert(words.offsetOf(named) + words[named].size(), spelling)
                                : withName(text, *type, spelling);
}

std::string withRule(std::string_view line, std::string rule) {
    const Words old(line);
    rule = trimmed(onOneLine(std::move(rule)));
    const std::string text =
        std::string(line.substr(0, old.offsetOf(0) + old[0].size())) + (rule.empty() ? "" : " ") + rule;
    // The comment stays only where it would be read as one again.
    const std::string commented = text + std::string(line.substr(old.offsetOf(old.size())));
    const bool keepsComment = old.size() > 1 && !rule.empty() && ruleOn(Words(commented)) == rule;
    return keepsComment ? commented : text + std::string(lineEndOf(line));
}

std::string newObjectLine(const Entity& entity, std::string_view model) {
    if (!isWritable(entity.type)) {
        return {};
    }
    const Words like(model);
    std::string text = std::string(indentOf(like)) + entity.type;
    std::size_t index = 1;
    for (int axis = 0; axis < 3; ++axis) {
        text += ' ' + spelledPosition(entity, axis, wordOrNothing(like, index++));
    }
    const EntityType* type = findClass(entity.type);
    if (type == nullptr) {
        return text + " 0 0 0";
    }
    for (const PropertySpec& spec : fieldsOf(*type)) {
        const Value& value = fieldOf(entity, spec);
        const bool keepsOldForm = spec.key == "cullable" && value.flag() && like.size() == index &&
                                  spelledName(entity).empty() && spelledDifficulties(entity).empty() &&
                                  !entity.properties["material"].text().ends_with(".mtl");
        const std::string word = spelledField(value, wordOrNothing(like, index++));
        if (word.empty()) {
            return {};
        }
        if (!keepsOldForm) {
            text += (spec.type == PropertySpec::Type::Choice ? " 0 " : " ") + word;
        }
    }
    return text + spelledName(entity) + spelledDifficulties(entity);
}

std::string spelledTag(const PropertySpec& spec, const Value& value, std::string_view model) {
    if (spec.key == objectiveTag) {
        return logic::writeText(onOneLine(value.text()));
    }
    std::string word = spelledField(value, model);
    if (spec.type == PropertySpec::Type::Asset && word.ends_with(".tex") && word.find('.') + 4 == word.size()) {
        word.resize(word.size() - 4);
    } else if (spec.key == "TaskScript") {
        word.insert(0, model.substr(0, model.rfind('.') + 1));
    } else if (spec.type == PropertySpec::Type::Choice && !model.empty() && lowerCase(model) == model) {
        word = lowerCase(word);
    }
    return word;
}

} // namespace diorama::tank
