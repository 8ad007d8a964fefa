#pragma once

#include "app/editor/Editor.h"
#include "widgets/session/SessionPanel.h"

namespace diorama {

class RowList;

/// The steps of the level and of the project's files, in the order that Undo and Redo take. Choosing one goes there.
class HistoryList final : public SessionPanel {
public:
    explicit HistoryList(const Editor& editor);

private:
    struct Row {
        bool isUndone = false;
        std::uint64_t serial = 0;
        /// In the level's history, unless it has a label.
        std::size_t step = 0;
        /// Of a step of the project's files.
        Message label = {};
    };

    Message refresh(LevelSession& session, unsigned aspects) override;
    void gatherRows();
    void goTo(std::size_t row);
    QString textOf(const Row& row);

    const Editor& editor_;
    RowList* list_;
    std::vector<Row> rows_;
    /// The last that stands.
    std::size_t present_ = 0;
    /// By serial, those of the steps that have been drawn.
    std::map<std::uint64_t, QString> texts_;
};

} // namespace diorama
