#pragma once

#include "io/files/FileSource.h"

#include <memory>
#include <mutex>

namespace diorama {

/// The files of an exported game. docs/exporting.md gives the format.
class Archive final : public FileSource {
public:
    static constexpr std::string_view ending = ".dgame";
    /// Like PNG's, it shows when a transfer has changed line ends.
    static constexpr std::string_view magic = "DGAME\r\n\x1A";
    static constexpr int formatVersion = 1;

    /// Checks all the bytes, and that this program has the kind of every level.
    static Result<std::shared_ptr<const Archive>> open(std::string bytes);
    static Result<std::shared_ptr<const Archive>> load(const Path& path);

    Result<std::string> read(std::string_view path) const override;
    bool exists(std::string_view path) const override;
    std::vector<std::string> list(std::string_view folder) const override;

private:
    /// Files that were deflated together.
    struct Block {
        std::string_view packed;
        std::size_t size = 0;
        /// Empty until one of several files is read.
        mutable std::string unpacked = {};
    };
    struct Entry {
        std::string path;
        std::size_t block = 0;
        std::size_t offset = 0;
        std::size_t size = 0;
    };

    Result<> readTable();

    std::string bytes_;
    std::vector<Block> blocks_;
    /// By path in lower case.
    std::map<std::string, Entry> entries_;
    mutable std::mutex mutex_;
};

} // namespace diorama
