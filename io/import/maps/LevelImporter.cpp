#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/import/Importer.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/AssetReferences.h"
#include "io/project/editor/ProjectFolder.h"

#include <algorithm>

namespace diorama {
namespace {

/// A level from another project, or from the tank game, with the assets that it uses there.
class LevelImporter final : public Importer {
public:
    LevelImporter(Level level, const Path& source) : level_(std::move(level)) {
        AssetStore assets(assetFilesFor(source));
        missing_ = kindOf(level_).loadAssets(level_, assets);
        const std::set<std::string> read = assets.filesRead();
        schema_ = editorOf(level_).schemaFor(assets);
        const std::string palette = Project::read(assets.files()).value_or(Project()).palette();
        for (const std::string& path : read) {
            if (const Asset<std::string> bytes = assets.bytes(path);
                bytes && path != palette && path != Project::fileName) {
                files_.emplace_back(path, **bytes);
            }
        }
        // A file is copied after those that it can name, whose new paths are then known.
        const auto rank = [](const auto& file) {
            return file.first.starts_with("entities/") ? 2 : AssetReferences::canRefer(file.first) ? 1 : 0;
        };
        std::stable_sort(files_.begin(), files_.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
    }

    Properties facts() const override { return {{"kind", level_.kind}}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        for (const Error& error : missing_) {
            plan.warnings.push_back(Message::tr("%1: %2").arg(error.file).arg(error.cause));
        }
        AssetReferences moved;
        for (std::size_t index = 0; index < files_.size(); ++index) {
            DIORAMA_CHECK(progress.reach(static_cast<double>(index) / static_cast<double>(files_.size())));
            auto [path, bytes] = files_[index];
            // What the engine itself asks for, such as the player's tank, is the game's and not the level's.
            if (path.ends_with(brightMaskEnding) || (plan.assets()->exists(path) && !isNamed(path))) {
                continue;
            }
            if (AssetReferences::canRefer(path)) {
                moved.update(bytes, path);
            }
            const std::string stem = folderOf(path) + std::string(baseName(path));
            const std::string ending = path.substr(stem.size());
            std::vector<ImportPlan::Part> parts{{{}, ending, std::move(bytes)}};
            for (const auto& [other, mask] : files_) {
                if (ending.ends_with(".png") && other == path.substr(0, path.rfind('.')) + brightMaskEnding) {
                    parts.push_back({{}, other.substr(stem.size()), mask});
                }
            }
            if (const std::string added = plan.addAll(stem, std::move(parts)); added != stem) {
                moved.rename(path, added + ending);
            }
        }
        Level level = level_;
        moved.update(level, schema_);
        plan.addLevel(choices.name, level);
        return {};
    }

private:
    /// By the level, or by a file that the level names.
    bool isNamed(const std::string& path, int depth = 0) const {
        const AssetReferences probe = AssetReferences::probeFor(path);
        Level level = level_;
        return probe.update(level, schema_) ||
               (depth < 2 && std::any_of(
                                 files_.begin(), files_.end(),
                                 [&](const auto& file) {
                                     std::string text = AssetReferences::canRefer(file.first) ? file.second : "";
                                     return probe.update(text, file.first) && isNamed(file.first, depth + 1);
                                 }));
    }

    Level level_;
    Schema schema_;
    std::vector<std::pair<std::string, std::string>> files_;
    std::vector<Error> missing_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(level, loadLevel(source));
    return std::make_shared<LevelImporter>(std::move(level), source);
}

} // namespace

ImportSort levelImport() {
    return {"level", Message::tr("Level, with its assets"), {".map"}, {}, open};
}

} // namespace diorama
