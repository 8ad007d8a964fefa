#include "engine/kinds/tank/view/TankGameView.h"

#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/view/Effects.h"
#include "engine/kinds/tank/view/Figures.h"
#include "engine/kinds/tank/view/Framing.h"
#include "engine/kinds/tank/view/Rain.h"
#include "engine/kinds/tank/view/TankHud.h"

namespace diorama::tank {
namespace {

Input drivingInput(const Controls& controls) {
    constexpr float deadZone = 0.35F;
    Input input;
    if (glm::length(controls.moveStick) > deadZone) {
        input = TankGame::inputFor({headingOf({Fixed::from(controls.moveStick.x), Fixed::from(controls.moveStick.y)})});
    }
    for (const Action action : {Action::Forward, Action::Back, Action::Left, Action::Right, Action::Fire}) {
        const bool turns = (action == Action::Left && controls.held.has(Action::TurnLeft)) ||
                           (action == Action::Right && controls.held.has(Action::TurnRight));
        input.held.set(action, input.held.has(action) || controls.held.has(action) || turns);
    }
    return input;
}

class TankGameView final : public GameView {
public:
    explicit TankGameView(std::shared_ptr<SceneRenderer::Shared> shared)
        : renderer_(std::move(shared)), hud_(renderer_.shared()->assets.source()) {}

    void draw(const Game& game, const Frame& frame, const DisplayOptions& options) override {
        const TankGame& tankGame = TankGame::from(game);
        const Battle& battle = tankGame.battle();
        isBackdrop_ = options.backdrop;
        covered_ = isBackdrop_ ? glm::vec2(0) : hud_.margins(tankGame, frame, options);
        const glm::vec2 margins = covered_ / static_cast<float>(frame.size.y);
        const float freeShare = 1 - margins.x - margins.y;
        if (!last_ || last_->tick != battle.tick || aspect_ != frame.aspect() / freeShare) {
            aspect_ = frame.aspect() / freeShare;
            last_ = snapshotOf(tankGame, Framing::of(battle, aspect_, 1, {}), {});
            previous_.reset();
        }
        // The game's clock stops at its end, and the last explosion must not.
        endedAt_ =
            battle.outcome == Outcome::Unfinished ? std::nullopt : std::optional(endedAt_.value_or(frame.seconds));
        const double sinceEnd = frame.seconds - endedAt_.value_or(frame.seconds);
        const bool blends = previous_ && previous_->edits == tankGame.edits() && !endedAt_;
        const Interpolation interpolation = blends ? Interpolation(previous_->poses, frame.tickBlend) : Interpolation();
        const double seconds = (static_cast<double>(battle.tick) - interpolation.lag()) / ticksPerSecond + sinceEnd;

        Viewpoint viewpoint = viewpointAt(interpolation.lag(), 1 - frame.tickBlend);
        viewpoint.span /= freeShare;
        viewpoint.focus += effects_.shake(seconds) * options.shakeAndFlash;
        viewpoint.focus.z += (margins.x - margins.y) / 2 * viewpoint.span / std::sin(glm::radians(viewpoint.pitch));
        Scene scene{viewpoint.camera(frame.size), battle.obstacles, tankGame.settings(), seconds,
                    lightningFlash(seconds - effects_.lightningAt()) * options.shakeAndFlash};
        addBattle(scene, renderer_.shared()->assets, battle, interpolation);
        addDevices(scene);
        effects_.addTo(scene);
        const bool rains = battle.mission.weather != Weather::Sunny;
        if (rains) {
            addWetGround(scene);
        }
        renderer_.draw(scene, frame);

        Sketch& sketch = renderer_.sketch();
        if (rains) {
            sketchRain(sketch, scene, battle.mission.weather);
            sketchBolt(sketch, scene, effects_.lightningAt());
            sketch.draw(frame);
        }
        if (!isBackdrop_) {
            hud_.draw(sketch, tankGame, interpolation, scene.camera, frame, options, static_cast<float>(sinceEnd));
        }
    }

    Input interpret(const Controls& controls, const Game& /*game*/) override {
        previousZoom_ = zoom_;
        zoom_ = std::clamp(zoom_ * std::pow(0.9F, controls.wheel), 0.6F, 1.6F);
        spinStep_ = isBackdrop_ ? controls.lookStick.x : 0;
        spin_ = isBackdrop_ ? std::fmod(spin_ + spinStep_, 360.0F) : 0;
        return drivingInput(controls);
    }

    Input interpretSecond(const Controls& controls, const Game& /*game*/) override { return drivingInput(controls); }

    ControlScheme controls(const Game& /*game*/) const override {
        ControlScheme scheme{.covered = covered_};
        scheme.buttons.set(Action::Fire);
        return scheme;
    }

    void notice(std::span<const GameEvent> events, const Game& game) override {
        const Battle& battle = TankGame::from(game).battle();
        const Unit& player = battle.player();
        effects_.notice(events, battle);
        // With two players the camera keeps level, or it would sway to one of them.
        const Fixed pace = battle.playerCount() > 1 ? Fixed() : player.speed / battle.topSpeedOf(player);
        const glm::vec3 lean =
            glm::mix(last_ ? last_->lean : glm::vec3(0), inWorld(toward(player.course, pace)), 0.04F);
        Framing framing = Framing::of(battle, aspect_, zoom_, lean);
        framing.span /= zoom_;
        previous_.reset();
        if (last_ && last_->tick == battle.tick - 1) {
            framing = last_->framing.mixedWith(framing, 0.07F);
            previous_ = std::move(last_);
        }
        last_ = snapshotOf(TankGame::from(game), framing, lean);
    }

private:
    /// The game, and the camera that follows it, after one tick.
    struct Snapshot {
        int tick = 0;
        int edits = 0;
        std::vector<Interpolation::Pose> poses;
        /// Its span leaves out the zoom.
        Framing framing;
        /// The player's recent motion, from -1 to 1 along each axis.
        glm::vec3 lean{};
    };

    static Snapshot snapshotOf(const TankGame& game, const Framing& framing, glm::vec3 lean) {
        return {game.battle().tick, game.edits(), Interpolation::posesOf(game.battle()), framing, lean};
    }

    /// The lags are in ticks. The zoom and the spin have their own, since they move even while the game stands still.
    Viewpoint viewpointAt(float gameLag, float controlsLag) const {
        const Snapshot& before = previous_ ? *previous_ : *last_;
        const glm::vec3 lean = last_->lean - (last_->lean - before.lean) * gameLag;
        const Framing framing = last_->framing.mixedWith(before.framing, gameLag);
        Viewpoint viewpoint{framing.focus, framing.span * (zoom_ - (zoom_ - previousZoom_) * controlsLag)};
        viewpoint.pitch -= isBackdrop_ ? 22 : 2.5F * lean.z;
        viewpoint.yaw = spin_ - spinStep_ * controlsLag + 1.5F * lean.x;
        viewpoint.roll = -0.8F * lean.x;
        return viewpoint;
    }

    SceneRenderer renderer_;
    TankHud hud_;
    Effects effects_;
    std::optional<Snapshot> last_;
    /// Of the tick before the last, unless time has jumped since.
    std::optional<Snapshot> previous_;
    float zoom_ = 1;
    float previousZoom_ = 1;
    /// In degrees, and how many of them the last tick added.
    float spin_ = 0;
    float spinStep_ = 0;
    /// Of the part of the picture that the status bar leaves free.
    float aspect_ = 16.0F / 9;
    glm::vec2 covered_{};
    bool isBackdrop_ = false;
    std::optional<double> endedAt_;
};

} // namespace

std::unique_ptr<GameView> createTankGameView(std::shared_ptr<SceneRenderer::Shared> shared) {
    return std::make_unique<TankGameView>(std::move(shared));
}

} // namespace diorama::tank
