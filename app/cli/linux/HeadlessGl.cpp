#include "app/cli/HeadlessGl.h"

#include "engine/render/Frame.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace diorama {

struct HeadlessGl::Native {
    EGLDisplay display = EGL_NO_DISPLAY;
    EGLContext context = EGL_NO_CONTEXT;
};

HeadlessGl::HeadlessGl() : native_(std::make_unique<Native>()) {}

Result<std::unique_ptr<HeadlessGl>> HeadlessGl::create() {
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    auto gl = std::make_unique<HeadlessGl>();
    Native& own = *gl->native_;
    own.display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (eglInitialize(own.display, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        own.context = eglCreateContext(own.display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    }
    if (own.context == nullptr ||
        eglMakeCurrent(own.display, EGL_NO_SURFACE, EGL_NO_SURFACE, own.context) != EGL_TRUE) {
        return fail(Message::tr("drawing without a display needs Mesa's EGL driver (the package libegl-mesa0)"));
    }
    DIORAMA_CHECK(loadGl(eglGetProcAddress));
    return gl;
}

HeadlessGl::~HeadlessGl() {
    if (native_->context != nullptr) {
        eglMakeCurrent(native_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(native_->display, native_->context);
    }
}

void HeadlessGl::makeCurrent() const {
    eglMakeCurrent(native_->display, EGL_NO_SURFACE, EGL_NO_SURFACE, native_->context);
}

} // namespace diorama
