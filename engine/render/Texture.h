#pragma once

#include "engine/render/Frame.h"
#include "engine/render/Gl.h"

namespace diorama {

/// A 2D texture. An image's top row lies at v = 0.
class Texture {
public:
    enum class Filter : std::uint8_t { Nearest, Linear, Mipmaps };

    explicit Texture(Filter filter = Filter::Linear, bool repeats = false);
    Texture(const Image& image, Filter filter, bool repeats = false);

    /// One that is larger than the driver allows is shrunk to fit.
    void upload(const Image& image);
    /// Any format; `pixels` may be null.
    void upload(glm::ivec2 size, GLint internalFormat, GLenum format, GLenum type, const void* pixels);
    void bind(int unit = 0) const;

    GLuint id() const { return object_.id(); }
    glm::ivec2 size() const { return size_; }

private:
    GlObject object_;
    Filter filter_;
    glm::ivec2 size_{};
};

/// Somewhere to draw off screen, with colour and depth as textures.
class RenderTarget {
public:
    enum class Planes : std::uint8_t { ColourAndDepth, Colour, Depth };

    explicit RenderTarget(Planes planes = Planes::ColourAndDepth);

    /// Resizes the target if need be, and returns `like` redirected to it.
    Frame frame(glm::ivec2 size, Frame like = {});
    const Texture& colour() const { return colour_; }
    const Texture& depth() const { return depth_; }

private:
    Planes planes_;
    GlObject framebuffer_ = GlObject::framebuffer();
    Texture colour_{Texture::Filter::Linear};
    Texture depth_{Texture::Filter::Nearest};
    glm::ivec2 size_{};
};

/// Somewhere to draw with four samples to a pixel, which must be copied elsewhere to be seen.
class MultisampleTarget {
public:
    /// Resizes the target if need be, and returns `like` redirected to it.
    Frame frame(Frame like);
    /// `destination` is a `RenderTarget`'s frame of the same size: a blit needs the two to have one format.
    void resolveTo(const Frame& destination) const;

private:
    GlObject framebuffer_ = GlObject::framebuffer();
    GlObject colour_;
    GlObject depth_;
    glm::ivec2 size_{};
};

} // namespace diorama
