#pragma once

#include "engine/kinds/grid/view/Automap.h"
#include "engine/kinds/grid/view/GridInterpolation.h"
#include "engine/kinds/grid/view/Screen.h"
#include "engine/kinds/grid/view/raycaster/Raycaster.h"
#include "engine/play/GameView.h"
#include "engine/play/hud/Hud.h"

namespace diorama::grid {

class GridGameView final : public GameView {
public:
    explicit GridGameView(std::shared_ptr<Art> art) : art_(std::move(art)), raycaster_(*art_) {}

    void draw(const Game& game, const Frame& frame, const DisplayOptions& options) override;
    Input interpret(const Controls& controls, const Game& game) override;
    void notice(std::span<const GameEvent> events, const Game& game) override;
    ControlScheme controls(const Game& game) const override;

private:
    /// `viewHeight` is in dots.
    void paint(const GameState& game, const DisplayOptions& options, int viewHeight);
    /// How far the player has fallen, from 0 to 1. The game has stopped by then, so this goes by the clock.
    void followFall(const GameState& game, double seconds);

    std::shared_ptr<Art> art_;
    Raycaster raycaster_;
    GridInterpolation interpolation_;
    Automap automap_;
    std::optional<double> diedAt_;
    float fallen_ = 0;
    /// The pixels that the status bar takes along the bottom.
    float covered_ = 0;
    bool showsMap_ = false;
    bool mapKeyHeld_ = false;
    Hud hud_{art_->assets(), "grid"};
    IndexedImage picture_;
    Image shown_;
    Screen screen_;
};

} // namespace diorama::grid
