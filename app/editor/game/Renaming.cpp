#include "app/editor/game/Renaming.h"

#include "app/editor/files/JointStep.h"
#include "app/editor/files/Workspace.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/logic/Tokens.h"
#include "io/project/editor/GameCounterNames.h"
#include "io/project/editor/NameRename.h"
#include "widgets/forms/Dialogs.h"

namespace diorama {
namespace {

Message labelOf(logic::Namespace space) {
    return space == logic::Namespace::Counters ? Message::tr("Rename a counter")
                                               : Message::tr("Change “%1”").arg(Message::tr("Name"));
}

void renameInLevel(LevelSession& session, const logic::Renaming& renaming) {
    session.document().edit(labelOf(renaming.space), [&](Level& level) {
        logic::rename(level, session.schema(), renaming, kindOf(level).vocabulary());
    });
}

} // namespace

Result<> renameEverywhere(Workspace& workspace, const logic::Renaming& renaming) {
    std::vector<LevelSession*> sessions;
    std::set<std::string> paths;
    for (const auto& session : workspace.sessions()) {
        if (&session->assets() == &workspace.assets()) {
            sessions.push_back(session.get());
            paths.insert(toUtf8(session->path().lexically_relative(workspace.folder())));
        }
    }
    DIORAMA_TRY(files, planRename(workspace.folder(), renaming, paths));
    const JointStep joint(workspace);
    if (!files.files.empty()) {
        DIORAMA_CHECK(workspace.write(std::move(files), labelOf(renaming.space)));
    }
    for (LevelSession* session : sessions) {
        renameInLevel(*session, renaming);
    }
    return {};
}

void renameEntities(QWidget* parent, Workspace& workspace, const std::set<EntityId>& ids, const std::string& name) {
    LevelSession& session = *workspace.current().get();
    const Kind& kind = kindOf(session.level());
    const std::optional<std::string> shared =
        logic::nameUsedOutside(*kind.program(session.level(), session.assets()), session.level(), ids);
    if (shared && !name.empty() && lowerCase(name) != *shared && &session.assets() == &workspace.assets() &&
        ask(parent, Message::tr("Rename “%1” in the whole game?").arg(*shared),
            Message::tr("The rules of the game or of a type use this name, and other levels may bear it too."),
            {Message::tr("In the whole game"), Message::tr("Only here")}) == 0) {
        succeeded(parent, Message::tr("The project was not changed."),
                  renameEverywhere(workspace, {logic::Namespace::Entities, {{*shared, name}}}));
        return;
    }
    session.document().edit(labelOf(logic::Namespace::Entities),
                            [&](Level& level) { logic::renameEntities(level, ids, name, kind.vocabulary()); });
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
    const logic::Renaming renaming{logic::Namespace::Counters, {{from, to}}};
    const bool isShared = std::ranges::count(shared, from) > 0 || isNamedOutsideRules(from, session.assets());
    if (isShared && &session.assets() == &workspace.assets()) {
        return renameEverywhere(workspace, renaming);
    }
    renameInLevel(session, renaming);
    return {};
}

} // namespace diorama
