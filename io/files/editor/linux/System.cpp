#include "io/files/editor/System.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>

#include <dlfcn.h>
#include <malloc.h>
#include <unistd.h>

namespace diorama {

std::string_view systemId() {
    return "linux";
}

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN); // A save past a file-size limit then fails with a message, and does not kill.
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, [](const char* name) {
        return std::getenv(name) != nullptr; // NOLINT(concurrency-mt-unsafe): nothing sets a variable
    });
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void returnFreedMemory() {
    malloc_trim(0);
}

Path programFile() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

Path codeFile() {
    Dl_info holder{};
    dladdr(reinterpret_cast<const void*>(&codeFile), &holder);
    // A program goes by the name that it was called with, which may be no path.
    const Path named = holder.dli_fname != nullptr ? holder.dli_fname : "";
    return named.extension() == ".so" ? named : programFile();
}

std::filesystem::file_time_type changeTime(const Path& file) {
    std::error_code ignored;
    return std::filesystem::last_write_time(file, ignored);
}

} // namespace diorama
