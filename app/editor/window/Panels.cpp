#include "app/editor/window/Panels.h"

#include "app/editor/window/HeightSharing.h"
#include "widgets/Translate.h"

#include <QDockWidget>
#include <QEvent>
#include <QGuiApplication>
#include <QMainWindow>
#include <QSettings>
#include <QStyle>
#include <QTabBar>

namespace diorama {
namespace {

constexpr int panelWidth = 290;

constexpr int layoutVersion = 1;
/// Set once the designer has dragged the line between two panels.
constexpr const char* ownHeightsKey = "own-heights";

/// Qt mirrors what is inside a dock, but not the sides that docks lie on, so each direction has a layout of its own.
QString layoutKey() {
    return QGuiApplication::isRightToLeft() ? "mirrored-layout" : "layout";
}

bool arePanelsLocked() {
    return QSettings().value("locked", true).toBool();
}

} // namespace

Panels::Panels(QMainWindow& window, ActionTable& actions, QDockWidget& viewports)
    : window_(window), actions_(actions), viewports_(viewports), layout_(QSettings().value(layoutKey()).toByteArray()) {
    window.addDockWidget(window.isRightToLeft() ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, &viewports);
    window.installEventFilter(this);
    sharing_.setSingleShot(true);
    sharing_.setInterval(150);
    connect(&sharing_, &QTimer::timeout, this, &Panels::shareHeight);
    watch(viewports);
    // While the viewport floats, the panels spread over its place, and Qt would leave them half of it.
    const auto refit = [this](bool floating) {
        if (!floating) {
            fit();
        }
        actions_.refresh();
    };
    connect(&viewports, &QDockWidget::topLevelChanged, this, refit, Qt::QueuedConnection);
}

Panels::~Panels() {
    // They refer to the window's members, which go before QWidget would delete them.
    delete &viewports_;
    for (const Panel& panel : panels_) {
        delete panel.dock;
    }
}

QDockWidget& Panels::add(const Spec& spec, QWidget* content) {
    auto* dock = new QDockWidget(shown(spec.title), &window_);
    dock->setObjectName(fromUtf8(spec.id));
    dock->setWidget(content);
    dock->installEventFilter(this);
    window_.addDockWidget(window_.isRightToLeft() ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, dock);
    dock->hide();
    const auto toggle = [dock] {
        // A panel behind another's tab comes forward, and does not close.
        dock->setVisible(dock->visibleRegion().isEmpty());
        dock->raise();
    };
    actions_.add(Menu::Window, {.id = "window." + spec.id, .label = spec.title, .run = toggle, .checked = [dock] {
                                    return !dock->isHidden();
                                }});
    panels_.push_back({dock, spec});
    watch(*dock);
    return *dock;
}

void Panels::watch(const QDockWidget& dock) {
    connect(&dock, &QDockWidget::visibilityChanged, this, &Panels::updateTitleBars, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::visibilityChanged, this, &Panels::widenForTabs, Qt::QueuedConnection);
    connect(&dock, &QDockWidget::visibilityChanged, this, &Panels::shareHeightSoon);
}

void Panels::addActions() {
    const auto reset = [this] {
        QSettings().remove(ownHeightsKey);
        layout_.clear();
        if (!isAside_) {
            resetLayout();
        }
    };
    actions_.add(Menu::Window, {"window.reset", Message::tr("Reset the layout"), reset});
    const auto toggleLock = [this] {
        QSettings().setValue("locked", !arePanelsLocked());
        updateTitleBars();
    };
    actions_.add(
        Menu::Window,
        {.id = "window.lock", .label = Message::tr("Lock the panels"), .run = toggleLock, .checked = arePanelsLocked});
}

QDockWidget* Panels::firstIn(Place place) const {
    return std::ranges::find(panels_, place, [](const Panel& panel) { return panel.spec.place; })->dock;
}

void Panels::resetLayout() {
    viewports_.setFloating(false);
    window_.removeDockWidget(&viewports_);
    for (const Panel& panel : panels_) {
        panel.dock->setFloating(false);
        window_.removeDockWidget(panel.dock);
    }
    const bool mirrored = window_.isRightToLeft();
    window_.addDockWidget(mirrored ? Qt::RightDockWidgetArea : Qt::LeftDockWidgetArea, &viewports_);
    viewports_.show();
    for (const Place place : {Place::Upper, Place::Lower, Place::Bottom}) {
        window_.addDockWidget(mirrored ? Qt::LeftDockWidgetArea : Qt::RightDockWidgetArea, firstIn(place));
    }
    for (const Panel& panel : panels_) {
        if (QDockWidget* first = firstIn(panel.spec.place); first != panel.dock) {
            window_.tabifyDockWidget(first, panel.dock);
        }
        panel.dock->setVisible(panel.spec.shownAtFirst);
    }
    QDockWidget* upper = firstIn(Place::Upper);
    QDockWidget* lower = firstIn(Place::Lower);
    upper->raise();
    lower->raise();
    fit();
    window_.resizeDocks({upper, lower}, {window_.height() * 11 / 20, window_.height() * 9 / 20}, Qt::Vertical);
}

void Panels::setAside(bool aside) {
    if (aside == isAside_) {
        return;
    }
    isAside_ = aside;
    if (aside) {
        layout_ = window_.saveState(layoutVersion);
        for (const Panel& panel : panels_) {
            panel.dock->hide();
        }
        return;
    }
    std::vector<QDockWidget*> openedMeanwhile;
    for (const Panel& panel : panels_) {
        if (!panel.dock->isHidden()) {
            openedMeanwhile.push_back(panel.dock);
        }
    }
    resetLayout(); // A stored layout may lack the newer panels.
    window_.restoreState(layout_, layoutVersion);
    for (QDockWidget* dock : openedMeanwhile) {
        dock->show();
    }
}

void Panels::remember() const {
    QSettings().setValue(layoutKey(), isAside_ ? layout_ : window_.saveState(layoutVersion));
}

bool Panels::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &window_ && event->type() == QEvent::MouseButtonPress &&
        window_.cursor().shape() == Qt::SplitVCursor) {
        QSettings().setValue(ownHeightsKey, true);
    } else if (event->type() == QEvent::Leave || event->type() == QEvent::KeyRelease ||
               (watched == &window_ && event->type() == QEvent::Resize)) {
        shareHeightSoon();
    }
    return false;
}

QDockWidget* Panels::frontIn(Place place) const {
    const auto front = std::ranges::find_if(panels_, [&](const Panel& panel) {
        return panel.spec.place == place && !panel.dock->isFloating() && !panel.dock->visibleRegion().isEmpty();
    });
    return front != panels_.end() ? front->dock : nullptr;
}

void Panels::shareHeightSoon() {
    sharing_.start();
}

void Panels::shareHeight() {
    QDockWidget* upper = frontIn(Place::Upper);
    QDockWidget* lower = frontIn(Place::Lower);
    if (upper == nullptr || lower == nullptr || upper->x() != lower->x() || QSettings().value(ownHeightsKey).toBool()) {
        return;
    }
    // Nothing may move away from under the pointer: the lower panel, or its tabs.
    const QRect below(upper->geometry().bottomLeft(), lower->geometry().bottomRight());
    if (window_.underMouse() && below.contains(window_.mapFromGlobal(QCursor::pos()))) {
        return;
    }
    const int total = upper->height() + lower->height();
    const int height = upperHeight(upper->height(), total, heightNeededBy(*upper), heightNeededBy(*lower));
    if (height != upper->height()) {
        // Qt counts a bar of tabs as a part of its panel's height.
        const int tabs = lower->y() - upper->geometry().bottom() -
                         window_.style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent, nullptr, &window_) - 1;
        window_.resizeDocks({upper, lower}, {height + tabs, total - height + tabs}, Qt::Vertical);
    }
}

void Panels::fit() {
    window_.resizeDocks({&viewports_, firstIn(Place::Upper)}, {window_.width() - panelWidth - 40, panelWidth},
                        Qt::Horizontal);
}

// A panel's title bar only repeats its tab, but is the handle by which it is moved.
void Panels::updateTitleBars() {
    for (const Panel& panel : panels_) {
        QDockWidget* dock = panel.dock;
        const bool hasTab = !std::ranges::all_of(window_.tabifiedDockWidgets(dock), &QWidget::isHidden);
        const bool bare = arePanelsLocked() && hasTab && !dock->isFloating();
        if (QWidget* old = dock->titleBarWidget(); bare != (old != nullptr)) {
            dock->setTitleBarWidget(bare ? new QWidget : nullptr);
            delete old;
        }
    }
}

void Panels::widenForTabs() {
    // Qt makes the bars of tabs itself, and hands out no reference to them.
    for (const QTabBar* bar : window_.findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (const int lacking = bar->sizeHint().width() - bar->width();
            bar->isVisible() && lacking > 0 && !viewports_.isFloating()) {
            window_.resizeDocks({&viewports_}, {viewports_.width() - lacking}, Qt::Horizontal);
        }
    }
}

void bringForward(QDockWidget& panel) {
    panel.show();
    panel.raise();
}

} // namespace diorama
