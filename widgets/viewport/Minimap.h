#pragma once

#include "widgets/session/CurrentSession.h"
#include "widgets/viewport/EditingClient.h"

namespace diorama {

/// The whole level in a small viewport, with the outline of what the main view shows. A click goes there.
class Minimap final : public Viewport::Client {
public:
    /// `mainView` gives the view whose outline to draw, or null.
    Minimap(Viewport& viewport, CurrentSession& current, std::function<EditingClient*()> mainView);
    ~Minimap() override;

    void draw(const Frame& frame) override;
    bool handle(QEvent& event) override;
    /// Draws again soon, if the outline has moved.
    void follow();

private:
    std::vector<glm::vec3> outline() const;

    CurrentSession& current_;
    std::function<EditingClient*()> mainView_;
    std::unique_ptr<LevelView> view_;
    std::vector<glm::vec3> drawnOutline_;
    QTimer timer_;
    bool stale_ = false;
};

} // namespace diorama
