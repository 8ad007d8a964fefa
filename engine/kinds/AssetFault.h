#pragma once

#include "engine/core/Result.h"

namespace diorama {

/// What a check says of an asset that cannot be loaded.
inline Message assetFault(const Error& error) {
    const std::string place = error.line > 0 ? error.file + ":" + std::to_string(error.line) : error.file;
    return Message::tr("%1: %2").arg(place).arg(error.cause);
}

} // namespace diorama
