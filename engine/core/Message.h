#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace diorama {

/// Text for a person: its English source and its arguments, formatted last so that the editor can translate it.
///
///     Message::tr("%1 has no exit").arg(name)
///     Message::tr("%n cell(s) leak", nullptr, count)
class Message {
public:
    /// Returns the translation of a source text, in the plural form for `count` (-1 if there is none).
    using Translator = std::function<std::string(const char* source, int count)>;

    Message() = default;

    /// Has the name and signature that Qt Linguist extracts, so `source` must be a string literal.
    static Message tr(const char* source, const char* comment = nullptr, int count = -1);
    /// Users' own text, which is never translated or searched for placeholders.
    static Message verbatim(std::string text);

    /// Each call supplies the next of %1 to %9.
    [[nodiscard]] Message arg(Message value) const;
    [[nodiscard]] Message arg(std::string_view value) const;
    [[nodiscard]] Message arg(double value) const;
    [[nodiscard]] Message arg(std::integral auto value) const { return arg(std::to_string(value)); }

    /// English, unless a translator is given.
    std::string text(const Translator& translator = {}) const;
    bool empty() const { return source_ == nullptr && verbatim_.empty(); }

private:
    const char* source_ = nullptr;
    int count_ = -1;
    std::string verbatim_;
    std::vector<Message> arguments_;
};

/// A designer's own text, as a game shows it.
std::string translated(const Message::Translator& translator, const std::string& text);

} // namespace diorama
