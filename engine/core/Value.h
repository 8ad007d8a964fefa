#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace diorama {

class Value;

/// Named values, kept in order of name so that equal contents compare and save alike.
class Properties {
public:
    using Entry = std::pair<std::string, Value>;

    Properties();
    Properties(std::initializer_list<Entry> entries);
    /// Of entries with the same name, the last counts.
    explicit Properties(std::vector<Entry> entries);
    Properties(const Properties&);
    Properties(Properties&&) noexcept;
    Properties& operator=(const Properties&);
    Properties& operator=(Properties&&) noexcept;
    ~Properties();

    /// A null value if there is no such name.
    const Value& operator[](std::string_view name) const;
    bool contains(std::string_view name) const;
    void set(std::string_view name, Value value);
    /// Removes a value and returns it, or null.
    Value take(std::string_view name);

    const Entry* begin() const;
    const Entry* end() const;
    std::size_t size() const;
    bool empty() const;
    bool operator==(const Properties& other) const;

private:
    std::vector<Entry> entries_;
};

/// Anything that JSON can hold. Reading one as the wrong type gives the fallback, never a fault.
class Value {
public:
    using List = std::vector<Value>;

    Value();
    Value(bool flag);
    Value(double number);
    Value(std::integral auto number) : Value(static_cast<double>(number)) {}
    Value(std::string text);
    Value(std::string_view text);
    Value(const char* text);
    Value(List list);
    Value(Properties properties);
    Value(const Value&);
    Value(Value&&) noexcept;
    Value& operator=(const Value&);
    Value& operator=(Value&&) noexcept;
    ~Value();

    bool isNull() const { return std::holds_alternative<std::monostate>(data_); }
    bool isFlag() const { return std::holds_alternative<bool>(data_); }
    bool isNumber() const { return std::holds_alternative<double>(data_); }
    bool isText() const { return std::holds_alternative<std::string>(data_); }
    bool isList() const { return std::holds_alternative<List>(data_); }
    bool isObject() const { return std::holds_alternative<Properties>(data_); }

    bool flag(bool fallback = false) const;
    double number(double fallback = 0) const;
    float real(float fallback = 0) const;
    /// Rounded, and clamped to the range of int.
    int integer(int fallback = 0) const;
    /// These three are empty for another type.
    const std::string& text() const;
    const List& list() const;
    const Properties& object() const;
    std::string textOr(std::string_view fallback) const;
    /// Moves the members out, which spares a copy of a large document.
    Properties takeObject();

    const Value& operator[](std::string_view name) const { return object()[name]; }
    /// A list's item, or null.
    const Value& at(std::size_t index) const;
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, std::string, List, Properties> data_;
};

} // namespace diorama
