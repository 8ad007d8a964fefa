#include "app/player/sdl/SdlSubsystem.h"

#include <SDL.h>

namespace diorama {

SdlSubsystem::SdlSubsystem(std::uint32_t parts) {
    // Without a window nobody reads SDL's events, so its handlers would make the program deaf to Ctrl+C.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, (parts & SDL_INIT_VIDEO) != 0 ? "0" : "1");
    started_ = SDL_InitSubSystem(parts) == 0 ? parts : 0;
}

SdlSubsystem::~SdlSubsystem() {
    SDL_QuitSubSystem(started_);
}

} // namespace diorama
