#pragma once

#include "engine/input/Bindings.h"
#include "widgets/viewport/Viewport.h"

#include <set>

class QKeyEvent;
class QMouseEvent;

namespace diorama {

/// Gathers a viewport's keys and mouse into a game's controls.
class PlayControls {
public:
    explicit PlayControls(Viewport& viewport) : viewport_(viewport) {}
    PlayControls(const PlayControls&) = delete;
    PlayControls& operator=(const PlayControls&) = delete;
    ~PlayControls() { capture(false); }

    /// Returns whether the event was the game's.
    bool handle(QEvent& event);
    /// The controls since the last call.
    Controls take();
    /// Hides the pointer and holds it in the viewport, for looking around.
    void capture(bool captured);
    bool isCaptured() const { return captured_; }

private:
    bool handleKey(QKeyEvent& event);
    void handleMouse(const QMouseEvent& event);
    void look(QPointF position);

    Viewport& viewport_;
    Bindings bindings_ = Bindings::standard();
    std::set<Key> keys_;
    Qt::MouseButtons buttons_;
    /// What has happened since `take`, presses that are over again included.
    Controls gathered_;
    bool captured_ = false;
    std::optional<QPointF> lastPosition_;
    bool warping_ = false;
};

} // namespace diorama
