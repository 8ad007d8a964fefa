#pragma once

#include "app/editor/Editor.h"
#include "widgets/session/SessionPanel.h"

class QListWidget;

namespace diorama {

/// The current level's runs: those played here, and the replays in the project. A tick shows a run's trail.
class RunsPanel final : public SessionPanel {
public:
    explicit RunsPanel(Editor& editor);

private:
    Message refresh(LevelSession& session, unsigned aspects) override;
    void addProjectReplays(LevelSession& session);
    void watch();
    void save();

    Editor& editor_;
    QListWidget* list_;
};

} // namespace diorama
