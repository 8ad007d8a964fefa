#include "engine/world/Schema.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

template <class Item>
const Item* findByKey(const std::vector<Item>& items, std::string_view key) {
    const auto found = std::find_if(items.begin(), items.end(), [&](const Item& item) { return item.key == key; });
    return found == items.end() ? nullptr : &*found;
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
        return value.isText();
    case Type::Choice:
        return value.isText() && findByKey(choices, value.text()) != nullptr;
    case Type::Colour:
        return Colour::parse(value.text()).has_value();
    case Type::Angle:
        return value.isNumber();
    case Type::Links:
        return value.isList();
    }
    return false;
}

const Value& PropertySpec::in(const Properties& properties) const {
    const Value& value = properties[key];
    return accepts(value) ? value : fallback;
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
    return findByKey(entityTypes, key);
}

Message Schema::labelOf(std::string_view entityType) const {
    const EntityType* type = findByKey(entityTypes, entityType);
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
