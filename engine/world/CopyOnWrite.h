#pragma once

#include <memory>

namespace diorama {

/// Makes `shared` the only owner of its value, copying that if need be, and returns the value for changing.
template <class T>
T& own(std::shared_ptr<T>& shared) {
    if (!shared) {
        shared = std::make_shared<T>();
    } else if (shared.use_count() > 1) {
        shared = std::make_shared<T>(*shared);
    }
    return *shared;
}

} // namespace diorama
