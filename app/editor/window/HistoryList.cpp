#include "app/editor/window/HistoryList.h"

#include "app/editor/files/Undoing.h"
#include "engine/edit/StepLabel.h"
#include "widgets/Translate.h"
#include "widgets/panels/RowList.h"

#include <QVBoxLayout>

namespace diorama {

HistoryList::HistoryList(const Editor& editor)
    : SessionPanel(editor.workspace.current(), aspect::history | aspect::assets), editor_(editor),
      list_(new RowList(shown(Message::tr("History")))) {
    body_->addWidget(list_);
    // Queued, since a step of the project's files makes the rows anew.
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!isRefreshing() && index.isValid()) {
            QTimer::singleShot(0, this, [this, row = index.row()] { goTo(row); });
        }
    });
}

void HistoryList::gatherRows() {
    const Document& document = current_->document();
    const FileHistory& files = editor_.workspace.history();
    rows_.clear();
    for (std::size_t step = 0; step < document.history().size(); ++step) {
        rows_.push_back({step > document.position(), document.history()[step].serial, step});
    }
    for (std::size_t step = 0; step < files.steps().size(); ++step) {
        rows_.push_back({step >= files.position(), files.steps()[step].serial, 0, files.steps()[step].label});
    }
    std::ranges::sort(rows_.begin() + 1, rows_.end(), {},
                      [](const Row& row) { return std::pair(row.isUndone, row.serial); });
    present_ = static_cast<std::size_t>(std::ranges::count(rows_, false, &Row::isUndone)) - 1;
}

void HistoryList::goTo(std::size_t row) {
    if (!current_) {
        return;
    }
    gatherRows();
    const bool goesBack = row < present_;
    while (row < rows_.size() && (goesBack ? row < present_ : row > present_)) {
        const auto between =
            std::span(rows_).subspan(std::min(row, present_) + 1, goesBack ? present_ - row : row - present_);
        if (std::ranges::all_of(between, [](const Row& each) { return each.label.empty(); })) {
            current_->document().goTo(goesBack ? between.front().step - 1 : between.back().step);
            return;
        }
        if (!(goesBack ? undo(editor_) : redo(editor_)) || !current_) {
            return;
        }
        gatherRows();
    }
}

QString HistoryList::textOf(const Row& row) {
    const std::vector<Document::Step>& steps = current_->document().history();
    if (!row.label.empty() || row.step >= steps.size()) {
        return shown(row.label);
    }
    if (row.step == 0) {
        return shown(Message::tr("%1: %2").arg(steps[0].label).arg(current_->title().toStdString()));
    }
    QString& text = texts_[steps[row.step].serial];
    if (text.isEmpty()) {
        text = shown(describeStep(steps[row.step - 1], steps[row.step], current_->schema()));
    }
    return text;
}

Message HistoryList::refresh(LevelSession& /*session*/, unsigned /*aspects*/) {
    gatherRows();
    list_->setRows(rows_.size(), [this](std::size_t row, int role) -> QVariant {
        if (!current_ || row >= rows_.size()) {
            return {};
        }
        if (role == Qt::ForegroundRole && rows_[row].isUndone) {
            return palette().color(QPalette::Disabled, QPalette::Text);
        }
        if (role == Qt::ToolTipRole) {
            return plainToolTip(textOf(rows_[row]));
        }
        return role == Qt::DisplayRole ? textOf(rows_[row]) : QVariant();
    });
    list_->setCurrentRow(static_cast<int>(present_));
    return {};
}

} // namespace diorama
