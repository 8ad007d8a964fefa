#pragma once

#include "engine/core/Progress.h"
#include "io/archive/Deflate.h"

#include <map>

namespace diorama {

/// Makes the bytes that `Archive` reads. The same files in the same groups give the same bytes.
class ArchiveWriter {
public:
    explicit ArchiveWriter(Deflater deflate = tightlyDeflated) : deflate_(std::move(deflate)) {}

    /// Adds files that resemble each other, and so pack better together. Returns how many bytes they take.
    Result<std::size_t> addGroup(std::map<std::string, std::string> files, const Progress& progress);
    std::string finish() const;

private:
    Deflater deflate_;
    std::string table_;
    std::vector<std::string> blocks_;
    std::size_t packedSize_ = 0;
    std::size_t unpackedSize_ = 0;
};

} // namespace diorama
