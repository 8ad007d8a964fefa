#include "io/merge/ValueMerge.h"

#include "engine/core/Json.h"
#include "io/merge/ListMerge.h"

#include <algorithm>
#include <set>

namespace diorama {
namespace {

bool hasItems(const Value& value) {
    return value.isList() &&
           std::ranges::all_of(value.list(), [](const Value& item) { return item.isText() || item.isObject(); });
}

std::vector<ListItem> itemsOf(const Value& list) {
    std::vector<ListItem> items;
    for (const Value& item : list.list()) {
        const std::string text = toJson(item);
        items.push_back({.topic = "", .text = text, .meaning = item, .identity = text, .isStep = item.isObject()});
    }
    return items;
}

Value mergeLists(ThreeWay<Value> lists, Side winner) {
    Value::List merged;
    const auto itemAt = [](const Value& list, int index) -> const Value& {
        return list.at(index == noItem ? list.list().size() : static_cast<std::size_t>(index));
    };
    for (const ListRow row : mergeOrder({itemsOf(lists.base), itemsOf(lists.ours), itemsOf(lists.theirs)}, winner)) {
        const ThreeWay states{itemAt(lists.base, row.base), itemAt(lists.ours, row.ours),
                              itemAt(lists.theirs, row.theirs)};
        Value item = row.isContested ? states.of(winner) : mergeValues(states, winner);
        if (!item.isNull()) {
            merged.push_back(std::move(item));
        }
    }
    return merged;
}

} // namespace

Value mergeValues(ThreeWay<Value> values, Side winner) {
    if (!values.isDisputed()) {
        return values.whole(winner);
    }
    if (values.ours.isObject() && values.theirs.isObject()) {
        return mergeProperties({values.base.object(), values.ours.object(), values.theirs.object()}, winner);
    }
    // An empty list is often left out.
    const auto isListOrAbsent = [](const Value& value) { return value.isNull() || hasItems(value); };
    if (isListOrAbsent(values.base) && isListOrAbsent(values.ours) && isListOrAbsent(values.theirs)) {
        return mergeLists(values, winner);
    }
    return values.of(winner);
}

Properties mergeProperties(ThreeWay<Properties> properties, Side winner) {
    std::set<std::string_view> keys;
    for (const Side side : {Side::Ours, Side::Theirs}) {
        for (const auto& [key, value] : properties.of(side)) {
            keys.insert(key);
        }
    }
    std::vector<Properties::Entry> merged;
    for (const std::string_view key : keys) {
        Value value = mergeValues({properties.base[key], properties.ours[key], properties.theirs[key]}, winner);
        const bool isKeptNull =
            ThreeWay{properties.base.contains(key), properties.ours.contains(key), properties.theirs.contains(key)}
                .whole(winner) &&
            properties.base[key].isNull();
        if (!value.isNull() || isKeptNull) {
            merged.emplace_back(key, std::move(value));
        }
    }
    return Properties(std::move(merged));
}

} // namespace diorama
