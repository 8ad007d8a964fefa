#pragma once

#include "engine/core/Assets.h"
#include "engine/core/Typeface.h"

#include <array>

namespace diorama {

/// The look that a game gives its menus, its speech and its tally.
struct MenuStyle {
    /// The keys of game.json that name the pictures below.
    static constexpr std::array<const char*, 4> pictureKeys{"title_picture", "logo", "menu_picture", "tally_picture"};

    /// From the keys of game.json. A picture that cannot be loaded is left out.
    static MenuStyle from(const Properties& settings, Assets& assets);

    Colour accent = Colour::rgb(0xFFC24A);
    Colour panel = Colour::rgb(0x0D0F17);
    Colour text = Colour::rgb(0xC9CBD6);
    std::shared_ptr<const Typeface> typeface = Typeface::builtIn();
    /// Each may be null. The third is a frame for panels: its corners, a third of it each way, keep their size.
    std::shared_ptr<const Image> titlePicture;
    std::shared_ptr<const Image> logo;
    std::shared_ptr<const Image> panelPicture;
    std::shared_ptr<const Image> tallyPicture;
};

/// Null if `path` is no text, or names nothing that can be loaded.
std::shared_ptr<const Image> pictureAt(const Value& path, Assets& assets);

} // namespace diorama
