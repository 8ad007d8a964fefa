#pragma once

#include <functional>
#include <memory>

namespace diorama {

/// Keeps the pointer still and reports the mouse's motion, where a program may not move the pointer: on Wayland.
class PointerLock {
public:
    /// Wayland's own objects.
    struct Handles {
        void* display = nullptr;
        void* surface = nullptr;
        void* pointer = nullptr;
    };
    using Moved = std::function<void(double x, double y)>;

    /// Null on other systems, and if the compositor has no such locks.
    static std::unique_ptr<PointerLock> create(const Handles& handles, const Moved& moved);
    virtual ~PointerLock() = default;
};

} // namespace diorama
