#include "engine/world/Schema.h"

#include "engine/core/Text.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

template <class Item>
const Item* findByKey(const std::vector<Item>& items, std::string_view key) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.key == key; });
    return found == items.end() ? nullptr : &*found;
}

bool isListOf(const Value& value, bool (*fits)(const Value&)) {
    return value.isList() && std::all_of(value.list().begin(), value.list().end(), fits);
}

} // namespace

PropertySpec PropertySpec::flag(std::string key, Message label, bool fallback) {
    return {std::move(key), std::move(label), Type::Flag, fallback};
}

PropertySpec PropertySpec::integer(std::string key, Message label, int fallback, int minimum, int maximum) {
    PropertySpec spec = real(std::move(key), std::move(label), fallback, minimum, maximum);
    spec.type = Type::Integer;
    return spec;
}

PropertySpec PropertySpec::real(std::string key, Message label, double fallback, double minimum, double maximum) {
    return {std::move(key), std::move(label), Type::Real, fallback, minimum, maximum};
}

PropertySpec PropertySpec::text(std::string key, Message label, std::string fallback) {
    return {std::move(key), std::move(label), Type::Text, std::move(fallback)};
}

PropertySpec PropertySpec::choice(std::string key, Message label, std::vector<Choice> choices) {
    PropertySpec spec{std::move(key), std::move(label), Type::Choice, choices.empty() ? "" : choices.front().key};
    spec.choices = std::move(choices);
    return spec;
}

PropertySpec PropertySpec::asset(std::string key, Message label, std::string folder, std::vector<std::string> endings,
                                 std::string fallback) {
    PropertySpec spec{std::move(key), std::move(label), Type::Asset, std::move(fallback)};
    spec.folder = std::move(folder);
    spec.endings = std::move(endings);
    return spec;
}

PropertySpec PropertySpec::colour(std::string key, Message label, Colour fallback) {
    return {std::move(key), std::move(label), Type::Colour, fallback.hex()};
}

PropertySpec PropertySpec::angle(std::string key, Message label) {
    return {std::move(key), std::move(label), Type::Angle, 0};
}

PropertySpec PropertySpec::links(std::string key, Message label) {
    return {std::move(key), std::move(label), Type::Links, Value::List()};
}

PropertySpec PropertySpec::name() {
    return {"name", Message::tr("Name"), Type::Name, ""};
}

PropertySpec PropertySpec::rules() {
    return {"rules", Message::tr("Rules"), Type::Rules, Value::List()};
}

PropertySpec PropertySpec::counter(std::string key, Message label, std::string fallback) {
    return {std::move(key), std::move(label), Type::Counter, std::move(fallback)};
}

PropertySpec PropertySpec::amounts(std::string key, Message label, int minimum, int maximum) {
    return {std::move(key),
            std::move(label),
            Type::Amounts,
            Properties(),
            static_cast<double>(minimum),
            static_cast<double>(maximum)};
}

PropertySpec PropertySpec::records(std::string key, Message label, std::vector<PropertySpec> fields) {
    PropertySpec spec{std::move(key), std::move(label), Type::Records, Value::List()};
    spec.fields = std::move(fields);
    return spec;
}

PropertySpec PropertySpec::path(std::string key, Message label) {
    return {std::move(key), std::move(label), Type::Path, Value::List()};
}

bool PropertySpec::accepts(const Value& value) const {
    const bool inRange = value.isNumber() && value.number() >= minimum && value.number() <= maximum;
    switch (type) {
    case Type::Flag:
        return value.isFlag();
    case Type::Integer:
        return inRange && value.number() == std::floor(value.number());
    case Type::Real:
        return inRange;
    case Type::Text:
    case Type::Asset:
    case Type::Name:
    case Type::Counter:
        return value.isText();
    case Type::Choice:
        return value.isText() && findByKey(choices, value.text()) != nullptr;
    case Type::Colour:
        return Colour::parse(value.text()).has_value();
    case Type::Angle:
        return value.isNumber();
    case Type::Links:
        return value.isList();
    case Type::Rules:
        return value.isText() || isListOf(value, [](const Value& rule) { return rule.isText(); });
    case Type::Amounts:
        return value.isObject() && std::all_of(value.object().begin(), value.object().end(), [&](const auto& amount) {
                   return PropertySpec{.type = Type::Integer, .minimum = minimum, .maximum = maximum}.accepts(
                       amount.second);
               });
    case Type::Records:
        return isListOf(value, [](const Value& record) { return record.isObject(); });
    case Type::Path:
        return isListOf(value, [](const Value& point) {
            return point.list().size() == 2 && point.at(0).isNumber() && point.at(1).isNumber();
        });
    }
    return false;
}

const Value& PropertySpec::in(const Properties& properties) const {
    const Value& value = properties[key];
    if (accepts(value)) {
        return value;
    }
    for (const Case& other : otherFallbacks) {
        if (properties[other.key] == other.value) {
            return other.fallback;
        }
    }
    return fallback;
}

Properties withDefaults(std::span<const PropertySpec> specs, Properties properties) {
    for (const PropertySpec& spec : specs) {
        properties.set(spec.key, spec.in(properties));
    }
    return properties;
}

CellValue LayerSpec::largest(const Layer& layer) const {
    switch (type) {
    case Type::Asset:
        return static_cast<CellValue>(layer.names().size());
    case Type::Choice:
        return static_cast<CellValue>(choices.size() - 1);
    case Type::Flags:
        return 0xFFFF; // Bits that this version does not know are kept.
    case Type::Amount:
        break;
    }
    return maximum;
}

const LayerSpec* Schema::layer(std::string_view key) const {
    return findByKey(layers, key);
}

const EntityType* Schema::entityType(std::string_view key) const {
    const EntityType* type = findByKey(entityTypes, key);
    return type != nullptr ? type : findByKey(entityTypes, lowerCase(key));
}

Message Schema::labelOf(std::string_view entityType) const {
    const EntityType* type = this->entityType(entityType);
    return type != nullptr ? type->label : Message::verbatim(std::string(entityType));
}

Level Schema::emptyLevel(std::string kind, std::shared_ptr<const Surface> surface) const {
    Level level;
    level.kind = std::move(kind);
    for (const LayerSpec& spec : layers) {
        level.layers[spec.key] = Layer(surface->cellCount(), spec.initial);
    }
    level.surface = std::move(surface);
    return level;
}

} // namespace diorama
