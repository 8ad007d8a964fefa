#include "app/editor/files/LevelOperations.h"

#include "app/editor/Editor.h"
#include "app/editor/files/LevelFiles.h"
#include "app/editor/files/Renaming.h"
#include "engine/core/Text.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/JsonChange.h"
#include "io/project/editor/ProjectFolder.h"
#include "widgets/Translate.h"
#include "widgets/forms/Dialogs.h"

#include <QMainWindow>

namespace diorama {
namespace {

struct LevelName {
    explicit LevelName(const std::string& path)
        : folder(folderOf(path)), ending(kindOfFile(path)->fileEnding()),
          stem(path.substr(folder.size(), path.size() - folder.size() - ending.size())) {}

    std::string folder;
    std::string ending;
    std::string stem;
};

/// Asks for a name that no level beside this one has, and hands it to `use` with the path that it makes.
void askForName(Editor& editor, const Message& title, const LevelName& old,
                const std::function<Result<>(const std::string& name, const std::string& path)>& use) {
    runForm(&editor.window, title, {PropertySpec::text("name", Message::tr("Name"), old.stem)}, nullptr,
            [&](const Properties& values) -> Result<> {
                const std::string name(trimmed(values["name"].text()));
                const std::string path = old.folder + name + old.ending;
                DIORAMA_CHECK(checkFileName(name));
                return editor.workspace.assets().exists(path) ? fail(Message::tr("“%1” exists already").arg(name))
                                                              : use(name, path);
            });
}

} // namespace

void renameLevel(Editor& editor, const std::string& path) {
    askForName(editor, Message::tr("Rename"), LevelName(path), [&](const std::string& name, const std::string&) {
        return renameAsset(editor, path, name).map([](const std::string&) {});
    });
}

void duplicateLevel(Editor& editor, const std::string& path) {
    Workspace& workspace = editor.workspace;
    Path copy;
    askForName(editor, Message::tr("Duplicate"), LevelName(path),
               [&](const std::string&, const std::string& newPath) -> Result<> {
                   const LevelSession* session = workspace.sessionOf(workspace.folder() / toPath(path));
                   DIORAMA_TRY(bytes, session != nullptr ? writeLevel(session->level())
                                                         : workspace.assets().files().read(path));
                   Project project = workspace.project();
                   if (const auto place = std::ranges::find(project.levels, path); place != project.levels.end()) {
                       project.levels.insert(place + 1, newPath);
                   }
                   DIORAMA_TRY(files, projectChange(workspace.folder(), workspace.project(), project));
                   files.files[newPath] = std::move(bytes);
                   DIORAMA_CHECK(workspace.write(std::move(files), Message::tr("Duplicate")));
                   copy = workspace.folder() / toPath(newPath);
                   return {};
               });
    if (!copy.empty()) {
        editor.files.openInProject(copy);
    }
}

void deleteLevel(Editor& editor, const std::string& path) {
    Workspace& workspace = editor.workspace;
    const Path file = workspace.folder() / toPath(path);
    const Message failure = Message::tr("The project was not changed.");
    if (ask(&editor.window, Message::tr("Delete “%1”?").arg(path),
            Message::tr("Undo brings it back, and it stays among the earlier versions."),
            {Message::tr("Delete"), Message::tr("Cancel")}) != 0) {
        return;
    }
    if (LevelSession* session = workspace.sessionOf(file); session != nullptr && !editor.files.close(*session)) {
        return;
    }
    Project project = workspace.project();
    std::erase(project.levels, path);
    const auto remove = [&](FileSet files) {
        // A link that leads out of the project is not in it, and what it leads to is left alone.
        if (const Result<std::string> bytes = workspace.assets().files().read(path)) {
            files.replace(path, *bytes, std::nullopt);
        }
        return workspace.write(std::move(files), Message::tr("Delete %1").arg(path));
    };
    succeeded(&editor.window, failure,
              projectChange(workspace.folder(), workspace.project(), project).and_then(remove));
}

} // namespace diorama
