#include "app/editor/actions/ShortcutsDialog.h"

#include "app/editor/actions/ActionTable.h"
#include "engine/kinds/KindEditor.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace diorama {
namespace {

QString nameWithKind(const QAction& action) {
    const Kind* kind = findKind(action.objectName().section('/', 0, -2).toStdString());
    return (kind != nullptr ? shown(editorOf(*kind).label()) + ": " : "") + ActionTable::fullName(action);
}

void fill(QTreeWidget& list, const ActionTable& actions) {
    int row = 0;
    for (const QAction* action : actions.all()) {
        QTreeWidgetItem* item = row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        QStringList clashes;
        for (const QAction* other : actions.clashesWith(*action)) {
            clashes.append(nameWithKind(*other));
        }
        item->setText(0, nameWithKind(*action));
        item->setText(1, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText));
        item->setText(2, clashes.join(", "));
        item->setIcon(2, clashes.isEmpty() ? QIcon() : themedIcon("warning"));
        ++row;
    }
}

} // namespace

void editShortcuts(QWidget* window, const ActionTable& actions) {
    QDialog dialog(window);
    dialog.setWindowTitle(shown(Message::tr("Keyboard shortcuts")));
    dialog.resize(820, 560);
    auto* list = new QTreeWidget;
    list->setAccessibleName(dialog.windowTitle());
    list->setHeaderLabels(
        {shown(Message::tr("Command")), shown(Message::tr("Shortcut")), shown(Message::tr("Clashes with"))});
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    fill(*list, actions);
    list->setCurrentItem(list->topLevelItem(0));

    auto* keys = new QKeySequenceEdit;
    keys->setAccessibleName(shown(Message::tr("New keys")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto chosen = [&]() -> QAction& { return *actions.all().at(list->currentIndex().row()); };
    const auto rebind = [&](const QList<QKeySequence>& sequences) {
        actions.rebind(chosen(), sequences);
        keys->clear();
        fill(*list, actions);
    };
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, [&] {
        if (!keys->keySequence().isEmpty()) {
            rebind({QKeySequence(keys->keySequence()[0])});
        }
    });
    QObject::connect(buttons->addButton(shown(Message::tr("No keys")), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, [&] { rebind({}); });
    QObject::connect(buttons->addButton(shown(Message::tr("Default")), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, [&] { rebind(actions.defaultKeys(chosen())); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QTreeWidget::itemActivated, keys, qOverload<>(&QWidget::setFocus));

    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(keys->accessibleName()));
    row->addWidget(keys, 1);
    row->addWidget(buttons);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list);
    layout->addLayout(row);
    dialog.exec();
    keys->disconnect();
}

} // namespace diorama
