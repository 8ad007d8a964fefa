#include "app/editor/actions/Carrying.h"

#include "app/editor/Editor.h"
#include "app/editor/assets/FileChanges.h"
#include "app/editor/files/JointStep.h"
#include "engine/edit/StampTool.h"

namespace diorama {

Result<Selection> pasteUnlocked(const LevelSession& session, Level& level, std::string_view text, Cell at) {
    const Level before = level;
    DIORAMA_TRY(made, session.editor().paste(level, text, at, session.assets()));
    keepLocked(level, made, before, session.schema(), session.toolbox().brush().locked);
    return made;
}

void carry(const Editor& editor, const Message& label, const std::string& text) {
    LevelSession& session = *editor.session();
    const auto lay = [&session, text](Level& level, Cell at) { return pasteUnlocked(session, level, text, at); };
    Level trial = session.level();
    if (const auto made = lay(trial, session.toolbox().lastHit().cell); !made) {
        editor.say(made.error().cause);
        return;
    }
    const Message adding = Message::tr("Add what the paste needs");
    const JointStep joint(editor.workspace);
    const Result<Level> defined = defineForPaste(editor, text, adding);
    if (!defined) {
        editor.say(defined.error().cause);
        return;
    }
    if (*defined != session.level()) {
        session.document().edit(adding, [&](Level& level) { level = *defined; });
    }
    session.document().select({});
    session.toolbox().chooseTool(tools::stamp(label, lay, text));
}

// It is laid down in a copy of the level, turned there, and copied again.
void turnCarried(const Editor& editor, const LevelCommand& command) {
    LevelSession& session = *editor.session();
    const ToolSpec carrying = session.toolbox().toolSpec();
    Level trial = session.level();
    Result<Selection> made = session.editor().paste(trial, carrying.carried, noCell, session.assets());
    const Result<> turned =
        made.and_then([&](Selection& laid) { return command.run(trial, laid, {}, session.assets()); });
    if (turned) {
        carry(editor, carrying.label, session.editor().copy(trial, *made));
    } else {
        editor.say(turned.error().cause);
    }
}

} // namespace diorama
