#include "engine/core/Json.h"

#include "engine/core/Limits.h"
#include "engine/core/Text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace diorama {
namespace {

/// Builds values straight from the parser's events, with no second tree and no exceptions.
class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    Value root;
    Message failure;
    std::size_t failedAt = 0;
    /// Only checks the syntax and the limits, and keeps nothing.
    bool rehearses = false;

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t number, const string_t& /*spelling*/) override { return add(number); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool start_array(std::size_t /*size*/) override { return open(); }

    bool start_object(std::size_t /*size*/) override {
        if (!open_.empty() && ++open_.back().objects > limits::entities) {
            failure = Message::tr("it has more than the limit of %1 entities").arg(limits::entities);
            return false;
        }
        return open();
    }

    bool key(string_t& name) override {
        if (!rehearses) {
            open_.back().members.emplace_back(name, Value());
        }
        return true;
    }

    bool end_object() override { return close(Properties(std::move(open_.back().members))); }
    bool end_array() override { return close(std::move(open_.back().items)); }

    bool parse_error(std::size_t position, const std::string& token, const nlohmann::json::exception& error) override {
        constexpr std::size_t shown = 20;
        const bool cutOff = std::string_view(error.what()).find("end of input;") != std::string_view::npos;
        // The library spells a line end as "<U+000A>", and only the last line matters.
        constexpr std::string_view control = "<U+0000>";
        const std::size_t lineEnd = token.rfind(control.substr(0, 5));
        const std::string_view excerpt = trimmed(std::string_view(token).substr(
            lineEnd != std::string::npos && lineEnd + control.size() < token.size() ? lineEnd + control.size() : 0));
        failedAt = position;
        failure = cutOff ? Message::tr("the JSON ends too early; the file may be cut off")
                         : Message::tr("this is not valid JSON, near “%1”")
                               .arg(excerpt.substr(excerpt.size() - std::min(excerpt.size(), shown)));
        return false;
    }

private:
    struct Container {
        Value::List items;
        std::vector<Properties::Entry> members;
        std::size_t objects = 0;
    };

    bool open() {
        if (open_.size() == limits::nesting) {
            failure = Message::tr("the JSON is nested more than %1 deep").arg(limits::nesting);
            return false;
        }
        open_.emplace_back();
        return true;
    }

    bool close(Value container) {
        open_.pop_back();
        return add(std::move(container));
    }

    bool add(Value value) {
        if (rehearses) {
            return true;
        }
        if (open_.empty()) {
            root = std::move(value);
        } else if (open_.back().members.empty()) {
            open_.back().items.push_back(std::move(value));
        } else {
            open_.back().members.back().second = std::move(value);
        }
        return true;
    }

    std::vector<Container> open_;
};

int lineAt(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    return 1 + static_cast<int>(std::count(before.begin(), before.end(), '\n'));
}

void appendText(std::string& out, const std::string& text) {
    // Nearly all text needs no escapes, and a large level has a great deal of it.
    if (std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        out.append("\"").append(text).append("\"");
    } else {
        out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    }
}

/// `depth` is the indentation, or negative for one line.
void append(std::string& out, const Value& value, int depth) {
    if (value.isText()) {
        appendText(out, value.text());
    } else if (value.isNumber()) {
        out += fmt::to_string(value.number() + 0.0); // Adding zero turns -0 into 0.
    } else if (value.isFlag()) {
        out += value.flag() ? "true" : "false";
    } else if (value.isNull()) {
        out += "null";
    } else {
        constexpr std::size_t lineWidth = 100;
        const bool broken = depth == 0 || (depth > 0 && toJson(value).size() > lineWidth);
        const int inner = broken ? depth + 1 : -1;
        const std::string indent = broken ? "\n" + std::string(2 * static_cast<std::size_t>(inner), ' ') : "";
        std::string separator = indent;
        const auto separate = [&] {
            out += separator;
            separator = broken ? "," + indent : ", ";
        };
        out += value.isList() ? '[' : '{';
        for (const Value& item : value.list()) {
            separate();
            append(out, item, inner);
        }
        for (const auto& [name, member] : value.object()) {
            separate();
            appendText(out, name);
            out += ": ";
            append(out, member, inner);
        }
        out.append(indent, 0, broken ? indent.size() - 2 : 0);
        out += value.isList() ? ']' : '}';
    }
}

} // namespace

Result<Value> parseJson(std::string_view text) {
    ValueBuilder builder;
    // So that too many entities are refused before any is made.
    builder.rehearses = static_cast<std::size_t>(std::count(text.begin(), text.end(), '{')) > limits::entities;
    const bool mayFit = !builder.rehearses || nlohmann::json::sax_parse(text, &builder);
    builder.rehearses = false;
    if (mayFit && nlohmann::json::sax_parse(text, &builder)) {
        return std::move(builder.root);
    }
    DIORAMA_CHECK(refuseConflictMarks(text));
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return fail(Message::tr("the file is saved as UTF-16; save it as UTF-8"));
    }
    if (builder.failedAt == 0) {
        return fail(builder.failure);
    }
    const std::size_t offset = std::min(builder.failedAt - 1, text.size());
    const std::size_t lineStart = text.substr(0, offset).rfind('\n') + 1;
    return fail(builder.failure, {}, lineAt(text, offset), static_cast<int>(offset - lineStart) + 1);
}

std::string toJson(const Value& value) {
    std::string out;
    append(out, value, -1);
    return out;
}

std::string toIndentedJson(const Value& value) {
    std::string out;
    append(out, value, 0);
    return out + '\n';
}

Result<> refuseConflictMarks(std::string_view text) {
    const std::size_t mark = text.starts_with("<<<<<<< ") ? 0 : text.find("\n<<<<<<< ");
    if (mark == std::string_view::npos) {
        return {};
    }
    return fail(Message::tr("the file has merge conflict marks; resolve the conflict first"), {},
                lineAt(text, mark + 1));
}

Result<> checkFormatVersion(const Value& version, int known) {
    if (!version.isNull() && version.integer() < 1) {
        return fail(Message::tr("“version” must be a whole number from 1"));
    }
    if (version.integer(1) > known) {
        return fail(Message::tr("it was made by a newer Diorama (format version %1; this one reads up to %2)")
                        .arg(version.integer())
                        .arg(known));
    }
    return {};
}

} // namespace diorama
