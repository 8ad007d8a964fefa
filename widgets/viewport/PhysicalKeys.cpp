#include "widgets/viewport/PhysicalKeys.h"

#include "widgets/viewport/ScanCodes.h"

#include <array>
#include <string_view>

namespace diorama {
namespace {

struct KeyRow {
    /// Linux's event code, which counts along each row.
    int firstCode;
    std::string_view keys;
};
constexpr std::array<KeyRow, 4> rows{
    {{2, "1234567890-="}, {16, "QWERTYUIOP[]"}, {30, "ASDFGHJKL;'`"}, {44, "ZXCVBNM,./"}}};

} // namespace

Qt::Key physicalKey(const QKeyEvent& event) {
    const Key place = placeOf(event);
    for (const KeyRow& row : rows) {
        int code = row.firstCode;
        for (const char printed : row.keys) {
            if (keyFromEvdev(code++) == place) {
                return static_cast<Qt::Key>(printed);
            }
        }
    }
    return static_cast<Qt::Key>(event.key());
}

Key placeOf(const QKeyEvent& event) {
    return keyFromNativeCode(event.nativeScanCode());
}

} // namespace diorama
