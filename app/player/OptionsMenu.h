#pragma once

#include "engine/menus/MenuStack.h"
#include "engine/menus/MenuText.h"
#include "engine/play/Options.h"

namespace diorama {

/// "W" for "KeyW", and "Shift Left" for "ShiftLeft".
std::string labelOf(Key key);

/// The pages on which a player changes the options and the keys.
class OptionsMenu {
public:
    /// Calls `changed` after each change.
    OptionsMenu(MenuStack& menus, Options& options, Message::Translator translator, std::function<void()> changed)
        : menus_(menus), options_(options), translator_(std::move(translator)), changed_(std::move(changed)) {}

    void open();
    /// Returns whether it was waiting for a key, and has taken this event.
    bool capture(const DeviceEvent& event);

private:
    std::string text(MenuText what) const { return menuText(what).text(translator_); }
    MenuPage page(std::string name, MenuText heading);
    template <class T>
    void addSetting(MenuPage& menu, MenuText label, T& option, const std::vector<std::string>& names = {});
    MenuPage keysPage();

    MenuStack& menus_;
    Options& options_;
    Message::Translator translator_;
    std::function<void()> changed_;
    /// The action for which a key is awaited.
    Action rebinding_ = Action::Count;
};

} // namespace diorama
