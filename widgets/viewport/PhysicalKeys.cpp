#include "widgets/viewport/PhysicalKeys.h"

#include <array>
#include <string_view>

namespace diorama {
namespace {

/// X11 and Wayland number a key by Linux's event code plus 8.
struct KeyRow {
    quint32 firstCode;
    std::string_view keys;
};
constexpr std::array<KeyRow, 4> rows{
    {{10, "1234567890-="}, {24, "QWERTYUIOP[]"}, {38, "ASDFGHJKL;'`"}, {52, "ZXCVBNM,./"}}};

} // namespace

Qt::Key physicalKey(const QKeyEvent& event) {
    for (const KeyRow& row : rows) {
        if (const quint32 place = event.nativeScanCode() - row.firstCode; place < row.keys.size()) {
            return static_cast<Qt::Key>(row.keys[place]);
        }
    }
    return static_cast<Qt::Key>(event.key());
}

Key placeOf(const QKeyEvent& event) {
    return keyFromEvdev(static_cast<int>(event.nativeScanCode()) - 8);
}

} // namespace diorama
