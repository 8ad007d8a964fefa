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

Result<std::size_t> ArchiveWriter::addGroup(const std::map<std::string, std::string>& files, const Progress& progress) {
    const std::size_t sizeBefore = blocks_.size();
    for (auto file = files.begin(); file != files.end();) {
        std::string block;
        std::string entries;
        std::size_t count = 0;
        for (; file != files.end() && (count == 0 || block.size() + file->second.size() <= blockSize); ++file) {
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
        const std::string packed = tightlyDeflated(block);
        appendBigEndian(table_, packed.size(), 4);
        appendBigEndian(table_, count, 4);
        table_ += entries;
        blocks_ += packed;
    }
    return blocks_.size() - sizeBefore;
}

std::string ArchiveWriter::finish() const {
    const std::string table = deflated(table_);
    std::string body;
    appendBigEndian(body, table_.size(), 4);
    appendBigEndian(body, table.size(), 4);
    body.append(table).append(blocks_);

    std::string header(Archive::magic);
    appendBigEndian(header, Archive::formatVersion, 4);
    appendBigEndian(header, hashBytes(body), 8);
    return header + body;
}

} // namespace diorama
