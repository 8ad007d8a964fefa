#include "engine/kinds/tank/view/TankGameView.h"

#include "engine/kinds/tank/game/TankGame.h"
#include "engine/kinds/tank/view/Effects.h"
#include "engine/kinds/tank/view/Figures.h"
#include "engine/kinds/tank/view/Rain.h"
#include "engine/kinds/tank/view/TankHud.h"

namespace diorama::tank {
namespace {

class TankGameView final : public GameView {
public:
    explicit TankGameView(std::shared_ptr<SceneRenderer::Shared> shared) : renderer_(std::move(shared)) {}

    void draw(const Game& game, const Frame& frame, const DisplayOptions& options) override {
        const TankGame& tankGame = TankGame::from(game);
        const Battle& battle = tankGame.battle();
        aspect_ = frame.aspect();
        isBackdrop_ = options.backdrop;
        if (!last_ || last_->tick != battle.tick) {
            last_ = snapshotOf(tankGame, wantedFocus(battle, {}), {});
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
        viewpoint.focus += effects_.shake(seconds);
        Scene scene{viewpoint.camera(frame.size), battle.obstacles, tankGame.settings(), seconds,
                    lightningFlash(seconds - effects_.lightningAt())};
        addBattle(scene, battle, interpolation);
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
        }
        if (!isBackdrop_) {
            sketchHud(sketch, battle, interpolation, scene.camera, options.translator, static_cast<float>(sinceEnd));
        }
        sketch.draw(frame);
    }

    Input interpret(const Controls& controls, const Game& /*game*/) override {
        constexpr float deadZone = 0.35F;
        previousZoom_ = zoom_;
        zoom_ = std::clamp(zoom_ * std::pow(0.9F, controls.wheel), 0.6F, 1.6F);
        spinStep_ = isBackdrop_ ? controls.lookStick.x : 0;
        spin_ = isBackdrop_ ? std::fmod(spin_ + spinStep_, 360.0F) : 0;
        Input input;
        if (glm::length(controls.moveStick) > deadZone) {
            input =
                TankGame::inputFor({headingOf({Fixed::from(controls.moveStick.x), Fixed::from(controls.moveStick.y)})});
        }
        for (const Action action : {Action::Forward, Action::Back, Action::Left, Action::Right, Action::Fire}) {
            const bool turns = (action == Action::Left && controls.held.has(Action::TurnLeft)) ||
                               (action == Action::Right && controls.held.has(Action::TurnRight));
            input.held.set(action, input.held.has(action) || controls.held.has(action) || turns);
        }
        return input;
    }

    void notice(std::span<const GameEvent> events, const Game& game) override {
        const Battle& battle = TankGame::from(game).battle();
        const Unit& player = battle.player();
        effects_.notice(events, battle);
        const glm::vec3 motion = inWorld(toward(player.course, player.speed / battle.topSpeedOf(player)));
        const glm::vec3 lean = glm::mix(last_ ? last_->lean : glm::vec3(0), motion, 0.04F);
        glm::vec3 focus = wantedFocus(battle, lean);
        previous_.reset();
        if (last_ && last_->tick == battle.tick - 1) {
            focus = glm::mix(last_->focus, focus, 0.07F);
            previous_ = std::move(last_);
        }
        last_ = snapshotOf(TankGame::from(game), focus, lean);
    }

private:
    /// The game, and the camera that follows it, after one tick.
    struct Snapshot {
        int tick = 0;
        int edits = 0;
        std::vector<Interpolation::Pose> poses;
        glm::vec3 focus{};
        /// The player's recent motion, from -1 to 1 along each axis.
        glm::vec3 lean{};
    };

    static Snapshot snapshotOf(const TankGame& game, glm::vec3 focus, glm::vec3 lean) {
        return {game.battle().tick, game.edits(), Interpolation::posesOf(game.battle()), focus, lean};
    }

    float spanAt(float zoom) const { return 44 * zoom * std::max(1.0F, 1.15F / aspect_); }

    /// The lags are in ticks. The zoom and the spin have their own, since they move even while the game stands still.
    Viewpoint viewpointAt(float gameLag, float controlsLag) const {
        const Snapshot& before = previous_ ? *previous_ : *last_;
        const glm::vec3 lean = last_->lean - (last_->lean - before.lean) * gameLag;
        Viewpoint viewpoint{last_->focus - (last_->focus - before.focus) * gameLag,
                            spanAt(zoom_ - (zoom_ - previousZoom_) * controlsLag)};
        viewpoint.pitch -= isBackdrop_ ? 22 : 2.5F * lean.z;
        viewpoint.yaw = spin_ - spinStep_ * controlsLag + 1.5F * lean.x;
        viewpoint.roll = -0.8F * lean.x;
        return viewpoint;
    }

    /// A little ahead of the player, and short of showing much beyond the arena.
    glm::vec3 wantedFocus(const Battle& battle, glm::vec3 lean) const {
        const Box arena = battle.obstacles.arena();
        const glm::vec3 seen = glm::vec3(aspect_ * 0.5F, 0, 0.5F) * spanAt(zoom_) - glm::vec3(6, 0, 2.5F);
        const glm::vec3 play = glm::max(inWorld(arena.half()) - seen, glm::vec3(2, 0, 1));
        const glm::vec3 middle = inWorld(arena.centre()) - glm::vec3(0, 0, 0.5F);
        return glm::clamp(inWorld(battle.player().position) + 4.0F * lean, middle - play, middle + play);
    }

    SceneRenderer renderer_;
    Effects effects_;
    std::optional<Snapshot> last_;
    /// Of the tick before the last, unless time has jumped since.
    std::optional<Snapshot> previous_;
    float zoom_ = 1;
    float previousZoom_ = 1;
    /// In degrees, and how many of them the last tick added.
    float spin_ = 0;
    float spinStep_ = 0;
    float aspect_ = 16.0F / 9;
    bool isBackdrop_ = false;
    std::optional<double> endedAt_;
};

} // namespace

std::unique_ptr<GameView> createTankGameView(std::shared_ptr<SceneRenderer::Shared> shared) {
    return std::make_unique<TankGameView>(std::move(shared));
}

} // namespace diorama::tank
