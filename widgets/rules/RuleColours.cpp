#include "widgets/rules/RuleColours.h"

#include <QApplication>
#include <QPalette>

namespace diorama {

namespace {

bool isDarkTheme() {
    return QApplication::palette().base().color().lightness() < 128;
}

} // namespace

QColor faultColour() {
    return isDarkTheme() ? 0xFF8A80 : 0xB3261E;
}

QColor markColour() {
    return 0xE8A317;
}

QColor colourOf(logic::Role role) {
    using enum logic::Role;
    const bool isDark = isDarkTheme();
    switch (role) {
    case Keyword:
        return QApplication::palette().placeholderText().color();
    case Event:
    case Function:
        return isDark ? 0xD2A8FF : 0x7A3DB8;
    case Action:
        return isDark ? 0x7DB8FF : 0x1F5FB0;
    case Number:
    case CounterRead:
    case CounterChanged:
        return isDark ? 0xFFC57A : 0x9A5700;
    case Text:
    case Sound:
    case Level:
        return isDark ? 0x9BDB9B : 0x1F7A35;
    default:
        return QApplication::palette().text().color();
    }
}

} // namespace diorama
