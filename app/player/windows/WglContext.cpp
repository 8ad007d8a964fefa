#include "app/player/windows/WglContext.h"

#include "engine/render/Frame.h"

#include <array>

namespace diorama {
namespace {

/// The driver has the newer functions, and the system's library those of OpenGL 1.1.
GlFunction findFunction(const char* name) {
    PROC found = wglGetProcAddress(name);
    if (const auto address = reinterpret_cast<INT_PTR>(found); address >= -1 && address <= 3) {
        found = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    }
    return reinterpret_cast<GlFunction>(found);
}

} // namespace

Result<> startGl(HDC surface) {
    PIXELFORMATDESCRIPTOR format{};
    format.nSize = sizeof format;
    format.nVersion = 1;
    format.dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER;
    format.cColorBits = 24;
    format.cDepthBits = 24;
    SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format);

    // Only an old context can find the function that makes a new one.
    HGLRC old = wglCreateContext(surface);
    wglMakeCurrent(surface, old);
    const auto create = reinterpret_cast<HGLRC (*)(HDC, HGLRC, const int*)>(findFunction("wglCreateContextAttribsARB"));
    constexpr std::array coreProfile33{0x2091, 3, 0x2092, 3, 0x9126, 1, 0};
    HGLRC context = create != nullptr ? create(surface, nullptr, coreProfile33.data()) : nullptr;
    if (context == nullptr || wglMakeCurrent(surface, context) == FALSE) {
        return fail(Message::tr("OpenGL 3.3 is not available; install or update the graphics driver"));
    }
    wglDeleteContext(old);
    if (const auto setSwapInterval = reinterpret_cast<BOOL (*)(int)>(findFunction("wglSwapIntervalEXT"))) {
        setSwapInterval(1);
    }
    return loadGl(findFunction);
}

} // namespace diorama
