#pragma once

#include "engine/kinds/planet/game/Toy.h"
#include "engine/kinds/planet/view/Flags.h"
#include "engine/kinds/planet/view/Globe.h"
#include "engine/kinds/planet/view/ToyControls.h"
#include "engine/play/GameView.h"

namespace diorama::planet {

/// The toy as it is played: a drag spins it, a click sculpts it or chooses a pin, and a tray holds the terrains.
/// Without a pointer, as with a gamepad, the middle of the picture is pointed at.
class ToyView final : public GameView {
public:
    /// The globe may be an editing view's. Play then starts from its camera, and gives that back as it was.
    ToyView(Assets& assets, std::shared_ptr<Globe> globe)
        : names_{assets}, globe_(std::move(globe)), editorOrbit_(globe_->orbit) {
        globe_->holdScale(true);
    }
    ~ToyView() override {
        globe_->orbit = editorOrbit_;
        globe_->holdScale(false);
    }

    void draw(const Game& game, const Frame& frame, const DisplayOptions& options) override;
    Input interpret(const Controls& controls, const Game& game) override;
    bool takePictureRequest() override { return std::exchange(wantsPicture_, false); }

private:
    /// What a click would act on.
    struct Aim {
        Cell cell = noCell;
        EntityId pin = noEntity;
        const ToyControls::Button* button = nullptr;
    };

    const Level& levelOf(const Game& game);
    void steer(const Controls& controls, const Level& level);
    /// Those in sight, with what the campaign and the rules say of each.
    std::vector<Flag> flagsOn(const Toy& toy, const Camera& camera);
    void drawRoutes(const Toy& toy, const Camera& camera);
    Aim aimAt(const Toy& toy, const Camera& camera, glm::vec2 pixel);
    /// On a map that is only for choosing, this is the one that Use picks.
    Aim openPinNearMiddle(const Toy& toy, const Camera& camera);
    void learnFrom(const Input& input);

    FlagNames names_;
    std::shared_ptr<Globe> globe_;
    Orbit editorOrbit_;
    /// Before the last tick steered it.
    Orbit previousOrbit_ = globe_->orbit;
    Sketch sketch_;
    std::optional<glm::vec3> startedAt_;
    glm::vec2 size_{1280, 720};
    float scale_ = 1;
    ToyControls controls_;
    bool wantsPicture_ = false;

    Actions held_;
    std::optional<glm::vec2> pointer_;
    /// Whether the keys or a stick were used since the pointer last moved.
    bool aimsAtMiddle_ = false;
    /// How far the pointer has gone with a button down, in points.
    float dragged_ = 0;
    /// Pixels a tick, which carry on after a throw.
    glm::vec2 spin_{};
};

} // namespace diorama::planet
