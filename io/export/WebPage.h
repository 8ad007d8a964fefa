#pragma once

#include "engine/core/Image.h"

namespace diorama {

/// The parts of a game's one page, which holds them all because a page opened from a disk may fetch nothing.
struct WebPage {
    /// resources/player/page.html.
    std::string_view layout;
    std::string_view title;
    Colour accent;
    std::string_view script;
    std::string_view wasm;
    std::string_view archive;
    /// A PNG file, or empty.
    std::string icon = {};

    std::string html() const;
    /// What lets a browser install the hosted game. It names app-icon.png, which is `appIconSide` pixels square.
    std::string manifest() const;
    static constexpr int appIconSide = 512;
    /// For a game that has none: a gem in its accent colour.
    Image plainIcon() const;
};

} // namespace diorama
