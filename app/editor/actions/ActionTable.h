#pragma once

#include "engine/core/Message.h"

#include <QAction>

#include <map>

class QMainWindow;
class QMenu;

namespace diorama {

enum class Menu : std::uint8_t { File, Edit, View, Level, Assets, Play, Game, Window, Help };

struct ActionSpec {
    /// Stable, as in "file.save": rebound keys are stored under it.
    std::string id;
    Message label;
    std::function<void()> run;
    /// As Qt spells it, such as "Ctrl+S". Alternatives are joined by "; ".
    std::string shortcut = {};
    /// A name in resources/icons.
    std::string icon = {};
    /// Asked again whenever anything changes. Without it, always.
    std::function<bool()> enabled = {};
    /// With this, the action is a switch.
    std::function<bool()> checked = {};
    /// Without it, always.
    std::function<bool()> visible = {};
};

/// Every command of the window, with its menu and its keys.
class ActionTable : public QObject {
public:
    explicit ActionTable(QMainWindow& window);

    QMenu& menu(Menu which) const { return *menus_.at(which); }
    QAction& add(Menu where, ActionSpec spec) { return add(&menu(where), std::move(spec)); }
    /// With no menu, it is only a shortcut and a line of the command palette.
    QAction& add(QMenu* where, ActionSpec spec);
    void separate(Menu where) const;
    QMenu& addSubmenu(Menu where, const Message& label) const;
    QAction& operator[](std::string_view id) const;

    /// In the order in which they were added. An action's object name is its id.
    QList<QAction*> all() const;
    /// Its place in the menus, as in "File › Save".
    static QString fullName(const QAction& action);
    /// Asks every action's predicates again.
    void refresh() const;

    QList<QKeySequence> defaultKeys(const QAction& action) const;
    /// Remembered from one run to the next.
    void rebind(QAction& action, const QList<QKeySequence>& keys) const;
    /// The other actions that share a key with this one and can be active with it. Ids that start with different
    /// kinds' names, as in "grid/tool.brush", never can.
    QList<QAction*> clashesWith(const QAction& action) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        QAction* action = nullptr;
        ActionSpec spec;
    };

    QMainWindow& window_;
    std::map<Menu, QMenu*> menus_;
    std::vector<Entry> entries_;
};

} // namespace diorama
