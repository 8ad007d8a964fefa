#include "app/editor/window/ViewportDock.h"

#include "widgets/Pictures.h"
#include "widgets/Translate.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/text/StripPane.h"
#include "widgets/text/TextPane.h"

#include <QApplication>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace diorama {
namespace {

constexpr unsigned drawnAspects = aspect::level | aspect::selection | aspect::overlay;

ViewSpec viewOf(const LevelSession& session, const std::string& id) {
    const std::vector<ViewSpec> views = session.editor().views();
    return *std::ranges::find(views, id, &ViewSpec::id);
}

} // namespace

ViewportDock::ViewportDock(Workspace& workspace, QWidget* parent)
    : QDockWidget(shown(Message::tr("Viewport")), parent), workspace_(workspace), tabs_(new QTabBar),
      header_(new QHBoxLayout(new QWidget)), pages_(new QStackedWidget), levelLayout_(new QVBoxLayout(new QWidget)),
      splitter_(new QSplitter), editing_(new QSplitter), texts_(new QStackedWidget), strips_(new QStackedWidget),
      drawing_(std::make_shared<DrawingContext>()), viewports_{new Viewport(drawing_), new Viewport(drawing_)} {
    setObjectName("viewport");
    // It is never dragged as a dock: dropped on the panels, it would become one of their tabs.
    setFeatures(DockWidgetFloatable);
    setTitleBarWidget(new QWidget);
    connect(this, &QDockWidget::topLevelChanged, this, &ViewportDock::takeFrame, Qt::QueuedConnection);
    tabs_->setObjectName("level-tabs");
    tabs_->setAccessibleName(shown(Message::tr("Open levels")));

    tabs_->setMovable(true);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    header_->setContentsMargins(0, 0, 2, 0);
    header_->setSpacing(2);
    header_->addWidget(tabs_);
    header_->addStretch();

    for (QSplitter* splitter : {splitter_, editing_}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(3);
    }
    editing_->addWidget(texts_);
    editing_->addWidget(viewports_[0]);
    splitter_->addWidget(editing_);
    splitter_->addWidget(viewports_[1]);
    qApp->installEventFilter(this);
    levelLayout_->setContentsMargins({});
    levelLayout_->setSpacing(0);
    levelLayout_->addWidget(splitter_, 1);
    levelLayout_->addWidget(strips_);
    pages_->addWidget(levelLayout_->parentWidget());
    QSizePolicy greedy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    greedy.setHorizontalStretch(1);
    setWidget(new QWidget);
    widget()->setSizePolicy(greedy);
    auto* column = new QVBoxLayout(widget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_->parentWidget());
    column->addWidget(pages_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        finishTyping(); // A click on a tab takes no focus, so the edit would land in the next level.
        workspace_.current().set(workspace_.sessions().at(index).get());
    });
    connect(tabs_, &QTabBar::tabMoved, &workspace, &Workspace::moveSession);

    connect(&workspace.current(), &CurrentSession::changed, this, &ViewportDock::sessionChanged);
    connect(&workspace, &Workspace::sessionAdded, this, [this](LevelSession& session) {
        Page& page = sessions_[&session];
        if (session.editor().syntax() != nullptr) {
            texts_->addWidget(page.text = new TextPane(session));
        }
        if (session.editor().strip(session.level(), session.assets())) {
            strips_->addWidget(page.strip = new StripPane(session));
        }
        connect(&session, &LevelSession::changed, this, [this](unsigned aspects) {
            if ((aspects & aspect::history) != 0) {
                updateTabs();
            }
        });
    });
    connect(&workspace, &Workspace::sessionClosing, this, [this](const LevelSession& session) {
        delete sessions_[&session].text;
        delete sessions_[&session].strip;
        sessions_.erase(&session);
        updateTabs();
    });
}

ViewportDock::~ViewportDock() = default;

void ViewportDock::takeFrame() {
    if (isFloating() && windowType() != Qt::Window) {
        setWindowFlags(Qt::Window);
        show();
    }
}

void ViewportDock::toggleFloating() {
    const QRect place(mapToGlobal(QPoint()), size());
    setFloating(!isFloating());
    if (isFloating()) {
        // Smaller than its place, so that it is seen to have left it.
        setGeometry(place.marginsRemoved(QMargins(width(), height(), width(), height()) / 10));
    }
}

void ViewportDock::closeEvent(QCloseEvent* event) {
    if (event->spontaneous()) {
        event->ignore();
        QTimer::singleShot(0, this, [this] { setFloating(false); });
    }
}

void ViewportDock::setWelcome(QWidget* page) {
    pages_->setCurrentIndex(pages_->addWidget(page));
    header_->parentWidget()->hide();
}

void ViewportDock::addFooter(QWidget* widget) {
    levelLayout_->addWidget(widget);
}

void ViewportDock::addButton(QAction& action) {
    auto* button = new QToolButton;
    button->setDefaultAction(&action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    header_->addWidget(button);
    connect(&action, &QAction::visibleChanged, button, [button, &action] { button->setVisible(action.isVisible()); });
}

void ViewportDock::sessionChanged(unsigned aspects) {
    if ((aspects & aspect::layout) != 0) {
        arrange();
    }
    if (aspects == aspect::all) {
        updateTabs();
        viewport(0).setFocus();
    }
    for (int index = 0; index < 2 && (aspects & drawnAspects) != 0; ++index) {
        viewport(index).redraw();
    }
}

int ViewportDock::playIndex() const {
    const LevelSession& session = *workspace_.current().get();
    const bool takesSecond = session.shownViews().size() > 1 && viewOf(session, session.shownViews()[1]).beside;
    return takesSecond || textPane() != nullptr ? 1 : 0;
}

void ViewportDock::setGame(Viewport::Client* game) {
    game_ = game;
    arrange();
}

void ViewportDock::arrange() {
    LevelSession* session = workspace_.current().get();
    pages_->setCurrentIndex(session == nullptr ? 1 : 0);
    header_->parentWidget()->setVisible(session != nullptr);
    if (session == nullptr) {
        viewport(0).setClient(nullptr);
        viewport(1).setClient(nullptr);
        return;
    }
    sizes_[arrangement_] = {splitter_->sizes(), editing_->sizes()};
    Page& page = sessions_[session];
    texts_->setVisible(page.text != nullptr);
    if (page.text != nullptr) {
        texts_->setCurrentWidget(page.text);
    }
    strips_->setVisible(page.strip != nullptr);
    if (page.strip != nullptr) {
        strips_->setCurrentWidget(page.strip);
    }
    const std::vector<std::string>& ids = session->shownViews();
    for (int index = 0; index < 2; ++index) {
        const bool used = index < std::ssize(ids);
        if (used && client(index) == nullptr) {
            page.clients[{index, ids[index]}] =
                std::make_unique<EditingClient>(viewport(index), *session, viewOf(*session, ids[index]));
        }
        const bool plays = game_ != nullptr && &game_->viewport() == &viewport(index);
        viewport(index).setClient(plays ? game_ : client(index));
        viewport(index).setAccessibleName(used ? shown(client(index)->spec().label) : windowTitle());
        if (!used && !plays && viewport(index).hasFocus()) {
            viewport(0).setFocus(); // Or it would go to some text field, which takes the tools' keys and Ctrl+Z.
        }
        viewport(index).setVisible(used || plays);
    }
    const bool playsBeside = game_ != nullptr && &game_->viewport() == &viewport(1);
    arrangement_ = session->level().kind + std::to_string(ids.size()) + (playsBeside ? "+" : "");
    // Beside a game, a level's text lies above its editing view, and the two need half of the width.
    const int text = page.text == nullptr ? 0 : (playsBeside ? 2600 : 4400);
    const QList besideGame = page.text != nullptr ? QList{4700, 5300} : QList{3500, 6500};
    const std::pair usual(playsBeside ? besideGame : QList{text + 6000, 5000}, QList{text, 6000});
    const auto kept = sizes_.find(arrangement_);
    const auto& [outer, inner] = kept != sizes_.end() && isVisible() ? kept->second : usual;
    editing_->setOrientation(playsBeside ? Qt::Vertical : Qt::Horizontal);
    splitter_->setSizes(outer);
    editing_->setSizes(inner);
}

void ViewportDock::updateTabs() {
    const QSignalBlocker quiet(tabs_);
    const auto& open = workspace_.sessions();
    while (tabs_->count() > std::ssize(open)) {
        tabs_->removeTab(tabs_->count() - 1);
    }
    for (int index = 0; index < std::ssize(open); ++index) {
        LevelSession& session = *open[index];
        const QString text = plainMenuText(session.title()) + (session.document().isModified() ? " •" : "");
        if (index == tabs_->count()) {
            auto* close = new QToolButton;
            close->setIcon(themedIcon("close"));
            close->setIconSize({12, 12});
            close->setFocusPolicy(Qt::NoFocus);
            close->setAccessibleName(shown(Message::tr("Close the level")));
            connect(close, &QToolButton::clicked, this, [this, close] {
                onCloseWanted(*workspace_.sessions().at(tabs_->tabAt(close->geometry().center())));
            });
            tabs_->setTabButton(tabs_->addTab({}), QTabBar::RightSide, close);
        }
        if (const QString tip = plainToolTip(shown(session.editor().label()) + '\n' + toQString(session.path()));
            tabs_->tabText(index) != text || tabs_->tabToolTip(index) != tip) {
            tabs_->setTabText(index, text);
            tabs_->setTabIcon(index, themedIcon(session.level().kind));
            tabs_->setTabToolTip(index, tip);
        }
        if (&session == workspace_.current().get()) {
            tabs_->setCurrentIndex(index);
        }
    }
}

EditingClient* ViewportDock::client(int index) const {
    const LevelSession* session = workspace_.current().get();
    if (session == nullptr || index >= std::ssize(session->shownViews())) {
        return nullptr;
    }
    const auto& clients = sessions_.at(session).clients;
    const auto found = clients.find({index, session->shownViews()[index]});
    return found == clients.end() ? nullptr : found->second.get();
}

int ViewportDock::activeIndex() const {
    return lastUsed_ == &viewport(1) && viewport(1).isVisible() ? 1 : 0;
}

bool ViewportDock::eventFilter(QObject* watched, QEvent* event) {
    const bool isViewport = watched == viewports_[0] || watched == viewports_[1];
    if (isViewport && (event->type() == QEvent::MouseMove || event->type() == QEvent::FocusIn)) {
        lastUsed_ = watched;
    }
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || watched != QApplication::focusWidget()) {
        return false;
    }
    Viewport* const wanted = viewportFor(static_cast<const QKeyEvent&>(*event), *QApplication::focusWidget());
    if (wanted == nullptr) {
        return false;
    }
    wanted->setFocus();
    return QApplication::sendEvent(wanted, event);
}

// A field that takes typing keeps its keys, a list its arrows, and a running game all.
Viewport* ViewportDock::viewportFor(const QKeyEvent& event, const QWidget& focused) const {
    const bool isInView = &focused == viewports_[0] || &focused == viewports_[1];
    const bool isTaken = focused.testAttribute(Qt::WA_InputMethodEnabled) || focused.window() != window() ||
                         (game_ != nullptr && &focused == &game_->viewport()) || (!isInView && event.text().isEmpty());
    if (isTaken || (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0 ||
        !EditingClient::isMovementKey(event)) {
        return nullptr;
    }
    for (Viewport* viewport : viewports_) {
        if (viewport->underMouse() && viewport != &focused && (game_ == nullptr || viewport != &game_->viewport())) {
            return viewport;
        }
    }
    return nullptr;
}

EditingClient* ViewportDock::activeClient() const {
    return client(activeIndex());
}

Viewport& ViewportDock::activeViewport() const {
    return viewport(activeIndex());
}

TextPane* ViewportDock::textPane() const {
    return workspace_.current() ? sessions_.at(workspace_.current().get()).text : nullptr;
}

} // namespace diorama
