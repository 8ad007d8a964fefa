#include "io/project/editor/assets/StockLibrary.h"

#include "engine/core/Json.h"
#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/files/editor/ChangedSource.h"
#include "io/project/editor/ResourceFolder.h"

namespace diorama {
namespace {

class StockBehind final : public FileSource {
public:
    StockBehind(std::shared_ptr<const FileSource> project, bool listsStock)
        : project_(std::move(project)), listsStock_(listsStock) {}

    Result<std::string> read(std::string_view path) const override {
        return isLent(path) ? stockFiles()->read(path) : project_->read(path);
    }
    bool exists(std::string_view path) const override { return project_->exists(path) || isLent(path); }
    std::vector<std::string> list(std::string_view folder) const override {
        std::vector<std::string> paths = project_->list(folder);
        if (listsStock_) {
            std::ranges::copy_if(stockFiles()->list(folder), std::back_inserter(paths),
                                 [&](const std::string& path) { return isLent(path); });
            std::ranges::sort(paths);
        }
        return paths;
    }
    bool isEditable() const override { return true; }

private:
    /// A mask goes only with the picture that it was made for.
    bool isLent(std::string_view path) const {
        const bool masksOwn =
            path.ends_with(brightMaskEnding) && project_->exists(folderOf(path).append(baseName(path)) + ".png");
        return !masksOwn && !project_->exists(path) && stockFiles()->exists(path);
    }

    std::shared_ptr<const FileSource> project_;
    bool listsStock_;
};

const AssetLinks& stockLinks() {
    static const AssetLinks links(*stockFiles());
    return links;
}

/// The library's definitions of what the player of this kind starts with.
PathSet carriedIn(const KindEditor& editor) {
    PathSet carried;
    for (const std::string& path : stockFiles()->list(editor.definitionFolder())) {
        const Value definition = stockFiles()->read(path).and_then(parseJson).value_or(Value());
        if (definition["carried"].flag() && editorOfDefinition(path) == &editor) {
            carried.insert(path);
        }
    }
    return carried;
}

/// Definitions come first, since what a level loads depends on them.
FileSet neededWith(const Level& level, const std::shared_ptr<const FileSource>& project, PathSet wanted) {
    filesReadBy(project, [&](Assets& assets) { wanted.merge(filesNamedBy(level, assets)); });
    const auto files = withStockBehind(std::make_shared<ChangedSource>(project, stockCopies(*project, wanted)));
    wanted.merge(filesReadBy(files, [&](Assets& assets) { kindOf(level).loadAssets(level, assets); }));
    std::erase_if(wanted, [](const std::string& path) { return path.ends_with(brightMaskEnding); });
    return stockCopies(*project, wanted);
}

} // namespace

const std::shared_ptr<const FolderSource>& stockFiles() {
    static const auto files = std::make_shared<const FolderSource>(std::vector{resourceFolder() / "stock"});
    return files;
}

bool isOwnFile(std::string_view path) {
    return stockLinks().filesOf(path).empty();
}

std::shared_ptr<const FileSource> withStockBehind(std::shared_ptr<const FileSource> project) {
    return std::make_shared<StockBehind>(std::move(project), false);
}

std::shared_ptr<const FileSource> withStockListed(std::shared_ptr<const FileSource> project) {
    return std::make_shared<StockBehind>(std::move(project), true);
}

FileSet stockCopies(const FileSource& project, const PathSet& assets) {
    FileSet copies;
    for (const std::string& path :
         stockLinks().reachedFrom(assets, [&](const std::string& file) { return project.exists(file); })) {
        if (Result<std::string> bytes = stockFiles()->read(path)) {
            copies.files[path] = std::move(*bytes);
        }
    }
    return copies;
}

FileSet stockNamedIn(const std::string& path, const FileSet& change, const std::shared_ptr<const FileSource>& project) {
    const auto changed = std::make_shared<ChangedSource>(project, change);
    const auto all = withStockListed(changed);
    return stockCopies(*changed, AssetLinks(*all).reachedFrom({path}));
}

FileSet stockNeededBy(const Level& level, const std::shared_ptr<const FileSource>& project) {
    return neededWith(level, project, {});
}

FileSet stockForNewLevel(const Level& level, const std::shared_ptr<const FileSource>& project) {
    const auto isOfItsKind = [&](const std::string& path) { return kindOfFile(path) == &kindOf(level); };
    if (std::ranges::any_of(project->list(""), isOfItsKind)) {
        return stockNeededBy(level, project);
    }
    PathSet wanted = carriedIn(editorOf(level));
    wanted.merge(filesOfTools(level, withStockBehind(project)));
    return neededWith(level, project, std::move(wanted));
}

PathSet filesOfTools(const Level& level, const std::shared_ptr<const FileSource>& files) {
    const KindEditor& editor = editorOf(level);
    return filesReadBy(files, [&](Assets& assets) {
        Level trial = editor.createLevel(withDefaults(editor.newLevelOptions()), assets);
        const glm::dvec3 place = trial.entities.empty() ? glm::dvec3() : trial.entities[0].position;
        for (const PalettePage& page : editor.palette(assets)) {
            for (const Swatch& swatch : page.swatches) {
                if (!swatch.entityType.empty()) {
                    trial.entities.put({newEntityId(), swatch.entityType, place, swatch.entityProperties});
                } else if (swatch.picture && !swatch.asset.empty() && !assets.exists(swatch.asset)) {
                    swatch.picture(); // It stands for several files, which drawing it asks for.
                }
            }
        }
        editor.kind().loadAssets(trial, assets);
        for (const std::string& path : editor.filesOfSettings()) {
            assets.bytes(path);
        }
    });
}

} // namespace diorama
