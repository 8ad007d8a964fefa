#include "engine/kinds/KindEditor.h"

#include "engine/core/Json.h"
#include "engine/kinds/AssetFault.h"

#include <algorithm>

namespace diorama {
namespace {

void checkValues(std::span<const PropertySpec> specs, const Properties& values, Problem place,
                 std::vector<Problem>& problems) {
    for (const PropertySpec& spec : specs) {
        if (values.contains(spec.key) && !spec.accepts(values[spec.key])) {
            place.code = "bad-value";
            place.message = Message::tr("“%1” cannot be %2, so %3 is used")
                                .arg(spec.key)
                                .arg(toJson(values[spec.key]))
                                .arg(toJson(spec.fallback));
            problems.push_back(place);
        }
    }
}

void checkAgainst(const Schema& schema, const Level& level, std::vector<Problem>& problems) {
    checkValues(schema.settings, level.settings, {}, problems);
    std::set<std::string> unknownTypes;
    for (const Entity& entity : level.entities) {
        Problem place;
        place.entity = entity.id;
        place.cell = level.surface->cellAt(entity.position);
        if (const EntityType* type = schema.entityType(entity.type)) {
            checkValues(type->properties, entity.properties, place, problems);
        } else if (unknownTypes.insert(entity.type).second) {
            place.code = "unknown-type";
            place.message =
                Message::tr("The entity type “%1” is not defined; it is kept, and does nothing").arg(entity.type);
            problems.push_back(place);
        }
    }
}

} // namespace

Result<Selection> KindEditor::paste(Level& /*level*/, std::string_view /*text*/, Cell /*at*/) const {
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

std::vector<Problem> checkLevel(const Level& level, Assets& assets, Progress& progress) {
    const KindEditor& editor = editorOf(level);
    std::vector<Problem> problems = editor.check(level, assets, progress);
    // The kind may have reported a file already, at the place that names it.
    std::set<std::string> reported;
    for (const Problem& problem : problems) {
        reported.insert(problem.message.text());
    }
    for (const Error& error : editor.kind().loadAssets(level, assets)) {
        if (const Message message = assetFault(error); reported.insert(message.text()).second) {
            problems.push_back({Problem::Severity::Error, "missing-asset", message});
        }
    }
    // A text format reports its own faulty values, with their lines.
    if (editor.kind().textFormat() == nullptr) {
        checkAgainst(editor.schemaFor(assets), level, problems);
    }
    std::stable_sort(problems.begin(), problems.end(), [](auto& a, auto& b) { return a.severity < b.severity; });
    return problems;
}

} // namespace diorama
