#include "widgets/forms/AssetSelection.h"

#include "engine/edit/AssetLabel.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/forms/ThumbnailGrid.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTabBar>
#include <QVBoxLayout>

namespace diorama {

std::set<std::string> AssetSelection::ask(QWidget* parent, Assets& assets) const {
    QDialog dialog(parent);
    dialog.setWindowTitle(shown(title));
    dialog.resize(720, 560);
    // What has a picture is quicker to find by eye, so sounds come last.
    std::vector<std::string> listed = paths;
    std::ranges::stable_partition(listed, [](const std::string& path) { return !path.starts_with("sounds/"); });
    auto* grid = new ThumbnailGrid;
    grid->setAccessibleName(shown(title));
    grid->setSelectionMode(QAbstractItemView::MultiSelection);
    QLineEdit* search = grid->makeSearchField();
    std::vector<ThumbnailGrid::Item> items;
    auto* folders = new QTabBar;
    folders->addTab(shown(Message::tr("All")));
    std::multiset<QString> labels;
    for (const std::string& path : listed) {
        labels.insert(shown(assetLabel(path)));
    }
    for (const std::string& path : listed) {
        // A barrel is an entity type, a sprite and a model.
        const QString folder = fromUtf8(path).section('/', 0, 0);
        const QString label = shown(assetLabel(path));
        items.push_back({labels.count(label) > 1 ? label + " (" + folder + ")" : label,
                         [&assets, path] { return assetThumbnail(assets, path); }, fromUtf8(path)});
        if (folders->tabData(folders->count() - 1) != folder) {
            folders->setTabData(folders->addTab(plainMenuText(folder)), folder);
        }
    }
    grid->setItems(std::move(items));
    QObject::connect(folders, &QTabBar::currentChanged, search,
                     [=](int tab) { search->setText(tab == 0 ? QString() : folders->tabData(tab).toString() + "/ "); });
    for (int tab = 1; tab < folders->count(); ++tab) {
        if (folders->tabData(tab) == fromUtf8(firstFolder)) {
            folders->setCurrentIndex(tab);
        }
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* confirm = buttons->addButton(shown(verb), QDialogButtonBox::AcceptRole);
    confirm->setEnabled(false);
    QObject::connect(buttons->addButton(shown(Message::tr("Select all")), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, grid, &QListView::selectAll);
    QObject::connect(buttons->addButton(shown(Message::tr("None")), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                     grid, &QListView::clearSelection);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(grid->selectionModel(), &QItemSelectionModel::selectionChanged, confirm, [&] {
        const qsizetype count = grid->selectionModel()->selectedIndexes().size();
        confirm->setEnabled(count > 0);
        confirm->setText(shown(verb) + (count > 0 ? QString(" (%1)").arg(count) : QString()));
    });
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{plainLabel(shown(advice)), folders, search, grid, buttons}) {
        layout->addWidget(part);
    }
    if (startsWithAll) {
        grid->selectAll();
    }
    search->setFocus();

    std::set<std::string> chosen;
    for (const QModelIndex& index :
         dialog.exec() == QDialog::Accepted ? grid->selectionModel()->selectedIndexes() : QModelIndexList()) {
        chosen.insert(listed[index.row()]);
    }
    return chosen;
}

} // namespace diorama
