#include "io/project/editor/GameCounterNames.h"

#include "engine/core/Text.h"
#include "engine/logic/RuleParser.h"
#include "engine/logic/Tokens.h"
#include "engine/logic/editor/RuleWriter.h"
#include "io/project/editor/text/Translations.h"

#include <ranges>

namespace diorama {
namespace {

using logic::NewNames;
using Rename = std::function<Value(const Value&)>;

constexpr std::string_view hudEnding = ".hud.json";

Value inCondition(const Value& condition, const NewNames& names) {
    std::string text = condition.text();
    const std::vector<logic::Token> tokens = logic::tokenise(text).value_or(std::vector<logic::Token>());
    for (const logic::Token& token : std::views::reverse(tokens)) {
        // A word that a name could not be without quotes is one of the grammar's.
        const bool isName = token.type == logic::Token::Type::Quoted ||
                            (token.type == logic::Token::Type::Word && logic::writeName(token.text) == token.text);
        if (const auto found = names.find(lowerCase(token.text)); isName && found != names.end()) {
            text.replace(token.first, token.length, logic::writeName(found->second));
        }
    }
    return condition.isText() ? Value(text) : condition;
}

Value inText(const Value& words, const NewNames& names) {
    std::string text = words.text();
    const std::vector<logic::Placeholder> placeholders = logic::placeholdersIn(text);
    for (const logic::Placeholder& placeholder : std::views::reverse(placeholders)) {
        if (const auto found = names.find(lowerCase(text.substr(placeholder.first + 1, placeholder.length - 2)));
            found != names.end()) {
            text.replace(placeholder.first + 1, placeholder.length - 2, found->second);
        }
    }
    return words.isText() ? Value(text) : words;
}

/// An object, with those of `keys` that it has passed through `rename`.
Value inKeys(const Value& object, std::initializer_list<std::string_view> keys, const Rename& rename) {
    Properties renamed = object.object();
    for (const std::string_view key : keys) {
        if (renamed.contains(key)) {
            renamed.set(key, rename(object[key]));
        }
    }
    return object.isObject() ? Value(std::move(renamed)) : object;
}

/// A list or an object, with each member passed through `rename`.
Value inMembers(const Value& whole, const Rename& rename) {
    Value::List items;
    std::ranges::transform(whole.list(), std::back_inserter(items), rename);
    Properties members;
    for (const auto& [key, member] : whole.object()) {
        members.set(key, rename(member));
    }
    return whole.isList() ? Value(std::move(items)) : whole.isObject() ? Value(std::move(members)) : whole;
}

/// A table of texts by their sources. Those change too, so their translations must follow.
Value inTextTable(const Value& table, const NewNames& names) {
    Properties renamed;
    for (const auto& [source, text] : table.object()) {
        renamed.set(inText(source, names).text(), inText(text, names));
    }
    return table.isObject() ? Value(std::move(renamed)) : table;
}

/// A part of a status bar, a page of the story or a level's options.
Value inRecord(const Value& record, const NewNames& names) {
    Value renamed =
        inKeys(record, {"if", "alarm_if", "unlock"}, [&](const Value& text) { return inCondition(text, names); });
    renamed = inKeys(renamed, {"text"}, [&](const Value& text) { return inText(text, names); });
    return inKeys(renamed, {"counter", "most", "segments"}, [&](const Value& counter) {
        const auto found = names.find(lowerCase(counter.text()));
        return found != names.end() ? Value(found->second) : counter;
    });
}

/// A status bar is also told each counter's limit.
NewNames withLimits(const NewNames& names) {
    NewNames all = names;
    for (const auto& [from, to] : names) {
        all.try_emplace(from + "_most", to + "_most");
    }
    return all;
}

} // namespace

Properties withCountersRenamed(std::string_view path, Properties file, const NewNames& names) {
    const NewNames shown = withLimits(names);
    const auto inRecords = [](const NewNames& these) {
        return [&these](const Value& all) {
            return inMembers(all, [&](const Value& record) { return inRecord(record, these); });
        };
    };
    const auto inTable = [&](const Value& table) { return inTextTable(table, shown); };
    Value renamed = std::move(file);
    if (path == Project::fileName) {
        renamed = inKeys(renamed, {Campaign::levelOptionsKey, Campaign::storyKey}, inRecords(names));
        renamed = inKeys(renamed, {"text"}, inTable);
    } else if (lowerCase(path).ends_with(hudEnding)) {
        renamed = inKeys(renamed, {"parts"}, inRecords(shown));
    } else if (path == Translations::fileName) {
        renamed = inKeys(renamed, {"languages"}, [&](const Value& tables) { return inMembers(tables, inTable); });
    }
    return renamed.takeObject();
}

std::vector<std::string> filesThatShowCounters(Assets& assets) {
    std::vector<std::string> paths = assets.list("hud");
    paths.emplace_back(Translations::fileName);
    std::erase_if(paths, [&](const std::string& path) { return !path.ends_with(".json") || !assets.data(path); });
    return paths;
}

bool isNamedOutsideRules(const std::string& counter, Assets& assets) {
    std::vector<std::string> paths = filesThatShowCounters(assets);
    paths.emplace_back(Project::fileName);
    return std::ranges::any_of(paths, [&](const std::string& path) {
        const Asset<Value> file = assets.data(path);
        return file && withCountersRenamed(path, (*file)->object(), {{counter, counter + "_"}}) != (*file)->object();
    });
}

} // namespace diorama
