#include "app/cli/HeadlessGl.h"

#include "app/player/windows/WglContext.h"

namespace diorama {

/// Windows has no context without a window, so this one is never shown.
struct HeadlessGl::Native {
    HWND window = CreateWindowW(L"STATIC", L"", WS_POPUP, 0, 0, 1, 1, nullptr, nullptr, nullptr, nullptr);
    HDC surface = GetDC(window);
    HGLRC context = nullptr;
};

HeadlessGl::HeadlessGl() : native_(std::make_unique<Native>()) {}

Result<std::unique_ptr<HeadlessGl>> HeadlessGl::create() {
    auto gl = std::make_unique<HeadlessGl>();
    DIORAMA_CHECK(startGl(gl->native_->surface));
    gl->native_->context = wglGetCurrentContext();
    return gl;
}

HeadlessGl::~HeadlessGl() {
    wglDeleteContext(native_->context);
    ReleaseDC(native_->window, native_->surface);
    DestroyWindow(native_->window);
}

void HeadlessGl::makeCurrent() const {
    wglMakeCurrent(native_->surface, native_->context);
}

} // namespace diorama
