#include "io/export/Bundle.h"

#include "engine/core/Hash.h"
#include "engine/core/Text.h"
#include "io/archive/Deflate.h"
#include "io/files/FileSet.h"

#include <zip.h>

namespace diorama {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view listHeading = "Files of this game, with their XXH64 checksums:";
constexpr std::size_t checksumDigits = 16;
/// The last bytes of a zip file, by which a later export knows it.
constexpr const char* zipComment = "Made with Diorama";

/// By name, the checksum of each file that the folder's notices list, and an empty one for the notices themselves.
std::map<std::string, std::string> earlierExport(const Path& folder) {
    const std::string notices = readFile(folder / Bundle::noticesName).value_or("");
    const std::size_t list = notices.rfind(listHeading);
    if (list == std::string::npos) {
        return {};
    }
    std::map<std::string, std::string> files{{std::string(Bundle::noticesName), ""}};
    for (const std::string_view line : splitLines(std::string_view(notices).substr(list + listHeading.size()))) {
        const std::string_view name = trimmed(line.substr(std::min(line.size(), checksumDigits)));
        if (staysInside(name) && name.find('/') == std::string_view::npos) {
            files.emplace(name, line.substr(0, checksumDigits));
        }
    }
    return files;
}

auto foreign(const Path& path) {
    return fail(Message::tr("an export did not write this file; move it, or choose another place"), toUtf8(path));
}

/// Where minizip writes, in place of a file.
struct MemoryFile {
    std::string bytes;
    std::size_t at = 0;

    zlib_filefunc_def functions() {
        zlib_filefunc_def calls{};
        calls.opaque = this;
        calls.zopen_file = [](void* self, const char*, int) { return self; };
        calls.zwrite_file = [](void* self, void*, const void* data, uLong size) {
            auto& file = *static_cast<MemoryFile*>(self);
            file.bytes.replace(file.at, size, static_cast<const char*>(data), size);
            file.at += size;
            return size;
        };
        calls.ztell_file = [](void* self, void*) { return static_cast<long>(static_cast<MemoryFile*>(self)->at); };
        calls.zseek_file = [](void* self, void*, uLong offset, int origin) {
            auto& file = *static_cast<MemoryFile*>(self);
            file.at = origin == ZLIB_FILEFUNC_SEEK_END ? file.bytes.size() : offset;
            return 0L;
        };
        calls.zclose_file = calls.zerror_file = [](void*, void*) { return 0; };
        return calls;
    }
};

} // namespace

void Bundle::addNotices(std::string text) {
    text.append("\n").append(listHeading).append("\n");
    for (const auto& [name, bytes] : files) {
        text += toHex(hashBytes(bytes)) + "  " + name + "\n";
    }
    files.emplace(noticesName, std::move(text));
}

Result<> Bundle::writeTo(const Path& folder) const {
    std::error_code ignored;
    if (fs::exists(folder, ignored) && !fs::is_directory(folder, ignored)) {
        return fail(Message::tr("it is a file, not a folder"), toUtf8(folder));
    }
    const auto earlier = earlierExport(folder);
    FileSet changes;
    for (const auto& [name, checksum] : earlier) {
        const Result<std::string> bytes = readFile(folder / toPath(name));
        if (bytes && toHex(hashBytes(*bytes)) == checksum) {
            changes.files[name] = std::nullopt;
        }
    }
    for (const auto& [name, bytes] : files) {
        const Path path = folder / toPath(name);
        if (!earlier.contains(name) && fs::exists(path, ignored) && readFile(path).value_or("") != bytes) {
            return foreign(path);
        }
        changes.files[name] = bytes;
    }
    DIORAMA_CHECK(changes.writeTo(folder));
    if (launcherIsProgram) {
        // A memory stick has no permissions to set.
        fs::permissions(folder / toPath(launcher),
                        fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec, fs::perm_options::add,
                        ignored);
    }
    return {};
}

Result<> Bundle::checkZipIsReplaceable(const Path& zip) {
    std::error_code ignored;
    if (!fs::is_regular_file(zip, ignored)) {
        return {};
    }
    DIORAMA_TRY(bytes, readFile(zip));
    return bytes.empty() || bytes.ends_with(zipComment) ? Result<>() : foreign(zip);
}

Result<std::string> Bundle::zipped() const {
    constexpr uLong madeOnUnix = 3 << 8 | 20;
    constexpr uLong namesAreUtf8 = 1 << 11;
    constexpr int isPackedAlready = 1;
    MemoryFile memory;
    zlib_filefunc_def functions = memory.functions();
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &functions);
    bool isWhole = true;
    for (const auto& [name, bytes] : files) {
        zip_fileinfo info{};
        info.tmz_date = {0, 0, 0, 1, 0, 1980};
        info.external_fa = (launcherIsProgram && name == launcher ? 0100755UL : 0100644UL) << 16;
        // A zip file holds a zlib stream without its two bytes of header and four of checksum.
        const std::string packed = tightlyDeflated(bytes);
        isWhole =
            isWhole &&
            zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                 Z_BEST_COMPRESSION, isPackedAlready, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY,
                                 nullptr, 0, madeOnUnix, namesAreUtf8) == ZIP_OK &&
            zipWriteInFileInZip(zip, packed.data() + 2, static_cast<unsigned>(packed.size() - 6)) == ZIP_OK &&
            zipCloseFileInZipRaw(zip, bytes.size(),
                                 crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())) == ZIP_OK;
    }
    if (zipClose(zip, zipComment) != ZIP_OK || !isWhole) {
        return fail(Message::tr("the zip file could not be made"));
    }
    return std::move(memory.bytes);
}

} // namespace diorama
