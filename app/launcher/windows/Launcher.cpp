#include "io/files/editor/System.h"

#include <windows.h>

// What a designer double-clicks. bin/diorama.exe is a console program, so that a shell waits for its commands and
// shows what they print, and Windows would open a console beside its window.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int WINAPI wWinMain(HINSTANCE /*instance*/, HINSTANCE /*previous*/, PWSTR arguments, int /*show*/) {
    const diorama::Path editor = diorama::programFile().parent_path() / "bin" / "diorama.exe";
    std::wstring line = L'"' + editor.native() + L"\" " + arguments;
    STARTUPINFOW start{};
    start.cb = sizeof start;
    PROCESS_INFORMATION process{};
    if (CreateProcessW(editor.c_str(), line.data(), nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr, &start,
                       &process) == FALSE) {
        MessageBoxW(nullptr, L"Diorama cannot start from inside its zip file. Extract all of it, and start it there.",
                    L"Diorama", MB_ICONERROR);
        return 1;
    }
    AllowSetForegroundWindow(process.dwProcessId);
    return 0;
}
