#pragma once

#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/TrayIcons.h"
#include "engine/menus/ScreenMetrics.h"
#include "engine/play/GameView.h"

namespace diorama::planet {

/// The toy's buttons and words: the tray, undo, redo and the camera, the count of finds, and what to try next.
class ToyControls {
public:
    /// One of the tray's items, or else an action.
    struct Button {
        glm::vec2 centre{};
        std::optional<int> item = {};
        Action action = Action::Count;
    };
    enum class Lesson : std::uint8_t { Build, Dig, Zoom, Undo };

    /// As they are written in the code.
    static std::vector<Message> texts();

    void layOut(const Toy& toy, const Frame& frame, bool savesPictures);
    /// Null if there is none.
    const Button* buttonAt(glm::vec2 pixel) const;
    void learn(Lesson lesson) { learnt_ |= 1 << static_cast<int>(lesson); }
    /// Call it while nothing waits in the sketch.
    void prepare(const Toy& toy, const Kit& kit, std::uint64_t revision, Sketch& sketch);
    void draw(const Toy& toy, const Button* hovered, const Message::Translator& translator, double seconds,
              Sketch& sketch);

    Device device = Device::Mouse;

private:
    /// `anchor` is as in `Sketch::text`.
    void caption(Sketch& sketch, const std::string& text, glm::vec2 at, float anchor, Colour colour) const;
    void drawFinds(const Toy& toy, const Message::Translator& translator, double seconds, Sketch& sketch);

    std::vector<Button> buttons_;
    ScreenBox area_;
    float scale_ = 1;
    TrayIcons icons_;
    int learnt_ = 0;
    /// What was shown last, and since when.
    std::optional<std::size_t> finds_;
    double foundAt_ = -100;
    std::optional<int> inHand_;
    double takenAt_ = -100;
};

} // namespace diorama::planet
