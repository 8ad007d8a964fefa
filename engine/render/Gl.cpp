#include "engine/render/Gl.h"

namespace diorama {

GlObject GlObject::buffer() {
    GLuint id = 0;
    glGenBuffers(1, &id);
    return {id, [](GLuint old) { glDeleteBuffers(1, &old); }};
}

GlObject GlObject::vertexArray() {
    GLuint id = 0;
    glGenVertexArrays(1, &id);
    return {id, [](GLuint old) { glDeleteVertexArrays(1, &old); }};
}

GlObject GlObject::texture() {
    GLuint id = 0;
    glGenTextures(1, &id);
    return {id, [](GLuint old) { glDeleteTextures(1, &old); }};
}

GlObject GlObject::framebuffer() {
    GLuint id = 0;
    glGenFramebuffers(1, &id);
    return {id, [](GLuint old) { glDeleteFramebuffers(1, &old); }};
}

GlObject GlObject::renderbuffer() {
    GLuint id = 0;
    glGenRenderbuffers(1, &id);
    return {id, [](GLuint old) { glDeleteRenderbuffers(1, &old); }};
}

} // namespace diorama
