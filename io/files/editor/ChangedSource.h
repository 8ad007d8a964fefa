#pragma once

#include "io/files/FileSource.h"
#include "io/files/editor/FileSet.h"

namespace diorama {

/// A project's files as they would be after some changes.
class ChangedSource final : public FileSource {
public:
    ChangedSource(std::shared_ptr<const FileSource> base, const FileSet& changes);

    Result<std::string> read(std::string_view path) const override;
    bool exists(std::string_view path) const override;
    std::vector<std::string> list(std::string_view folder) const override;
    bool isEditable() const override { return base_->isEditable(); }

private:
    std::shared_ptr<const FileSource> base_;
    /// By path in lower case: the path as spelled, and the bytes.
    std::map<std::string, std::pair<std::string, std::optional<std::string>>> changes_;
};

} // namespace diorama
