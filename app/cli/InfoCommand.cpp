#include "app/cli/Command.h"
#include "engine/kinds/KindEditor.h"
#include "io/archive/Archive.h"
#include "io/import/Import.h"
#include "io/level/LevelFile.h"
#include "io/project/AssetStore.h"
#include "io/project/editor/ProjectFolder.h"

namespace diorama::cli {
namespace {

Result<Properties> describeGame(std::string_view kind, const std::shared_ptr<const FileSource>& files) {
    DIORAMA_TRY(project, Project::read(*files));
    DIORAMA_TRY(shading, AssetStore(files).projectShading());
    Value::List palette;
    for (const Colour colour : shading->palette.colours()) {
        palette.emplace_back(colour.hex());
    }
    return Properties{{"kind", kind},
                      {"levels", Value::List(project.levels.begin(), project.levels.end())},
                      {"palette", std::move(palette)},
                      {"title", project.title()}};
}

Result<Properties> describeLevel(const Path& path) {
    DIORAMA_TRY(level, loadLevel(path));
    AssetStore assets(assetFilesFor(path));
    std::map<std::string, int> counts;
    for (const Entity& entity : level.entities) {
        ++counts[entity.type];
    }
    Properties facts = editorOf(level).describe(level, assets);
    facts.set("kind", level.kind);
    facts.set("entities", Properties(std::vector<Properties::Entry>(counts.begin(), counts.end())));
    return facts;
}

Result<Properties> describe(const Path& path) {
    if (std::filesystem::is_directory(path) || path.filename() == Project::fileName) {
        const Path file = path.filename() == Project::fileName ? path : path / Project::fileName;
        DIORAMA_CHECK(Project::load(file.parent_path()));
        return describeGame("project", assetFilesFor(file));
    }
    if (path.extension() == Archive::ending) {
        DIORAMA_TRY(archive, Archive::load(path));
        return describeGame("archive", archive);
    }
    return kindOfFile(toUtf8(path)) != nullptr ? describeLevel(path) : describeAsset(path);
}

} // namespace

Command infoCommand() {
    return {
        "info", {"PATH"}, {{"json"}}, "Describes a project, a level, an asset or an archive.", [](const Call& call) {
            return describe(call.operands[0]).map([&](const Properties& facts) { printFacts(call, facts); });
        }};
}

} // namespace diorama::cli
