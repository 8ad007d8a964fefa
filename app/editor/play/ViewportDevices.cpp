#include "app/editor/play/ViewportDevices.h"

#include "widgets/viewport/PhysicalKeys.h"

#include <QMouseEvent>

namespace diorama {
namespace {

void addButtons(Qt::MouseButtons buttons, Actions& held) {
    held.set(Action::Fire, held.has(Action::Fire) || buttons.testFlag(Qt::LeftButton));
    held.set(Action::Secondary, held.has(Action::Secondary) || buttons.testFlag(Qt::RightButton));
}

} // namespace

void PlayControls::capture(bool captured) {
    if (std::exchange(captured_, captured) == captured) {
        return;
    }
    lastPosition_.reset();
    warping_ = false;
    buttons_ = {};
    if (captured) {
        viewport_.grabMouse(Qt::BlankCursor);
    } else {
        viewport_.releaseMouse();
    }
}

Controls PlayControls::take() {
    Controls controls = std::exchange(gathered_, {.pointer = gathered_.pointer});
    for (const Key key : keys_) {
        controls.held.set(*bindings_.actionOf(key));
    }
    addButtons(buttons_, controls.held);
    controls.middleButton = buttons_.testFlag(Qt::MiddleButton);
    controls.pointer = captured_ ? std::nullopt : controls.pointer;
    return controls;
}

// Movement counts from the last position seen, never from the centre, so a pointer that cannot be warped (as under
// Wayland) gives a still view while it is still.
void PlayControls::look(QPointF position) {
    const QPointF centre = viewport_.rect().center();
    if (warping_ && lastPosition_ &&
        (position - centre).manhattanLength() < (position - *lastPosition_).manhattanLength()) {
        lastPosition_ = centre;
        warping_ = false;
    }
    const QPointF moved = position - lastPosition_.value_or(position);
    gathered_.motion += glm::vec2(moved.x(), moved.y());
    lastPosition_ = position;
    if (captured_ && !warping_ &&
        (position - centre).manhattanLength() > std::min(viewport_.width(), viewport_.height()) / 4.0) {
        warping_ = true;
        QCursor::setPos(viewport_.screen(), viewport_.mapToGlobal(centre.toPoint()));
    }
}

void PlayControls::handleMouse(const QMouseEvent& event) {
    look(event.position());
    gathered_.pointer = viewport_.toPixels(event.position());
    if (event.type() == QEvent::MouseButtonRelease) {
        buttons_.setFlag(event.button(), false);
    } else if (event.type() != QEvent::MouseMove) {
        buttons_.setFlag(event.button());
        addButtons(event.button(), gathered_.held);
    }
}

bool PlayControls::handleKey(QKeyEvent& event) {
    const Key key = placeOf(event);
    const std::optional<Action> action = bindings_.actionOf(key);
    const bool isCommand = event.modifiers().testFlag(Qt::ControlModifier) && event.key() != Qt::Key_Control;
    if (!action || (isCommand && event.type() != QEvent::KeyRelease)) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::KeyPress && !event.isAutoRepeat()) {
        keys_.insert(key);
        gathered_.held.set(*action);
    } else if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
        keys_.erase(key);
    }
    return true;
}

bool PlayControls::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        handleMouse(static_cast<QMouseEvent&>(event));
        return true;
    case QEvent::Wheel:
        gathered_.wheel += static_cast<float>(static_cast<QWheelEvent&>(event).angleDelta().y()) /
                           int{QWheelEvent::DefaultDeltasPerStep};
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        gathered_.pointer.reset();
        lastPosition_ = captured_ ? lastPosition_ : std::nullopt;
        return false;
    case QEvent::FocusOut: // The release of a key that is down now would go to another window.
    case QEvent::Hide:
        keys_.clear();
        buttons_ = {};
        gathered_ = {};
        capture(false);
        return false;
    default:
        return false;
    }
}

} // namespace diorama
