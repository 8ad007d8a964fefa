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
    QString textOf(std::size_t row);

    RowList* list_;
    /// By serial, those of the steps that have been drawn.
    std::map<std::uint64_t, QString> texts_;
};

} // namespace diorama
