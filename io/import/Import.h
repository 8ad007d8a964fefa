#pragma once

#include "io/import/Importer.h"

namespace diorama {

const std::vector<ImportSort>& allImportSorts();
/// Null if there is none.
const ImportSort* findImportSort(std::string_view id);
/// What a file could be imported as, the likeliest first. Fails if there is nothing.
Result<std::vector<const ImportSort*>> importSortsFor(const Path& source);

/// What `diorama info` says of an asset, in a project or not.
Result<Properties> describeAsset(const Path& file);

/// A file that has been read for importing. The editor and the command line both go through this.
class Import {
public:
    static Result<Import> open(const Path& source, const ImportSort& sort, Progress& progress);

    const ImportSort& sort() const { return *sort_; }
    /// The name that it gets unless another is chosen.
    std::string name() const;
    Properties facts() const;
    /// Changes nothing. The plan's pictures draw on this import, which must outlive them.
    Result<ImportPlan> plan(ImportChoices choices, Progress& progress) const;

private:
    Import(Path source, const ImportSort& sort, std::shared_ptr<const Importer> importer)
        : source_(std::move(source)), sort_(&sort), importer_(std::move(importer)) {}

    Path source_;
    const ImportSort* sort_;
    std::shared_ptr<const Importer> importer_;
};

} // namespace diorama
