#include "engine/menus/MenuStyle.h"

namespace diorama {

std::shared_ptr<const Image> pictureAt(const Value& path, Assets& assets) {
    return path.text().empty() ? nullptr : assets.image(path.text()).value_or(nullptr);
}

MenuStyle MenuStyle::from(const Properties& settings, Assets& assets) {
    MenuStyle style;
    style.accent = Colour::parse(settings["accent"].text()).value_or(style.accent);
    style.panel = Colour::parse(settings["menu_colour"].text()).value_or(style.panel);
    style.text = Colour::parse(settings["text_colour"].text()).value_or(style.text);
    const std::array pictures{&style.titlePicture, &style.logo, &style.panelPicture, &style.tallyPicture};
    for (std::size_t index = 0; index < pictures.size(); ++index) {
        *pictures[index] = pictureAt(settings[pictureKeys[index]], assets);
    }
    return style;
}

} // namespace diorama
