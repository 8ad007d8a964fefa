#pragma once

#include "widgets/session/SessionPanel.h"

class QTreeWidget;

namespace diorama {

/// Hides and locks a level's layers.
class LayerList final : public SessionPanel {
public:
    explicit LayerList(CurrentSession& current);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;

    QTreeWidget* tree_;
};

} // namespace diorama
