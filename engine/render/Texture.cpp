#include "engine/render/Texture.h"

namespace diorama {

Texture::Texture(Filter filter, bool repeats) : object_(GlObject::texture()), filter_(filter) {
    bind();
    const GLint near = filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, near);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter == Filter::Mipmaps ? GL_LINEAR_MIPMAP_NEAREST : near);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T}) {
        glTexParameteri(GL_TEXTURE_2D, axis, repeats ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
}

Texture::Texture(const Image& image, Filter filter, bool repeats) : Texture(filter, repeats) {
    upload(image);
}

void Texture::upload(const Image& image) {
    upload({image.width, image.height}, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
}

void Texture::upload(glm::ivec2 size, GLint internalFormat, GLenum format, GLenum type, const void* pixels) {
    bind();
    size_ = size;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.x, size.y, 0, format, type, pixels);
    if (filter_ == Filter::Mipmaps) {
        glGenerateMipmap(GL_TEXTURE_2D);
    }
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, id());
}

RenderTarget::RenderTarget(Planes planes) : planes_(planes) {}

Frame RenderTarget::frame(glm::ivec2 size, Frame like) {
    like.size = size;
    like.framebuffer = framebuffer_.id();
    if (size == size_) {
        return like;
    }
    size_ = size;
    like.bind();
    if (planes_ != Planes::Depth) {
        colour_.upload(size, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour_.id(), 0);
    } else {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    if (planes_ != Planes::Colour) {
        depth_.upload(size, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth_.id(), 0);
    }
    glBindTexture(GL_TEXTURE_2D, 0); // WebGL refuses to draw to a texture that is also bound for reading.
    return like;
}

} // namespace diorama
