#pragma once

#include "engine/edit/Tool.h"
#include "engine/play/GameView.h"
#include "engine/play/Replay.h"
#include "engine/render/Viewpoint.h"

namespace diorama {

/// What the editor shows besides the level itself.
struct Overlay {
    Selection selection;
    Ghost ghost;
    /// Null in `diorama render`.
    const Brush* brush = nullptr;
    /// The kind's `overlays`, with defaults filled in.
    Properties shown = {};
    /// Layers not to draw; "entities" hides those.
    std::set<std::string, std::less<>> hidden = {};
    /// During play: the running game, whose player and enemies are to be shown.
    const Game* game = nullptr;
    std::span<const Trail> trails = {};
    /// Where the level's other view stands, to be marked in this one.
    std::optional<Actor> otherEye = {};
    /// Whether cosmetic things such as waves and clouds move.
    bool animated = false;
    /// These two are for photos, in a view that has a `viewpoint`. Marks are what is no part of the world, such as
    /// pins.
    bool hasMarks = true;
    bool clearBackground = false;
};

/// One movement of the camera. Each view gives these the meaning that suits it.
struct Navigation {
    /// The picture's size, and the pointer in it, in device pixels.
    glm::vec2 size{1};
    glm::vec2 pointer{};
    /// Pixels dragged with the middle button or with Space held: pans a plan, spins a globe, looks around.
    glm::vec2 drag{};
    /// The same with Shift held: the view's second way of moving, such as orbiting.
    glm::vec2 secondDrag{};
    /// Wheel notches; positive is closer.
    float zoom = 0;
    /// Seconds for which keys were held: x to the right (D), y forward or up (W), z turning right (E).
    glm::vec3 keys{};
    /// The same for going up (Page Up).
    float rise = 0;
};

/// An editing view of a level, with its own camera. It keeps a copy of the last level that it saw, and redoes only
/// the work that the difference calls for. It is made, drawn and destroyed with the same GL context current; its other
/// calls use no GL, and may come before the first draw.
class LevelView {
public:
    LevelView() = default;
    LevelView(const LevelView&) = delete;
    LevelView& operator=(const LevelView&) = delete;
    virtual ~LevelView() = default;

    /// The first draw frames the whole level.
    virtual void draw(const Level& level, const Overlay& overlay, const Frame& frame) = 0;
    /// The ray and the hit under a pixel of a picture of `size`. The caller fills in the buttons and modifiers.
    virtual Pointer pick(const Level& level, glm::vec2 pixel, glm::vec2 size) = 0;
    virtual void navigate(const Level& level, const Navigation& navigation) = 0;
    /// Brings a place into view, or with none, the whole level. A first-person view goes there, and faces that way.
    virtual void focus(const Level& level, const std::optional<Actor>& place) = 0;

    /// Whether another frame would differ from the last with nothing else changed.
    virtual bool isAnimating() const { return false; }
    /// Whether it draws differently at `Frame::Quality::Fast`, and so wants a full frame once things are at rest.
    virtual bool refines() const { return false; }
    /// Nothing unless its camera goes around the level. Only then does `moveTo` do anything.
    virtual std::optional<Viewpoint> viewpoint() const { return std::nullopt; }
    virtual void moveTo(const Level& /*level*/, const Viewpoint& /*viewpoint*/) {}
    /// Where the camera stands in the level, if it does.
    virtual std::optional<Actor> eye() const { return std::nullopt; }
    /// A view for a game of the same level that shares what this one has ready, so that Play starts at once; null if
    /// there is nothing to share. It is made like any view, in this one's context, and either may outlive the other.
    virtual std::unique_ptr<GameView> createGameView() { return nullptr; }
};

} // namespace diorama
