#pragma once

#include "widgets/session/SessionPanel.h"

namespace diorama {

class RowList;

/// The steps of the undo history. Choosing one goes there.
class HistoryList final : public SessionPanel {
public:
    explicit HistoryList(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;

    RowList* list_;
};

} // namespace diorama
