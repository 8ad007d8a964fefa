#include "app/player/sdl/SdlSymbols.h"

#include <dlfcn.h>

namespace diorama {

void* findInSdl(const char* name) {
    static void* const library = dlopen("libSDL2-2.0.so.0", RTLD_NOW);
    return library != nullptr ? dlsym(library, name) : nullptr;
}

} // namespace diorama
