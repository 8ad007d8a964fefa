#include "engine/core/RecipeReader.h"

#include "engine/core/Json.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace diorama {
namespace {

constexpr std::size_t longestList = 256;

Error faultAt(const std::string& place, const Message& cause) {
    return {place.empty() ? cause : Message::tr("%1: %2").arg(place).arg(cause)};
}

Message tooMany(std::size_t most) {
    return Message::tr("it must be a list of at most %1 items").arg(most);
}

} // namespace

struct RecipeReader::Findings {
    std::optional<Error> fault;
    std::set<const Value*> read;
    std::vector<std::pair<const Value*, std::string>> objects;
};

RecipeReader::RecipeReader(const Value& object, std::string place, std::shared_ptr<Findings> findings)
    : object_(&object), place_(std::move(place)), findings_(std::move(findings)) {
    if (!object.isObject() && !object.isNull() && !findings_->fault) {
        findings_->fault = faultAt(place_, Message::tr("it must be a JSON object"));
    }
    findings_->objects.emplace_back(object_, placeOf(""));
    value("comment");
}

RecipeReader::RecipeReader(const Value& recipe, int knownVersion)
    : RecipeReader(recipe, {}, std::make_shared<Findings>()) {
    if (const Result<> known = checkFormatVersion(value("version"), knownVersion); !known) {
        findings_->fault = known.error();
    }
}

std::string RecipeReader::placeOf(std::string_view key) const {
    return place_ + (place_.empty() ? "" : ".") + std::string(key);
}

const Value& RecipeReader::value(std::string_view key) const {
    const Value& found = (*object_)[key];
    findings_->read.insert(&found);
    return found;
}

bool RecipeReader::flag(std::string_view key, bool fallback) const {
    if (has(key) && !value(key).isFlag()) {
        refuse(key, Message::tr("it must be true or false"));
    }
    return value(key).flag(fallback);
}

RecipeReader::Numbers RecipeReader::numbersIn(const Value& list, std::string_view key, float least, float most) const {
    if (list.list().size() > longestList) {
        refuse(key, tooMany(longestList));
        return {};
    }
    Numbers found;
    for (const Value& item : list.isList() || list.isNull() ? list.list() : Value::List(1, list)) {
        if (!item.isNumber() || item.real() < least || item.real() > most) {
            refuse(
                key,
                Message::tr("numbers from %1 to %2 are expected").arg(fmt::to_string(least)).arg(fmt::to_string(most)));
            return {};
        }
        found.push_back(item.real());
    }
    return found;
}

RecipeReader::Numbers RecipeReader::numbers(std::string_view key, float least, float most) const {
    return numbersIn(value(key), key, least, most);
}

glm::vec3 RecipeReader::pointIn(const Value& list, std::string_view key, int axes, glm::vec3 fallback,
                                glm::vec2 range) const {
    const Numbers found = numbersIn(list, key, range.x, range.y);
    if (found.size() == 1 || static_cast<int>(found.size()) == axes) {
        for (int axis = 0; axis < axes; ++axis) {
            fallback[axis] = found[axis % found.size()];
        }
    } else if (!found.empty()) {
        refuse(key, Message::tr("it must be %n number(s)", nullptr, axes));
    }
    return fallback;
}

float RecipeReader::number(std::string_view key, float fallback, float least, float most) const {
    return pointIn(value(key), key, 1, glm::vec3(fallback), {least, most}).x;
}

int RecipeReader::integer(std::string_view key, int fallback, int least, int most) const {
    const float found = number(key, static_cast<float>(fallback), static_cast<float>(least), static_cast<float>(most));
    return static_cast<int>(std::lround(found));
}

glm::vec2 RecipeReader::pair(std::string_view key, glm::vec2 fallback, float least, float most) const {
    return pointIn(value(key), key, 2, {fallback, 0}, {least, most});
}

glm::vec3 RecipeReader::triple(std::string_view key, glm::vec3 fallback, float least, float most) const {
    return pointIn(value(key), key, 3, fallback, {least, most});
}

std::vector<glm::vec3> RecipeReader::points(std::string_view key, int axes, float reach) const {
    const Value& list = value(key);
    if (has(key) && (!list.isList() || list.list().size() > longestList)) {
        refuse(key, tooMany(longestList));
        return {};
    }
    std::vector<glm::vec3> found;
    for (const Value& item : list.list()) {
        found.push_back(pointIn(item, key, axes, {}, {-reach, reach}));
    }
    return found;
}

std::string RecipeReader::text(std::string_view key, std::string_view fallback) const {
    if (has(key) && !value(key).isText()) {
        refuse(key, Message::tr("it must be text in quotes"));
    }
    return value(key).textOr(fallback);
}

Colour RecipeReader::colour(std::string_view key, Colour fallback) const {
    const std::optional<Colour> found = Colour::parse(value(key).text());
    if (has(key) && !found) {
        refuse(key, Message::tr("it must be a colour such as “e8c480”"));
    }
    return found.value_or(fallback);
}

std::size_t RecipeReader::choice(std::string_view key, const std::vector<std::string_view>& words) const {
    const auto found = std::find(words.begin(), words.end(), text(key, words.front()));
    if (found == words.end()) {
        std::string known;
        for (const std::string_view word : words) {
            known.append(known.empty() ? "" : ", ").append(word);
        }
        refuse(key, Message::tr("it must be one of %1").arg(known));
        return 0;
    }
    return found - words.begin();
}

RecipeReader RecipeReader::object(std::string_view key) const {
    return {value(key), placeOf(key), findings_};
}

std::vector<RecipeReader> RecipeReader::objects(std::string_view key, std::size_t most) const {
    const Value& list = value(key);
    if (has(key) && (!list.isList() || list.list().size() > most)) {
        refuse(key, tooMany(most));
        return {};
    }
    std::vector<RecipeReader> readers;
    for (const Value& item : list.list()) {
        readers.push_back({item, placeOf(key) + "[" + std::to_string(readers.size() + 1) + "]", findings_});
    }
    return readers;
}

std::vector<std::string> RecipeReader::keys(std::size_t most) const {
    std::vector<std::string> names;
    for (const auto& [name, member] : object_->object()) {
        if (names.size() == most) {
            refuse(name, tooMany(most));
            break;
        }
        if (name != "comment") {
            names.push_back(name);
        }
    }
    return names;
}

void RecipeReader::refuse(std::string_view key, const Message& cause) const {
    if (!findings_->fault) {
        findings_->fault = faultAt(placeOf(key), cause);
    }
}

Result<> RecipeReader::outcome() const {
    if (findings_->fault) {
        return fail(*findings_->fault);
    }
    for (const auto& [object, place] : findings_->objects) {
        for (const auto& [name, member] : object->object()) {
            if (!findings_->read.contains(&member)) {
                return fail(faultAt(place + name, Message::tr("there is no such setting")));
            }
        }
    }
    return {};
}

} // namespace diorama
