#include "app/editor/Editor.h"
#include "app/editor/window/ViewportDock.h"

#include <QSettings>

namespace diorama {
namespace {

/// Waves and clouds would keep a machine with no GPU busy, so there they rest unless asked for.
bool animates(const Editor& editor) {
    return QSettings().value("animate", editor.viewports.viewport(0).hasGpu()).toBool();
}

void applyAnimation(const Editor& editor) {
    if (LevelSession* session = editor.session();
        session != nullptr && session->overlay().animated != animates(editor)) {
        session->changeOverlay([&](Overlay& overlay) { overlay.animated = animates(editor); });
    }
}

void addQualityActions(Editor& editor) {
    QualityChoice& chosen = editor.viewports.drawing()->quality;
    chosen = static_cast<QualityChoice>(
        std::clamp(QSettings().value("quality").toInt(), 0, static_cast<int>(QualityChoice::High)));
    QMenu& menu = editor.actions.addSubmenu(Menu::View, Message::tr("Quality"));
    const auto add = [&](QualityChoice choice, const char* id, const Message& label) {
        const auto choose = [&editor, &chosen, choice] {
            chosen = choice;
            QSettings().setValue("quality", static_cast<int>(choice));
            editor.viewports.viewport(0).redraw();
            editor.actions.refresh();
        };
        editor.actions.add(&menu, {id, label, choose, {}, {}, {}, [&chosen, choice] { return chosen == choice; }});
    };
    add(QualityChoice::Automatic, "view.quality-automatic", Message::tr("Automatic"));
    add(QualityChoice::Low, "view.quality-low", Message::tr("Low"));
    add(QualityChoice::High, "view.quality-high", Message::tr("High"));
}

void focusSelection(LevelSession& session) {
    const Selection& selection = session.document().selection();
    Bounds bounds;
    for (const EntityId id : selection.entities) {
        bounds.include(session.level().entities.find(id)->position);
    }
    for (const CellRun run : selection.cells.runs()) {
        bounds.include(session.level().surface->centre(run.first + run.count / 2));
    }
    Q_EMIT session.focusWanted(Actor{bounds.centre()});
}

} // namespace

void addViewActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    const auto zoom = [&editor](float notches) {
        // A game beside a level's text has a viewport with no editing view behind it.
        if (EditingClient* view = editor.viewports.activeClient()) {
            view->zoom(notches);
        }
    };
    actions.add(
        Menu::View,
        {"view.zoom-in", Message::tr("Zoom in"), [zoom] { zoom(2); }, "Ctrl++; Ctrl+=", {}, editor.whenLevel()});
    actions.add(Menu::View,
                {"view.zoom-out", Message::tr("Zoom out"), [zoom] { zoom(-2); }, "Ctrl+-", {}, editor.whenLevel()});
    actions.add(Menu::View,
                {"view.all", Message::tr("Show the whole level"),
                 [&] { Q_EMIT editor.session()->focusWanted(std::nullopt); }, "Ctrl+0", "frame", editor.whenLevel()});
    actions.add(Menu::View,
                {"view.selection",
                 Message::tr("Go to the selection"),
                 [&] { focusSelection(*editor.session()); },
                 "Ctrl+.",
                 {},
                 editor.whenLevel([](LevelSession& session) { return !session.document().selection().empty(); })});
    const auto standAtPointer = [&editor] {
        LevelSession& session = *editor.session();
        if (const std::optional<Actor>& eye = session.overlay().otherEye;
            eye && session.toolbox().lastHit().cell != noCell) {
            Q_EMIT session.focusWanted(Actor{session.toolbox().lastHit().point, eye->facing});
        }
    };
    const auto canStand = [](LevelSession& session) {
        return std::ranges::any_of(session.editor().views(), &ViewSpec::beside);
    };
    actions.add(
        Menu::View,
        {"view.stand", Message::tr("Stand at the pointer"), standAtPointer, "N", {}, editor.whenLevel(canStand)});
    const auto toggleAnimation = [&editor] {
        QSettings().setValue("animate", !animates(editor));
        applyAnimation(editor);
    };
    actions.add(Menu::View,
                {"view.animate", Message::tr("Animation"), toggleAnimation, {}, {}, editor.whenLevel(), [&] {
                     return editor.session()->overlay().animated;
                 }});
    addQualityActions(editor);
    // Whether there is a GPU is known only once the viewport has drawn.
    QObject::connect(&editor.viewports.viewport(0), &QOpenGLWidget::frameSwapped, &actions,
                     [&] { applyAnimation(editor); });
}

} // namespace diorama
