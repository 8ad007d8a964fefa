#include "widgets/panels/ProblemList.h"

#include "io/project/editor/assets/StockLibrary.h"
#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/panels/RowList.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

/// Rows wrap, so each must be measured; nobody works through more than these at a time.
constexpr std::size_t mostShown = 300;

} // namespace

ProblemList::ProblemList(CurrentSession& current, OfGame ofGame)
    : SessionPanel(current, aspect::problems), ofGame_(std::move(ofGame)),
      list_(new RowList(shown(Message::tr("Problems")))), fix_(new QPushButton), stock_(new QPushButton) {
    list_->setUniformItemSizes(false);
    list_->setWordWrap(true);
    list_->setResizeMode(QListView::Adjust);
    list_->setVerticalScrollMode(QListView::ScrollPerPixel);
    fix_->setObjectName("fix");
    body_->addWidget(list_);
    body_->addWidget(fix_);
    stock_->setObjectName("add-stock");
    body_->addWidget(stock_);
    connect(stock_, &QPushButton::clicked, this, [this] { addStock_->trigger(); });
    connect(list_->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemList::offerFix);
    for (const auto signal : {&QListView::clicked, &QListView::activated}) {
        connect(list_, signal, this, [this] { current_->goTo(*chosen()); });
    }
    connect(fix_, &QPushButton::clicked, this, [this] {
        const Problem problem = *chosen();
        fix_->setEnabled(false);
        current_->document().edit(problem.fixLabel, problem.fix);
    });
}

const Problem* ProblemList::chosen() const {
    const auto row = static_cast<std::size_t>(list_->currentIndex().row());
    return row < problems_.size() ? &problems_[row] : nullptr;
}

void ProblemList::offerFix() {
    const Problem* problem = chosen();
    const bool fixable = problem != nullptr && problem->fix;
    fix_->setVisible(fixable);
    fix_->setEnabled(fixable);
    fix_->setText(fixable ? plainMenuText(shown(problem->fixLabel)) : QString());
}

Message ProblemList::refresh(LevelSession& session, unsigned /*aspects*/) {
    const std::vector<Problem>& all = session.check().problems();
    problems_.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostShown)));
    for (Problem problem : ofGame_()) {
        problem.message = Message::tr("%1: %2").arg(Message::tr("Game")).arg(problem.message);
        problems_.push_back(std::move(problem));
    }
    std::ranges::stable_sort(problems_, {}, &Problem::severity);
    if (all.size() > mostShown) {
        problems_.push_back({Problem::Severity::Warning, {}, Message::tr("…and %1 more").arg(all.size() - mostShown)});
    }
    list_->setRows(problems_.size(),
                   [problems = problems_, error = themedIcon("error"),
                    warning = themedIcon("warning")](int row, int role) -> QVariant {
                       const Problem& problem = problems[row];
                       if (role == Qt::DisplayRole) {
                           return shown(problem.line > 0
                                            ? Message::tr("Line %1: %2").arg(problem.line).arg(problem.message)
                                            : problem.message);
                       }
                       return role == Qt::DecorationRole
                                  ? QVariant(problem.severity == Problem::Severity::Error ? error : warning)
                                  : QVariant();
                   });
    offerFix();
    // Finding that out loads the level's assets, so it waits for a problem that could come of it.
    const auto isOfAbsence = [](const Problem& problem) {
        return problem.code.starts_with("missing-") || problem.code.starts_with("unknown-") ||
               problem.code == "bad-rule";
    };
    int lacking = 0;
    if (addStock_ != nullptr && addStock_->isEnabled() && std::ranges::any_of(all, isOfAbsence)) {
        const std::shared_ptr<const FileSource> files(&session.assets().files(), [](const FileSource*) {});
        lacking = static_cast<int>(stockNeededBy(session.level(), files).files.size());
    }
    stock_->setVisible(lacking > 0);
    stock_->setText(shown(Message::tr("Add %n missing stock file(s)", nullptr, lacking)));
    return problems_.empty() ? Message::tr("No problems. The level is checked as you edit it.") : Message();
}

} // namespace diorama
