#include "widgets/panels/ChangeList.h"

#include "io/merge/DifferenceMarks.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PlainLabel.h"
#include "widgets/panels/RowList.h"
#include "widgets/session/Comparison.h"

#include <QBoxLayout>
#include <QPushButton>
#include <algorithm>

namespace diorama {
namespace {

using Verdict = Comparison::Verdict;

Message withVerdict(const Message& words, Verdict verdict) {
    switch (verdict) {
    case Verdict::Mine:
        return Message::tr("Mine stays: %1").arg(words);
    case Verdict::Theirs:
        return Message::tr("Theirs is taken: %1").arg(words);
    case Verdict::Anew:
        return Message::tr("Made anew: %1").arg(words);
    default:
        return words;
    }
}

Message headingOf(const Comparison& comparison) {
    if (!comparison.isConflict()) {
        return Message::tr("%n change(s) since: %1", nullptr, static_cast<int>(comparison.places().size()))
            .arg(comparison.title().toStdString());
    }
    if (comparison.openDisputes() > 0 && comparison.lacksBase()) {
        return Message::tr("%n place(s) differ, and the file does not say who changed them. The level shows mine: take "
                           "theirs wherever they made the change, or it is lost.",
                           nullptr, comparison.openDisputes());
    }
    return comparison.openDisputes() == 0
               ? Message::tr("All is settled. Save the level, and add it in git.")
               : Message::tr(
                     "%n place(s) in conflict. The level shows mine, and each line says what theirs would change.",
                     nullptr, comparison.openDisputes());
}

} // namespace

ChangeList::ChangeList(CurrentSession& current)
    : SessionPanel(current, aspect::problems), heading_(plainLabel()),
      list_(new RowList(shown(Message::tr("Changes")))), mine_(new QPushButton(shown(Message::tr("Take mine")))),
      other_(new QPushButton), stop_(new QPushButton(shown(Message::tr("Stop comparing")))) {
    list_->setUniformItemSizes(false);
    list_->setWordWrap(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setLayoutMode(QListView::Batched);
    list_->setSelectionMode(QListView::ExtendedSelection);
    list_->setObjectName("change-list");
    heading_->setMargin(4);
    mine_->setObjectName("take-mine");
    other_->setObjectName("take-other");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {mine_, other_, stop_}) {
        buttons->addWidget(button);
    }
    body_->addWidget(heading_);
    body_->addWidget(list_);
    body_->addLayout(buttons);
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ChangeList::enableButtons);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list_, signal, this, &ChangeList::goToChosen);
    }
    connect(mine_, &QPushButton::clicked, this, [this] { settle(true); });
    connect(other_, &QPushButton::clicked, this, [this] { settle(false); });
    connect(stop_, &QPushButton::clicked, this, [this] { Comparison::of(*current_.get()).stop(); });
}

std::vector<std::size_t> ChangeList::chosen() const {
    std::vector<std::size_t> rows;
    for (const QModelIndex& index : list_->selectionModel()->selectedRows()) {
        if (current_ && static_cast<std::size_t>(index.row()) < Comparison::of(*current_.get()).places().size()) {
            rows.push_back(index.row());
        }
    }
    std::ranges::sort(rows);
    return rows;
}

void ChangeList::goToChosen() {
    if (chosen().size() != 1) {
        return;
    }
    const Level& level = current_->level();
    const Difference& place = Comparison::of(*current_.get()).places()[chosen().front()];
    const auto point = placeOf(place, *level.surface);
    const auto line =
        std::find_if(level.lines.begin(), level.lines.end(), [&](const TextLine& each) { return each.id == place.id; });
    current_->goTo(
        {.cell = point ? level.surface->cellAt(*point) : noCell,
         .entity = place.id,
         .line = line == level.lines.end() ? 0 : static_cast<int>(std::distance(level.lines.begin(), line)) + 1,
         .column = 1});
}

void ChangeList::enableButtons() {
    mine_->setEnabled(!chosen().empty());
    other_->setEnabled(!chosen().empty());
}

void ChangeList::settle(bool takesMine) {
    Comparison& comparison = Comparison::of(*current_.get());
    takesMine ? comparison.takeMine(chosen()) : comparison.takeOther(chosen());
    list_->clearSelection();
}

Message ChangeList::refresh(LevelSession& session, unsigned aspects) {
    const Comparison& comparison = Comparison::of(session);
    const std::vector<Verdict>& verdicts = comparison.verdicts();
    const std::vector<std::size_t> kept = aspects == aspect::all ? std::vector<std::size_t>() : chosen();
    std::vector<std::pair<Message, QVariant>> rows;
    for (const Difference& place : comparison.places()) {
        if (comparison.isConflict()) {
            const Verdict verdict = verdicts[rows.size()];
            rows.emplace_back(withVerdict(place.words, verdict),
                              themedIcon(verdict == Verdict::Open ? "warning" : "check"));
        } else {
            const Colour colour = colourOf(place.change);
            rows.emplace_back(place.words, QColor(colour.r, colour.g, colour.b));
        }
    }
    list_->setRows(rows.size(), [rows](int row, int role) {
        if (role == Qt::DisplayRole) {
            return QVariant(shown(rows[row].first));
        }
        return role == Qt::DecorationRole ? rows[row].second : QVariant();
    });
    for (const std::size_t row : kept) {
        list_->selectionModel()->select(list_->model()->index(static_cast<int>(row), 0), QItemSelectionModel::Select);
    }
    if (const auto open = std::ranges::find(verdicts, Verdict::Open); kept.empty() && open != verdicts.end()) {
        list_->setCurrentRow(static_cast<int>(open - verdicts.begin()));
    }
    heading_->setText(shown(headingOf(comparison)));
    mine_->setVisible(comparison.isConflict());
    stop_->setVisible(!comparison.isConflict());
    other_->setText(shown(comparison.isConflict() ? Message::tr("Take theirs") : Message::tr("Change back")));
    enableButtons();
    return comparison.isActive()
               ? Message()
               : Message::tr(
                     "Level › Compare with shows here what has changed. So does a level with a merge conflict.");
}

} // namespace diorama
