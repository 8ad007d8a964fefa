#include "app/player/DesktopPlatform.h"
#include "app/player/windows/AbsoluteMouse.h"
#include "app/player/windows/WaveOutAudio.h"
#include "app/player/windows/WglContext.h"
#include "app/player/windows/XInputGamepad.h"
#include "engine/input/Bindings.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <utility>

#include <fcntl.h>
#include <shlobj.h>
#include <windowsx.h>

namespace diorama {
namespace {

using Type = DeviceEvent::Type;

std::wstring wide(const std::string& text) {
    std::wstring result(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    result.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, result.data(), size));
    return result;
}

std::string narrow(const std::wstring& text) {
    std::string result(3 * text.size(), '\0');
    result.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), result.data(),
                                      static_cast<int>(result.size()), nullptr, nullptr));
    return result;
}

class WindowsPlatform final : public DesktopPlatform {
public:
    ~WindowsPlatform() override {
        if (window_ != nullptr) {
            SetWindowLongPtrW(window_, GWLP_USERDATA, 0);
            ClipCursor(nullptr);
        }
    }

    std::vector<DeviceEvent> takeEvents() override {
        for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != FALSE;) {
            DispatchMessageW(&message);
        }
        return std::exchange(events_, {});
    }

    Gamepads gamepads() override { return GetFocus() == window_ ? gamepad_.read(frame().seconds) : Gamepads(); }

    std::string language() override {
        wchar_t name[LOCALE_NAME_MAX_LENGTH] = L"";
        LCIDToLocaleName(GetUserDefaultUILanguage(), name, LOCALE_NAME_MAX_LENGTH, 0);
        return narrow(name);
    }

    Frame frame() override {
        RECT client{};
        GetClientRect(window_, &client);
        Frame frame;
        frame.size = {std::max(1L, client.right), std::max(1L, client.bottom)};
        frame.scale = scale_;
        frame.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
        return frame;
    }

    void topUpAudio(Mixer& mixer) override {
        if (audio_) {
            audio_->topUp(mixer);
        }
    }

    bool isFullScreen() override { return windowed_.has_value(); }

    void setFullScreen(bool on) override {
        SetWindowLongW(window_, GWL_STYLE, static_cast<LONG>(WS_VISIBLE | (on ? WS_POPUP : WS_OVERLAPPEDWINDOW)));
        RECT place = windowed_.value_or(RECT());
        windowed_.reset();
        if (on) {
            GetWindowRect(window_, &windowed_.emplace());
            MONITORINFO monitor{sizeof monitor};
            GetMonitorInfoW(MonitorFromWindow(window_, MONITOR_DEFAULTTONEAREST), &monitor);
            place = monitor.rcMonitor;
        }
        SetWindowPos(window_, HWND_TOP, place.left, place.top, place.right - place.left, place.bottom - place.top,
                     SWP_FRAMECHANGED);
        clipPointer();
    }

    void holdPointer(bool held) override {
        holdsPointer_ = held;
        absoluteMouse_ = {};
        ShowCursor(held ? FALSE : TRUE);
        clipPointer();
    }

private:
    Result<> openWindow(const std::string& title, bool visible) override {
        SetProcessDPIAware();
        WNDCLASSW type{};
        type.style = CS_OWNDC;
        type.lpfnWndProc = dispatch;
        type.hInstance = GetModuleHandleW(nullptr);
        type.hIcon = LoadIconA(type.hInstance, MAKEINTRESOURCEA(1)); // An export adds it, if the game has one.
        type.hCursor = LoadCursorA(nullptr, IDC_ARROW);
        type.lpszClassName = L"DioramaPlayer";
        RegisterClassW(&type);

        scale_ = static_cast<float>(GetDeviceCaps(GetDC(nullptr), LOGPIXELSX)) / 96;
        const glm::ivec2 wanted = glm::vec2(windowSize) * scale_;
        RECT outer{0, 0, wanted.x, wanted.y};
        AdjustWindowRect(&outer, WS_OVERLAPPEDWINDOW, FALSE);
        RECT room{};
        SystemParametersInfoW(SPI_GETWORKAREA, 0, &room, 0);
        const LONG width = std::min(outer.right - outer.left, room.right - room.left);
        const LONG height = std::min(outer.bottom - outer.top, room.bottom - room.top);
        window_ = CreateWindowW(type.lpszClassName, wide(title).c_str(), WS_OVERLAPPEDWINDOW,
                                (room.left + room.right - width) / 2, (room.top + room.bottom - height) / 2, width,
                                height, nullptr, nullptr, type.hInstance, nullptr);
        if (window_ == nullptr) {
            return fail(Message::tr("there is no display to open a window on"));
        }
        SetWindowLongPtrW(window_, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
        surface_ = GetDC(window_);
        DIORAMA_CHECK(startGl(surface_));
        if (visible) {
            const RAWINPUTDEVICE mouse{1, 2, 0, window_};
            RegisterRawInputDevices(&mouse, 1, sizeof mouse);
            timeBeginPeriod(1); // Or a sleep would last a whole tick.
            audio_.emplace();
            ShowWindow(window_, SW_SHOW);
        }
        return {};
    }

    void present() override { SwapBuffers(surface_); }
    int refreshRate() override { return GetDeviceCaps(surface_, VREFRESH); }
    void sleep(double seconds) override { Sleep(static_cast<DWORD>(seconds * 1000)); }

    void alert(const std::string& text) override {
        if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN) {
            MessageBoxW(nullptr, wide(text).c_str(), programPath().stem().c_str(), MB_ICONERROR);
        }
    }

    Path programPath() const override {
        std::wstring path(32'768, L'\0');
        path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
        return path;
    }

    Path dataFolder() const override {
        wchar_t path[MAX_PATH] = L".";
        SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, path);
        return path;
    }

    void clipPointer() {
        RECT client{};
        GetClientRect(window_, &client);
        MapWindowPoints(window_, nullptr, reinterpret_cast<POINT*>(&client), 2);
        ClipCursor(holdsPointer_ ? &client : nullptr);
    }

    static LRESULT CALLBACK dispatch(HWND window, UINT message, WPARAM first, LPARAM second) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the pointer as a number
        auto* self = reinterpret_cast<WindowsPlatform*>(GetWindowLongPtrW(window, GWLP_USERDATA));
        return self != nullptr && self->handle(message, first, second) ? 0
                                                                       : DefWindowProcW(window, message, first, second);
    }

    /// Returns whether Windows need do no more.
    bool handle(UINT message, WPARAM first, LPARAM second) {
        switch (message) {
        case WM_KEYDOWN:
        case WM_SYSKEYDOWN:
        case WM_KEYUP:
        case WM_SYSKEYUP:
            addKey(HIWORD(second));
            return first != VK_F4;
        case WM_INPUT:
            addRawMotion(second);
            return false;
        case WM_POINTERDOWN:
        case WM_POINTERUPDATE:
        case WM_POINTERUP:
            addTouch(message, GET_POINTERID_WPARAM(first), {GET_X_LPARAM(second), GET_Y_LPARAM(second)});
            return true;
        case WM_MOUSEWHEEL:
            events_.push_back({Type::Wheel, 0, {0, static_cast<float>(GET_WHEEL_DELTA_WPARAM(first)) / WHEEL_DELTA}});
            return true;
        case WM_KILLFOCUS:
        case WM_CLOSE:
            events_.push_back({message == WM_CLOSE ? Type::Quit : Type::FocusLost});
            return true;
        default:
            return addMouse(message, first, {GET_X_LPARAM(second), GET_Y_LPARAM(second)});
        }
    }

    void addKey(WORD flags) {
        const int key = static_cast<int>(keyFromScanCode(LOBYTE(flags), (flags & KF_EXTENDED) != 0));
        if ((flags & KF_UP) != 0 || (flags & KF_REPEAT) == 0) {
            events_.push_back({(flags & KF_UP) != 0 ? Type::KeyUp : Type::KeyDown, key});
        }
    }

    bool addMouse(UINT message, WPARAM held, glm::vec2 at) {
        if (message == WM_MOUSEMOVE) {
            events_.push_back({Type::PointerMove, 0, at});
            if (!holdsPointer_) {
                events_.push_back({Type::Motion, 0, (at - pointer_.value_or(at)) / scale_});
            }
            pointer_ = at;
            return true;
        }
        // In the order of DeviceEvent::MouseButton. Each message of release follows that of its press.
        constexpr UINT presses[] = {WM_LBUTTONDOWN, WM_MBUTTONDOWN, WM_RBUTTONDOWN};
        for (int button = 0; button < 3; ++button) {
            if (message == presses[button] || message == presses[button] + 1) {
                events_.push_back({message == presses[button] ? Type::ButtonDown : Type::ButtonUp, button, at});
                // Captured, a release outside the window still arrives.
                if ((held & (MK_LBUTTON | MK_MBUTTON | MK_RBUTTON)) != 0) {
                    SetCapture(window_);
                } else {
                    ReleaseCapture();
                }
                return true;
            }
        }
        return false;
    }

    void addRawMotion(LPARAM handle) {
        RAWINPUT input{};
        UINT size = sizeof input;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the handle as a number
        GetRawInputData(reinterpret_cast<HRAWINPUT>(handle), RID_INPUT, &input, &size, sizeof(RAWINPUTHEADER));
        if (holdsPointer_) {
            const RAWMOUSE& mouse = input.data.mouse;
            const bool isAbsolute = (mouse.usFlags & MOUSE_MOVE_ABSOLUTE) != 0;
            events_.push_back(
                {Type::Motion, 0, isAbsolute ? absoluteMotion(mouse) : glm::vec2(mouse.lLastX, mouse.lLastY)});
        }
    }

    glm::vec2 absoluteMotion(const RAWMOUSE& mouse) {
        const auto metrics = [&](int x, int y) { return glm::vec2(GetSystemMetrics(x), GetSystemMetrics(y)); };
        const glm::vec2 share = glm::vec2(mouse.lLastX, mouse.lLastY) / 65535.0F;
        const glm::vec2 place = (mouse.usFlags & MOUSE_VIRTUAL_DESKTOP) != 0
                                    ? metrics(SM_XVIRTUALSCREEN, SM_YVIRTUALSCREEN) +
                                          share * metrics(SM_CXVIRTUALSCREEN, SM_CYVIRTUALSCREEN)
                                    : share * metrics(SM_CXSCREEN, SM_CYSCREEN);
        const glm::ivec2 size = frame().size;
        POINT middle{size.x / 2, size.y / 2};
        ClientToScreen(window_, &middle);
        const glm::vec2 moved = absoluteMouse_.moveTo(place - glm::vec2(middle.x, middle.y), size);
        if (absoluteMouse_.needsMiddle()) {
            SetCursorPos(middle.x, middle.y);
        }
        return moved / scale_;
    }

    void addTouch(UINT message, int finger, POINT at) {
        ScreenToClient(window_, &at);
        const Type type = message == WM_POINTERDOWN ? Type::TouchDown
                          : message == WM_POINTERUP ? Type::TouchUp
                                                    : Type::TouchMove;
        events_.push_back({type, finger, {at.x, at.y}});
    }

    HWND window_ = nullptr;
    HDC surface_ = nullptr;
    float scale_ = 1;
    /// While the screen is full, where the window was.
    std::optional<RECT> windowed_;
    bool holdsPointer_ = false;
    std::optional<glm::vec2> pointer_;
    AbsoluteMouse absoluteMouse_;
    std::vector<DeviceEvent> events_;
    std::optional<WaveOutAudio> audio_;
    XInputGamepad gamepad_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace
} // namespace diorama

int wmain(int count, wchar_t** values) {
    // A windowed program has no console of its own, so unless its output is redirected it borrows its caller's.
    if (count > 1 && GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN &&
        AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) {
        std::freopen("CONOUT$", "w", stdout);
        std::freopen("CONOUT$", "w", stderr);
    }
    _setmode(_fileno(stdout), _O_BINARY);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(diorama::narrow(values[index]));
    }
    return diorama::WindowsPlatform().run(arguments);
}
