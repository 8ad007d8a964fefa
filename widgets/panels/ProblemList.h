#pragma once

#include "widgets/session/SessionPanel.h"

class QPushButton;

namespace diorama {

class RowList;

/// What the live checks found. Choosing a problem goes to its place, and offers its fix.
class ProblemList final : public SessionPanel {
    Q_OBJECT

public:
    /// Those of the game as a whole, which are listed with the level's.
    using OfGame = std::function<std::span<const Problem>()>;

    ProblemList(CurrentSession& current, OfGame ofGame);

    /// `action` adds the stock files that the level lacks. It is the fix of the problems that come of that.
    void offerStock(QAction& action) { addStock_ = &action; }

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    const Problem* chosen() const;
    void offerFix();

    OfGame ofGame_;
    RowList* list_;
    QPushButton* fix_;
    QPushButton* stock_;
    QAction* addStock_ = nullptr;
    std::vector<Problem> problems_;
};

} // namespace diorama
