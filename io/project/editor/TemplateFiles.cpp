#include "io/project/editor/TemplateFiles.h"

#include "engine/kinds/KindEditor.h"
#include "io/files/editor/ChangedSource.h"
#include "io/level/LevelFile.h"
#include "io/project/GameInfo.h"
#include "io/project/editor/ResourceFolder.h"
#include "io/project/editor/assets/StockLibrary.h"

namespace diorama {

bool isWholeGame(const Path& source) {
    std::error_code ignored;
    return source.parent_path() == resourceFolder() / "templates" && findKind(toUtf8(source.filename())) == nullptr &&
           std::filesystem::exists(source / Project::fileName, ignored);
}

Result<PathSet> templateFiles(const Project& project, const Path& sample) {
    if (isWholeGame(sample)) {
        const std::vector<std::string> own = FolderSource({sample}).list("");
        return PathSet(own.begin(), own.end());
    }
    const auto all = std::make_shared<FolderSource>(std::vector{sample, resourceFolder() / "stock"});
    std::vector<Level> levels;
    std::map<std::string, Level> firstOfKind;

    for (const std::string& path : project.levels) {
        DIORAMA_TRY(level, loadLevel(sample / toPath(path)));

        firstOfKind.emplace(level.kind, level);
        levels.push_back(std::move(level));
    }

    PathSet used{std::string(Project::fileName), project.palette(), std::string(menuMoveSound),
                 std::string(menuChooseSound)};
    used.insert(project.levels.begin(), project.levels.end());
    FileSet changes{{{std::string(Project::fileName), project.write()}}};
    for (const std::string& path : all->list("")) {
        if (const KindEditor* editor = editorOfDefinition(path);
            editor != nullptr && firstOfKind.contains(std::string(editor->kind().id()))) {
            used.insert(path);
        } else if (editor != nullptr) {
            changes.files[path] = std::nullopt; // Or a word in game.json could bring it in.
        }
    }
    // A part of the sample has the stock status bars, as it has none of the sample's look.
    for (const std::string& path : all->list("hud")) {
        changes.files[path] = std::nullopt;
    }
    const auto files = std::make_shared<ChangedSource>(all, changes);
    used.merge(filesReadBy(files, [&](Assets& assets) {
        for (const Level& level : levels) {
            kindOf(level).loadAssets(level, assets);
        }
    }));
    for (const auto& [kind, level] : firstOfKind) {
        used.merge(filesOfTools(level, files));
    }
    return AssetLinks(*files).reachedFrom(used);
}

} // namespace diorama
