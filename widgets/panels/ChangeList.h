#pragma once

#include "widgets/session/SessionPanel.h"

class QPushButton;

namespace diorama {

class RowList;

/// The disputes of a merge, or the changes since an earlier state. Choosing one goes to its place.
class ChangeList final : public SessionPanel {
public:
    explicit ChangeList(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    std::vector<std::size_t> chosen() const;
    void goToChosen();
    void enableButtons();
    void settle(bool takesMine);

    QLabel* heading_;
    RowList* list_;
    QPushButton* mine_;
    QPushButton* other_;
    QPushButton* stop_;
};

} // namespace diorama
