#pragma once

#include "engine/core/Image.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace diorama {

/// A button, or with `get` and `set`, a setting. Its text is in the game's language already.
struct MenuItem {
    std::string label;
    std::function<void()> choose = {};
    /// Shown at the right of a button.
    std::string note = {};
    bool ticked = false;
    bool enabled = true;
    /// Shown at the left; may be null.
    std::shared_ptr<const Image> picture = {};

    /// A setting goes from 0 to `largest`. It is a slider, unless its values have names.
    std::function<int()> get = {};
    std::function<void(int)> set = {};
    int largest = 0;
    std::vector<std::string> names = {};
};

/// One page of the player's menus.
struct MenuPage {
    enum class Style : std::uint8_t {
        Title, ///< A column at the left, under a large heading.
        Panel, ///< A box in the middle.
        Bar,   ///< A row along the bottom, which leaves the game in view.
        Story, ///< A box over its picture, with nothing of the game to be seen.
    };

    /// For the log.
    std::string name;
    Style style = Style::Panel;
    std::string heading = {};
    /// Wrapped to fit, and rolled if it is long. A line that starts with "# " is a heading.
    std::string text = {};
    std::vector<MenuItem> items = {};
    /// What Escape does, if anything.
    std::function<void()> back = {};
    /// A panel stands on the moving game, and not on a blurred still of it.
    bool showsGame = false;
    /// A title's logo or a story's picture; may be null.
    std::shared_ptr<const Image> picture = {};
    /// A sound's path, which plays in place of the level's music; or empty.
    std::string music = {};

    int selected = 0;
    /// The first item and the first line of text that show.
    int firstItem = 0;
    double firstLine = -2.5;

    MenuItem& add(std::string label, std::function<void()> choose) {
        return items.emplace_back(MenuItem{std::move(label), std::move(choose)});
    }
};

} // namespace diorama
