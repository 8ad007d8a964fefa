#include "app/player/Help.h"

#include "app/player/OptionsMenu.h"

namespace diorama {
namespace {

/// One line of help, for the levels where it applies.
struct HelpLine {
    bool applies;
    Message text;
};

std::vector<HelpLine> keyboardHelp(const PlaySession& session, const ControlScheme& scheme) {
    const auto keyIn = [](const Bindings& bindings, Action action) {
        return labelOf(bindings.keys[static_cast<std::size_t>(action)][0]);
    };
    const auto keyOf = [&](Action action) { return keyIn(session.input().bindings(), action); };
    const std::string moving =
        keyOf(Action::Forward) + " " + keyOf(Action::Left) + " " + keyOf(Action::Back) + " " + keyOf(Action::Right);
    const bool isArmed = scheme.buttons.has(Action::Fire);
    return {{isArmed, menuText(MenuText::HowToPlay).arg(moving).arg(keyOf(Action::Fire))},
            {!isArmed, menuText(MenuText::HowToWalk).arg(moving)},
            {scheme.looks, menuText(MenuText::HowToLook)},
            {scheme.buttons.has(Action::Use),
             menuText(isArmed ? MenuText::HowToUse : MenuText::HowToTalk).arg(keyOf(Action::Use))},
            {scheme.buttons.has(Action::Map), menuText(MenuText::HowToSeeMap).arg(keyOf(Action::Map))},
            {scheme.buttons.has(Action::NextItem),
             menuText(MenuText::HowToChangeWeapon).arg(keyOf(Action::PreviousItem)).arg(keyOf(Action::NextItem))},
            {session.hasRoomForSecond(),
             menuText(MenuText::HowToJoin).arg(keyIn(session.input().secondBindings(), Action::Fire))}};
}

std::vector<HelpLine> helpLinesOf(const PlaySession& session) {
    const Device device = session.input().device();
    const ControlScheme scheme = session.controls();
    if (session.isSandbox()) {
        return {{session.isOnWorldMap(),
                 menuText(device == Device::Gamepad ? MenuText::PickPinByGamepad : MenuText::PickPin)}};
    }
    if (device == Device::Touch) {
        // The buttons have their names under them.
        return {{true, menuText(scheme.looks ? MenuText::HowToMoveByTouch : MenuText::HowToDriveByTouch)},
                {scheme.looks, menuText(MenuText::HowToLookByTouch)}};
    }
    if (device == Device::Gamepad) {
        return {{true, menuText(scheme.buttons.has(Action::Fire) ? MenuText::HowToPlayByGamepad
                                                                 : MenuText::HowToWalkByGamepad)},
                {scheme.looks, menuText(MenuText::HowToLookByGamepad)},
                {scheme.buttons.has(Action::Use), menuText(MenuText::HowToUseByGamepad)},
                {scheme.buttons.has(Action::Map), menuText(MenuText::HowToSeeMapByGamepad)},
                {scheme.buttons.has(Action::NextItem), menuText(MenuText::HowToChangeWeaponByGamepad)},
                {session.hasRoomForSecond(), menuText(MenuText::HowToJoinByGamepad)}};
    }
    return keyboardHelp(session, scheme);
}

} // namespace

std::string helpFor(const PlaySession& session, const Message::Translator& translator) {
    std::string text;
    for (const HelpLine& line : helpLinesOf(session)) {
        if (line.applies) {
            text += (text.empty() ? "" : "\n") + line.text.text(translator);
        }
    }
    return text;
}

std::string helpTopicOf(const PlaySession& session) {
    constexpr std::array devices{"keys", "touch", "gamepad"};
    return (session.isOnWorldMap() ? "world map" : session.level().kind) + " by " +
           devices[static_cast<std::size_t>(session.input().device())];
}

} // namespace diorama
