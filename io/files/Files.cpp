#include "io/files/Files.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "engine/world/Entity.h"

#include <utf8cpp/utf8/unchecked.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fcntl.h>
#include <unistd.h>

namespace diorama {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Closer>;

File openFile(const Path& path, bool forWriting) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), forWriting ? L"wb" : L"rb"));
#else
    return File(std::fopen(path.c_str(), forWriting ? "wbx" : "rb"));
#endif
}

bool syncToDisk(std::FILE* file) {
#ifdef _WIN32
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
#else
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
#endif
}

/// Makes a rename in the folder outlast a power cut. Windows has no such call, and journals the rename itself.
void syncFolder([[maybe_unused]] const Path& folder) {
#ifndef _WIN32
    if (const int handle = open(folder.c_str(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
#endif
}

void replaceFile(const Path& from, const Path& to, std::error_code& error) {
    fs::rename(from, to, error);
#ifdef _WIN32
    // Windows refuses while another program reads either file, as a virus scanner does for a moment.
    for (int attempt = 0; error && attempt < 20; ++attempt) {
        usleep(25'000);
        fs::rename(from, to, error);
    }
#endif
}

std::error_code lastError() {
    return {errno, std::generic_category()};
}

std::error_code writeNewFile(const Path& path, std::string_view bytes, fs::file_status like) {
    const File file = openFile(path, true);
    if (!file) {
        return lastError();
    }
    if (fs::exists(like)) {
        std::error_code unsupported; // As on a memory stick, where there are no permissions to keep.
        fs::permissions(path, like.permissions(), unsupported);
    }
    const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file.get()) == 1;
    return written && syncToDisk(file.get()) ? std::error_code() : lastError();
}

/// Follows symlinks, even one whose target does not exist yet.
Path resolved(Path path, std::error_code& error) {
    constexpr int mostLinks = 40;
    path = fs::absolute(path, error);
    for (int link = 0; link < mostLinks && fs::is_symlink(path, error); ++link) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return fs::weakly_canonical(path, error);
}

} // namespace

Path toPath(std::string_view utf8) {
#ifdef _WIN32
    // The standard conversion throws on bytes that are no UTF-8, which any file may hold.
    std::string valid;
    utf8::unchecked::replace_invalid(utf8.begin(), utf8.end(), std::back_inserter(valid));
    std::wstring wide;
    utf8::unchecked::utf8to16(valid.begin(), valid.end(), std::back_inserter(wide));
    return wide;
#else
    return utf8;
#endif
}

std::string toUtf8(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool staysInside(std::string_view relative) {
    const std::string padded = "/" + std::string(relative) + "/";
    return !relative.empty() && relative.front() != '/' && padded.find("/../") == std::string::npos &&
           relative.find_first_of(std::string_view("\\:\0", 3)) == std::string_view::npos;
}

bool liesWithin(const Path& path, const Path& folder) {
    std::error_code pathError;
    std::error_code folderError;
    const Path relative = resolved(path, pathError).lexically_relative(resolved(folder, folderError));
    return !pathError && !folderError && !relative.empty() && *relative.begin() != "..";
}

Result<std::string> readFile(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error == std::errc::no_such_file_or_directory) {
        return fail(Message::tr("there is no such file"), toUtf8(path));
    }
    if (!error && size > limits::fileBytes) {
        return fail(Message::tr("the file is larger than the limit of %1 MiB").arg(limits::fileBytes >> 20),
                    toUtf8(path));
    }
    std::string bytes(error ? 0 : static_cast<std::size_t>(size), '\0');
    if (!error) {
        const File file = openFile(path, false);
        bytes.resize(file ? std::fread(bytes.data(), 1, bytes.size(), file.get()) : 0);
        error = file && std::ferror(file.get()) == 0 ? std::error_code() : lastError();
    }
    if (error) {
        return fail(Message::tr("it cannot be read: %1").arg(error.message()), toUtf8(path));
    }
    return bytes;
}

Result<> writeFile(const Path& path, std::string_view bytes) {
    std::error_code error;
    std::error_code ignored;
    const Path target = resolved(path, error);
    const Path temporary = target.parent_path() / (".diorama-" + toHex(newEntityId()) + ".tmp");
    const fs::file_status old = fs::status(target, ignored);
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return fail(Message::tr("it cannot be written, as it is not a plain file"), toUtf8(path));
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return fail(Message::tr("it cannot be written, as it is read-only"), toUtf8(path));
    }
    if (!error) {
        fs::create_directories(target.parent_path(), error);
    }
    if (!error) {
        error = writeNewFile(temporary, bytes, old);
    }
    if (!error) {
        replaceFile(temporary, target, error);
    }
    if (error) {
        fs::remove(temporary, ignored);
        return fail(Message::tr("it cannot be written: %1").arg(error.message()), toUtf8(path));
    }
    syncFolder(target.parent_path());
    return {};
}

} // namespace diorama
