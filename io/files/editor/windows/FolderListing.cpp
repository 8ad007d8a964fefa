// std::filesystem lists a folder through these three, and MinGW's own cut a path off at 260 characters.
#include <cerrno>
#include <cwchar>
#include <memory>
#include <string>
#include <utility>

#include <dirent.h>
#include <windows.h>

namespace {

struct Listing {
    HANDLE search = INVALID_HANDLE_VALUE;
    WIN32_FIND_DATAW found{};
    bool isAtFirst = true;
    _wdirent entry{};
};

} // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the C library's names
_WDIR* _wopendir(const wchar_t* folder) {
    auto listing = std::make_unique<Listing>();
    listing->search = FindFirstFileW((std::wstring(folder) + L"\\*").c_str(), &listing->found);
    if (*folder == L'\0' || listing->search == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
        if (const DWORD kind = GetFileAttributesW(folder); (kind & FILE_ATTRIBUTE_DIRECTORY) == 0) {
            errno = ENOTDIR;
        }
        FindClose(listing->search);
        return nullptr;
    }
    return reinterpret_cast<_WDIR*>(listing.release());
}

_wdirent* _wreaddir(_WDIR* folder) {
    Listing& listing = *reinterpret_cast<Listing*>(folder);
    const bool isFound = std::exchange(listing.isAtFirst, false);
    if (!isFound && FindNextFileW(listing.search, &listing.found) == FALSE) {
        errno = GetLastError() == ERROR_NO_MORE_FILES ? 0 : EIO;
        return nullptr;
    }
    std::wmemcpy(listing.entry.d_name, listing.found.cFileName, MAX_PATH);
    return &listing.entry;
}

int _wclosedir(_WDIR* folder) {
    const std::unique_ptr<Listing> listing(reinterpret_cast<Listing*>(folder));
    return FindClose(listing->search) != FALSE ? 0 : -1;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
