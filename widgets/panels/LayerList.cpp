#include "widgets/panels/LayerList.h"

#include "widgets/Translate.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr int shownColumn = 1;
constexpr int lockedColumn = 2;

} // namespace

LayerList::LayerList(CurrentSession& current) : SessionPanel(current, aspect::assets), tree_(new QTreeWidget) {
    tree_->setAccessibleName(shown(Message::tr("Layers")));
    tree_->setHeaderLabels({shown(Message::tr("Layer")), shown(Message::tr("Shown")), shown(Message::tr("Locked"))});
    tree_->setRootIsDecorated(false);
    tree_->setSelectionBehavior(QTreeWidget::SelectItems);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    body_->addWidget(tree_);
    connect(tree_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        const std::string key = item->data(0, Qt::UserRole).toString().toStdString();
        current_->toolbox().setLocked(key, item->checkState(lockedColumn) == Qt::Checked);
        current_->changeOverlay([&](Overlay& overlay) {
            if (item->checkState(shownColumn) == Qt::Checked) {
                overlay.hidden.erase(key);
            } else {
                overlay.hidden.insert(key);
            }
        });
    });
}

Message LayerList::refresh(LevelSession& session, unsigned /*aspects*/) {
    tree_->clear();
    const auto add = [&](const std::string& key, const Message& label) {
        auto* item = new QTreeWidgetItem({shown(label)});
        item->setData(0, Qt::UserRole, fromUtf8(key));
        item->setCheckState(shownColumn, session.overlay().hidden.contains(key) ? Qt::Unchecked : Qt::Checked);
        item->setCheckState(lockedColumn, session.toolbox().brush().locked.contains(key) ? Qt::Checked : Qt::Unchecked);
        item->setSizeHint(0, {0, fontMetrics().height() + 6});
        tree_->addTopLevelItem(item);
    };
    for (const LayerSpec& layer : session.schema().layers) {
        if (layer.partOf.empty()) {
            add(layer.key, layer.label);
        }
    }
    add("entities", Message::tr("Entities"));
    return {};
}

} // namespace diorama
