#include "widgets/panels/HistoryList.h"

#include "widgets/Translate.h"
#include "widgets/panels/RowList.h"

#include <QVBoxLayout>

namespace diorama {

HistoryList::HistoryList(CurrentSession& current)
    : SessionPanel(current, aspect::history), list_(new RowList(shown(Message::tr("History")))) {
    body_->addWidget(list_);
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!isRefreshing() && current_ && index.isValid()) {
            current_->document().goTo(index.row());
        }
    });
}

Message HistoryList::refresh(LevelSession& session, unsigned /*aspects*/) {
    list_->setRows(session.document().history().size(), [this](std::size_t row, int role) -> QVariant {
        if (!current_ || row >= current_->document().history().size()) {
            return {};
        }
        const Document& document = current_->document();
        if (role == Qt::ForegroundRole && row > document.position()) {
            return palette().color(QPalette::Disabled, QPalette::Text);
        }
        return role == Qt::DisplayRole ? shown(document.history()[row].label) : QVariant();
    });
    list_->setCurrentRow(static_cast<int>(session.document().position()));
    return {};
}

} // namespace diorama
