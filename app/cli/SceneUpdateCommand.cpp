#include "app/cli/SceneUpdateCommand.h"

#include "io/files/editor/CanonicalPath.h"
#include "io/import/SceneImport.h"
#include "io/level/LevelFile.h"
#include "io/merge/Difference.h"

namespace diorama::cli {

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
    DIORAMA_TRY(updated, inFile(toUtf8(file), updatedFrom(call.operands[0], level, plan)));

    FileSet changes = plan.changes();
    changes.replace(toUtf8(file.lexically_relative(canonicalPath(plan.folder()))), bytes, writeLevel(updated));
    DIORAMA_CHECK(call.has("dry-run") ? Result<>() : changes.writeTo(plan.folder()));
    Value::List words;
    for (const Difference& difference : differences(level, updated)) {
        words.emplace_back(difference.words.text());
        if (!call.has("json")) {
            printLine(words.back().text());
        }
    }
    if (call.has("json")) {
        printFacts(call, {{"path", toUtf8(file)}, {"changes", std::move(words)}});
    }
    return {};
}

} // namespace diorama::cli
