#include "app/player/sdl/SdlLibrary.h"

#include "app/player/sdl/SdlSymbols.h"

namespace diorama {
namespace {

SdlLibrary loadSdl() {
    SdlLibrary library;
    library.isWhole = true;
    const auto find = [&](const char* name) {
        void* const address = library.isWhole ? findInSdl(name) : nullptr;
        library.isWhole = address != nullptr;
        return address;
    };
#define DIORAMA_SDL_FIND(name) library.name = reinterpret_cast<decltype(library.name)>(find("SDL_" #name));
    DIORAMA_SDL_FUNCTIONS(DIORAMA_SDL_FIND)
#undef DIORAMA_SDL_FIND
    return library;
}

} // namespace

const SdlLibrary& sdl() {
    static const SdlLibrary library = loadSdl();
    return library;
}

} // namespace diorama
