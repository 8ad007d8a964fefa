#pragma once

#include "io/import/Importer.h"

namespace diorama {

const std::vector<ImportType>& allImportTypes();
/// Null if there is none.
const ImportType* findImportType(std::string_view id);
/// What a file could be imported as, the likeliest first. Fails if there is nothing.
Result<std::vector<const ImportType*>> importTypesFor(const Path& source);

/// What `diorama info` says of an asset, in a project or not.
Result<Properties> describeAsset(const Path& file);

/// A file that has been read for importing. The editor and the command line both go through this.
class Import {
public:
    static Result<Import> open(const Path& source, const ImportType& type, Progress& progress);

    const ImportType& type() const { return *type_; }
    /// The name that it gets unless another is chosen.
    std::string name() const;
    Properties facts() const;
    /// Changes nothing. The plan's pictures draw on this import, which must outlive them.
    Result<ImportPlan> plan(ImportChoices choices, Progress& progress) const;

private:
    Import(Path source, const ImportType& type, std::shared_ptr<const Importer> importer)
        : source_(std::move(source)), type_(&type), importer_(std::move(importer)) {}

    Path source_;
    const ImportType* type_;
    std::shared_ptr<const Importer> importer_;
};

} // namespace diorama
