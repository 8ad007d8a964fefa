#pragma once

#include "engine/core/Message.h"

#include <tl/expected.hpp>

namespace diorama {

/// An expected failure: its cause, and as much of its place as is known.
struct Error {
    Message cause;
    std::string file;
    int line = 0;   ///< From 1; 0 if unknown.
    int column = 0; ///< From 1; 0 if unknown.

    /// The same error, naming `path` unless it already names a file.
    [[nodiscard]] Error in(std::string_view path) const;
    /// "file:line:column: cause".
    std::string text(const Message::Translator& translator = {}) const;
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> fail(Message cause, std::string file = {}, int line = 0, int column = 0) {
    return fail(Error{std::move(cause), std::move(file), line, column});
}

/// Names the file in a result's error, for readers that see only bytes.
template <class T>
Result<T> inFile(std::string_view path, Result<T> result) {
    if (!result) {
        return fail(result.error().in(path));
    }
    return result;
}

} // namespace diorama

/// Returns from the calling function if the result is an error.
#define DIORAMA_CHECK(expression)                                                                                      \
    do {                                                                                                               \
        if (auto&& checked = (expression); !checked) {                                                                 \
            return ::diorama::fail(checked.error());                                                                   \
        }                                                                                                              \
    } while (false)

/// Declares `name` as the result's value, or returns its error from the calling function.
#define DIORAMA_TRY(name, expression)                                                                                  \
    auto name##OrError = (expression);                                                                                 \
    if (!name##OrError) {                                                                                              \
        return ::diorama::fail(name##OrError.error());                                                                 \
    }                                                                                                                  \
    auto& name = *name##OrError // NOLINT(bugprone-macro-parentheses): it is a declarator
