#include "io/export/Zip.h"

#include "engine/core/Limits.h"

#include <unzip.h>
#include <zip.h>

namespace diorama {
namespace {

/// What minizip reads and writes, in place of a file.
struct MemoryFile {
    std::string bytes;
    std::size_t at = 0;

    static MemoryFile& of(void* self) { return *static_cast<MemoryFile*>(self); }

    zlib_filefunc_def functions() {
        zlib_filefunc_def calls{};
        calls.opaque = this;
        calls.zopen_file = [](void* self, const char*, int) { return self; };
        calls.zread_file = [](void* self, void*, void* data, uLong size) -> uLong {
            MemoryFile& file = of(self);
            const std::size_t count =
                file.bytes.copy(static_cast<char*>(data), size, std::min(file.at, file.bytes.size()));
            file.at += count;
            return count;
        };
        calls.zwrite_file = [](void* self, void*, const void* data, uLong size) {
            MemoryFile& file = of(self);
            file.bytes.replace(file.at, size, static_cast<const char*>(data), size);
            file.at += size;
            return size;
        };
        calls.ztell_file = [](void* self, void*) { return static_cast<long>(of(self).at); };
        calls.zseek_file = [](void* self, void*, uLong offset, int origin) {
            MemoryFile& file = of(self);
            const std::size_t fromStart = origin == ZLIB_FILEFUNC_SEEK_CUR ? file.at : 0;
            file.at = offset + (origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size() : fromStart);
            return 0L;
        };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        return calls;
    }
};

/// `room` is how many bytes may yet be unpacked.
bool readEntry(unzFile zip, ZipEntries& entries, std::size_t& room) {
    constexpr uLong isEncrypted = 1;
    unz_file_info info{};
    std::string name(UINT16_MAX, '\0');
    if (unzGetCurrentFileInfo(zip, &info, name.data(), name.size(), nullptr, 0, nullptr, 0) != UNZ_OK ||
        (info.flag & isEncrypted) != 0 || info.uncompressed_size > room || unzOpenCurrentFile(zip) != UNZ_OK) {
        return false;
    }
    name.resize(info.size_filename);
    room -= info.uncompressed_size;
    ZipEntry entry{std::string(info.uncompressed_size, '\0'), (info.external_fa >> 16 & 0100) != 0};
    const int count = unzReadCurrentFile(zip, entry.bytes.data(), static_cast<unsigned>(entry.bytes.size()));
    const bool isWhole = unzCloseCurrentFile(zip) == UNZ_OK && count == std::ssize(entry.bytes);
    const bool isFolder = name.ends_with('/');
    return isWhole && (isFolder || entries.emplace(std::move(name), std::move(entry)).second);
}

} // namespace

ZipParts partsOf(const ZipEntries& entries) {
    ZipParts parts;
    for (const auto& [name, entry] : entries) {
        parts[name] = {entry.bytes, entry.isProgram};
    }
    return parts;
}

Result<std::string> writeZip(const ZipParts& parts, const Deflater& deflate) {
    constexpr uLong madeOnUnix = 3 << 8 | 20;
    constexpr uLong namesAreUtf8 = 1 << 11;
    constexpr int isPackedAlready = 1;
    MemoryFile memory;
    // Growing would hold a large archive twice.
    std::size_t room = 1024;
    for (const auto& [name, part] : parts) {
        room += part.bytes.size() + 2 * name.size() + 1024;
    }
    memory.bytes.reserve(room);
    zlib_filefunc_def functions = memory.functions();
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool isWhole = true;
    for (const auto& [name, part] : parts) {
        const std::string_view bytes = part.bytes;
        zip_fileinfo info{};
        info.tmz_date = {0, 0, 0, 1, 0, 1980};
        info.external_fa = (part.isProgram ? 0100755UL : 0100644UL) << 16;
        // A zip file holds a zlib stream without its two bytes of header and four of checksum.
        const std::string stream = part.isPacked ? "" : deflate(bytes);
        const std::string_view packed = part.isPacked ? bytes : std::string_view(stream).substr(2, stream.size() - 6);
        isWhole =
            isWhole &&
            zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr,
                                 part.isPacked ? 0 : Z_DEFLATED, Z_BEST_COMPRESSION, isPackedAlready, -MAX_WBITS,
                                 DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, madeOnUnix, namesAreUtf8) == ZIP_OK &&
            zipWriteInFileInZip(zip, packed.data(), static_cast<unsigned>(packed.size())) == ZIP_OK &&
            zipCloseFileInZipRaw(zip, bytes.size(),
                                 crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())) == ZIP_OK;
    }
    if (zipClose(zip, nullptr) != ZIP_OK || !isWhole) {
        return fail(Message::tr("the zip file could not be made"));
    }
    return std::move(memory.bytes);
}

Result<ZipEntries> readZip(std::string bytes) {
    MemoryFile memory{std::move(bytes)};
    zlib_filefunc_def functions = memory.functions();
    unzFile zip = unzOpen2("", &functions);
    ZipEntries entries;
    std::size_t room = limits::fileBytes;
    int status = unzGoToFirstFile(zip);
    while (status == UNZ_OK && readEntry(zip, entries, room)) {
        status = unzGoToNextFile(zip);
    }
    unzClose(zip);
    if (status != UNZ_END_OF_LIST_OF_FILE) {
        return fail(Message::tr("it is not a zip file that Diorama can read"));
    }
    return entries;
}

} // namespace diorama
