#include "engine/menus/StoryPage.h"

#include "engine/menus/MenuStyle.h"

namespace diorama {

MenuPage storyPage(const Value& page, Assets& assets, const Message::Translator& translator) {
    MenuPage menu{"story", MenuPage::Style::Story, translated(translator, page["heading"].text()),
                  translated(translator, page["text"].text())};
    menu.picture = pictureAt(page["picture"], assets);
    menu.music = page["music"].text();
    return menu;
}

} // namespace diorama
