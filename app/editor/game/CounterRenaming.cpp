#include "app/editor/game/CounterRenaming.h"

#include "app/editor/files/Workspace.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/logic/Tokens.h"
#include "engine/logic/editor/Naming.h"
#include "io/project/editor/CounterRename.h"

namespace diorama {
namespace {

void renameInLevel(LevelSession& session, const logic::NewNames& names) {
    session.document().edit(Message::tr("Rename a counter"), [&](Level& level) {
        logic::renameCounters(level, session.schema(), names, kindOf(level).vocabulary());
    });
}

} // namespace

Result<> renameCountersEverywhere(Workspace& workspace, const logic::NewNames& names) {
    std::vector<LevelSession*> sessions;
    std::set<std::string> paths;
    for (const auto& session : workspace.sessions()) {
        if (&session->assets() == &workspace.assets()) {
            sessions.push_back(session.get());
            paths.insert(toUtf8(session->path().lexically_relative(workspace.folder())));
        }
    }
    DIORAMA_TRY(files, planCounterRename(workspace.folder(), names, paths));
    if (!files.files.empty()) {
        DIORAMA_CHECK(workspace.write(std::move(files), Message::tr("Rename a counter")));
    }
    for (LevelSession* session : sessions) {
        renameInLevel(*session, names);
    }
    return {};
}

Result<> renameCounter(Workspace& workspace, LevelSession& session, const std::string& from, std::string_view typed) {
    const std::string to = lowerCase(trimmed(typed));
    if (to == from) {
        return {};
    }
    // Only such a name can stand in braces.
    if (to.empty() || !std::ranges::all_of(to, logic::isWordByte)) {
        return fail(Message::tr("A counter's name can have only letters, digits and “_”."));
    }
    const auto program = kindOf(session.level()).program(session.level(), session.assets());
    const std::vector<std::string> shared = glossaryOf(session.assets(), session.editor().definitionRoles()).counters;
    if (program->counter(to) != nullptr || std::ranges::count(shared, to) > 0) {
        return fail(Message::tr("There is a counter named “%1” already.").arg(to));
    }
    if (builtInCounters(session.level(), session.assets()).contains(from)) {
        return fail(Message::tr("The counter “%1” is built in, and keeps its name.").arg(from));
    }
    if (std::ranges::count(shared, from) > 0 && &session.assets() == &workspace.assets()) {
        return renameCountersEverywhere(workspace, {{from, to}});
    }
    renameInLevel(session, {{from, to}});
    return {};
}

} // namespace diorama
