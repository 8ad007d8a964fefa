#include "app/player/sdl/SdlSubsystem.h"
#include "app/player/sdl/SdlLibrary.h"

namespace diorama {

SdlSubsystem::SdlSubsystem(std::uint32_t parts) {
    // Without a window nobody reads SDL's events, so its handlers would make the program deaf to Ctrl+C.
    sdl().SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, (parts & SDL_INIT_VIDEO) != 0 ? "0" : "1");
    started_ = sdl().InitSubSystem(parts) == 0 ? parts : 0;
}

SdlSubsystem::~SdlSubsystem() {
    sdl().QuitSubSystem(started_);
}

} // namespace diorama
