#include "widgets/panels/HistoryList.h"

#include "engine/edit/StepLabel.h"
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

QString HistoryList::textOf(std::size_t row) {
    const std::vector<Document::Step>& steps = current_->document().history();
    if (row == 0) {
        return shown(Message::tr("%1: %2").arg(steps[0].label).arg(current_->title().toStdString()));
    }
    QString& text = texts_[steps[row].serial];
    if (text.isEmpty()) {
        text = shown(describeStep(steps[row - 1], steps[row], current_->schema()));
    }
    return text;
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
        if (role == Qt::ToolTipRole) {
            return plainToolTip(textOf(row));
        }
        return role == Qt::DisplayRole ? textOf(row) : QVariant();
    });
    list_->setCurrentRow(static_cast<int>(session.document().position()));
    return {};
}

} // namespace diorama
