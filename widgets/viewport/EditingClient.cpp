#include "widgets/viewport/EditingClient.h"

#include "engine/play/editor/HeatPainter.h"
#include "widgets/session/Comparison.h"
#include "widgets/viewport/PhysicalKeys.h"

#include <QMouseEvent>
#include <QNativeGestureEvent>

namespace diorama {
namespace {

constexpr int frameMilliseconds = 16;

/// How a held key moves the camera, in the terms of `Navigation::keys` and `rise`.
glm::vec4 movementOf(Qt::Key key) {
    switch (key) {
    case Qt::Key_W:
    case Qt::Key_Up:
        return {0, 1, 0, 0};
    case Qt::Key_S:
    case Qt::Key_Down:
        return {0, -1, 0, 0};
    case Qt::Key_A:
    case Qt::Key_Left:
        return {-1, 0, 0, 0};
    case Qt::Key_D:
    case Qt::Key_Right:
        return {1, 0, 0, 0};
    case Qt::Key_Q:
        return {0, 0, -1, 0};
    case Qt::Key_E:
        return {0, 0, 1, 0};
    case Qt::Key_PageUp:
        return {0, 0, 0, 1};
    case Qt::Key_PageDown:
        return {0, 0, 0, -1};
    default:
        return {};
    }
}

} // namespace

EditingClient::EditingClient(Viewport& viewport, LevelSession& session, ViewSpec spec)
    : Client(viewport), session_(session), spec_(std::move(spec)) {
    keyClock_.start();
    keyTimer_.setInterval(frameMilliseconds);
    connect(&keyTimer_, &QTimer::timeout, this, &EditingClient::moveByKeys);
    animationTimer_.setSingleShot(true);
    animationTimer_.setInterval(frameMilliseconds);
    connect(&animationTimer_, &QTimer::timeout, &viewport, &Viewport::redraw);
    connect(&session, &LevelSession::focusWanted, this, [this](const std::optional<Actor>& place) {
        if (place && !eye() && viewport_.underMouse() && place->position == session_.toolbox().lastHit().point) {
            return; // The place was pointed at in this view, which must not slide away under the pointer.
        }
        if (view_) {
            view_->focus(session_.level(), place);
            shareEye();
            viewport_.redraw();
        } else {
            wantedPlace_ = place;
        }
    });
}

EditingClient::~EditingClient() {
    viewport_.withContext([&] {
        heatPainter_.reset();
        view_.reset();
    });
}

void EditingClient::draw(const Frame& frame) {
    if (!view_) {
        view_ = spec_.create(session_.assets());
        QTimer::singleShot(0, this, [this] {
            if (view_ && wantedPlace_) {
                view_->focus(session_.level(), std::exchange(wantedPlace_, std::nullopt));
                viewport_.redraw();
            }
            shareEye();
        });
    }
    if (const std::vector<Segment>& marks = Comparison::of(session_).marks(); marks.empty()) {
        view_->draw(session_.level(), session_.overlay(), frame);
    } else {
        Overlay marked = session_.overlay();
        marked.ghost.segments.insert(marked.ghost.segments.begin(), marks.begin(), marks.end());
        view_->draw(session_.level(), marked, frame);
    }
    if (const ShownHeat& heat = session_.heat(); heat.map && !eye()) {
        if (!heatPainter_) {
            heatPainter_ = std::make_unique<HeatPainter>();
        }
        heatPainter_->draw(
            heat, [&](glm::vec2 pixel) { return view_->pick(session_.level(), pixel, frame.size).ray; }, frame);
    }
    if (view_->isAnimating()) {
        animationTimer_.start();
    }
}

void EditingClient::shareEye() {
    if (const std::optional<Actor> standing = eye()) {
        session_.changeOverlay([&](Overlay& overlay) { overlay.otherEye = standing; });
    }
}

Pointer EditingClient::pick(QPointF position) {
    return view_ ? view_->pick(session_.level(), viewport_.toPixels(position), viewport_.pixelSize()) : Pointer();
}

Pointer EditingClient::pointerNow() {
    Pointer pointer = pick(position_);
    pointer.secondary = toolButton_ == Qt::RightButton;
    pointer.shift = modifiers_.testFlag(Qt::ShiftModifier);
    pointer.control = modifiers_.testFlag(Qt::ControlModifier);
    pointer.alt = modifiers_.testFlag(Qt::AltModifier);
    return pointer;
}

void EditingClient::navigate(Navigation navigation) {
    if (!view_) {
        return;
    }
    navigation.size = viewport_.pixelSize();
    navigation.pointer = viewport_.underMouse() ? viewport_.toPixels(position_) : navigation.size / 2.0F;
    wheelHit_.reset();
    view_->navigate(session_.level(), navigation);
    shareEye();
    if (viewport_.underMouse() && !draggingCamera_) {
        session_.toolbox().move(pointerNow());
    }
    viewport_.redraw();
}

void EditingClient::zoom(float notches) {
    navigate({.zoom = notches});
}

void EditingClient::moveByKeys() {
    glm::vec4 movement(0);
    for (const Qt::Key key : std::as_const(heldKeys_)) {
        movement += movementOf(key);
    }
    const float seconds = std::min(0.2F, static_cast<float>(keyClock_.restart()) / 1000);
    if (movement != glm::vec4(0)) {
        navigate({.keys = movement * seconds, .rise = movement.w * seconds});
    }
}

bool EditingClient::handleMouse(const QMouseEvent& event) {
    const glm::vec2 moved = viewport_.toPixels(event.position() - position_);
    position_ = event.position();
    modifiers_ = event.modifiers();
    if (event.type() == QEvent::MouseMove) {
        if (!draggingCamera_) {
            session_.toolbox().move(pointerNow());
        } else if (modifiers_.testFlag(Qt::ShiftModifier)) {
            navigate({.secondDrag = moved});
        } else {
            navigate({.drag = moved});
        }
    } else if (event.type() == QEvent::MouseButtonRelease) {
        if (event.button() == toolButton_) {
            session_.toolbox().release(pointerNow());
            const Qt::MouseButton released = std::exchange(toolButton_, Qt::NoButton);
            if (released == Qt::RightButton && session_.toolbox().toolSpec().role == ToolSpec::Role::Select) {
                Q_EMIT viewport_.customContextMenuRequested(position_.toPoint());
            }
        }
        draggingCamera_ = draggingCamera_ && event.buttons() != toolButton_;
    } else if (event.button() == Qt::MiddleButton || heldKeys_.contains(Qt::Key_Space)) {
        draggingCamera_ = true;
    } else if (session_.toolbox().inGesture()) {
        session_.toolbox().cancelGesture(); // The other button backs out of a drag.
    } else if (event.button() == Qt::LeftButton || event.button() == Qt::RightButton) {
        toolButton_ = event.button();
        session_.toolbox().press(pointerNow());
    }
    viewport_.setCursor(draggingCamera_ ? Qt::ClosedHandCursor : Qt::ArrowCursor);
    return true;
}

void EditingClient::handleWheel(const QWheelEvent& event) {
    position_ = event.position();
    if (!event.modifiers().testFlag(Qt::ControlModifier) && editByWheel(event.angleDelta().y())) {
        return;
    }
    // A trackpad scrolls in pixels, and pans; a wheel, or a trackpad with Ctrl, zooms.
    if (event.phase() != Qt::NoScrollPhase && !event.modifiers().testFlag(Qt::ControlModifier)) {
        navigate({.drag = viewport_.toPixels(event.pixelDelta())});
    } else if (event.angleDelta().y() == 0) {
        navigate({.drag = viewport_.toPixels(QPointF(event.angleDelta()) / 2)});
    } else {
        zoom(static_cast<float>(event.angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep});
    }
}

bool EditingClient::editByWheel(int eighths) {
    constexpr double stillWithin = 4;
    if (!spec_.wheel || session_.toolbox().inGesture()) {
        return false;
    }
    if (!wheelHit_ || (position_ - wheelPosition_).manhattanLength() > stillWithin ||
        wheelHit_->cell >= session_.level().surface->cellCount()) {
        wheelHit_ = pick(position_).hit;
        wheelPosition_ = position_;
        wheelStep_ = nextStepSerial();
        wheelRest_ = 0;
    }
    const int notches = (wheelRest_ + eighths) / QWheelEvent::DefaultDeltasPerStep;
    wheelRest_ = (wheelRest_ + eighths) % QWheelEvent::DefaultDeltasPerStep;
    Level changed = session_.level();
    const Message label =
        spec_.wheel(changed, session_.document().selection(), *wheelHit_, notches, session_.toolbox().brush().locked);
    if (!label.empty() && notches != 0) {
        session_.document().edit(label, [&](Level& level) { level = changed; }, wheelStep_);
        session_.toolbox().move({{}, *wheelHit_});
    }
    return !label.empty();
}

bool EditingClient::isMovementKey(const QKeyEvent& event) {
    return movementOf(physicalKey(event)) != glm::vec4(0);
}

bool EditingClient::handleKey(QKeyEvent& event) {
    const Qt::Key key = physicalKey(event);
    if (event.key() == Qt::Key_Menu && event.type() == QEvent::KeyPress) {
        Q_EMIT viewport_.customContextMenuRequested(viewport_.underMouse() ? position_.toPoint()
                                                                           : viewport_.rect().center());
        return true;
    }
    const bool clicks = key == Qt::Key_Return || key == Qt::Key_Enter;
    const bool used = key == Qt::Key_Space || clicks || movementOf(key) != glm::vec4(0);
    if (!used ||
        (event.type() != QEvent::KeyRelease && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) != 0)) {
        return false;
    }
    event.accept();
    if (event.isAutoRepeat() || event.type() == QEvent::ShortcutOverride) {
        return true;
    }
    const bool pressed = event.type() == QEvent::KeyPress;
    if (clicks) { // With no mouse, the keys move the level under the middle of the view, and Enter is the button.
        position_ = viewport_.underMouse() ? position_ : QRectF(viewport_.rect()).center();
        pressed ? session_.toolbox().press(pointerNow()) : session_.toolbox().release(pointerNow());
        return true;
    }
    moveByKeys();
    if (pressed) {
        heldKeys_.insert(key);
    } else {
        heldKeys_.remove(key);
    }
    heldKeys_.isEmpty() ? keyTimer_.stop() : keyTimer_.start();
    return true;
}

void EditingClient::letGo() {
    heldKeys_.clear();
    keyTimer_.stop();
    draggingCamera_ = false;
    // What was painted so far is kept: losing the focus is not asking to throw it away.
    if (toolButton_ != Qt::NoButton) {
        toolButton_ = Qt::NoButton;
        session_.toolbox().release(pointerNow());
    }
}

bool EditingClient::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
        return handleMouse(static_cast<QMouseEvent&>(event));
    case QEvent::Wheel:
        handleWheel(static_cast<QWheelEvent&>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto& gesture = static_cast<QNativeGestureEvent&>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture) {
            zoom(static_cast<float>(gesture.value()) * 5);
        }
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::Leave:
        session_.toolbox().leave();
        return false;
    case QEvent::FocusOut:
        letGo();
        return true; // Focus changes nothing in the picture, and QWidget would repaint it.
    case QEvent::FocusIn:
        return true;
    default:
        return false;
    }
}

} // namespace diorama
