#pragma once

#include "app/editor/Editor.h"
#include "app/editor/files/DiskWatcher.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/Recovery.h"
#include "app/editor/play/Playtesting.h"

#include <QMainWindow>

class QLabel;

namespace diorama {

class EntityList;
class LiveGameCheck;
class Minimap;
class PropertyForm;

/// The editor's window: it owns the parts, and lays them out.
class MainWindow final : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Editor& editor() { return editor_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addPanels(const LiveGameCheck& gameCheck);
    void addToolBars(const QMenu& tools);
    void sessionChanged(unsigned aspects);
    void updateTitle();

    Workspace workspace_;
    ActionTable actions_{*this};
    LevelFiles files_{*this, workspace_};
    Recovery recovery_{workspace_};
    ViewportDock* viewports_;
    std::unique_ptr<Panels> panels_;
    Playtesting playtesting_;
    Editor editor_;
    DiskWatcher watcher_;
    QLabel* toolName_ = nullptr;
    PropertyForm* toolOptions_ = nullptr;
    std::unique_ptr<Minimap> minimap_;
    EntityList* entities_ = nullptr;
    QDockWidget* problems_ = nullptr;
    QDockWidget* logicDock_ = nullptr;
};

} // namespace diorama
