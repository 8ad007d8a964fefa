#pragma once

#include "app/player/PackedGame.h"
#include "engine/menus/MenuStack.h"
#include "engine/menus/MenuText.h"
#include "engine/play/Options.h"

namespace diorama {

/// "W" for "KeyW", and "Shift Left" for "ShiftLeft".
std::string labelOf(Key key);

/// The pages on which a player changes the options and the keys.
class OptionsMenu {
public:
    /// Calls `changed` after each change. `translator` outlives it, and may change.
    OptionsMenu(MenuStack& menus, Options& options, const PackedGame& game, const Message::Translator& translator,
                std::function<void()> changed)
        : menus_(menus), options_(options), game_(game), translator_(translator), changed_(std::move(changed)) {}

    /// The place among the game's languages of the one that it speaks.
    std::size_t language = 0;
    /// Not in a browser, where each would be a download.
    bool offersKeepingReplays = true;

    void open();
    /// Returns whether it was waiting for a key, and has taken this event.
    bool capture(const DeviceEvent& event);

private:
    std::string text(MenuText what) const { return menuText(what).text(translator_); }
    MenuPage page(std::string name, MenuText heading);
    template <class T>
    void addSetting(MenuPage& menu, MenuText label, T& option, const std::vector<std::string>& names = {});
    MenuPage optionsPage();
    MenuPage keysPage();
    void addKey(MenuPage& menu, Bindings& bindings, Action action, const Message& label);

    MenuStack& menus_;
    Options& options_;
    const PackedGame& game_;
    const Message::Translator& translator_;
    std::function<void()> changed_;
    /// The action for which a key is awaited.
    Action rebinding_ = Action::Count;
    Bindings* rebound_ = nullptr;
};

} // namespace diorama
