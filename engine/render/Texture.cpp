#include "engine/render/Texture.h"

#include <array>

namespace diorama {
namespace {

/// Each of `step` is 2 to halve that side, or else 1.
Image halved(const Image& image, glm::ivec2 step) {
    Image half(image.width / step.x, image.height / step.y);
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const glm::ivec2 low = glm::ivec2(x, y) * step;
            const glm::ivec2 high = low + step - 1;
            const std::array four{image.at(low.x, low.y), image.at(high.x, low.y), image.at(low.x, high.y),
                                  image.at(high.x, high.y)};
            const auto mean = [&](std::uint8_t Colour::* channel) {
                return static_cast<std::uint8_t>(
                    (four[0].*channel + four[1].*channel + four[2].*channel + four[3].*channel + 2) / 4);
            };
            half.at(x, y) = {mean(&Colour::r), mean(&Colour::g), mean(&Colour::b), mean(&Colour::a)};
        }
    }
    return half;
}

} // namespace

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
    static const int largest = largestTextureSide(); // Asked once: a browser makes each question wait for the GPU.
    if (image.width > largest || image.height > largest) {
        upload(halved(image, {image.width > largest ? 2 : 1, image.height > largest ? 2 : 1}));
        return;
    }
    upload({image.width, image.height}, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // With no GPU, glGenerateMipmap first compiles a shader, which takes longer than this does.
    const Image* last = &image;
    Image smaller;
    for (int level = 1; filter_ == Filter::Mipmaps && last->pixels.size() > 1; ++level, last = &smaller) {
        smaller = halved(*last, {last->width > 1 ? 2 : 1, last->height > 1 ? 2 : 1});
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, smaller.width, smaller.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     smaller.pixels.data());
    }
}

void Texture::upload(glm::ivec2 size, GLint internalFormat, GLenum format, GLenum type, const void* pixels) {
    bind();
    size_ = size;
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, size.x, size.y, 0, format, type, pixels);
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
    const auto attach = [&](Texture& plane, GLint internalFormat, GLenum format, GLenum type, GLenum attachment) {
        // Emptied first: GL leaves a texture as it was when it refuses a size, and the target would pass for complete.
        plane.upload({}, internalFormat, format, type, nullptr);
        plane.upload(size, internalFormat, format, type, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, plane.id(), 0);
    };
    if (planes_ != Planes::Depth) {
        attach(colour_, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, GL_COLOR_ATTACHMENT0);
    } else {
        const GLenum none = GL_NONE;
        glDrawBuffers(1, &none);
        glReadBuffer(none);
    }
    if (planes_ != Planes::Colour) {
        attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, GL_DEPTH_ATTACHMENT);
    }
    glBindTexture(GL_TEXTURE_2D, 0); // WebGL refuses to draw to a texture that is also bound for reading.
    like.check();
    return like;
}

Frame MultisampleTarget::frame(Frame like) {
    like.framebuffer = framebuffer_.id();
    if (like.size == size_) {
        return like;
    }
    size_ = like.size;
    like.bind();
    const auto attach = [&](GlObject& buffer, GLenum format, GLenum attachment) {
        buffer = GlObject::renderbuffer();
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, size_.x, size_.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    like.check();
    return like;
}

void MultisampleTarget::resolveTo(const Frame& destination) const {
    destination.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.id());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

} // namespace diorama
