#pragma once

#include "widgets/session/SessionPanel.h"

class QPushButton;

namespace diorama {

class RowList;

/// What the live checks found. Choosing a problem goes to its place, and offers its fix.
class ProblemList final : public SessionPanel {
public:
    explicit ProblemList(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    const Problem* chosen() const;
    void offerFix();

    RowList* list_;
    QPushButton* fix_;
    std::vector<Problem> problems_;
};

} // namespace diorama
