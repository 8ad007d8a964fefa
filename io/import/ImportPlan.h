#pragma once

#include "engine/core/Image.h"
#include "engine/world/Level.h"
#include "io/files/editor/FileSet.h"
#include "io/import/maps/TiledMapping.h"
#include "io/project/AssetStore.h"
#include "io/project/Project.h"
#include "io/project/editor/assets/SourceRecord.h"

namespace diorama {

/// All that an import would do to a project. Nothing is written before `write`.
class ImportPlan {
public:
    /// A file whose path is its folder, a name and its ending.
    struct Part {
        std::string folder;
        std::string ending;
        std::string bytes;
    };

    /// Fails unless `folder` is a project.
    static Result<ImportPlan> into(const Path& folder, bool overwrite);

    /// Adds files that share a name, and returns it. If other files are there already and may not be overwritten, it is
    /// `name` with a number after it.
    std::string addAll(const std::string& name, std::vector<Part> parts);
    /// For one file, whose path up to its ending is `stem`. Returns the whole path.
    std::string add(const std::string& stem, const std::string& ending, std::string bytes);
    /// Adds it to maps/ and to the game, with the stock assets that it needs. The first is what the import made.
    /// Returns the name that it got there.
    std::string addLevel(const std::string& name, const Level& level);

    /// Once all is added: removes the masks that would show on what replaces their assets, and the recipes that would
    /// bake over it, with a warning for each.
    void removeStaleCompanions();

    /// Last of all. `name` is the one that was asked for.
    void remember(SourceRecord record, const std::string& name);

    /// Without those that the project has already, byte for byte.
    FileSet changes() const;
    Result<> write() const { return changes().writeTo(folder_); }

    const Path& folder() const { return folder_; }
    /// Those of the project as it is now.
    const std::shared_ptr<AssetStore>& assets() const { return assets_; }

    /// The same, and the stock library's besides. A level may name those, and `addLevel` then brings them.
    const std::shared_ptr<AssetStore>& withStock() const { return withStock_; }

    /// game.json, as it will be.
    Project project;
    /// What the import made, from the project's folder.
    std::string path;
    /// Further keys for `diorama import --json`.
    Properties facts;
    std::vector<Message> warnings;
    /// Made on demand, on any thread.
    std::function<Image()> preview;
    /// For a map: each layer, object, tile and symbol, and what it was taken to mean.
    std::vector<MappingRow> mapping;
    /// The row of `mapping` behind a point of the preview, from (0, 0) to (1, 1). It may be null.
    std::function<std::optional<TiledMapping::Key>(glm::vec2)> keyAt;
    /// Those of its type's `sourceOptions` that apply to this source, with what was guessed as their defaults.
    std::vector<PropertySpec> fields;

private:
    ImportPlan(Path folder, Project present, bool overwrite);
    /// The change to the record of what recipes made, for a sprite that comes with its recipe.
    FileSet bakeRecord() const;
    bool isFree(const std::string& file, const std::string& bytes) const;
    /// Those of `endings` that the project has beside an asset, and the import does not bring.
    std::vector<std::string> leftBeside(const std::string& stem, std::span<const std::string_view> endings) const;

    Path folder_;
    Project present_;
    bool overwrite_;
    std::shared_ptr<FolderSource> source_;
    std::shared_ptr<AssetStore> assets_;
    std::shared_ptr<AssetStore> withStock_;
    /// By path in lower case: the path as spelled, and the bytes.
    std::map<std::string, std::pair<std::string, std::string>> added_;
    /// As spelled on disk.
    std::set<std::string> removed_;
    std::vector<std::string> levels_;
    std::vector<SourceRecord> records_;
};

} // namespace diorama
