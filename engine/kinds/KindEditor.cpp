#include "engine/kinds/KindEditor.h"

#include "engine/kinds/AssetFault.h"
#include "engine/world/editor/KeyChecks.h"

#include "engine/core/Text.h"
#include "engine/kinds/KindEditorRules.h"
#include "engine/play/GameHost.h"
#include <algorithm>

namespace diorama {

Result<Selection> KindEditor::paste(Level& /*level*/, std::string_view /*text*/, Cell /*at*/,
                                    Assets& /*assets*/) const {
    return fail(Message::tr("Nothing can be pasted into this kind of level"));
}

void KindEditor::erase(Level& level, const Selection& selection, const Brush& brush) const {
    if (!brush.locked.contains("entities")) {
        for (const EntityId id : selection.entities) {
            level.entities.erase(id);
        }
    }
    clearCells(level, selection.cells, kind().schema(), brush.locked);
}

Result<std::vector<NamedMesh>> KindEditor::meshes(const Level& /*level*/, Assets& /*assets*/) const {
    return fail(Message::tr("this kind of level has no mesh"));
}

Document::Reconciler KindEditor::reconciler() const {
    return [this](const Level& before, Level& after) { reconcile(before, after); };
}

const KindEditor& editorOf(const Kind& kind) {
    const auto editors = allKindEditors();
    return **std::find_if(editors.begin(), editors.end(), [&](auto* editor) { return &editor->kind() == &kind; });
}

const KindEditor& editorOf(const Level& level) {
    return editorOf(kindOf(level));
}

const KindEditor* editorOfDefinition(std::string_view path) {
    for (const KindEditor* editor : allKindEditors()) {
        if (lowerCase(path).starts_with(editor->definitionFolder() + "/") && !editor->definitionRoles().empty()) {
            return editor;
        }
    }
    return nullptr;
}

std::vector<Problem> checkLevel(const Level& level, Assets& assets, Progress& progress) {
    const KindEditor& editor = editorOf(level);
    std::vector<Problem> problems = editor.check(level, assets, progress);
    // The kind may have reported a file already, at the place that names it.
    std::set<std::string> reported;
    std::set<std::pair<int, std::string>> lines;
    for (const Problem& problem : problems) {
        reported.insert(problem.message.text());
        if (problem.line > 0) {
            lines.emplace(problem.line, problem.code);
        }
    }
    for (const Error& error : editor.kind().loadAssets(level, assets)) {
        if (const Message message = assetFault(error); reported.insert(message.text()).second) {
            problems.push_back({Problem::Severity::Error, "missing-asset", message});
        }
    }
    const Schema schema = editor.schemaFor(assets);
    std::vector<EntityType> roles;
    for (const KindEditor* each : allKindEditors()) {
        std::ranges::move(each->definitionRoles(), std::back_inserter(roles));
    }
    // A text format may have reported a rule's fault already, on its line.
    std::ranges::copy_if(checkLevelRules(level, schema, roles, assets), std::back_inserter(problems),
                         [&](const Problem& problem) { return !lines.contains({problem.line, problem.code}); });
    // A text format reports its own faulty values, with their lines.
    if (editor.kind().textFormat() == nullptr) {
        std::ranges::move(checkAgainstSchema(level, schema), std::back_inserter(problems));
    }
    // The project's check holds all of a game's text against a font of its own.
    if (!gameSources(assets).game["font"].text().empty()) {
        std::erase_if(problems, [](const Problem& problem) { return problem.code == "missing-characters"; });
    }
    std::stable_sort(problems.begin(), problems.end(), [](auto& a, auto& b) { return a.severity < b.severity; });
    return problems;
}

} // namespace diorama
