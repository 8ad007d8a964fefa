#pragma once

#include "io/files/FileSource.h"

#include <QDateTime>

#include <atomic>
#include <memory>

namespace diorama {

/// A project's files, in a folder that may be renamed while it is open.
class MovableFolder final : public FileSource {
public:
    explicit MovableFolder(const Path& folder) { moveTo(folder); }

    Result<std::string> read(std::string_view path) const override { return files_.load()->read(path); }
    bool exists(std::string_view path) const override { return files_.load()->exists(path); }
    std::vector<std::string> list(std::string_view folder) const override { return files_.load()->list(folder); }

    void moveTo(const Path& folder);
    bool isGone() const;
    /// Where a folder that is gone lies now, if it was only renamed. A copy of it does not count.
    std::optional<Path> findRenamed() const;

private:
    std::atomic<std::shared_ptr<const FolderSource>> files_;
    Path folder_;
    QDateTime created_;
};

} // namespace diorama
