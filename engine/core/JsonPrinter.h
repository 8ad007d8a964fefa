#pragma once

#include "engine/core/Value.h"

namespace diorama {

/// Writes JSON in the caller's order and with the caller's line breaks, which decide how a file diffs and merges.
class JsonPrinter {
public:
    enum class Layout : std::uint8_t {
        Lines,   ///< A line for each item.
        OneLine, ///< With a space after each comma.
        Tight,   ///< One line, with no such spaces.
    };

    JsonPrinter& openObject(Layout layout);
    JsonPrinter& openList(Layout layout);
    JsonPrinter& close();

    /// Names the member that is written next.
    JsonPrinter& key(std::string_view name);
    JsonPrinter& text(std::string_view text);
    /// On one line.
    JsonPrinter& value(const Value& value);
    /// With a line for each item, at the top and wherever one line would be too long.
    JsonPrinter& wrappedValue(const Value& value);
    /// Each on one line.
    JsonPrinter& members(const Properties& values);

    std::string take() { return std::move(out_); }

private:
    struct Container {
        char closer;
        Layout layout;
        bool isEmpty = true;
    };

    JsonPrinter& open(char opener, char closer, Layout layout);
    JsonPrinter& container(const Value& value, Layout layout);
    void startItem();
    void startLine();

    std::string out_;
    std::vector<Container> open_;
    bool followsKey_ = false;
};

} // namespace diorama
