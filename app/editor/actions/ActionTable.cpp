#include "app/editor/actions/ActionTable.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"

#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>
#include <QSettings>

namespace diorama {
namespace {

QString settingOf(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

QList<QKeySequence> keysIn(const QString& text) {
    return text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
}

/// Its icon text may be a shorter word, for a button.
QString nameOf(const QAction& action) {
    return QAction(action.text().section('\t', 0, 0)).iconText();
}

void bind(QAction& action, const QList<QKeySequence>& keys) {
    action.setShortcuts(keys);
    QString named = keys.value(0).toString(QKeySequence::NativeText);
    if (QGuiApplication::isRightToLeft()) {
        // Qt would mirror a key such as ], and so name its neighbour. After a tab, a menu shows our text instead.
        named = QChar(0x2066) + named + QChar(0x2069);
        action.setIconText(action.iconText());
        action.setText(action.text().section('\t', 0, 0) + (keys.isEmpty() ? QString() : '\t' + named));
    }
    action.setToolTip(plainToolTip(nameOf(action) + (keys.isEmpty() ? QString() : " (" + named + ")")));
}

} // namespace

// While a menu or a picker is open, the keys are its own. Qt would let them fire the window's shortcuts.
bool ActionTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && QApplication::activePopupWidget() != nullptr) {
        event->accept();
    }
    return false; // A combo box's list takes Enter and Escape from this very event.
}

ActionTable::ActionTable(QMainWindow& window) : window_(window) {
    qApp->installEventFilter(this);
    for (const auto& [which, label] :
         std::initializer_list<std::pair<Menu, Message>>{{Menu::File, Message::tr("&File")},
                                                         {Menu::Edit, Message::tr("&Edit")},
                                                         {Menu::View, Message::tr("&View")},
                                                         {Menu::Level, Message::tr("&Level")},
                                                         {Menu::Assets, Message::tr("&Assets")},
                                                         {Menu::Play, Message::tr("&Play")},
                                                         {Menu::Game, Message::tr("&Game")},
                                                         {Menu::Window, Message::tr("&Window")},
                                                         {Menu::Help, Message::tr("&Help")}}) {
        menus_[which] = window.menuBar()->addMenu(shown(label));
        connect(menus_[which], &QMenu::aboutToShow, this, &ActionTable::refresh);
    }
}

QAction& ActionTable::add(QMenu* where, ActionSpec spec) {
    auto* action = new QAction(shown(spec.label), this);
    action->setObjectName(fromUtf8(spec.id));
    action->setIcon(spec.icon.empty() ? QIcon() : themedIcon(spec.icon));
    action->setCheckable(static_cast<bool>(spec.checked));
    action->setIconVisibleInMenu(!spec.checked);
    action->setShortcutContext(Qt::ApplicationShortcut); // So that they work in a floating dock too.
    bind(*action, keysIn(QSettings().value(settingOf(*action), fromUtf8(spec.shortcut)).toString()));
    connect(action, &QAction::triggered, this, [this, run = spec.run, enabled = spec.enabled] {
        finishTyping();
        if (!enabled || enabled()) {
            run();
        }
        refresh();
    });
    window_.addAction(action);
    if (where != nullptr) {
        where->addAction(action);
        action->setData(where->menuAction()->iconText());
    }
    entries_.push_back({action, std::move(spec)});
    return *action;
}

void ActionTable::separate(Menu where) const {
    menu(where).addSeparator();
}

QMenu& ActionTable::addSubmenu(Menu where, const Message& label) const {
    return *menu(where).addMenu(shown(label));
}

QAction& ActionTable::operator[](std::string_view id) const {
    return *entries_
                .at(std::ranges::find_if(entries_, [&](auto& entry) { return entry.spec.id == id; }) - entries_.begin())
                .action;
}

QList<QAction*> ActionTable::all() const {
    QList<QAction*> actions;
    for (const Entry& entry : entries_) {
        actions.append(entry.action);
    }
    return actions;
}

QString ActionTable::fullName(const QAction& action) {
    return (action.data().isNull() ? "" : action.data().toString() + " › ") + nameOf(action);
}

void ActionTable::refresh() const {
    for (const auto& [action, spec] : entries_) {
        const bool visible = !spec.visible || spec.visible();
        action->setVisible(visible);
        action->setEnabled(visible && (!spec.enabled || spec.enabled()));
        action->setChecked(action->isEnabled() && spec.checked && spec.checked());
    }
}

QList<QKeySequence> ActionTable::defaultKeys(const QAction& action) const {
    return keysIn(fromUtf8(std::ranges::find(entries_, &action, &Entry::action)->spec.shortcut));
}

void ActionTable::rebind(QAction& action, const QList<QKeySequence>& keys) const {
    bind(action, keys);
    if (keys == defaultKeys(action)) {
        QSettings().remove(settingOf(action));
    } else {
        QSettings().setValue(settingOf(action), QKeySequence::listToString(keys));
    }
}

QList<QAction*> ActionTable::clashesWith(const QAction& action) const {
    const auto kindOfAction = [](const QAction& of) { return of.objectName().section('/', 0, -2); };
    QList<QAction*> clashes;
    for (QAction* other : all()) {
        const bool meet = kindOfAction(action).isEmpty() || kindOfAction(*other).isEmpty() ||
                          kindOfAction(action) == kindOfAction(*other);
        const auto isShared = [&](const QKeySequence& keys) {
            return !keys.isEmpty() && other->shortcuts().contains(keys);
        };
        if (other != &action && meet && std::ranges::any_of(action.shortcuts(), isShared)) {
            clashes.append(other);
        }
    }
    return clashes;
}

} // namespace diorama
