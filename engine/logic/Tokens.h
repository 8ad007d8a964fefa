#pragma once

#include "engine/core/Result.h"

namespace diorama::logic {

struct Token {
    enum class Type : std::uint8_t { Word, Number, Quoted, Symbol, End };

    Type type = Type::End;
    /// A word is in lower case, and quoted text has its escapes resolved.
    std::string text = {};
    /// In bytes of the rule.
    std::size_t first = 0;
    std::size_t length = 0;
};

/// The last is always `End`. A `#` outside quotes starts a comment. An error has its column.
Result<std::vector<Token>> tokenise(std::string_view text);

/// Letters, digits and `_`, where all that is not ASCII counts as a letter.
bool isWordByte(char byte);

} // namespace diorama::logic
