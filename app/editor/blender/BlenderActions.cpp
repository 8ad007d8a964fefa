#include "app/editor/blender/BlenderActions.h"

#include "app/editor/Editor.h"
#include "app/editor/blender/BlenderLink.h"
#include "engine/core/Text.h"
#include "io/import/KindScenes.h"
#include "io/import/SceneImport.h"
#include "io/merge/ObjectEdits.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

Message stepName() {
    return Message::tr("Edit in Blender");
}

Message broughtIn() {
    return Message::tr("Brought in what was saved in Blender");
}

void report(const Editor& editor, const Result<Message>& outcome) {
    if (succeeded(&editor.window, Message::tr("What was saved in Blender did not come in."), outcome)) {
        editor.say(*outcome);
    }
}

/// Only what has changed in Blender since its last save comes in, so edits that were made here meanwhile stay.
Result<Message> takeSave(const Editor& editor, LevelSession& session, const Path& file, const Level& exported,
                         Level& lastSaved) {
    DIORAMA_TRY(plan, ImportPlan::into(editor.workspace.folder(), false));
    DIORAMA_TRY(saved, updatedFrom(file, exported, plan));
    if (const FileSet meshes = plan.changes(); !meshes.files.empty()) {
        DIORAMA_CHECK(editor.workspace.write(meshes));
    }
    session.toolbox().cancelGesture();
    const EditedLevel merged = withObjectEdits(session.level(), lastSaved, saved);
    session.document().edit(stepName(), [&](Level& level) { level = merged.level; });
    lastSaved = saved;
    return merged.overruled.empty() ? broughtIn() : merged.overruled.front();
}

Result<> editLevel(const Editor& editor, LevelSession& session) {
    const Level level = session.level();
    DIORAMA_TRY(scene, scenesOf(level).scene(level, session.assets()));
    return BlenderLink::start(session, session.title().toStdString(), encodeScene(scene),
                              [&editor, &session, level, lastSaved = level](const Path& file) mutable {
                                  report(editor, takeSave(editor, session, file, level, lastSaved));
                              });
}

Result<> editPiece(const Editor& editor, const std::string& path) {
    if (!lowerCase(path).ends_with(".obj")) {
        return fail(Message::tr("Choose a piece"));
    }
    DIORAMA_TRY(mesh, editor.workspace.assets().mesh(path));
    const std::string name(baseName(path));
    const auto take = [&editor, path, name, project = editor.workspace.folder()](const Path& file) {
        if (project == editor.workspace.folder()) {
            report(editor, objFrom(file, name)
                               .and_then([&](const std::string& obj) {
                                   return editor.workspace.write({.files = {{path, obj}}, .overwrites = true},
                                                                 stepName());
                               })
                               .map(broughtIn));
        }
    };
    return BlenderLink::start(editor.actions, path, meshAsGlb(name, *mesh), take);
}

} // namespace

void addBlenderActions(Editor& editor) {
    const auto comesBack = [&editor](const LevelSession& session) {
        return editor.workspace.hasProject() && &session.assets() == &editor.workspace.assets() &&
               scenesOf(session.level()).updated != nullptr;
    };
    editor.actions.add(Menu::Level, {.id = "level.blender",
                                     .label = stepName(),
                                     .run =
                                         [&] {
                                             succeeded(&editor.window, Message::tr("Blender did not start."),
                                                       editLevel(editor, *editor.session()));
                                         },
                                     .visible = editor.whenLevel(comesBack)});
    const auto choosePiece = [&] {
        runForm(&editor.window, stepName(),
                {PropertySpec::asset("piece", Message::tr("Kit's piece"), "kits", {".obj"})},
                &editor.workspace.assets(),
                [&](const Properties& chosen) { return editPiece(editor, chosen["piece"].text()); });
    };
    editor.actions.add(Menu::Assets, {.id = "assets.blender",
                                      .label = Message::tr("Edit a kit's piece in Blender…"),
                                      .run = choosePiece,
                                      .enabled = editor.whenProject()});
}

} // namespace diorama
