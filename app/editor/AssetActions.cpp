#include "app/editor/Editor.h"

namespace diorama {

void addAssetActions(Editor& editor) {
    editor.actions.add(Menu::Assets,
                       {"assets.reload", Message::tr("Reload assets"), [&editor] { editor.workspace.reload(); }});
}

void importFiles(Editor& editor, const std::vector<Path>& /*files*/) {
    editor.say(Message::tr("This is not a level."));
}

} // namespace diorama
