#pragma once

#include "app/editor/actions/ActionTable.h"
#include "app/editor/files/Workspace.h"

class QAbstractScrollArea;
class QMainWindow;

namespace diorama {

class LevelFiles;
class Panels;
class Playtesting;
class Recovery;
class ViewportDock;

/// The parts of the window that its actions and dialogs work with. All outlive them.
struct Editor {
    QMainWindow& window;
    Workspace& workspace;
    ActionTable& actions;
    LevelFiles& files;
    Recovery& recovery;
    ViewportDock& viewports;
    Panels& panels;
    Playtesting& playtesting;
    /// Shows an asset in the Assets panel.
    std::function<void(const std::string& path)> revealAsset = {};
    /// Reads the replays in the folders. From then on, each level that is looked at shows the heat map of its own.
    std::function<void(const std::vector<Path>& folders)> showHeatMaps = {};

    /// Null if no level is open.
    LevelSession* session() const { return workspace.current().get(); }
    /// The open level as game.json lists it; empty if it does not.
    std::string listedLevel() const;
    /// For `ActionSpec::enabled`.
    std::function<bool()> whenLevel(std::function<bool(LevelSession&)> also = {}) const;
    std::function<bool()> whenProject() const;
    /// A passing note in the status bar.
    void say(const Message& message) const;
};

void addFileActions(Editor& editor);
void addUndoActions(Editor& editor);
void addEditActions(Editor& editor);
void addViewActions(Editor& editor);
/// The tools, commands, views and overlays of each kind. Returns the menu of the tools.
QMenu& addKindActions(Editor& editor);
void addAssetActions(Editor& editor);
/// The texture maker and the sprite baker.
void addMakerActions(Editor& editor);
void addPlayActions(Editor& editor);
void addGameActions(Editor& editor);
void addWindowActions(Editor& editor);
/// Call it once all actions and panels are there.
void addContextMenus(Editor& editor, QAbstractScrollArea& entities);

/// Opens projects, levels and replays, and imports the rest: whatever was dropped, chosen or named on the command line.
void openFiles(Editor& editor, const std::vector<Path>& paths);

} // namespace diorama
