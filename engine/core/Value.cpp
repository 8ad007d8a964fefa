#include "engine/core/Value.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace diorama {
namespace {

const Value& nullValue() {
    static const Value value;
    return value;
}

template <class Entries>
auto placeOf(Entries& entries, std::string_view name) {
    return std::partition_point(entries.begin(), entries.end(), [&](const auto& entry) { return entry.first < name; });
}

template <class T, class Variant>
const T& heldOrEmpty(const Variant& data) {
    static const T empty;
    const T* held = std::get_if<T>(&data);
    return held != nullptr ? *held : empty;
}

} // namespace

// The special members are out of line because every file that copies a value would otherwise compile them again.
Properties::Properties() = default;
Properties::Properties(const Properties&) = default;
Properties::Properties(Properties&&) noexcept = default;
Properties& Properties::operator=(const Properties&) = default;
Properties& Properties::operator=(Properties&&) noexcept = default;
Properties::~Properties() = default;

Properties::Properties(std::initializer_list<Entry> entries) : Properties(std::vector<Entry>(entries)) {}

Properties::Properties(std::vector<Entry> entries) : entries_(std::move(entries)) {
    const auto outOfOrder = [](const Entry& a, const Entry& b) { return a.first >= b.first; };
    if (std::adjacent_find(entries_.begin(), entries_.end(), outOfOrder) == entries_.end()) {
        return;
    }
    std::stable_sort(entries_.begin(), entries_.end(), [](auto& a, auto& b) { return a.first < b.first; });
    const auto kept =
        std::unique(entries_.rbegin(), entries_.rend(), [](auto& a, auto& b) { return a.first == b.first; });
    entries_.erase(entries_.begin(), kept.base());
}

const Value& Properties::operator[](std::string_view name) const {
    const auto place = placeOf(entries_, name);
    return place != entries_.end() && place->first == name ? place->second : nullValue();
}

bool Properties::contains(std::string_view name) const {
    return &(*this)[name] != &nullValue();
}

void Properties::set(std::string_view name, Value value) {
    const auto place = placeOf(entries_, name);
    if (place != entries_.end() && place->first == name) {
        place->second = std::move(value);
    } else {
        entries_.emplace(place, std::string(name), std::move(value));
    }
}

Value Properties::take(std::string_view name) {
    const auto place = placeOf(entries_, name);
    if (place == entries_.end() || place->first != name) {
        return {};
    }
    Value value = std::move(place->second);
    entries_.erase(place);
    return value;
}

const Properties::Entry* Properties::begin() const {
    return entries_.data();
}

const Properties::Entry* Properties::end() const {
    return entries_.data() + entries_.size();
}

std::size_t Properties::size() const {
    return entries_.size();
}

bool Properties::empty() const {
    return entries_.empty();
}

bool Properties::operator==(const Properties& other) const {
    return entries_ == other.entries_;
}

Value::Value() = default;
Value::Value(bool flag) : data_(flag) {}
Value::Value(double number) : data_(number) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(std::string_view text) : data_(std::string(text)) {}
Value::Value(const char* text) : data_(std::string(text)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Properties properties) : data_(std::move(properties)) {}
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

bool Value::flag(bool fallback) const {
    return isFlag() ? std::get<bool>(data_) : fallback;
}

double Value::number(double fallback) const {
    return isNumber() ? std::get<double>(data_) : fallback;
}

float Value::real(float fallback) const {
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(number(fallback), -largest, largest));
}

int Value::integer(int fallback) const {
    constexpr double largest = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(std::round(number(fallback)), -largest, largest));
}

const std::string& Value::text() const {
    return heldOrEmpty<std::string>(data_);
}

const Value::List& Value::list() const {
    return heldOrEmpty<List>(data_);
}

const Properties& Value::object() const {
    return heldOrEmpty<Properties>(data_);
}

std::string Value::textOr(std::string_view fallback) const {
    return isText() ? text() : std::string(fallback);
}

Properties Value::takeObject() {
    return isObject() ? std::move(std::get<Properties>(data_)) : Properties();
}

const Value& Value::at(std::size_t index) const {
    return index < list().size() ? list()[index] : nullValue();
}

bool Value::operator==(const Value& other) const {
    return data_ == other.data_;
}

} // namespace diorama
