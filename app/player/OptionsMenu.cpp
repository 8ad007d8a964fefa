#include "app/player/OptionsMenu.h"

namespace diorama {
namespace {

constexpr std::string_view askingPage = "press a key";

} // namespace

std::string labelOf(Key key) {
    std::string_view name = nameOf(key);
    for (const std::string_view prefix : {"Key", "Digit", "Arrow"}) {
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    }
    std::string label;
    for (const char letter : name) {
        label += !label.empty() && letter < 'a' ? std::string{' ', letter} : std::string{letter};
    }
    return label;
}

MenuPage OptionsMenu::page(std::string name, Say heading) {
    MenuPage menu{std::move(name), MenuPage::Style::Panel, say(heading)};
    menu.back = [this] { menus_.pop(); };
    return menu;
}

template <class T>
void OptionsMenu::addSetting(MenuPage& menu, Say label, T& option, const std::vector<std::string>& names) {
    MenuItem& item = menu.add(say(label), {});
    item.get = [&option] { return static_cast<int>(option); };
    item.set = [this, &option](int value) {
        option = static_cast<T>(value);
        changed_();
    };
    item.largest = names.empty() ? Options::steps : static_cast<int>(names.size()) - 1;
    item.names = names;
}

void OptionsMenu::open() {
    MenuPage menu = page("options", Say::Options);
    addSetting(menu, Say::Effects, options_.effectsVolume);
    addSetting(menu, Say::Music, options_.musicVolume);
    addSetting(menu, Say::FullScreen, options_.fullScreen, {say(Say::Off), say(Say::On)});
    addSetting(menu, Say::Scaling, options_.scaling, {say(Say::FillWindow), "4:3", say(Say::WholePixels)});
    addSetting(menu, Say::Resolution, options_.highResolution, {say(Say::Low), say(Say::High)});
    addSetting(menu, Say::Quality, options_.quality, {say(Say::Automatic), say(Say::Low), say(Say::High)});
    addSetting(menu, Say::MouseSpeed, options_.mouseSpeed);
    menu.add(say(Say::Keys), [this] { menus_.push(keysPage()); });
    menu.add(say(Say::Back), menu.back);
    menus_.push(std::move(menu));
}

MenuPage OptionsMenu::keysPage() {
    MenuPage menu = page("keys", Say::Keys);
    for (std::size_t index = 0; index < options_.bindings.keys.size(); ++index) {
        const auto action = static_cast<Action>(index);
        MenuItem& item = menu.add(nameOf(action).text(translator_), [this, action] {
            rebinding_ = action;
            MenuPage asking = page(std::string(askingPage), Say::PressKey);
            asking.text = nameOf(action).text(translator_);
            asking.add(say(Say::Cancel), asking.back);
            menus_.push(std::move(asking));
        });
        for (const Key key : options_.bindings.keys[index]) {
            item.note += (item.note.empty() || key == Key::None ? "" : ", ") + labelOf(key);
        }
    }
    menu.add(say(Say::ResetKeys), [this] {
        options_.bindings = Bindings::standard();
        changed_();
        menus_.refresh(keysPage());
    });
    menu.add(say(Say::Back), menu.back);
    return menu;
}

bool OptionsMenu::capture(const DeviceEvent& event) {
    const auto key = static_cast<Key>(event.code);
    if (menus_.empty() || menus_.top().name != askingPage || event.type != DeviceEvent::Type::KeyDown ||
        key == Key::Escape || key == Key::F11 || nameOf(key).empty()) {
        return false;
    }
    options_.bindings.bind(rebinding_, key);
    changed_();
    menus_.pop();
    menus_.refresh(keysPage());
    return true;
}

} // namespace diorama
