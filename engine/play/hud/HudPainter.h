#pragma once

#include "engine/menus/MenuCanvas.h"
#include "engine/play/hud/HudLayout.h"

namespace diorama {

/// What a game has to show on its status bar at one moment.
struct HudContent {
    /// By name in lower case, what parts are bound to: counters, and whatever else the kind tells. Each is a number, a
    /// text in the player's language, or a list of texts. A `slots` part reads a list of [number, owned, in hand].
    Properties readings;
    /// For a `face` part that has no picture of its own; may be null.
    std::shared_ptr<const Image> face = {};
};

/// Draws the parts of one layout on one frame.
class HudPainter {
public:
    /// The `icon`s that need no picture.
    static constexpr std::array<std::string_view, 8> iconNames{"heart",   "key",    "star",        "vehicle",
                                                               "diamond", "square", "pointed_key", "round_key"};
    /// The `shape`s of a panel.
    static constexpr std::array<std::string_view, 5> shapeNames{"flat", "rounded", "raised", "sunken", "bricks"};

    HudPainter(MenuCanvas& canvas, Assets& assets, const HudLayout& layout, const HudContent& content,
               const Message::Translator& translator);

    ScreenBox boxOf(const HudPart& part) const { return HudLayout::boxOf(part, canvas_.screen().area, zoom_); }
    void draw(const HudPart& part);

private:
    Colour fitted(Colour colour) const;
    Colour colourOf(std::string_view key, std::uint32_t fallback) const;
    /// A key that is a number, or names a reading.
    int numberOf(std::string_view key, int fallback) const;
    void bevel(const ScreenBox& box, Colour face, bool sunken);
    /// `height` is the line's, in pixels. It shrinks to fit as far as it stays readable.
    void write(std::string_view text, const ScreenBox& box, float height, Colour colour, float anchor);
    /// Keeps its shape. `part` is as for `Sketch::picture`.
    void fit(const std::shared_ptr<const Image>& picture, const ScreenBox& box, glm::vec4 part, Colour tint);

    void drawPanel();
    void drawBar();
    void drawIcons();
    void drawFace();
    void drawSlots();
    void drawList();

    MenuCanvas& canvas_;
    Sketch& sketch_;
    Assets& assets_;
    const HudContent& content_;
    const Message::Translator& translator_;
    /// Null unless colours are fitted to it.
    std::shared_ptr<const Shading> shading_;
    float zoom_;

    // Of the part that is being drawn.
    const HudPart* part_ = nullptr;
    ScreenBox box_;
    Colour colour_;
    std::shared_ptr<const Image> picture_;
    const Value* reading_ = nullptr;
};

} // namespace diorama
