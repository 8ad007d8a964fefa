#include "app/editor/Editor.h"
#include "app/editor/actions/Carrying.h"
#include "app/editor/assets/FileCommandDialog.h"
#include "app/editor/play/Playtesting.h"
#include "app/editor/window/ViewportDock.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>
#include <QMenu>

namespace diorama {
namespace {

void runCommand(const Editor& editor, const LevelCommand& command) {
    LevelSession& session = *editor.session();
    session.toolbox().cancelGesture();
    if (command.turns && !session.toolbox().toolSpec().carried.empty()) {
        turnCarried(editor, command);
        return;
    }
    const auto run = [&](const Properties& options) {
        Level changed = session.level();
        Selection selection = session.document().selection();
        Result<> outcome;
        bool cancelled = false;
        runWithProgress(&editor.window, command.label, [&](Progress& progress) {
            outcome = command.run(changed, selection, options, session.assets());
            cancelled = progress.cancelled();
        });
        if (outcome && !cancelled) {
            keepLocked(changed, selection, session.level(), session.schema(), session.toolbox().brush().locked);
            Document::Edit edit(session.document(), command.label);
            edit.change([&](Level& level) { level = changed; });
            session.document().select(std::move(selection));
            edit.commit();
        }
        return outcome;
    };
    const std::vector<PropertySpec> options =
        command.options ? command.options(session.level()) : std::vector<PropertySpec>();
    if (!options.empty()) {
        runForm(&editor.window, command.label, options, &session.assets(), run);
    } else if (const Result<> outcome = run({}); !outcome) {
        editor.say(outcome.error().cause);
    }
}

/// Shows the view beside or in place of another, or hides it, so that there are always one or two.
void toggleView(LevelSession& session, const std::string& id) {
    std::vector<std::string> ids = session.shownViews();
    if (std::erase(ids, id) == 0) {
        ids.resize(1);
        ids.push_back(id);
    }
    std::vector<std::string> ordered;
    for (const ViewSpec& view : session.editor().views()) {
        if (std::ranges::count(ids, view.id) > 0) {
            ordered.push_back(view.id);
        }
    }
    if (!ordered.empty()) {
        session.showViews(std::move(ordered));
    }
}

void addFor(Editor& editor, const KindEditor& kind, QMenu& tools) {
    ActionTable& actions = editor.actions;
    const std::string prefix = std::string(kind.kind().id()) + "/";
    const auto session = [&editor]() -> LevelSession& { return *editor.session(); };
    const auto isCurrent = editor.whenLevel([&kind](const LevelSession& open) { return &open.editor() == &kind; });
    for (const ToolSpec& tool : kind.tools()) {
        actions.add(&tools, {prefix + "tool." + tool.id,
                             tool.label,
                             [session, tool] {
                                 session().toolbox().chooseTool(tool);
                                 if (!tool.view.empty() && std::ranges::count(session().shownViews(), tool.view) == 0) {
                                     toggleView(session(), tool.view);
                                 }
                             },
                             tool.shortcut,
                             tool.id,
                             {},
                             [session, id = tool.id] { return session().toolbox().toolSpec().id == id; },
                             isCurrent});
    }
    for (const LevelCommand& command : kind.commands()) {
        actions.add(Menu::Level, {prefix + "command." + command.id,
                                  command.label,
                                  [&editor, command] { runCommand(editor, command); },
                                  command.shortcut,
                                  {},
                                  {},
                                  {},
                                  isCurrent});
    }
    for (const FileCommand& command : kind.fileCommands()) {
        const auto isInProject = [&editor](LevelSession& open) {
            return editor.workspace.hasProject() && &open.assets() == &editor.workspace.assets();
        };
        actions.add(Menu::Level, {.id = prefix + "command." + command.id,
                                  .label = command.label,
                                  .run = [&editor, command] { runFileCommand(editor, command); },
                                  .enabled = editor.whenLevel(isInProject),
                                  .visible = isCurrent});
    }
    int number = 0;
    for (const ViewSpec& view : kind.views()) {
        editor.viewports.addButton(actions.add(
            Menu::View, {prefix + "view." + view.id,
                         view.label,
                         [session, id = view.id] { toggleView(session(), id); },
                         "Ctrl+" + std::to_string(++number),
                         {},
                         [&editor] { return editor.playtesting.playtest() == nullptr; },
                         [session, id = view.id] { return std::ranges::count(session().shownViews(), id) > 0; },
                         isCurrent}));
    }
    actions.separate(Menu::View);
    for (const PropertySpec& overlay : kind.overlays()) {
        const auto isShown = [session, key = overlay.key] { return session().overlay().shown[key].flag(); };
        const auto toggle = [session, isShown, key = overlay.key] {
            session().changeOverlay([&](Overlay& over) { over.shown.set(key, !isShown()); });
        };
        actions.add(Menu::View,
                    {prefix + "overlay." + overlay.key, overlay.label, toggle, {}, {}, {}, isShown, isCurrent});
    }
    actions.separate(Menu::View);
}

void resizeBrush(LevelSession& session, int step) {
    for (const PropertySpec& option : session.toolbox().toolSpec().options) {
        if (option.key == "size") {
            session.toolbox().setToolOption(option.key,
                                            std::clamp(session.toolbox().brush().options[option.key].number() + step,
                                                       option.minimum, option.maximum));
        }
    }
}

} // namespace

QMenu& addKindActions(Editor& editor) {
    QMenu& tools = editor.actions.addSubmenu(Menu::Level, Message::tr("Tools"));

    editor.actions.add(Menu::Level, {"level.larger-brush",
                                     Message::tr("Larger brush"),
                                     [&] { resizeBrush(*editor.session(), 1); },
                                     "]",
                                     {},
                                     editor.whenLevel()});
    editor.actions.add(Menu::Level, {"level.smaller-brush",
                                     Message::tr("Smaller brush"),
                                     [&] { resizeBrush(*editor.session(), -1); },
                                     "[",
                                     {},
                                     editor.whenLevel()});
    editor.actions.separate(Menu::Level);
    for (const KindEditor* kind : allKindEditors()) {
        addFor(editor, *kind, tools);
    }
    return tools;
}

} // namespace diorama
