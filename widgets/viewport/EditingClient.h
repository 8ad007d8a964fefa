#pragma once

#include "widgets/session/LevelSession.h"
#include "widgets/viewport/Viewport.h"

#include <QSet>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace diorama {

class HeatPainter;

/// Shows one of a session's views in a viewport, and turns the mouse and keys into gestures and camera movement.
class EditingClient final : public Viewport::Client {
public:
    EditingClient(Viewport& viewport, LevelSession& session, ViewSpec spec);
    ~EditingClient() override;

    void draw(const Frame& frame) override;
    bool handle(QEvent& event) override;
    bool refines() const override { return view_ && view_->refines(); }

    const ViewSpec& spec() const { return spec_; }
    void zoom(float notches);
    /// Whether a key that is pressed elsewhere in the window is for this view, if the pointer is over it.
    static bool isMovementKey(const QKeyEvent& event);
    /// What is under a point of the viewport.
    Pointer pick(QPointF position);
    std::optional<Actor> eye() const { return view_ ? view_->eye() : std::nullopt; }
    std::optional<Viewpoint> viewpoint() const { return view_ ? view_->viewpoint() : std::nullopt; }
    /// See `LevelView::createGameView`.
    std::unique_ptr<GameView> createGameView() const { return view_ ? view_->createGameView() : nullptr; }

private:
    bool handleMouse(const QMouseEvent& event);
    void handleWheel(const QWheelEvent& event);
    bool editByWheel(int eighths);
    bool handleKey(QKeyEvent& event);
    Pointer pointerNow();
    void navigate(Navigation navigation);
    void moveByKeys();
    void shareEye();
    void letGo();

    LevelSession& session_;
    ViewSpec spec_;
    std::unique_ptr<LevelView> view_;
    /// Made when a heat map is first shown.
    std::unique_ptr<HeatPainter> heatPainter_;
    /// Asked for before the first frame, which would otherwise frame the whole level over it.
    std::optional<Actor> wantedPlace_;

    QPointF position_;
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton toolButton_ = Qt::NoButton;
    bool draggingCamera_ = false;
    /// What the wheel works on until the mouse moves, since it may rise or sink from under the pointer.
    std::optional<Hit> wheelHit_;
    QPointF wheelPosition_;
    std::uint64_t wheelStep_ = 0;
    /// Eighths of a degree that have not made a notch yet.
    int wheelRest_ = 0;
    QSet<Qt::Key> heldKeys_;
    QTimer keyTimer_;
    QElapsedTimer keyClock_;
    QTimer animationTimer_;
};

} // namespace diorama
