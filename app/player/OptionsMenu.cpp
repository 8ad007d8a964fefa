#include "app/player/OptionsMenu.h"

#include "engine/kinds/Kind.h"

namespace diorama {
namespace {

constexpr std::string_view askingPage = "press a key";

} // namespace

std::string labelOf(Key key) {
    std::string_view name = nameOf(key);
    if (name == "Slash") {
        return "/";
    }
    for (const std::string_view prefix : {"Key", "Digit", "Arrow"}) {
        name.remove_prefix(name.starts_with(prefix) ? prefix.size() : 0);
    }
    std::string label;
    for (const char letter : name) {
        label += !label.empty() && letter < 'a' ? std::string{' ', letter} : std::string{letter};
    }
    return label;
}

MenuPage OptionsMenu::page(std::string name, MenuText heading) {
    MenuPage menu{std::move(name), MenuPage::Style::Panel, text(heading)};
    menu.back = [this] { menus_.pop(); };
    return menu;
}

template <class T>
void OptionsMenu::addSetting(MenuPage& menu, MenuText label, T& option, const std::vector<std::string>& names) {
    MenuItem& item = menu.add(text(label), {});
    item.get = [&option] { return static_cast<int>(option); };
    item.set = [this, &option](int value) {
        option = static_cast<T>(value);
        changed_();
    };
    item.largest = names.empty() ? Options::steps : static_cast<int>(names.size()) - 1;
    item.names = names;
}

void OptionsMenu::open() {
    menus_.push(optionsPage());
}

MenuPage OptionsMenu::optionsPage() {
    MenuPage menu = page("options", MenuText::Options);
    if (const std::vector<GameText::Language>& languages = game_.text.languages; languages.size() > 1) {
        MenuItem& item = menu.add(text(MenuText::Language), {});
        for (const GameText::Language& each : languages) {
            item.names.push_back(each.name);
        }
        item.largest = static_cast<int>(languages.size()) - 1;
        item.get = [this] { return static_cast<int>(language); };
        item.set = [this](int place) {
            options_.language = game_.text.languages[place].code;
            changed_();
        };
    }
    addSetting(menu, MenuText::Effects, options_.effectsVolume);
    addSetting(menu, MenuText::Music, options_.musicVolume);
    const std::vector<std::string> offOrOn{text(MenuText::Off), text(MenuText::On)};
    addSetting(menu, MenuText::FullScreen, options_.fullScreen, offOrOn);
    addSetting(menu, MenuText::LargeText, options_.hasLargeText, offOrOn);
    addSetting(menu, MenuText::ShakeAndFlash, options_.shakeAndFlash);
    addSetting(menu, MenuText::Scaling, options_.scaling,
               {text(MenuText::FillWindow), "4:3", text(MenuText::WholePixels)});
    addSetting(menu, MenuText::Resolution, options_.highResolution, {text(MenuText::Low), text(MenuText::High)});
    addSetting(menu, MenuText::Quality, options_.quality,
               {text(MenuText::Automatic), text(MenuText::Low), text(MenuText::High)});
    addSetting(menu, MenuText::FieldOfView, options_.fieldOfView);
    addSetting(menu, MenuText::InvertLook, options_.invertsLook, offOrOn);
    if (offersKeepingReplays) {
        addSetting(menu, MenuText::KeepReplays, options_.keepsReplays, offOrOn);
    }
    addSetting(menu, MenuText::LookSpeed, options_.mouseSpeed);
    menu.add(text(MenuText::Keys), [this] { menus_.push(keysPage()); });
    menu.add(text(MenuText::Back), menu.back);
    return menu;
}

void OptionsMenu::addKey(MenuPage& menu, Bindings& bindings, Action action, const Message& label) {
    MenuItem& item = menu.add(label.text(translator_), [this, &bindings, action, label] {
        rebinding_ = action;
        rebound_ = &bindings;
        MenuPage asking = page(std::string(askingPage), MenuText::PressKey);
        asking.text = label.text(translator_);
        asking.add(text(MenuText::Cancel), asking.back);
        menus_.push(std::move(asking));
    });
    for (const Key key : bindings.keys[static_cast<std::size_t>(action)]) {
        item.note += (item.note.empty() || key == Key::None ? "" : ", ") + labelOf(key);
    }
}

MenuPage OptionsMenu::keysPage() {
    MenuPage menu = page("keys", MenuText::Keys);
    const bool hasSandbox =
        std::any_of(game_.info().levels.begin(), game_.info().levels.end(), [](const std::string& level) {
            return kindOfFile(level) != nullptr && kindOfFile(level)->isSandbox();
        });
    for (int index = 0; index < static_cast<int>(hasSandbox ? Action::Count : Action::Undo); ++index) {
        addKey(menu, options_.bindings, static_cast<Action>(index), nameOf(static_cast<Action>(index)));
    }
    const auto isForTwo = [](const std::string& level) {
        return kindOfFile(level) != nullptr && kindOfFile(level)->mostPlayers() > 1;
    };
    if (std::any_of(game_.info().levels.begin(), game_.info().levels.end(), isForTwo)) {
        for (const Action action : {Action::Forward, Action::Back, Action::Left, Action::Right, Action::Fire}) {
            addKey(menu, options_.secondBindings, action, menuText(MenuText::SecondPlayer).arg(nameOf(action)));
        }
    }
    menu.add(text(MenuText::ResetKeys), [this] {
        options_.secondBindings = Bindings::standardForSecond();
        options_.bindings = Bindings::standard();
        changed_();
        menus_.refresh(keysPage());
    });
    menu.add(text(MenuText::Back), menu.back);
    return menu;
}

bool OptionsMenu::capture(const DeviceEvent& event) {
    const auto key = static_cast<Key>(event.code);
    if (menus_.empty() || menus_.top().name != askingPage || event.type != DeviceEvent::Type::KeyDown ||
        key == Key::Escape || key == Key::F6 || key == Key::F9 || key == Key::F11 || nameOf(key).empty()) {
        return false;
    }
    const std::optional<Action> other = rebound_->actionOf(key);
    const Key given = rebound_->keys[static_cast<std::size_t>(rebinding_)][0];
    rebound_->bind(rebinding_, key);
    changed_();
    menus_.pop();
    menus_.refresh(keysPage());
    if (other && other != rebinding_) {
        MenuPage told = page("key moved", MenuText::Keys);
        const Message words =
            menuText(given == Key::None ? MenuText::KeyTaken : MenuText::KeyMoved).arg(nameOf(*other));
        told.text = (given == Key::None ? words : words.arg(labelOf(given))).text(translator_);
        told.add(text(MenuText::Continue), told.back);
        menus_.push(std::move(told));
    }
    return true;
}

} // namespace diorama
