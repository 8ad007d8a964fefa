#pragma once

#include "engine/core/Message.h"
#include "engine/core/Value.h"

#include <QWidget>

class QListWidget;
class QToolBar;

namespace diorama {

/// An ordered list of objects, with buttons to copy, move and delete the chosen one, and an undo history of its own.
class ListEditor final : public QWidget {
public:
    ListEditor(const Message& name, std::function<QString(const Value&)> labelOf);

    /// For buttons that add.
    QToolBar& bar() const { return *bar_; }
    const Value::List& items() const { return items_; }
    /// Forgets the history.
    void present(Value::List items);
    /// -1 for none.
    int row() const;
    void choose(int row);
    /// Empty if none is.
    Properties chosen() const;

    /// Each is an undo step, unless it `continues` the last.
    void replaceAll(Value::List items, int row, bool continues = false);
    void replaceChosen(Properties item, bool continues = false);
    void add(Properties item);

    /// Called when the items or the choice have changed.
    std::function<void()> onChange;

private:
    void display(int row);
    void moveChosen(int step);
    void travel(std::vector<Value::List>& from, std::vector<Value::List>& to);

    std::function<QString(const Value&)> labelOf_;
    QListWidget* list_;
    QToolBar* bar_;
    Value::List items_;
    std::vector<Value::List> past_;
    std::vector<Value::List> future_;
};

} // namespace diorama
