#pragma once

// Use only what OpenGL 3.3 core and OpenGL ES 3.0 (WebGL 2) have in common: Mesa grants more and hides a slip.
#ifdef __EMSCRIPTEN__
#include <GLES3/gl3.h>
#else
#include <glad/gl.h>
#endif

#include <utility>

namespace diorama {

/// Owns one GL object. Its context must be current when it is made and when it is destroyed.
class GlObject {
public:
    GlObject() = default;
    GlObject(GLuint id, void (*destroy)(GLuint)) : id_(id), destroy_(destroy) {}
    GlObject(GlObject&& other) noexcept : id_(std::exchange(other.id_, 0)), destroy_(other.destroy_) {}
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(id_, other.id_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }
    ~GlObject() {
        if (id_ != 0) {
            destroy_(id_);
        }
    }

    static GlObject buffer();
    static GlObject vertexArray();
    static GlObject texture();
    static GlObject framebuffer();
    static GlObject renderbuffer();

    GLuint id() const { return id_; }

private:
    GLuint id_ = 0;
    void (*destroy_)(GLuint) = nullptr;
};

} // namespace diorama
