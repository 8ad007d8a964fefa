#include "io/files/editor/System.h"

#include <chrono>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace diorama {

std::string_view systemId() {
    return "windows";
}

void prepareProcess() {
    // What a command prints is then the same on every system, as git and scripts expect.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
}

bool hasDisplay() {
    return true;
}

bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps the handle as a number
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != FALSE;
}

void returnFreedMemory() {
    HeapCompact(GetProcessHeap(), 0);
}

Path programFile() {
    std::wstring path(32'768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

Path codeFile() {
    return programFile();
}

// MinGW's last_write_time knows only whole seconds, and would miss a second save within one.
std::filesystem::file_time_type changeTime(const Path& file) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days firstDay = std::chrono::year(1601) / 1 / 1;
    WIN32_FILE_ATTRIBUTE_DATA facts{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &facts) == FALSE) {
        return std::filesystem::file_time_type::min();
    }
    const FILETIME time = facts.ftLastWriteTime;
    const Ticks sinceFirstDay(std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime);
    return std::chrono::file_clock::from_sys(firstDay + sinceFirstDay);
}

} // namespace diorama
