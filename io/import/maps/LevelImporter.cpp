#include "engine/core/Text.h"
#include "engine/kinds/KindEditor.h"
#include "io/import/Importer.h"
#include "io/kinds/AssetTypes.h"
#include "io/level/LevelFile.h"
#include "io/project/editor/ProjectFolder.h"
#include "io/project/editor/assets/AssetReferences.h"

#include <algorithm>

namespace diorama {
namespace {

std::vector<std::string> masksOf(const std::string& path) {
    std::vector<std::string> masks;
    if (const AssetType* type = assetTypeOf(path)) {
        for (const std::string_view ending : type->masks) {
            masks.push_back(type->stemOf(path).append(ending));
        }
    }
    return masks;
}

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
        // A level that is text keeps the lines that cannot be read, and those would stop an export.
        Progress progress;
        for (const Problem& problem : kindOf(level_).textFormat() != nullptr
                                          ? editorOf(level_).check(level_, assets, progress)
                                          : std::vector<Problem>()) {
            if (problem.severity == Problem::Severity::Error && problem.code != "missing-asset") {
                faults_.push_back(Message::tr("Line %1: %2").arg(problem.line).arg(problem.message));
            }
        }
        // A file is copied after those that it can name, whose new paths are then known.
        const auto rank = [](const auto& file) {
            const AssetType* type = assetTypeOf(file.first);
            if (type == nullptr || !type->namesAssets) {
                return 0;
            }
            return type->content == AssetType::Content::Definition ? 2 : 1;
        };
        std::stable_sort(files_.begin(), files_.end(), [&](auto& a, auto& b) { return rank(a) < rank(b); });
    }

    Properties facts() const override { return {{"kind", level_.kind}}; }

    Result<> plan(ImportPlan& plan, const ImportChoices& choices, Progress& progress) const override {
        for (const Error& error : missing_) {
            plan.warnings.push_back(Message::tr("%1: %2").arg(error.file).arg(error.cause));
        }
        plan.warnings.insert(plan.warnings.end(), faults_.begin(), faults_.end());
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
            for (const std::string& maskPath : masksOf(path)) {
                if (const auto mask = std::ranges::find(files_, maskPath, &File::first); mask != files_.end()) {
                    parts.push_back({{}, maskPath.substr(stem.size()), mask->second});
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
    /// A path and its bytes.
    using File = std::pair<std::string, std::string>;

    /// By the level, or by a file that the level names.
    bool isNamed(const std::string& path, int depth = 0) const {
        const AssetReferences probe = AssetReferences::probeFor(path);
        Level level = level_;
        const auto namesIt = [&](const File& file) {
            std::string text = AssetReferences::canRefer(file.first) ? file.second : "";
            return probe.update(text, file.first) && isNamed(file.first, depth + 1);
        };
        return probe.update(level, schema_) || (depth < 2 && std::ranges::any_of(files_, namesIt));
    }

    Level level_;
    Schema schema_;
    std::vector<File> files_;
    std::vector<Error> missing_;
    std::vector<Message> faults_;
};

Result<std::shared_ptr<Importer>> open(const Path& source, Progress& /*progress*/) {
    DIORAMA_TRY(level, loadLevel(source));
    if (isBlankText(level)) {
        return fail(
            Message::tr(
                "this is not a %1 level, as it has no tag and no object; if it is a grid of cells, import it as a map")
                .arg(level.kind));
    }
    return std::make_shared<LevelImporter>(std::move(level), source);
}

} // namespace

bool isBlankText(const Level& level) {
    return kindOf(level).textFormat() != nullptr && level.entities.empty() && level.settings.empty();
}

ImportType levelImport() {
    std::vector<std::string> endings;
    for (const Kind* kind : allKinds()) {
        endings.emplace_back(kind->fileEnding());
    }
    return {"level", Message::tr("Level, with its assets"), std::move(endings), {}, open};
}

} // namespace diorama
