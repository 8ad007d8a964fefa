#pragma once

#include "widgets/session/SessionPanel.h"

#include <QIcon>

class QLineEdit;

namespace diorama {

class RowList;

/// All of a level's entities, searchable by type and by property. Choosing one goes to it.
class EntityList final : public SessionPanel {
public:
    explicit EntityList(CurrentSession& current);

    RowList& rows() const { return *list_; }

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void search(const LevelSession& session);

    QLineEdit* filter_;
    RowList* list_;
    /// Keeps what `rows_` points at alive.
    Entities entities_;
    std::vector<const Entity*> rows_;
    std::map<const Swatch*, QIcon> icons_;
};

} // namespace diorama
