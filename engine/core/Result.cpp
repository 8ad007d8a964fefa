#include "engine/core/Result.h"

namespace diorama {

Error Error::in(std::string_view path) const {
    Error error = *this;
    if (error.file.empty()) {
        error.file = path;
    }
    return error;
}

std::string Error::text(const Message::Translator& translator) const {
    std::string place = file;
    for (const int number : {line, column}) {
        if (number > 0) {
            place += (place.empty() ? "" : ":") + std::to_string(number);
        }
    }
    return (place.empty() ? place : place + ": ") + cause.text(translator);
}

} // namespace diorama
