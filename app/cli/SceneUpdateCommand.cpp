#include "app/cli/SceneUpdateCommand.h"

#include "app/cli/SceneRecord.h"
#include "io/files/editor/CanonicalPath.h"
#include "io/import/KindScenes.h"
#include "io/import/SceneImport.h"
#include "io/level/LevelFile.h"
#include "io/merge/Alignment.h"
#include "io/merge/Difference.h"
#include "io/merge/ObjectEdits.h"

namespace diorama::cli {
namespace {

/// `level`, with what was changed in the scene since it was written or last came in.
Result<EditedLevel> withSceneEdits(const Level& level, const Path& scene, const SceneRecord& record, ImportPlan& plan) {
    DIORAMA_TRY(origin, inFile(toUtf8(scene), record.findOrigin(level)));
    DIORAMA_TRY(after, updatedFrom(scene, origin, plan));
    if (origin == level) {
        return EditedLevel{after};
    }
    DIORAMA_TRY(scratch, ImportPlan::into(plan.folder(), false));
    const Level before = updatedFrom(record.copyOf(scene), origin, scratch).value_or(origin);
    return withObjectEdits(withIdsOf(before, level), before, after);
}

} // namespace

Result<> updateFromScene(const Call& call) {
    if (call.operands.size() != 1) {
        return fail(Message::tr("expected %1").arg("FILE.glb"));
    }
    DIORAMA_TRY(plan, ImportPlan::into(call.path("into"), false));
    // The level may be named from the project, or from here.
    std::error_code ignored;
    const Path inProject = plan.folder() / call.path("update");
    const Path file = canonicalPath(std::filesystem::exists(inProject, ignored) ? inProject : call.path("update"));
    DIORAMA_TRY(bytes, readFile(file));
    DIORAMA_TRY(level, readLevel(bytes, toUtf8(file)));
    const Path& scene = call.operands[0];
    DIORAMA_TRY(stamp, inFile(toUtf8(file), stampOfScene(scene, level)));
    const SceneRecord record(stamp, file);
    const auto asItIs = [](Level made) { return EditedLevel{std::move(made)}; };
    DIORAMA_TRY(updated, stamp.empty() || call.has("overwrite") ? updatedFrom(scene, level, plan).map(asItIs)
                                                                : withSceneEdits(level, scene, record, plan));

    constexpr std::size_t fewObjects = 10;
    if (const std::size_t left = updated.level.entities.size(), had = level.entities.size();
        had > std::max(2 * left, left + fewObjects) && !call.has("overwrite")) {
        return fail(Message::tr("it has only %1 of the level's %2 objects, as when only a selection is exported; "
                                "--overwrite removes the others")
                        .arg(left)
                        .arg(had),
                    toUtf8(scene));
    }

    FileSet changes = plan.changes();
    changes.replace(toUtf8(file.lexically_relative(canonicalPath(plan.folder()))), bytes, writeLevel(updated.level));
    if (!call.has("dry-run")) {
        DIORAMA_CHECK(changes.writeTo(plan.folder()));
        // Without these the next update is refused, or repeats this one's edits. This one has succeeded all the same.
        if (scenesOf(level).stampOf(level) == stamp) {
            std::ignore = record.keepOrigin(level);
        }
        std::ignore = record.keepCopyOf(scene);
    }
    Value::List warnings;
    for (const Message& warning : updated.overruled) {
        warnings.emplace_back(warning.text());
        printLine("warning: " + warning.text(), stderr);
    }
    Value::List words;
    for (const Difference& difference : differences(level, withIdsOf(level, updated.level))) {
        words.emplace_back(difference.words.text());
        if (!call.has("json")) {
            printLine(words.back().text());
        }
    }
    if (call.has("json")) {
        printFacts(call, {{"path", toUtf8(file)}, {"changes", std::move(words)}, {"warnings", std::move(warnings)}});
    }
    return {};
}

} // namespace diorama::cli
