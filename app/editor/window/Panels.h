#pragma once

#include "app/editor/actions/ActionTable.h"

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

private:
    struct Panel {
        QDockWidget* dock = nullptr;
        Spec spec;
    };

    QDockWidget* firstIn(Place place) const;
    void watch(const QDockWidget& dock);
    void fit();
    void widenForTabs();
    void updateTitleBars();

    QMainWindow& window_;
    ActionTable& actions_;
    QDockWidget& viewports_;
    std::vector<Panel> panels_;
};

/// Shows a panel, in front of those that share its place.
void bringForward(QDockWidget& panel);

} // namespace diorama
