#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

// clang-format off
#define DIORAMA_SDL_FUNCTIONS(EACH) \
    EACH(CloseAudioDevice) EACH(CreateRGBSurfaceWithFormatFrom) EACH(CreateWindow) \
    EACH(DestroyWindow) EACH(FreeSurface) EACH(GL_CreateContext) \
    EACH(GL_DeleteContext) EACH(GL_GetDrawableSize) EACH(GL_GetProcAddress) \
    EACH(GL_SetAttribute) EACH(GL_SetSwapInterval) EACH(GL_SwapWindow) \
    EACH(GameControllerEventState) EACH(GameControllerFromInstanceID) EACH(GameControllerGetAxis) \
    EACH(GameControllerGetButton) EACH(GameControllerOpen) EACH(GameControllerUpdate) \
    EACH(GetCurrentVideoDriver) EACH(GetDesktopDisplayMode) EACH(GetDisplayUsableBounds) \
    EACH(GetKeyboardFocus) EACH(GetPerformanceCounter) EACH(GetPerformanceFrequency) \
    EACH(GetQueuedAudioSize) EACH(GetWindowDisplayIndex) EACH(GetWindowFlags) \
    EACH(GetWindowSize) EACH(InitSubSystem) EACH(IsGameController) \
    EACH(JoystickEventState) EACH(JoystickGetDeviceInstanceID) EACH(NumJoysticks) \
    EACH(OpenAudioDevice) EACH(PauseAudioDevice) EACH(PollEvent) \
    EACH(QueueAudio) EACH(QuitSubSystem) EACH(SetHint) \
    EACH(SetRelativeMouseMode) EACH(SetWindowFullscreen) EACH(SetWindowIcon) \
    EACH(SetWindowMinimumSize) EACH(ShowSimpleMessageBox) EACH(StopTextInput)
// clang-format on

namespace diorama {

/// SDL's functions, which are looked up as the program runs. A program that linked SDL could not start without it, and
/// so could not say what is missing.
struct SdlLibrary {
    // NOLINTNEXTLINE(*-macro-parentheses): it is a member's name
#define DIORAMA_SDL_MEMBER(name) decltype(&SDL_##name) name = nullptr;
    DIORAMA_SDL_FUNCTIONS(DIORAMA_SDL_MEMBER)
#undef DIORAMA_SDL_MEMBER

    /// Whether all of them were found. None may be called otherwise.
    bool isWhole = false;
};

const SdlLibrary& sdl();

} // namespace diorama
