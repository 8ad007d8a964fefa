#include "app/editor/window/MainWindow.h"

#include "app/editor/game/LevelsPanel.h"
#include "app/editor/play/RunsPanel.h"
#include "app/editor/play/Timeline.h"
#include "app/editor/window/HistoryList.h"
#include "app/editor/window/Panels.h"
#include "app/editor/window/StatusLine.h"
#include "app/editor/window/ViewportDock.h"
#include "app/editor/window/WelcomePage.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/forms/PropertyForm.h"
#include "widgets/panels/EntityList.h"
#include "widgets/panels/Inspector.h"
#include "widgets/panels/LayerList.h"
#include "widgets/panels/ProblemList.h"
#include "widgets/panels/RowList.h"
#include "widgets/panels/SwatchPanel.h"
#include "widgets/viewport/Minimap.h"
#include "widgets/viewport/PhysicalKeys.h"

#include "app/editor/blender/BlenderActions.h"
#include "app/editor/game/LiveGameCheck.h"
#include "app/editor/game/Renaming.h"
#include "app/editor/git/GitActions.h"
#include "app/editor/play/LogicPanel.h"
#include "app/editor/scripts/ScriptActions.h"
#include <QCloseEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QToolButton>

namespace diorama {

MainWindow::MainWindow()
    : viewports_(new ViewportDock(workspace_, this)), panels_(std::make_unique<Panels>(*this, actions_, *viewports_)),
      playtesting_(workspace_, *viewports_),
      editor_{*this, workspace_, actions_, files_, recovery_, *viewports_, *panels_, playtesting_},
      watcher_(
          workspace_, [this] { files_.followDisk(); },
          [this](const Error& error) { editor_.say(Message::verbatim(shown(error).toStdString())); }) {
    setAcceptDrops(true);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDocumentMode(true);
    addFileActions(editor_);
    addUndoActions(editor_);
    addEditActions(editor_);
    const QMenu& tools = addKindActions(editor_);
    addViewActions(editor_);
    actions_["view.all"].setIconText(shown(Message::tr("Show all")));
    viewports_->addButton(actions_["view.all"]);
    addPlayActions(editor_);
    const auto* gameCheck = new LiveGameCheck(workspace_);
    addPanels(*gameCheck);
    addGitActions(editor_);
    addScriptActions(editor_);
    addAssetActions(editor_);
    addMakerActions(editor_);
    addBlenderActions(editor_);
    addGameActions(editor_);
    panels_->addActions();
    addWindowActions(editor_);
    addContextMenus(editor_, entities_->rows());
    addToolBars(tools);
    setStatusBar(new StatusLine(editor_, *problems_, *gameCheck));
    viewports_->setWelcome(new WelcomePage(editor_));
    viewports_->addFooter(new Timeline(editor_, [this](const logic::ProgramRule& rule) {
        bringForward(*logicDock_);
        static_cast<LogicPanel*>(logicDock_->widget())->select(rule);
    }));
    recovery_.unkeptLevel = [this](const LevelSession& session) {
        return &session == editor_.session() ? playtesting_.unkeptLevel() : std::nullopt;
    };
    connect(&playtesting_, &Playtesting::unkeptLevelChanged, &recovery_, &Recovery::schedule);
    recovery_.onFailure = [this](const Error& error) {
        showError(this, Message::tr("Unsaved changes cannot be copied aside, so save often."), error);
    };
    connect(&workspace_, &Workspace::relocated, this,
            [this] { editor_.say(Message::tr("The project's folder is now %1").arg(toUtf8(workspace_.folder()))); });
    viewports_->onCloseWanted = [this](LevelSession& session) { files_.close(session); };

    connect(&workspace_.current(), &CurrentSession::changed, this, &MainWindow::sessionChanged);
    connect(&workspace_, &Workspace::projectChanged, this, [this] { sessionChanged(aspect::history); });
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        // Less room for the window's frame.
        resize((screen()->availableSize() - QSize(8, 40)).boundedTo({1600, 1000}));
    }
    sessionChanged(aspect::all);
}

MainWindow::~MainWindow() {
    playtesting_.abandon();
    workspace_.openProject({});
    minimap_.reset();
    panels_.reset();
    setStatusBar(nullptr);
}

void MainWindow::addPanels(const LiveGameCheck& gameCheck) {
    CurrentSession& current = workspace_.current();
    using enum Panels::Place;
    entities_ = new EntityList(current);
    panels_->add({"palette", Message::tr("Palette"), Upper}, new SwatchPanel(current));
    panels_->add({"levels", Message::tr("Levels"), Upper}, new LevelsPanel(editor_));
    panels_->add({"entities", Message::tr("Entities"), Upper}, entities_);
    panels_->add({"runs", Message::tr("Runs"), Upper}, new RunsPanel(editor_));
    auto* inspector = new Inspector(current, [this](const std::set<EntityId>& ids, const std::string& name) {
        renameEntities(this, workspace_, ids, name);
    });
    QDockWidget& inspectorDock = panels_->add({"inspector", Message::tr("Inspector"), Lower}, inspector);
    const auto revealRule = [inspector, &inspectorDock](EntityId owner, std::size_t rule) {
        bringForward(inspectorDock);
        inspector->revealRule(owner, rule);
    };
    logicDock_ = &panels_->add({"logic", Message::tr("Logic"), Upper, false}, new LogicPanel(editor_, revealRule));
    problems_ = &panels_->add({"problems", Message::tr("Problems"), Lower},
                              new ProblemList(current, [&gameCheck] { return gameCheck.problems(); }));
    panels_->add({"history", Message::tr("History"), Lower}, new HistoryList(editor_));
    panels_->add({"layers", Message::tr("Layers"), Lower}, new LayerList(current));
    auto* small = new Viewport(viewports_->drawing());
    small->setAccessibleName(shown(Message::tr("Minimap")));
    panels_->add({"minimap", Message::tr("Minimap"), Bottom, false}, small);
    minimap_ = std::make_unique<Minimap>(*small, current, [this] {
        EditingClient* main = viewports_->client(0);
        return main == viewports_->viewport(0).client() ? main : nullptr; // A game may have taken its place.
    });
    connect(&viewports_->viewport(0), &QOpenGLWidget::frameSwapped, minimap_.get(), &Minimap::follow);
}

void MainWindow::addToolBars(const QMenu& tools) {
    const auto makeBar = [&](const char* name, const Message& title, Qt::ToolBarArea area) {
        auto* bar = new QToolBar(shown(title));
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->setIconSize({20, 20});
        addToolBar(area, bar);
        return bar;
    };
    QToolBar* top = makeBar("main-bar", Message::tr("Commands"), Qt::TopToolBarArea);
    for (const char* id : {"file.new", "file.open", "file.save", "edit.undo", "edit.redo"}) {
        top->addAction(&actions_[id]);
    }
    top->addSeparator();
    toolName_ = plainLabel();
    toolName_->setObjectName("heading");
    toolName_->setWordWrap(false);
    top->addWidget(toolName_);
    toolOptions_ = new PropertyForm(Qt::Horizontal);
    toolOptions_->setObjectName("tool-options");
    top->addWidget(toolOptions_);
    connect(toolOptions_, &PropertyForm::edited, this, [this](const std::string& key, const Value& value) {
        editor_.session()->toolbox().setToolOption(key, value);
    });
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    top->addWidget(gap);
    actions_["play.bot"].setIconText(shown(Message::tr("Bot")));
    actions_["play.from-cursor"].setIconText(shown(Message::tr("From here")));
    for (const char* id : {"play.bot", "play.from-cursor", "play.play"}) {
        top->addAction(&actions_[id]);
        static_cast<QToolButton*>(top->widgetForAction(&actions_[id]))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }

    auto* search = new QToolButton;
    search->setDefaultAction(&actions_["help.commands"]);
    search->setIconSize({14, 14});
    search->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    search->setStyleSheet("padding: 0 4px");
    menuBar()->setCornerWidget(search);

    QToolBar* side =
        makeBar("tool-bar", Message::tr("Tools"), isRightToLeft() ? Qt::RightToolBarArea : Qt::LeftToolBarArea);
    side->addActions(tools.actions());
    const auto hasNames = [] { return QSettings().value("tool-names").toBool(); };
    const auto showNames = [side](bool named) {
        QSettings().setValue("tool-names", named);
        side->setToolButtonStyle(named ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    };
    for (int index = 0; index < side->layout()->count(); ++index) {
        side->layout()->itemAt(index)->setAlignment(Qt::AlignLeading);
    }
    showNames(hasNames());
    actions_.add(Menu::Window, {.id = "window.tool-names",
                                .label = Message::tr("Names beside the tools"),
                                .run = [=] { showNames(!hasNames()); },
                                .checked = hasNames});
}

void MainWindow::sessionChanged(unsigned aspects) {
    if ((aspects & ~(aspect::overlay | aspect::pointer)) == 0) {
        return;
    }
    panels_->setAside(workspace_.sessions().empty() && workspace_.project().levels.empty());
    panels_->shareHeightSoon();
    actions_.refresh();
    updateTitle();
    if ((aspects & aspect::brush) != 0) {
        const LevelSession* session = editor_.session();
        toolName_->setText(session != nullptr ? shown(session->toolbox().toolSpec().label) : QString());
        if (session != nullptr) {
            toolOptions_->present(session->toolbox().toolSpec().options, session->toolbox().brush().options,
                                  &session->assets());
        } else {
            toolOptions_->present({}, {});
        }
    }
}

void MainWindow::updateTitle() {
    QStringList parts;
    if (LevelSession* session = editor_.session()) {
        parts.append(session->title() + (session->document().isModified() ? " •" : ""));
    }
    if (workspace_.hasProject()) {
        parts.append(fromUtf8(workspace_.project().title()));
    }
    parts.append("Diorama");
    parts.removeDuplicates();
    setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]")); // Qt reads a single one as a placeholder.
}

void MainWindow::closeEvent(QCloseEvent* event) {
    playtesting_.stop();
    event->setAccepted(files_.settleAll());
    if (event->isAccepted()) {
        QSettings().setValue("geometry", saveGeometry());
        panels_->remember();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile)) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(toPath(url.toLocalFile()));
        }
    }
    event->acceptProposedAction();
    // Later, so that a dialog does not hold up the program that the files were dragged from.
    QTimer::singleShot(0, this, [this, paths] { openFiles(editor_, paths); });
}

// No shortcut matched. Under a layout with other letters, the key's place stands for its Latin letter.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const bool isLatinLetter = event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z;
    const QKeySequence byPlace(QKeyCombination(event->modifiers(), physicalKey(*event)));
    for (QAction* action : isLatinLetter || physicalKey(*event) == event->key() ? QList<QAction*>() : actions_.all()) {
        if (action->isEnabled() && action->shortcuts().contains(byPlace)) {
            action->trigger();
            return;
        }
    }
    QMainWindow::keyPressEvent(event);
}

} // namespace diorama
