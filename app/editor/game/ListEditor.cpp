#include "app/editor/game/ListEditor.h"

#include "widgets/Translate.h"
#include "widgets/forms/ButtonBar.h"
#include "widgets/forms/PropertyForm.h"

#include <QListWidget>
#include <QToolBar>
#include <QVBoxLayout>

namespace diorama {

ListEditor::ListEditor(const Message& name, std::function<QString(const Value&)> labelOf)
    : labelOf_(std::move(labelOf)), list_(new QListWidget), bar_(new QToolBar) {
    list_->setAccessibleName(shown(name));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSpacing(2);
    auto* tools = new ButtonBar;
    const auto addTool = [&](const char* icon, const Message& label, const QKeySequence& keys,
                             const std::function<void()>& run) {
        QAction* action = tools->add(icon, shown(label), [run] {
            finishTyping();
            run();
        });
        action->setShortcut(keys);
    };
    addTool("duplicate", Message::tr("Duplicate"), QKeySequence("Ctrl+D"), [this] {
        if (row() >= 0) {
            add(chosen());
        }
    });
    addTool("up", Message::tr("Move up"), {}, [this] { moveChosen(-1); });
    addTool("down", Message::tr("Move down"), {}, [this] { moveChosen(1); });
    addTool("trash", Message::tr("Delete"), QKeySequence::Delete, [this] {
        if (Value::List rest = items_; row() >= 0) {
            rest.erase(rest.begin() + row());
            replaceAll(std::move(rest), row());
        }
    });
    addTool("undo", Message::tr("Undo"), QKeySequence::Undo, [this] { travel(past_, future_); });
    addTool("redo", Message::tr("Redo"), QKeySequence::Redo, [this] { travel(future_, past_); });
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(bar_);
    layout->addWidget(list_);
    layout->addWidget(tools);
    bar_->setIconSize({16, 16});
    connect(list_, &QListWidget::currentRowChanged, this, [this] { onChange(); });
}

void ListEditor::present(Value::List items) {
    items_ = std::move(items);
    past_.clear();
    future_.clear();
    display(0);
}

int ListEditor::row() const {
    return list_->currentRow();
}

void ListEditor::choose(int row) {
    list_->setCurrentRow(row);
}

Properties ListEditor::chosen() const {
    return row() >= 0 ? items_[row()].object() : Properties();
}

void ListEditor::display(int row) {
    {
        const QSignalBlocker quiet(list_);
        while (list_->count() > std::ssize(items_)) {
            delete list_->takeItem(list_->count() - 1);
        }
        for (int index = 0; index < std::ssize(items_); ++index) {
            (index < list_->count() ? list_->item(index) : new QListWidgetItem(list_))
                ->setText(labelOf_(items_[index]));
        }
        list_->setCurrentRow(std::min(row, list_->count() - 1));
    }
    onChange();
}

void ListEditor::replaceAll(Value::List items, int row, bool continues) {
    if (!continues) {
        past_.push_back(items_);
    }
    future_.clear();
    items_ = std::move(items);
    display(row);
}

void ListEditor::replaceChosen(Properties item, bool continues) {
    if (Value::List items = items_; row() >= 0) {
        items[row()] = std::move(item);
        replaceAll(std::move(items), row(), continues);
    }
}

void ListEditor::add(Properties item) {
    Value::List items = items_;
    items.emplace_back(std::move(item));
    replaceAll(items, static_cast<int>(items.size()) - 1);
}

void ListEditor::moveChosen(int step) {
    if (Value::List items = items_; std::min(row(), row() + step) >= 0 && row() + step < std::ssize(items)) {
        std::swap(items[row()], items[row() + step]);
        replaceAll(std::move(items), row() + step);
    }
}

void ListEditor::travel(std::vector<Value::List>& from, std::vector<Value::List>& to) {
    if (!from.empty()) {
        to.push_back(std::move(items_));
        items_ = std::move(from.back());
        from.pop_back();
        display(std::max(row(), 0));
    }
}

} // namespace diorama
