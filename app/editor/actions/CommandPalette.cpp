#include "app/editor/actions/CommandPalette.h"

#include "app/editor/actions/ActionTable.h"
#include "widgets/Translate.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace diorama {

void showCommandPalette(QWidget* window, const ActionTable& actions) {
    QDialog dialog(window);
    dialog.setWindowTitle(shown(Message::tr("Find a command")));
    dialog.resize(520, 400);
    auto* words = new QLineEdit;
    words->setPlaceholderText(dialog.windowTitle());
    words->setAccessibleName(dialog.windowTitle());
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setColumnCount(2);
    list->setRootIsDecorated(false);
    list->setHeaderHidden(true);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(words);
    layout->addWidget(list);

    QList<QAction*> matches;
    const auto search = [&] {
        const QStringList wanted = words->text().split(' ', Qt::SkipEmptyParts);
        matches = actions.all();
        matches.removeIf([&](const QAction* action) {
            const auto isInName = [&](const QString& word) {
                return ActionTable::fullName(*action).contains(word, Qt::CaseInsensitive);
            };
            return !action->isEnabled() || !std::ranges::all_of(wanted, isInName);
        });
        std::ranges::stable_partition(
            matches, [&](auto* action) { return action->text().startsWith(words->text(), Qt::CaseInsensitive); });
        list->clear();
        for (const QAction* action : std::as_const(matches)) {
            new QTreeWidgetItem(
                list, {ActionTable::fullName(*action), action->shortcut().toString(QKeySequence::NativeText)});
        }
        list->setCurrentItem(list->topLevelItem(0));
    };
    search();
    for (const auto& [key, step] : {std::pair(Qt::Key_Down, 1), std::pair(Qt::Key_Up, -1)}) {
        new QShortcut(QKeySequence(key), &dialog, [list, step = step] {
            if (QTreeWidgetItem* next = list->topLevelItem(list->currentIndex().row() + step)) {
                list->setCurrentItem(next);
            }
        });
    }
    QObject::connect(words, &QLineEdit::textChanged, search);
    QObject::connect(words, &QLineEdit::returnPressed, &dialog, &QDialog::accept);
    QObject::connect(list, &QTreeWidget::itemClicked, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted && list->currentItem() != nullptr) {
        matches[list->currentIndex().row()]->trigger();
    }
}

} // namespace diorama
