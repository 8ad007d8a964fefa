#include "io/archive/ArchiveWriter.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "io/archive/Archive.h"
#include "io/archive/Deflate.h"
#include "io/formats/BigEndian.h"

namespace diorama {
namespace {

/// Reading one file unpacks its whole block, which at this size takes about a millisecond.
constexpr std::size_t blockSize = std::size_t{256} << 10;

} // namespace

Result<std::size_t> ArchiveWriter::addGroup(std::map<std::string, std::string> files, const Progress& progress) {
    const std::size_t sizeBefore = packedSize_;
    for (auto file = files.begin(); file != files.end();) {
        std::string block;
        std::string entries;
        std::size_t count = 0;
        for (; file != files.end() && (count == 0 || block.size() + file->second.size() <= blockSize);
             file = files.erase(file)) {
            appendBigEndian(entries, file->first.size(), 2);
            entries += file->first;
            appendBigEndian(entries, file->second.size(), 4);
            block += file->second;
            ++count;
        }
        unpackedSize_ += block.size();
        if (unpackedSize_ > limits::fileBytes) {
            return fail(
                Message::tr("its data would unpack to more than the limit of %1 MiB").arg(limits::fileBytes >> 20));
        }
        if (progress.cancelled()) {
            return fail(Message::tr("cancelled"));
        }
        const std::string& packed = blocks_.emplace_back(deflate_(block));
        appendBigEndian(table_, packed.size(), 4);
        appendBigEndian(table_, count, 4);
        table_ += entries;
        packedSize_ += packed.size();
    }
    return packedSize_ - sizeBefore;
}

std::string ArchiveWriter::finish() const {
    const std::string table = deflated(table_);
    std::string bytes(Archive::magic);
    appendBigEndian(bytes, Archive::formatVersion, 4);
    const std::size_t checksumPlace = bytes.size();
    appendBigEndian(bytes, 0, 8);
    appendBigEndian(bytes, table_.size(), 4);
    appendBigEndian(bytes, table.size(), 4);
    bytes.reserve(bytes.size() + table.size() + packedSize_);
    bytes += table;
    for (const std::string& block : blocks_) {
        bytes += block;
    }
    std::string checksum;
    appendBigEndian(checksum, hashBytes(std::string_view(bytes).substr(checksumPlace + 8)), 8);
    bytes.replace(checksumPlace, checksum.size(), checksum);
    return bytes;
}

} // namespace diorama
