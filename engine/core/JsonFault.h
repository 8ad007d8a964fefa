#pragma once

#include "engine/core/Result.h"

/// Says, in a designer's words, why and where a text is not the JSON that was meant.
namespace diorama {

/// `offset` is the last byte that the parser read, and `complaint` is what it said.
Error jsonSyntaxFault(std::string_view text, std::size_t offset, std::string_view complaint);
/// `keysBefore` counts all the keys of the text, at any depth, before the second use of `name`.
Error jsonRepeatedKeyFault(std::string_view text, std::string_view name, std::size_t keysBefore);

} // namespace diorama
