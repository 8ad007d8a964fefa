#include "engine/core/Json.h"

#include "engine/core/JsonFault.h"
#include "engine/core/JsonPrinter.h"
#include "engine/core/Limits.h"
#include "engine/core/Text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace diorama {
namespace {

/// Builds values straight from the parser's events, with no second tree and no exceptions.
class ValueBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    enum class Task : std::uint8_t {
        Build,
        CheckLimits, ///< Keeps nothing.
        CheckKeys,   ///< Keeps nothing, and stops at a repeated key. Too slow for text that has none.
    };

    ValueBuilder(std::string_view text, Task task) : text_(text), task_(task) {}

    Result<Value> run() {
        if (!nlohmann::json::sax_parse(text_, this)) {
            return fail(failure_);
        }
        return std::move(root_);
    }
    bool metRepeatedKey() const { return metRepeatedKey_; }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add(number); }
    bool number_unsigned(number_unsigned_t number) override { return add(number); }
    bool number_float(number_float_t number, const string_t& /*spelling*/) override { return add(number); }
    bool string(string_t& text) override { return add(text); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool start_array(std::size_t /*size*/) override { return open(); }

    bool start_object(std::size_t /*size*/) override {
        if (!open_.empty()) {
            ++open_.back().objects;
            if (open_.back().objects > limits::entities) {
                failure_ = {Message::tr("it has more than the limit of %1 entities").arg(limits::entities)};
                return false;
            }
        }
        return open();
    }

    bool key(string_t& name) override {
        if (task_ == Task::Build) {
            open_.back().members.emplace_back(name, Value());
        } else if (task_ == Task::CheckKeys && !keysSeen_.emplace(open_.back().keysBefore, name).second) {
            failure_ = jsonRepeatedKeyFault(text_, name, keys_);
            return false;
        }
        ++keys_;
        return true;
    }

    bool end_object() override {
        const std::size_t given = open_.back().members.size();
        Properties members(std::move(open_.back().members));
        metRepeatedKey_ = metRepeatedKey_ || members.size() < given;
        return close(std::move(members));
    }

    bool end_array() override { return close(std::move(open_.back().items)); }

    bool parse_error(std::size_t bytesRead, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // The library's message goes on to quote the user's text, which must not be taken for its own words.
        const std::string_view complaint = error.what();
        const std::size_t quote = std::min(complaint.find("; last read: "), complaint.size());
        std::string own(complaint.substr(0, quote));
        own += complaint.ends_with("; expected end of input") ? "; expected end of input" : "";
        failure_ = jsonSyntaxFault(text_, std::min(bytesRead - 1, text_.size()), own);
        return false;
    }

private:
    struct Container {
        Value::List items;
        std::vector<Properties::Entry> members;
        std::size_t objects = 0;
        /// Tells an object from all others that have a key.
        std::size_t keysBefore = 0;
    };

    bool open() {
        if (open_.size() == limits::nesting) {
            failure_ = {Message::tr("the JSON is nested more than %1 deep").arg(limits::nesting)};
            return false;
        }
        open_.emplace_back().keysBefore = keys_;
        return true;
    }

    bool close(Value container) {
        open_.pop_back();
        return add(std::move(container));
    }

    bool add(Value value) {
        if (task_ != Task::Build) {
            return true;
        }
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (open_.back().members.empty()) {
            open_.back().items.push_back(std::move(value));
        } else {
            open_.back().members.back().second = std::move(value);
        }
        return true;
    }

    std::string_view text_;
    Task task_;
    std::vector<Container> open_;
    Value root_;
    Error failure_;
    std::size_t keys_ = 0;
    std::set<std::pair<std::size_t, std::string>> keysSeen_;
    bool metRepeatedKey_ = false;
};

Result<Value> buildValue(std::string_view text, bool refusesRepeatedKeys) {
    using Task = ValueBuilder::Task;
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return fail(Message::tr("the file is saved as UTF-16; save it as UTF-8"));
    }
    // So that too many entities are refused before any is made.
    if (static_cast<std::size_t>(std::count(text.begin(), text.end(), '{')) > limits::entities) {
        DIORAMA_CHECK(ValueBuilder(text, Task::CheckLimits).run());
    }
    ValueBuilder builder(text, Task::Build);
    Result<Value> document = builder.run();
    if (document && refusesRepeatedKeys && builder.metRepeatedKey()) {
        return ValueBuilder(text, Task::CheckKeys).run();
    }
    return document;
}

} // namespace

Result<Value> parseJson(std::string_view text) {
    Result<Value> document = buildValue(text, true);
    if (!document) {
        DIORAMA_CHECK(refuseConflictMarks(text));
    }
    return document;
}

Result<Value> parseJsonKeepingLastKeys(std::string_view text) {
    return buildValue(text, false);
}

std::string toJson(const Value& value) {
    return JsonPrinter().value(value).take();
}

std::string toIndentedJson(const Value& value) {
    return JsonPrinter().wrappedValue(value).take() + '\n';
}

Result<> refuseConflictMarks(std::string_view text) {
    int number = 0;
    for (const std::string_view line : splitLines(text)) {
        ++number;
        if (line.starts_with("<<<<<<< ") || line.starts_with(">>>>>>> ")) {
            return fail(Message::tr("the file has merge conflict marks; resolve the conflict first"), {}, number);
        }
    }
    return {};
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
