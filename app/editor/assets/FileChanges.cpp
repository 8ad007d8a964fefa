#include "app/editor/assets/FileChanges.h"

#include "io/project/editor/assets/StockLibrary.h"

namespace diorama {

Result<> writeChanges(const Editor& editor, FileCommand::Changes changes, const Message& label) {
    for (const std::string& path :
         changes.stockFolder.empty() ? std::vector<std::string>() : stockFiles()->list(changes.stockFolder)) {
        DIORAMA_TRY(bytes, stockFiles()->read(path));
        changes.files[path] = std::move(bytes);
    }
    FileSet files;
    for (auto& [path, bytes] : changes.files) {
        if (const auto present = editor.session()->assets().bytes(path); !present) {
            files.files[path] = std::move(bytes);
        } else if (**present != bytes) {
            files.replace(path, **present, std::move(bytes));
        }
    }
    return files.files.empty() ? Result<>() : editor.workspace.write(std::move(files), label);
}

Result<Level> defineForPaste(const Editor& editor, std::string_view text, const Message& label) {
    LevelSession& session = *editor.session();
    Level level = session.level();
    // A level outside the project has nowhere to keep them.
    if (!editor.workspace.hasProject() || &session.assets() != &editor.workspace.assets()) {
        return level;
    }
    DIORAMA_TRY(changes, session.editor().defineForPaste(level, text, session.assets()));
    if (!changes.swatch.empty()) {
        editor.say(Message::tr("“%1” came along, and is in the palette").arg(changes.swatch));
    }
    DIORAMA_CHECK(writeChanges(editor, std::move(changes), label));
    return level;
}

} // namespace diorama
