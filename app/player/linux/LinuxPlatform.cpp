#include "app/player/DesktopPlatform.h"
#include "app/player/sdl/SdlAudio.h"
#include "app/player/sdl/SdlGamepad.h"
#include "app/player/sdl/SdlLibrary.h"

#include <glm/common.hpp>

#include <csignal>
#include <cstdlib>

#include <sys/stat.h>
#include <unistd.h>

namespace diorama {
namespace {

class LinuxPlatform final : public DesktopPlatform {
public:
    ~LinuxPlatform() override {
        if (window_ != nullptr) {
            sdl().GL_DeleteContext(context_);
            sdl().DestroyWindow(window_);
        }
    }

    std::vector<DeviceEvent> takeEvents() override {
        std::vector<DeviceEvent> events;
        for (SDL_Event event; sdl().PollEvent(&event) != 0;) {
            translate(event, events);
        }
        return events;
    }

    Gamepads gamepads() override {
        return gamepad_ && sdl().GetKeyboardFocus() != nullptr ? gamepad_->read() : Gamepads();
    }

    std::string language() override {
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            if (const char* value = std::getenv(name); value != nullptr && *value != '\0') {
                return value;
            }
        }
        return {};
    }

    Frame frame() override {
        Frame frame;
        int logicalWidth = 1;
        sdl().GL_GetDrawableSize(window_, &frame.size.x, &frame.size.y);
        sdl().GetWindowSize(window_, &logicalWidth, nullptr);
        frame.scale = static_cast<float>(frame.size.x) / static_cast<float>(logicalWidth);
        frame.seconds = static_cast<double>(sdl().GetPerformanceCounter() - start_) /
                        static_cast<double>(sdl().GetPerformanceFrequency());
        return frame;
    }

    void topUpAudio(Mixer& mixer) override {
        if (audio_) {
            audio_->topUp(mixer);
        }
    }

    void setIcon(const Image& icon) override {
        std::vector<Colour> pixels = icon.pixels;
        SDL_Surface* surface = sdl().CreateRGBSurfaceWithFormatFrom(pixels.data(), icon.width, icon.height, 32,
                                                                    4 * icon.width, SDL_PIXELFORMAT_RGBA32);
        sdl().SetWindowIcon(window_, surface);
        sdl().FreeSurface(surface);
    }

    bool isFullScreen() override { return (sdl().GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0; }
    void setFullScreen(bool on) override { sdl().SetWindowFullscreen(window_, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0); }
    void holdPointer(bool held) override { sdl().SetRelativeMouseMode(held ? SDL_TRUE : SDL_FALSE); }

private:
    Result<> openWindow(const std::string& title, bool visible) override {
        if (!sdl().isWhole) {
            return fail(Message::tr("SDL 2 is missing; install the package libsdl2-2.0-0 on Debian or Ubuntu, SDL2 on "
                                    "Fedora, or sdl2 on Arch"));
        }
        start_ = sdl().GetPerformanceCounter();
        sdl().SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
        video_.emplace(SDL_INIT_VIDEO);
        const char* driver = sdl().GetCurrentVideoDriver();
        // With no display SDL draws into memory, where nobody could see the game or end it.
        if (driver == nullptr ||
            (visible && std::string_view(driver) == "offscreen" && std::getenv("SDL_VIDEODRIVER") == nullptr)) {
            return fail(Message::tr("there is no display to open a window on"));
        }
        sdl().GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        sdl().GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        sdl().GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        sdl().GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
        SDL_Rect room{0, 0, windowSize.x, windowSize.y};
        sdl().GetDisplayUsableBounds(0, &room);
        // The window's frame needs room too, and its size is not known yet.
        const glm::ivec2 size = glm::min(windowSize, glm::ivec2(room.w, room.h) * 9 / 10);
        window_ = sdl().CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                     SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                                         (visible ? SDL_WINDOW_SHOWN : SDL_WINDOW_HIDDEN));
        context_ = window_ != nullptr ? sdl().GL_CreateContext(window_) : nullptr;
        if (context_ == nullptr) {
            return fail(Message::tr("OpenGL 3.3 is not available; install or update the graphics driver"));
        }
        sdl().SetWindowMinimumSize(window_, 320, 240);
        sdl().GL_SetSwapInterval(1);
        sdl().StopTextInput(); // An input method would swallow held keys.
        if (visible) {
            audio_.emplace();
            gamepad_.emplace();
        }
        return loadGl([](const char* name) { return reinterpret_cast<GlFunction>(sdl().GL_GetProcAddress(name)); });
    }

    void present() override { sdl().GL_SwapWindow(window_); }

    int refreshRate() override {
        SDL_DisplayMode mode{};
        sdl().GetDesktopDisplayMode(sdl().GetWindowDisplayIndex(window_), &mode);
        return mode.refresh_rate;
    }

    void sleep(double seconds) override { usleep(static_cast<useconds_t>(seconds * 1e6)); }

    void alert(const std::string& text) override {
        struct stat errors{};
        if (isatty(STDERR_FILENO) != 0 || fstat(STDERR_FILENO, &errors) != 0 || S_ISFIFO(errors.st_mode)) {
            return;
        }
        if (sdl().isWhole) {
            sdl().ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, toUtf8(programPath().filename()).c_str(), text.c_str(),
                                       nullptr);
        } else if (fork() == 0) {
            // The desktop's own box: GNOME's, or else KDE's.
            execlp("zenity", "zenity", "--error", "--no-markup", "--text", text.c_str(), nullptr);
            execlp("kdialog", "kdialog", "--error", text.c_str(), nullptr);
            _exit(0);
        }
    }

    Path programPath() const override {
        std::error_code ignored;
        return std::filesystem::read_symlink("/proc/self/exe", ignored);
    }

    Path dataFolder() const override {
        const char* chosen = std::getenv("XDG_DATA_HOME");
        const char* home = std::getenv("HOME");
        return chosen != nullptr && *chosen == '/' ? Path(chosen) : Path(home != nullptr ? home : ".") / ".local/share";
    }

    void translate(const SDL_Event& event, std::vector<DeviceEvent>& events) {
        using Type = DeviceEvent::Type;
        const Frame window = frame();
        const auto addFinger = [&](Type type) {
            events.push_back({type, static_cast<int>(event.tfinger.fingerId),
                              glm::vec2(event.tfinger.x, event.tfinger.y) * glm::vec2(window.size)});
        };
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0 && event.key.keysym.scancode <= UINT8_MAX) {
                events.push_back({event.type == SDL_KEYDOWN ? Type::KeyDown : Type::KeyUp, event.key.keysym.scancode});
            }
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            events.push_back({event.type == SDL_MOUSEBUTTONDOWN ? Type::ButtonDown : Type::ButtonUp,
                              event.button.button - SDL_BUTTON_LEFT,
                              glm::vec2(event.button.x, event.button.y) * window.scale});
            break;
        case SDL_MOUSEMOTION:
            events.push_back({Type::PointerMove, 0, glm::vec2(event.motion.x, event.motion.y) * window.scale});
            events.push_back({Type::Motion, 0, glm::vec2(event.motion.xrel, event.motion.yrel)});
            break;
        case SDL_MOUSEWHEEL:
            events.push_back({Type::Wheel, 0, {0, event.wheel.preciseY}});
            break;
        case SDL_FINGERDOWN:
            addFinger(Type::TouchDown);
            break;
        case SDL_FINGERMOTION:
            addFinger(Type::TouchMove);
            break;
        case SDL_FINGERUP:
            addFinger(Type::TouchUp);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST || event.window.event == SDL_WINDOWEVENT_LEAVE) {
                events.push_back({event.window.event == SDL_WINDOWEVENT_LEAVE ? Type::PointerLeave : Type::FocusLost});
            }
            break;
        case SDL_QUIT:
            events.push_back({Type::Quit});
            break;
        default:
            break;
        }
    }

    std::optional<SdlSubsystem> video_;
    std::optional<SdlAudio> audio_;
    std::optional<SdlGamepad> gamepad_;
    SDL_Window* window_ = nullptr;
    SDL_GLContext context_ = nullptr;
    Uint64 start_ = 0;
};

} // namespace
} // namespace diorama

// libstdc++'s random_device names this, and the C library's own would shut out every system before glibc 2.36.
extern "C" [[gnu::used]] std::uint32_t arc4random() noexcept {
    std::uint32_t number = 0;
    return getentropy(&number, sizeof number) == 0 ? number : 0;
}

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN); // A save past a file-size limit then fails with a message, and does not kill.
    return diorama::LinuxPlatform().run(std::vector<std::string>(argv + 1, argv + argc));
}
