#include "app/editor/Editor.h"
#include "app/editor/actions/Carrying.h"
#include "app/editor/assets/FileChanges.h"
#include "app/editor/assets/Importing.h"
#include "app/editor/files/JointStep.h"
#include "app/editor/play/Playtesting.h"
#include "app/editor/window/ViewportDock.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"
#include "widgets/text/TextPane.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace diorama {
namespace {

std::string copied(LevelSession& session) {
    return session.editor().copyDefined(session.level(), session.document().selection(), session.assets());
}

bool copy(LevelSession& session) {
    const std::string text = copied(session);
    if (!text.empty()) {
        QGuiApplication::clipboard()->setText(fromUtf8(text));
    }
    return !text.empty();
}

void erase(LevelSession& session, const Message& label) {
    session.toolbox().cancelGesture();
    const Selection selection = session.document().selection();
    session.document().edit(label,
                            [&](Level& level) { session.editor().erase(level, selection, session.toolbox().brush()); });
}

/// Text that is no piece of the open level may be a map in rows, which is then offered as a level of its own.
void pasteClipboard(Editor& editor) {
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    LevelSession* session = editor.session();
    Level trial = session != nullptr ? session->level() : Level();
    const bool isPiece = session != nullptr && pasteUnlocked(*session, trial, text, noCell);
    if (isPiece || !importText(editor, text)) {
        session != nullptr ? carry(editor, Message::tr("Paste"), text)
                           : editor.say(Message::tr("The clipboard holds no map"));
    }
}

void pasteInPlace(const Editor& editor) {
    LevelSession& session = *editor.session();
    const std::string text = QGuiApplication::clipboard()->text().toStdString();
    const JointStep joint(editor.workspace);
    const Result<Level> defined = defineForPaste(editor, text, Message::tr("Paste"));
    Result<Selection> made;
    Document::Edit edit(session.document(), Message::tr("Paste"));
    edit.change([&](Level& level) {
        level = defined.value_or(level);
        made = defined.and_then([&](const Level& /*same*/) { return pasteUnlocked(session, level, text, noCell); });
    });
    if (made) {
        session.document().select(*made);
        edit.commit();
    } else {
        editor.say(made.error().cause);
    }
}

void selectAll(LevelSession& session) {
    Selection all;
    if (!session.level().layers.empty()) {
        all.cells = Region({{0, session.level().surface->cellCount()}});
    }
    for (const Entity& entity : session.level().entities) {
        all.entities.insert(all.entities.end(), entity.id);
    }
    session.document().select(std::move(all));
}

/// Backs out of one thing: a drag, a game, a paste, or the selection.
void escape(const Editor& editor) {
    LevelSession& session = *editor.session();
    if (session.toolbox().inGesture()) {
        session.toolbox().cancelGesture();
    } else if (editor.playtesting.playtest() != nullptr) {
        editor.playtesting.stop();
    } else if (session.toolbox().toolSpec().role == ToolSpec::Role::Stamp) {
        const auto select = std::ranges::find(session.toolbox().tools(), ToolSpec::Role::Select, &ToolSpec::role);
        session.toolbox().chooseTool(select != session.toolbox().tools().end() ? *select
                                                                               : session.toolbox().tools().front());
    } else {
        session.document().select({});
    }
}

std::string prefabEnding(const LevelSession& session) {
    return "." + session.level().kind + ".prefab";
}

void savePrefab(const Editor& editor) {
    LevelSession& session = *editor.session();
    const std::string text = copied(session);
    runForm(&editor.window, Message::tr("Save as a prefab"), {PropertySpec::text("name", Message::tr("Name"))}, nullptr,
            [&](const Properties& values) -> Result<> {
                const std::string& name = values["name"].text();
                const std::string path = "prefabs/" + name + prefabEnding(session);
                DIORAMA_CHECK(checkFileName(name));
                if (text.empty()) {
                    return fail(Message::tr("Nothing in the selection can be copied"));
                }
                if (editor.workspace.assets().exists(path)) {
                    return fail(Message::tr("“%1” exists already").arg(name));
                }
                return editor.workspace.write({{{path, text}}}, Message::tr("Save as a prefab"));
            });
}

void fillPrefabs(const Editor& editor, QMenu& menu) {
    menu.clear();
    for (const std::string& path : editor.workspace.assets().list("prefabs")) {
        if (editor.session() == nullptr || !path.ends_with(prefabEnding(*editor.session()))) {
            continue;
        }
        const QString name =
            fromUtf8(path.substr(0, path.size() - prefabEnding(*editor.session()).size())).section('/', 1);
        menu.addAction(plainMenuText(name), [&editor, path] {
            const auto text = editor.workspace.assets().bytes(path);
            if (succeeded(&editor.window, Message::tr("Prefab"), text)) {
                carry(editor, Message::tr("Prefab"), **text);
            }
        });
    }
    if (menu.isEmpty()) {
        menu.addAction(shown(Message::tr("Select something, and save it as a prefab")))->setEnabled(false);
    }
}

} // namespace

void addEditActions(Editor& editor) {
    ActionTable& actions = editor.actions;
    const auto session = [&editor]() -> LevelSession& { return *editor.session(); };
    const auto selected = editor.whenLevel([](LevelSession& open) { return !open.document().selection().empty(); });
    const auto cut = [session] {
        if (copy(session())) {
            erase(session(), Message::tr("Cut"));
        }
    };
    actions.add(Menu::Edit, {"edit.cut", Message::tr("Cut"), cut, "Ctrl+X", {}, selected});
    actions.add(Menu::Edit, {"edit.copy", Message::tr("Copy"), [session] { copy(session()); }, "Ctrl+C", {}, selected});
    actions.add(Menu::Edit, {"edit.paste",
                             Message::tr("Paste"),
                             [&] { pasteClipboard(editor); },
                             "Ctrl+V",
                             {},
                             [&] { return editor.session() != nullptr || editor.workspace.hasProject(); }});
    actions.add(Menu::Edit, {"edit.paste-in-place",
                             Message::tr("Paste in place"),
                             [&] { pasteInPlace(editor); },
                             "Ctrl+Shift+V",
                             {},
                             editor.whenLevel()});
    actions.add(Menu::Edit, {"edit.duplicate",
                             Message::tr("Duplicate"),
                             [&editor, session] { carry(editor, Message::tr("Duplicate"), copied(session())); },
                             "Ctrl+D",
                             {},
                             selected});
    actions.add(Menu::Edit, {"edit.delete",
                             Message::tr("Delete"),
                             [session] { erase(session(), Message::tr("Delete")); },
                             "Del; Backspace",
                             {},
                             selected});
    actions.separate(Menu::Edit);
    actions.add(Menu::Edit, {"edit.select-all",
                             Message::tr("Select all"),
                             [session] { selectAll(session()); },
                             "Ctrl+A",
                             {},
                             editor.whenLevel()});
    actions.add(Menu::Edit, {"edit.escape",
                             Message::tr("Cancel, stop or deselect"),
                             [&] { escape(editor); },
                             "Esc",
                             {},
                             editor.whenLevel()});
    actions.add(Menu::Edit, {"edit.find",
                             Message::tr("Find and replace"),
                             [&] { editor.viewports.textPane()->showFindBar(); },
                             "Ctrl+F; Ctrl+H",
                             {},
                             [&] { return editor.viewports.textPane() != nullptr; }});
    actions.separate(Menu::Edit);
    actions.add(Menu::Edit, {"edit.save-prefab",
                             Message::tr("Save as a prefab…"),
                             [&] { savePrefab(editor); },
                             {},
                             {},
                             [&editor, selected] { return editor.workspace.hasProject() && selected(); }});
    QMenu& prefabs = actions.addSubmenu(Menu::Edit, Message::tr("Insert a prefab"));
    prefabs.setObjectName("prefabs");
    QObject::connect(&prefabs, &QMenu::aboutToShow, [&] { fillPrefabs(editor, prefabs); });
}

} // namespace diorama
