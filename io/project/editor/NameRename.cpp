#include "io/project/editor/NameRename.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "engine/kinds/KindEditorRules.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/GameCounterNames.h"
#include "io/project/editor/JsonChange.h"

namespace diorama {
namespace {

Result<FileSet> changeOfGame(const Path& folder, const logic::Renaming& renaming) {
    DIORAMA_TRY(before, Project::load(folder));
    Project after = before;
    logic::renameIn(after.settings, vocabularyOfAllKinds(), renaming.space, renaming.names);
    const logic::NewNames names = renaming.space == logic::Namespace::Counters ? renaming.names : logic::NewNames();
    const Properties& declared = before.settings[logic::countersKey].object();
    Properties renamed;
    for (const auto& [name, counter] : declared) {
        const auto found = names.find(lowerCase(name));
        // A counter that is declared under its new name already has been renamed by hand.
        renamed.set(found == names.end() || declared.contains(found->second) ? name : found->second, counter);
    }
    if (renamed != declared) {
        after.settings.set(logic::countersKey, renamed);
    }
    after.settings = withCountersRenamed(Project::fileName, after.settings, names);
    return after == before ? FileSet() : projectChange(folder, before, after);
}

Result<FileSet> changeOfDefinition(const Path& folder, const std::string& path, const Properties& before,
                                   const logic::Renaming& renaming) {
    Properties after = before;
    for (const KindEditor* editor : allKindEditors()) {
        for (const EntityType& role : editor->definitionRoles()) {
            if (before["role"] == role.key) {
                logic::rename(after, role.properties, renaming, editor->kind().vocabulary());
            }
        }
    }
    return after == before ? FileSet() : jsonChange(folder, path, before, after);
}

Result<FileSet> changeOfLevel(AssetStore& assets, const std::string& path, const logic::Renaming& renaming) {
    DIORAMA_TRY(bytes, assets.files().read(path));
    DIORAMA_TRY(before, readLevel(bytes, path));
    const KindEditor& editor = editorOf(before);
    Level after = before;
    logic::rename(after, editor.schemaFor(assets), renaming, editor.kind().vocabulary());
    FileSet change;
    if (after.settings != before.settings || after.entities != before.entities) {
        editor.reconcile(before, after);
        change.replace(path, bytes, writeLevel(after));
    }
    return change;
}

} // namespace

Result<FileSet> planRename(const Path& project, const logic::Renaming& renaming,
                           const std::set<std::string>& openLevels) {
    AssetStore assets(std::make_shared<FolderSource>(std::vector{project}));
    DIORAMA_TRY(changes, changeOfGame(project, renaming));
    for (const std::string& path : assets.list("")) {
        if (kindOfFile(path) != nullptr && !openLevels.contains(path)) {
            DIORAMA_TRY(change, changeOfLevel(assets, path, renaming));
            changes.add(std::move(change));
        } else if (editorOfDefinition(path) != nullptr && assets.data(path)) {
            DIORAMA_TRY(change, changeOfDefinition(project, path, (*assets.data(path))->object(), renaming));
            changes.add(std::move(change));
        }
    }
    for (const std::string& path : filesThatShowCounters(assets)) {
        const Properties before = (*assets.data(path))->object();
        const Properties after = withCountersRenamed(path, before, renaming.names);
        if (renaming.space == logic::Namespace::Counters && after != before) {
            DIORAMA_TRY(change, jsonChange(project, path, before, after));
            changes.add(std::move(change));
        }
    }
    return changes;
}

} // namespace diorama
