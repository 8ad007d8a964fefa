#include "widgets/viewport/PointerLock.h"

#include <pointer-constraints.h>
#include <relative-pointer.h>

#include <string_view>

namespace diorama {
namespace {

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

class WaylandLock final : public PointerLock {
public:
    explicit WaylandLock(Moved moved) : moved_(std::move(moved)) {}

    bool lock(const Handles& handles) {
        findProtocols(static_cast<wl_display*>(handles.display));
        if (!constraints_ || !relativePointers_) {
            return false;
        }
        auto* pointer = static_cast<wl_pointer*>(handles.pointer);
        lock_.reset(zwp_pointer_constraints_v1_lock_pointer(constraints_.get(),
                                                            static_cast<wl_surface*>(handles.surface), pointer, nullptr,
                                                            ZWP_POINTER_CONSTRAINTS_V1_LIFETIME_PERSISTENT));
        motion_.reset(zwp_relative_pointer_manager_v1_get_relative_pointer(relativePointers_.get(), pointer));
        static constexpr zwp_relative_pointer_v1_listener listener{onMotion};
        zwp_relative_pointer_v1_add_listener(motion_.get(), &listener, this);
        // Back to the queue that Qt serves.
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(motion_.get()), nullptr);
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(lock_.get()), nullptr);
        return true;
    }

private:
    /// Waits on a queue of its own, so that none of Qt's events is handled meanwhile.
    void findProtocols(wl_display* display) {
        queue_.reset(wl_display_create_queue(display));
        auto* asker = static_cast<wl_display*>(wl_proxy_create_wrapper(display));
        wl_proxy_set_queue(reinterpret_cast<wl_proxy*>(asker), queue_.get());
        const Owned<wl_registry> registry(wl_display_get_registry(asker), wl_registry_destroy);
        wl_proxy_wrapper_destroy(asker);
        static constexpr wl_registry_listener listener{onProtocol, [](void*, wl_registry*, std::uint32_t) {}};
        wl_registry_add_listener(registry.get(), &listener, this);
        wl_display_roundtrip_queue(display, queue_.get());
    }

    static void onProtocol(void* data, wl_registry* registry, std::uint32_t id, const char* name,
                           std::uint32_t /*version*/) {
        auto& self = *static_cast<WaylandLock*>(data);
        const auto bindIfNamed = [&]<class Object>(Owned<Object>& object, const wl_interface& interface) {
            if (std::string_view(name) == interface.name) {
                object.reset(static_cast<Object*>(wl_registry_bind(registry, id, &interface, 1)));
            }
        };
        bindIfNamed(self.constraints_, zwp_pointer_constraints_v1_interface);
        bindIfNamed(self.relativePointers_, zwp_relative_pointer_manager_v1_interface);
    }

    static void onMotion(void* data, zwp_relative_pointer_v1* /*pointer*/, std::uint32_t /*timeHigh*/,
                         std::uint32_t /*timeLow*/, wl_fixed_t x, wl_fixed_t y, wl_fixed_t /*unacceleratedX*/,
                         wl_fixed_t /*unacceleratedY*/) {
        static_cast<WaylandLock*>(data)->moved_(wl_fixed_to_double(x), wl_fixed_to_double(y));
    }

    Moved moved_;
    Owned<wl_event_queue> queue_{nullptr, wl_event_queue_destroy};
    Owned<zwp_pointer_constraints_v1> constraints_{nullptr, zwp_pointer_constraints_v1_destroy};
    Owned<zwp_relative_pointer_manager_v1> relativePointers_{nullptr, zwp_relative_pointer_manager_v1_destroy};
    Owned<zwp_locked_pointer_v1> lock_{nullptr, zwp_locked_pointer_v1_destroy};
    Owned<zwp_relative_pointer_v1> motion_{nullptr, zwp_relative_pointer_v1_destroy};
};

} // namespace

std::unique_ptr<PointerLock> PointerLock::create(const Handles& handles, const Moved& moved) {
    auto lock = std::make_unique<WaylandLock>(moved);
    const bool hasHandles = handles.display != nullptr && handles.surface != nullptr && handles.pointer != nullptr;
    return hasHandles && lock->lock(handles) ? std::move(lock) : nullptr;
}

} // namespace diorama
