#pragma once

#include "app/editor/actions/ActionTable.h"

#include <QTimer>

class QDockWidget;

namespace diorama {

/// The docks beside the viewport, and how they are laid out.
class Panels : public QObject {
public:
    /// The first panel of each place is the one in front.
    enum class Place : std::uint8_t { Upper, Lower, Bottom };

    struct Spec {
        /// Stable: layouts and rebound keys are stored under it.
        std::string id;
        Message title;
        Place place = Place::Upper;
        bool shownAtFirst = true;
    };

    Panels(QMainWindow& window, ActionTable& actions, QDockWidget& viewports);
    ~Panels() override;

    /// Adds a dock that the Window menu shows and hides.
    QDockWidget& add(const Spec& spec, QWidget* content);
    /// Adds the Window menu's commands for the layout.
    void addActions();
    void resetLayout();
    /// Hides all panels while they would have nothing to show, or brings them back as they were. They start aside.
    void setAside(bool aside);
    /// Keeps the layout for the next start.
    void remember() const;
    /// Call it when what a panel holds may have changed.
    void shareHeightSoon();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock = nullptr;
        Spec spec;
    };

    QDockWidget* firstIn(Place place) const;
    /// Null if none of that place is docked and shown.
    QDockWidget* frontIn(Place place) const;
    void shareHeight();
    void watch(const QDockWidget& dock);
    void fit();
    void widenForTabs();
    void updateTitleBars();

    QMainWindow& window_;
    ActionTable& actions_;
    QDockWidget& viewports_;
    std::vector<Panel> panels_;
    bool isAside_ = true;
    /// While they are aside; empty if they have never been laid out.
    QByteArray layout_;
    QTimer sharing_;
};

/// Shows a panel, in front of those that share its place.
void bringForward(QDockWidget& panel);

} // namespace diorama
