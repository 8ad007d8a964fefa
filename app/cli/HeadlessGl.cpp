#include "app/cli/HeadlessGl.h"

#include "engine/render/Frame.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>

namespace diorama {

Result<std::unique_ptr<HeadlessGl>> HeadlessGl::create() {
    constexpr std::array<EGLint, 7> wanted{
        EGL_CONTEXT_MAJOR_VERSION,           3,       EGL_CONTEXT_MINOR_VERSION, 3, EGL_CONTEXT_OPENGL_PROFILE_MASK,
        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT, EGL_NONE};
    auto gl = std::make_unique<HeadlessGl>();
    gl->display_ = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (eglInitialize(gl->display_, nullptr, nullptr) == EGL_TRUE && eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        gl->context_ = eglCreateContext(gl->display_, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    }
    if (gl->context_ == nullptr ||
        eglMakeCurrent(gl->display_, EGL_NO_SURFACE, EGL_NO_SURFACE, gl->context_) != EGL_TRUE) {
        return fail(Message::tr("drawing without a display needs Mesa's EGL driver (the package libegl-mesa0)"));
    }
    DIORAMA_CHECK(loadGl(eglGetProcAddress));
    return gl;
}

HeadlessGl::~HeadlessGl() {
    if (context_ != nullptr) {
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }
}

void HeadlessGl::makeCurrent() const {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
}

Result<> HeadlessGl::checkErrors() const {
    if (const std::optional<Error> failure = takeGraphicsFailure()) {
        return fail(*failure);
    }
    if (const unsigned code = takeGlError(); code != 0) {
        return fail(Message::tr("OpenGL failed while drawing (error %1)").arg(code));
    }
    return {};
}

} // namespace diorama
