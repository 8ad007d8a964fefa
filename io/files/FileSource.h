#pragma once

#include "io/files/Files.h"

#include <map>
#include <vector>

namespace diorama {

/// Files by their path from a project. Letter case does not matter, so a game behaves alike in a folder, in an archive
/// and on any system. Any thread may call.
class FileSource {
public:
    FileSource() = default;
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    virtual ~FileSource() = default;

    virtual Result<std::string> read(std::string_view path) const = 0;
    virtual bool exists(std::string_view path) const = 0;
    /// The paths of all files below a folder, sorted; with an empty name, all files.
    virtual std::vector<std::string> list(std::string_view folder) const = 0;
    /// False for an archive, where a message about a fault would reach nobody who can mend it.
    virtual bool isEditable() const { return false; }
};

/// Looks in each of some folders in turn. Nothing outside them can be reached, not even through a symlink.
class FolderSource final : public FileSource {
public:
    explicit FolderSource(std::vector<Path> folders) : folders_(std::move(folders)) {}

    Result<std::string> read(std::string_view path) const override;
    bool exists(std::string_view path) const override { return locate(path).has_value(); }
    std::vector<std::string> list(std::string_view folder) const override;
    bool isEditable() const override { return true; }
    /// Where the file lies on disk.
    Result<Path> locate(std::string_view path) const;

private:
    std::vector<Path> folders_;
};

} // namespace diorama
