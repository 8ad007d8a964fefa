#pragma once

#include "app/editor/files/Workspace.h"
#include "widgets/viewport/EditingClient.h"

#include <QDockWidget>

class QHBoxLayout;
class QSplitter;
class QStackedWidget;
class QTabBar;
class QVBoxLayout;

namespace diorama {

class TextPane;

/// The open levels' tabs, over the current level's text and its one or two views.
class ViewportDock final : public QDockWidget {
public:
    ViewportDock(Workspace& workspace, QWidget* parent);
    ~ViewportDock() override;

    /// Shown while no level is open.
    void setWelcome(QWidget* page);
    /// Below the views.
    void addFooter(QWidget* widget);
    /// Beside the tabs.
    void addButton(QAction& action);
    std::function<void(LevelSession&)> onCloseWanted;
    /// Afloat, it is a window with the system's frame. Closing that docks it again.
    void toggleFloating();

    QTabBar& tabs() const { return *tabs_; }
    Viewport& viewport(int index) const { return *viewports_.at(index); }
    const std::shared_ptr<DrawingContext>& drawing() const { return drawing_; }
    /// The viewport that a game takes, given the current level's views.
    int playIndex() const;
    /// Shows a game in its viewport, or with null, the editing view again.
    void setGame(Viewport::Client* game);
    /// The editing view that a viewport shows, or would but for a game; null if it is hidden.
    EditingClient* client(int index) const;
    /// The view that the pointer or the focus was last in, or else the first. Null if that viewport holds only a game.
    EditingClient* activeClient() const;
    Viewport& activeViewport() const;
    /// Null unless the current level is text.
    TextPane* textPane() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Page {
        /// By viewport and view.
        std::map<std::pair<int, std::string>, std::unique_ptr<EditingClient>> clients;
        TextPane* text = nullptr;
        QWidget* strip = nullptr;
    };

    void sessionChanged(unsigned aspects);
    void takeFrame();
    void arrange();
    void updateTabs();
    /// The editing view under the pointer, if a key that moves its camera should go there and not to `focused`.
    Viewport* viewportFor(const QKeyEvent& event, const QWidget& focused) const;
    int activeIndex() const;

    Workspace& workspace_;
    QTabBar* tabs_;
    QHBoxLayout* header_;
    QStackedWidget* pages_;
    QVBoxLayout* levelLayout_;
    QSplitter* splitter_;
    /// The text and the first view: side by side, or one above the other to make room for a game.
    QSplitter* editing_;
    QStackedWidget* texts_;
    QStackedWidget* strips_;
    std::shared_ptr<DrawingContext> drawing_;
    std::array<Viewport*, 2> viewports_;
    std::map<const LevelSession*, Page> sessions_;
    Viewport::Client* game_ = nullptr;
    const QObject* lastUsed_ = nullptr;
    /// The sizes in both splitters when each arrangement of panes was last shown.
    std::map<std::string, std::pair<QList<int>, QList<int>>> sizes_;
    std::string arrangement_;
};

} // namespace diorama
