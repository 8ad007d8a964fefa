#include "engine/menus/MenuText.h"

#include <array>

namespace diorama {

// NOLINTNEXTLINE(readability-function-size): it is one table
Message menuText(MenuText what) {
    static const std::array texts{
        Message::tr("New game"),
        Message::tr("Continue"),
        Message::tr("Levels"),
        Message::tr("Options"),
        Message::tr("Credits"),
        Message::tr("Quit"),
        Message::tr("Back"),
        Message::tr("Cancel"),
        Message::tr("by %1"),
        Message::tr("Loading"),
        Message::tr("Pick a flag to play its level. Drag to spin the world."),
        Message::tr("The picture is saved as %1"),
        Message::tr("%1 to move, %2 to fire, Escape for the menu"),
        Message::tr("%1 opens doors"),
        Message::tr("%1 opens, uses and talks"),
        Message::tr("%1 to move, Escape for the menu"),
        Message::tr("Left stick to move, Start for the menu"),
        Message::tr("Paused"),
        Message::tr("Resume"),
        Message::tr("Restart"),
        Message::tr("Next level"),
        Message::tr("World map"),
        Message::tr("Try again"),
        Message::tr("From the checkpoint"),
        Message::tr("Save replay"),
        Message::tr("Main menu"),
        Message::tr("The end"),
        Message::tr("Thank you for playing!"),
        Message::tr("Made with Diorama"),
        Message::tr("Your progress will be lost."),
        Message::tr("What you have built here will be lost."),
        Message::tr("All that you have built will be lost."),
        Message::tr("The replay is saved as %1"),
        Message::tr("A save could not be read, and was set aside as %1"),
        Message::tr("Not saved: %1"),
        Message::tr("Sound"),
        Message::tr("Music"),
        Message::tr("Look speed"),
        Message::tr("Full screen"),
        Message::tr("Scaling"),
        Message::tr("Resolution"),
        Message::tr("Quality"),
        Message::tr("Controls"),
        Message::tr("Reset keys"),
        Message::tr("Press a key"),
        Message::tr("Off"),
        Message::tr("On"),
        Message::tr("Fill window"),
        Message::tr("Whole pixels"),
        Message::tr("Automatic"),
        Message::tr("Low"),
        Message::tr("High"),
        Message::tr("Language"),
        Message::tr("Player 2: %1"),
        Message::tr("A second player joins with %1, or with a gamepad's Select"),

        Message::tr("Difficulty"),
        Message::tr("Save game"),
        Message::tr("Load game"),
        Message::tr("Quick save"),
        Message::tr("Empty"),
        Message::tr("The game is saved"),
        Message::tr("The game that is saved here will be lost."),
        Message::tr("This level has changed since the game was saved, so it starts again"),
        Message::tr("F6 saves, and F9 loads"),
        Message::tr("Time"),
        Message::tr("Best"),

        Message::tr("How to play"),
        Message::tr("The mouse looks around"),
        Message::tr("%1 shows the map"),
        Message::tr("%1 and %2 change weapons"),
        Message::tr("Left stick to move, right trigger to fire, Start for the menu"),
        Message::tr("The right stick looks around"),
        Message::tr("The bottom button opens, uses and talks"),
        Message::tr("The top button shows the map"),
        Message::tr("The shoulder buttons change weapons"),
        Message::tr("A second player joins by firing on another gamepad"),
        Message::tr("Turn a flag to the middle with the stick. The bottom button plays its level."),
        Message::tr("Drag on the left to move"),
        Message::tr("Drag anywhere to drive"),
        Message::tr("Drag on the right to look around"),
        Message::tr("Weapon"),
        Message::tr("Fire 2"),
        Message::tr("Click to look around with the mouse"),
        Message::tr("For sound, press a key or click"),

        Message::tr("What you have done in this level will be lost."),
        Message::tr("The game was played in another window, and goes on from there"),
        Message::tr("The browser was asked to download %1. If it did not, this site forbids that: open the game in a "
                    "tab of its own."),
        Message::tr("“%1” had that key, and now has %2."),
        Message::tr("“%1” had that key, and now has none."),
        Message::tr("Field of view"),
        Message::tr("Invert look"),
        Message::tr("Shake and flash"),
        Message::tr("Larger text"),
        Message::tr("Keep every replay"),
    };
    static_assert(texts.size() == static_cast<std::size_t>(MenuText::Count));
    return texts[static_cast<std::size_t>(what)];
}

Message nameOf(Action action) {
    static const std::array names{
        Message::tr("Forward"),   Message::tr("Backward"),   Message::tr("Left"),      Message::tr("Right"),
        Message::tr("Turn left"), Message::tr("Turn right"), Message::tr("Fire"),      Message::tr("Use"),
        Message::tr("Run"),       Message::tr("Map"),        Message::tr("Next item"), Message::tr("Previous item"),
    };
    static_assert(names.size() == static_cast<std::size_t>(Action::Item1));
    const auto index = static_cast<std::size_t>(action);
    if (action >= Action::Secondary) {
        return std::array{Message::tr("Second action"), Message::tr("Look up"), Message::tr("Look down"),
                          Message::tr("Undo"),          Message::tr("Redo"),    Message::tr("Save a picture")}
            [index - static_cast<std::size_t>(Action::Secondary)];
    }
    return index < names.size() ? names[index] : Message::tr("Item %1").arg(index - names.size() + 1);
}

} // namespace diorama
