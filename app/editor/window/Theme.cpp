#include "app/editor/window/Theme.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>

namespace diorama {
namespace {

struct Tones {
    QColor window;
    QColor base;
    QColor button;
    QColor line;
    QColor text;
    QColor faint;
    QColor accent;
    QColor error;
};

const Tones darkTones{0x24272D, 0x1B1D22, 0x33373F, 0x3E434D, 0xE2E5EA, 0x8E96A3, 0x3C7FD0, 0xFF8A80};
const Tones lightTones{0xEFF0F3, 0xFFFFFF, 0xFAFAFC, 0xCDD1D8, 0x20242B, 0x6B7380, 0x2D6FC2, 0xB3261E};

// Only what Fusion draws too heavily; all else is its own drawing, from the palette.
constexpr const char* styleSheet = R"(
QToolBar { border: none; spacing: 2px; padding: 1px; }
QToolBar::separator { background: palette(mid); width: 1px; height: 1px; margin: 5px; }
QToolButton { border: none; border-radius: 4px; padding: 3px; }
QToolButton:hover, QToolButton:focus { background: palette(mid); }
QToolButton:checked { background: %1; }
QToolButton[field="true"] { background: palette(button); border: 1px solid palette(mid); border-radius: 2px; padding: 2px; }
QToolButton[field="true"]:hover, QToolButton[field="true"]:focus { border-color: palette(highlight); }
QToolButton::menu-indicator { image: none; }
QTabBar { qproperty-elideMode: ElideNone; }
QTabBar::tab { background: transparent; color: %2; border: none; border-bottom: 2px solid transparent; padding: 4px 6px; }
QTabBar::tab:selected { color: palette(text); border-bottom-color: palette(highlight); }
QTabBar::tab:hover { color: palette(text); }
QTabBar#level-tabs::tab { padding: 4px 4px 4px 8px; }
QTabBar#level-tabs::tab:selected { background: palette(base); }
QMainWindow::separator { background: palette(window); width: 3px; height: 3px; }
QStatusBar::item { border: none; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QListView, QTreeView { border: none; border-radius: 4px; }
QCheckBox::indicator, QAbstractItemView::indicator {
    width: 12px; height: 12px; border: 1px solid %2; border-radius: 3px; background: palette(base);
}
QRadioButton::indicator { width: 12px; height: 12px; border: 1px solid %2; border-radius: 7px; background: palette(base); }
QRadioButton::indicator:checked { width: 6px; height: 6px; border: 4px solid palette(highlight); background: white; }
QCheckBox::indicator:focus, QRadioButton::indicator:unchecked:focus { border-color: palette(text); }
QCheckBox::indicator:checked, QAbstractItemView::indicator:checked { background: palette(highlight); image: url("%4"); }
QLabel#advice { color: %2; }
QLabel#heading { font-weight: bold; }
QLabel#complaint { color: %3; }
QFrame#sheet { background: palette(base); border-radius: 4px; }
QFrame#record { border: 1px solid palette(mid); border-radius: 4px; }
QToolButton#card { background: palette(base); border: 1px solid palette(mid); border-radius: 8px; padding: 8px; margin: 3px; }
QDialog#colour-picker { border: 1px solid palette(mid); }
QToolButton#card:hover, QToolButton#card:focus { border-color: palette(highlight); }
)";

} // namespace

bool isDarkTheme() {
    return QSettings().value("dark", true).toBool();
}

void chooseTheme(bool dark) {
    QSettings().setValue("dark", dark);
    const Tones& tones = dark ? darkTones : lightTones;
    QPalette palette(tones.button, tones.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tones.text);
        palette.setColor(QPalette::Disabled, role, dark ? tones.faint.darker(130) : tones.faint.lighter(140));
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // Fusion would etch disabled text with it.
    palette.setColor(QPalette::Base, tones.base);
    palette.setColor(QPalette::AlternateBase, tones.window);
    palette.setColor(QPalette::ToolTipBase, tones.base);
    palette.setColor(QPalette::Mid, tones.line);
    palette.setColor(QPalette::PlaceholderText, tones.faint);
    palette.setColor(QPalette::Highlight, tones.accent);
    palette.setColor(QPalette::Link, tones.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setStyle("Fusion");
    QApplication::setPalette(palette);
    QColor wash = tones.accent;
    wash.setAlpha(dark ? 130 : 70);
    qApp->setStyleSheet(
        QString(styleSheet).arg(wash.name(QColor::HexArgb), tones.faint.name(), tones.error.name(), iconFile("tick")));
}

} // namespace diorama
