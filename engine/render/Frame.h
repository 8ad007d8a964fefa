#pragma once

#include "engine/core/Image.h"
#include "engine/core/Result.h"

#include <glm/vec2.hpp>

#include <glm/vec4.hpp>
#include <optional>

namespace diorama {

using GlFunction = void (*)();
/// Finds GL's entry points. A context must be current.
Result<> loadGl(GlFunction (*find)(const char* name));
/// Whether the driver's name says that it draws with the processor. A browser may hide the name.
bool isSoftwareGl();
/// The longest side that the current context allows a texture.
int largestTextureSide();
/// The first GL error since the last call, or 0.
unsigned takeGlError();
/// The first shader or framebuffer that the driver refused since the last call, in any context. Drawing goes on
/// after one, without what needed it, so whoever shows or stores a picture asks afterwards.
std::optional<Error> takeGraphicsFailure();
void recordGraphicsFailure(Message cause);

/// Where and when one picture is drawn. A view sets all the GL state that it relies on.
struct Frame {
    enum class Quality : std::uint8_t {
        Fast, ///< Things are moving, and full frames take too long: stay fluid.
        Full,
    };

    /// In device pixels.
    glm::ivec2 size{};
    /// Has a depth buffer. Its id may differ from one frame to the next.
    unsigned framebuffer = 0;
    /// For cosmetic animation only.
    double seconds = 0;
    Quality quality = Quality::Full;
    /// Device pixels to a logical pixel.
    float scale = 1;
    /// How far a game is shown on the way from its last tick but one (0) to its last (1).
    float tickBlend = 1;
    /// The pixels along the left, top, right and bottom edges in which text and buttons might be hidden, as by a notch.
    glm::vec4 unsafe{};
    /// The share of its usual pixels that a view may spend on the world at this quality. Text stays sharp.
    float detail = 1;
    /// The player has asked for larger text.
    bool hasLargeText = false;
    /// A picture at full quality may be spread over several frames, which differ only in this: the share of its height
    /// to draw now, from 0 at the bottom to 1. Only the last is shown. A view is free to draw more.
    glm::vec2 band{0, 1};

    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
    bool isShown() const { return band.y == 1; }
    /// Makes this the target, and sets the viewport.
    void bind() const;
    /// Binds, and records a graphics failure unless it can be drawn to. For whoever has just given it its storage.
    void check() const;
    /// Binds, and clears colour and depth.
    void clear(Colour colour) const;
    /// What has been drawn: opaque, or with `keepsAlpha` clear where nothing was.
    Image read(bool keepsAlpha = false) const;
};

} // namespace diorama
