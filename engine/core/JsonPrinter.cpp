#include "engine/core/JsonPrinter.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace diorama {
namespace {

/// Nearly all text needs none, and a large level has a great deal of it. The loop has no exit, so it is vectorised.
bool needsEscapes(std::string_view text) {
    std::uint8_t found = 0;
    for (const char c : text) {
        found |= static_cast<std::uint8_t>(static_cast<signed char>(c) < ' ');
        found |= static_cast<std::uint8_t>(c == '"');
        found |= static_cast<std::uint8_t>(c == '\\');
    }
    return found != 0;
}

} // namespace

JsonPrinter& JsonPrinter::openObject(Layout layout) {
    return open('{', '}', layout);
}

JsonPrinter& JsonPrinter::openList(Layout layout) {
    return open('[', ']', layout);
}

JsonPrinter& JsonPrinter::close() {
    const Container closed = open_.back();
    open_.pop_back();
    if (closed.layout == Layout::Lines && !closed.isEmpty) {
        startLine();
    }
    out_ += closed.closer;
    return *this;
}

JsonPrinter& JsonPrinter::key(std::string_view name) {
    text(name);
    out_ += ": ";
    followsKey_ = true;
    return *this;
}

JsonPrinter& JsonPrinter::text(std::string_view text) {
    startItem();
    if (needsEscapes(text)) {
        // Malformed bytes become U+FFFD.
        out_ += nlohmann::json(std::string(text)).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    } else {
        out_ += '"';
        out_ += text;
        out_ += '"';
    }
    return *this;
}

JsonPrinter& JsonPrinter::value(const Value& value) {
    if (value.isText()) {
        return text(value.text());
    }
    if (value.isList() || value.isObject()) {
        return container(value, Layout::OneLine);
    }
    startItem();
    if (value.isNumber()) {
        out_ += fmt::to_string(value.number() + 0.0); // Adding zero turns -0 into 0.
    } else if (value.isFlag()) {
        out_ += value.flag() ? "true" : "false";
    } else {
        out_ += "null";
    }
    return *this;
}

JsonPrinter& JsonPrinter::wrappedValue(const Value& value) {
    constexpr std::size_t lineWidth = 100;
    const bool wraps =
        (value.isList() || value.isObject()) && (open_.empty() || JsonPrinter().value(value).take().size() > lineWidth);
    return wraps ? container(value, Layout::Lines) : this->value(value);
}

JsonPrinter& JsonPrinter::members(const Properties& values) {
    for (const auto& [name, member] : values) {
        key(name).value(member);
    }
    return *this;
}

JsonPrinter& JsonPrinter::open(char opener, char closer, Layout layout) {
    startItem();
    out_ += opener;
    open_.push_back({closer, layout});
    return *this;
}

JsonPrinter& JsonPrinter::container(const Value& value, Layout layout) {
    const auto write = [&](const Value& item) { layout == Layout::Lines ? wrappedValue(item) : this->value(item); };
    value.isList() ? openList(layout) : openObject(layout);
    for (const Value& item : value.list()) {
        write(item);
    }
    for (const auto& [name, member] : value.object()) {
        key(name);
        write(member);
    }
    return close();
}

void JsonPrinter::startItem() {
    if (followsKey_ || open_.empty()) {
        followsKey_ = false;
        return;
    }
    Container& around = open_.back();
    if (!around.isEmpty) {
        out_ += around.layout == Layout::OneLine ? ", " : ",";
    }
    around.isEmpty = false;
    if (around.layout == Layout::Lines) {
        startLine();
    }
}

void JsonPrinter::startLine() {
    out_ += '\n';
    out_.append(2 * open_.size(), ' ');
}

} // namespace diorama
