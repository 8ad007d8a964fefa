#include "engine/world/StateFields.h"

#include "engine/world/Entity.h"

#include <cmath>

namespace diorama {

Properties StateFields::write(const Visit& visit) {
    StateFields fields(nullptr, nullptr);
    visit(fields);
    return std::move(fields.written_);
}

Result<> StateFields::read(const Value& state, const Visit& visit) {
    if (!state.isObject()) {
        return fail(Message::tr("this is not a saved game"));
    }
    std::string refused;
    StateFields fields(&state.object(), &refused);
    visit(fields);
    if (!refused.empty()) {
        return fail(Message::tr("the saved game's “%1” is damaged, or does not fit this level").arg(refused));
    }
    return {};
}

void StateFields::refuse(std::string_view key) {
    if (isReading() && refused_->empty()) {
        *refused_ = key;
    }
}

const Value* StateFields::exchange(std::string_view key, Value value) {
    if (!isReading()) {
        written_.set(key, std::move(value));
        return nullptr;
    }
    const Value& read = (*source_)[key];
    const bool isAlike =
        read.isFlag() == value.isFlag() && read.isNumber() == value.isNumber() && read.isText() == value.isText();
    if (!read.isNull() && !isAlike) {
        refuse(key);
    }
    return !read.isNull() && isAlike ? &read : nullptr;
}

void StateFields::field(std::string_view key, bool& flag) {
    if (const Value* read = exchange(key, flag)) {
        flag = read->flag();
    }
}

void StateFields::field(std::string_view key, std::string& text) {
    if (const Value* read = exchange(key, text)) {
        text = read->text();
    }
}

void StateFields::field(std::string_view key, FixedVec2& vector) {
    object(key, [&](StateFields& axes) {
        axes.field("x", vector.x);
        axes.field("y", vector.y);
    });
}

void StateFields::field(std::string_view key, Value& value) {
    if (!isReading()) {
        written_.set(key, value);
    } else if (source_->contains(key)) {
        value = (*source_)[key];
    }
}

void StateFields::bits(std::string_view key, std::uint64_t& bits) {
    if (const Value* read = exchange(key, idText(bits))) {
        bits = parseId(read->text());
    }
}

std::int64_t StateFields::whole(std::string_view key, std::int64_t number, std::int64_t least, std::int64_t most) {
    const Value* read = exchange(key, number);
    if (read == nullptr) {
        return number;
    }
    const double saved = read->number();
    if (saved < static_cast<double>(least) || saved > static_cast<double>(most) || saved != std::floor(saved)) {
        refuse(key);
        return number;
    }
    return static_cast<std::int64_t>(saved);
}

void StateFields::object(std::string_view key, const Visit& visit) {
    if (!isReading()) {
        written_.set(key, write(visit));
    } else if (const Value& read = (*source_)[key]; read.isObject()) {
        StateFields inner(&read.object(), refused_);
        visit(inner);
    } else if (!read.isNull()) {
        refuse(key);
    }
}

void StateFields::objects(std::string_view key, std::size_t count, std::size_t most,
                          const std::function<void(StateFields&, std::size_t)>& visit) {
    if (!isReading()) {
        Value::List items;
        for (std::size_t index = 0; index < count; ++index) {
            items.emplace_back(write([&](StateFields& item) { visit(item, index); }));
        }
        written_.set(key, std::move(items));
        return;
    }
    const Value& read = (*source_)[key];
    if (!read.isNull() && (!read.isList() || read.list().size() > most)) {
        refuse(key);
    }
    for (std::size_t index = 0; index < read.list().size() && refused_->empty(); ++index) {
        if (!read.at(index).isObject()) {
            refuse(key);
        }
        StateFields item(&read.at(index).object(), refused_);
        visit(item, index);
    }
}

} // namespace diorama
