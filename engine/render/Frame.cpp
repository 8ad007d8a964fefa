#include "engine/render/Frame.h"

#include "engine/render/Gl.h"

#include <algorithm>
#include <string_view>

namespace diorama {
namespace {

/// All drawing is done on one thread.
std::optional<Error>& firstGraphicsFailure() {
    static std::optional<Error> failure;
    return failure;
}

} // namespace

Result<> loadGl([[maybe_unused]] GlFunction (*find)(const char* name)) {
#ifndef __EMSCRIPTEN__
    if (gladLoadGL(find) < GLAD_MAKE_VERSION(3, 3)) {
        return fail(Message::tr("OpenGL 3.3 is not available; install or update the graphics driver"));
    }
#endif
    return {};
}

bool isSoftwareGl() {
#ifdef __EMSCRIPTEN__
    constexpr GLenum rendererName = 0x9246; // Of WEBGL_debug_renderer_info; the usual one is "WebKit WebGL".
#else
    constexpr GLenum rendererName = GL_RENDERER;
#endif
    const auto* name = reinterpret_cast<const char*>(glGetString(rendererName));
    const std::string_view renderer = name != nullptr ? name : "";
    return renderer.find("llvmpipe") != std::string_view::npos || renderer.find("softpipe") != std::string_view::npos ||
           renderer.find("SwiftShader") != std::string_view::npos;
}

int largestTextureSide() {
    constexpr GLint promisedSide = 2048; // By OpenGL ES 3.0. A context that is lost gives no answer.
    GLint side = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return std::max(side, promisedSide);
}

unsigned takeGlError() {
    return glGetError();
}

std::optional<Error> takeGraphicsFailure() {
    return std::exchange(firstGraphicsFailure(), std::nullopt);
}

void recordGraphicsFailure(Message cause) {
    if (!firstGraphicsFailure()) {
        firstGraphicsFailure() = Error{std::move(cause), {}};
    }
}

void Frame::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.x, size.y);
}

void Frame::check() const {
    bind();
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    const bool hasPixels = size.x > 0 && size.y > 0; // A minimised window has none, and that is no failure.
    if (status != GL_FRAMEBUFFER_COMPLETE && hasPixels) {
        recordGraphicsFailure(
            Message::tr("the graphics driver cannot draw a picture of %1 × %2 pixels (framebuffer status %3)")
                .arg(size.x)
                .arg(size.y)
                .arg(status));
    }
}

void Frame::clear(Colour colour) const {
    bind();
    const glm::vec4 unit = colour.unit();
    glDepthMask(GL_TRUE);
    glClearColor(unit.r, unit.g, unit.b, unit.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

Image Frame::read(bool keepsAlpha) const {
    bind();
    Image image(size.x, size.y);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.x, &image.at(0, size.y - 1 - y));
    }
    for (Colour& pixel : image.pixels) {
        if (!keepsAlpha) {
            pixel.a = 255;
        } else if (pixel.a > 0 && pixel.a < 255) {
            // Blending has left its colour multiplied by its alpha.
            pixel = Colour::fromUnit({glm::vec3(pixel.unit()) / pixel.unit().a, pixel.unit().a});
        }
    }
    return image;
}

} // namespace diorama
