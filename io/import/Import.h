#pragma once

#include "io/import/Importer.h"
#include "io/import/SourceKind.h"

namespace diorama {

/// What `diorama info` says of an asset, in a project or not.
Result<Properties> describeAsset(const Path& file);

/// Plans to bring a file in again from where it came, over what is there. The plan has no pictures.
Result<ImportPlan> planAgain(const SourceRecord& record, const Path& project, Progress& progress);

/// The files of a folder that can be imported one by one, as `type` if that is given. `warnings` name the others.
Result<std::vector<Path>> importableBelow(const Path& folder, const ImportType* type, std::vector<Message>& warnings);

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
