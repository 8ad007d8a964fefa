#include "app/player/sdl/SdlSymbols.h"

#include <windows.h>

namespace diorama {

void* findInSdl(const char* name) {
    // Never from the current folder, which may be a stranger's project.
    static auto* const library = LoadLibraryExW(L"SDL2.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return library != nullptr ? reinterpret_cast<void*>(GetProcAddress(library, name)) : nullptr;
}

} // namespace diorama
