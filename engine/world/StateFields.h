#pragma once

#include "engine/core/Fixed.h"
#include "engine/core/Random.h"
#include "engine/core/Result.h"
#include "engine/core/Value.h"

#include <functional>
#include <limits>

namespace diorama {

/// Writes a game's state to a value, or reads it back. A game names each of its fields once, for both directions.
///
/// A save is a file that anyone may have changed, so reading refuses a value of the wrong type or out of range.
/// A field that the save lacks keeps what it has, which lets a later release add fields.
class StateFields {
public:
    using Visit = std::function<void(StateFields&)>;

    static Properties write(const Visit& visit);
    /// Fails with the first field that was refused.
    static Result<> read(const Value& state, const Visit& visit);

    bool isReading() const { return source_ != nullptr; }

    void field(std::string_view key, bool& flag);
    void field(std::string_view key, std::string& text);
    void field(std::string_view key, Fixed& number) { field(key, number.raw); }
    void field(std::string_view key, FixedVec2& vector);
    void field(std::string_view key, Random& random) { bits(key, random.state); }
    /// Unchecked, for a value with a syntax of its own.
    void field(std::string_view key, Value& value);
    template <std::integral T>
        requires(sizeof(T) <= 4)
    void field(std::string_view key, T& number, std::int64_t least = std::numeric_limits<T>::min(),
               std::int64_t most = std::numeric_limits<T>::max()) {
        number = static_cast<T>(whole(key, number, least, most));
    }
    /// Saves store an enum's numbers, so its new values go last.
    template <class T>
        requires std::is_enum_v<T>
    void field(std::string_view key, T& value, T last) {
        value = static_cast<T>(whole(key, static_cast<std::int64_t>(value), 0, static_cast<std::int64_t>(last)));
    }
    /// For what is too wide for a number of JSON, such as an entity's id.
    void bits(std::string_view key, std::uint64_t& bits);

    void object(std::string_view key, const Visit& visit);
    /// A list of objects: `count` of them when writing, and as many as there are, up to `most`, when reading.
    void objects(std::string_view key, std::size_t count, std::size_t most,
                 const std::function<void(StateFields&, std::size_t index)>& visit);
    /// Reading makes the items anew, from their defaults.
    template <class T, class VisitItem>
    void list(std::string_view key, std::vector<T>& items, std::size_t most, VisitItem visit) {
        if (isReading() && source_->contains(key)) {
            items.clear();
        }
        objects(key, items.size(), most, [&](StateFields& fields, std::size_t index) {
            visit(fields, fields.isReading() ? items.emplace_back() : items[index]);
        });
    }

    void refuse(std::string_view key);

private:
    StateFields(const Properties* source, std::string* refused) : source_(source), refused_(refused) {}

    std::int64_t whole(std::string_view key, std::int64_t number, std::int64_t least, std::int64_t most);
    /// Writes `value` and returns null; or returns what was read, if it is there and of the same type.
    const Value* exchange(std::string_view key, Value value);

    const Properties* source_;
    std::string* refused_;
    Properties written_;
};

} // namespace diorama
