#include "app/editor/play/ViewportDevices.h"

#include "widgets/viewport/PhysicalKeys.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <qpa/qplatformnativeinterface.h>

namespace diorama {
namespace {

using Type = DeviceEvent::Type;

constexpr std::pair<Qt::MouseButton, DeviceEvent::MouseButton> mouseButtons[] = {
    {Qt::LeftButton, DeviceEvent::Left},
    {Qt::MiddleButton, DeviceEvent::Middle},
    {Qt::RightButton, DeviceEvent::Right}};

/// Empty but on Wayland. Qt 6.4 has no public way to them.
PointerLock::Handles waylandHandles(const QWidget& widget) {
    if (!QGuiApplication::platformName().startsWith("wayland")) {
        return {};
    }
    QPlatformNativeInterface& native = *QGuiApplication::platformNativeInterface();
    return {native.nativeResourceForIntegration("wl_display"),
            native.nativeResourceForWindow("surface", widget.window()->windowHandle()),
            native.nativeResourceForIntegration("wl_pointer")};
}

} // namespace

void ViewportDevices::holdPointer(bool held) {
    if (held == holdsPointer_) {
        return;
    }
    holdsPointer_ = held;
    lastPosition_.reset();
    isWarping_ = false;
    input_.setPointerHeld(held);
    for (const auto& button : mouseButtons) { // Their releases may go elsewhere.
        send({Type::ButtonUp, button.second});
    }
    if (!held) {
        lock_ = nullptr;
        viewport_.releaseMouse();
        return;
    }
    viewport_.grabMouse(Qt::BlankCursor);
    const auto moved = [this](double x, double y) { send({Type::Motion, 0, {x, y}}); };
    lock_ = PointerLock::create(waylandHandles(viewport_), moved);
}

// Movement counts from the last position seen, never from the centre, so a pointer that cannot be warped gives a still
// view while it is still.
void ViewportDevices::reportMotion(QPointF position) {
    if (lock_) {
        return;
    }
    const QPointF centre = viewport_.rect().center();
    const double fromCentre = (position - centre).manhattanLength();
    if (isWarping_ && lastPosition_ && fromCentre < (position - *lastPosition_).manhattanLength()) {
        lastPosition_ = centre;
        isWarping_ = false;
    }
    const QPointF moved = position - lastPosition_.value_or(position);
    send({Type::Motion, 0, {moved.x(), moved.y()}});
    lastPosition_ = position;
    if (holdsPointer_ && !isWarping_ && fromCentre > std::min(viewport_.width(), viewport_.height()) / 4.0) {
        isWarping_ = true;
        QCursor::setPos(viewport_.screen(), viewport_.mapToGlobal(centre.toPoint()));
    }
}

void ViewportDevices::handleMouse(const QMouseEvent& event) {
    const glm::vec2 at = viewport_.toPixels(event.position());
    reportMotion(event.position());
    send({Type::PointerMove, 0, at});
    for (const auto& [qtButton, button] : mouseButtons) {
        if (event.button() == qtButton) {
            send({event.type() == QEvent::MouseButtonRelease ? Type::ButtonUp : Type::ButtonDown, button, at});
        }
    }
}

bool ViewportDevices::handleKey(QKeyEvent& event) {
    const Key key = placeOf(event);
    if (forward ? key == Key::None : !input_.binds(key)) {
        // A tap of Alt would take the keys to the menu bar. Qt leaves it alone if it is claimed.
        event.setAccepted(event.key() == Qt::Key_Alt);
        return event.isAccepted();
    }
    event.accept();
    if (event.type() != QEvent::ShortcutOverride && !event.isAutoRepeat()) {
        send({event.type() == QEvent::KeyPress ? Type::KeyDown : Type::KeyUp, static_cast<int>(key)});
    }
    return true;
}

bool ViewportDevices::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        handleMouse(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel: {
        const auto eighths = static_cast<float>(static_cast<QWheelEvent&>(event).angleDelta().y());
        send({Type::Wheel, 0, {0, eighths / int{QWheelEvent::DefaultDeltasPerStep}}});
        return true;
    }
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        send({Type::PointerLeave});
        if (!holdsPointer_) {
            lastPosition_.reset();
        }
        return false;
    case QEvent::FocusOut:
    case QEvent::Hide:
        send({Type::FocusLost});
        holdPointer(false);
        return false;
    default:
        return false;
    }
}

} // namespace diorama
