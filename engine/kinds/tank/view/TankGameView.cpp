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
        const Battle& battle = TankGame::from(game).battle();
        aspect_ = frame.aspect();
        isBackdrop_ = options.backdrop;
        if (std::exchange(tick_, battle.tick) != battle.tick) {
            lean_ = {};
            focus_ = wantedFocus(battle);
        }
        // The game's clock stops at its end, and the last explosion must not.
        endedAt_ =
            battle.outcome == Outcome::Unfinished ? std::nullopt : std::optional(endedAt_.value_or(frame.seconds));
        const double sinceEnd = frame.seconds - endedAt_.value_or(frame.seconds);
        const double seconds = static_cast<double>(battle.tick) / ticksPerSecond + sinceEnd;

        Viewpoint viewpoint{focus_ + effects_.shake(seconds), span()};
        viewpoint.pitch -= isBackdrop_ ? 22 : 2.5F * lean_.z;
        viewpoint.yaw = spin_ + 1.5F * lean_.x;
        viewpoint.roll = -0.8F * lean_.x;
        Scene scene{viewpoint.camera(frame.size), battle.obstacles, TankGame::from(game).settings(), seconds,
                    lightningFlash(seconds - effects_.lightningAt())};
        addBattle(scene, battle);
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
            sketchHud(sketch, battle, scene.camera, options.translator, static_cast<float>(sinceEnd));
        }
        sketch.draw(frame);
    }

    Input interpret(const Controls& controls, const Game& /*game*/) override {
        constexpr float deadZone = 0.35F;
        zoom_ = std::clamp(zoom_ * std::pow(0.9F, controls.wheel), 0.6F, 1.6F);
        spin_ = isBackdrop_ ? std::fmod(spin_ + controls.lookStick.x, 360.0F) : 0;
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
        lean_ = glm::mix(lean_, inWorld(toward(player.course, player.speed / battle.topSpeedOf(player))), 0.04F);
        const bool jumped = std::exchange(tick_, battle.tick) != battle.tick - 1;
        focus_ = glm::mix(focus_, wantedFocus(battle), jumped ? 1 : 0.07F);
    }

private:
    float span() const { return 44 * zoom_ * std::max(1.0F, 1.15F / aspect_); }

    /// A little ahead of the player, and short of showing much beyond the arena.
    glm::vec3 wantedFocus(const Battle& battle) const {
        const Box arena = battle.obstacles.arena();
        const glm::vec3 seen = glm::vec3(aspect_ * 0.5F, 0, 0.5F) * span() - glm::vec3(6, 0, 2.5F);
        const glm::vec3 play = glm::max(inWorld(arena.half()) - seen, glm::vec3(2, 0, 1));
        const glm::vec3 middle = inWorld(arena.centre()) - glm::vec3(0, 0, 0.5F);
        return glm::clamp(inWorld(battle.player().position) + 4.0F * lean_, middle - play, middle + play);
    }

    SceneRenderer renderer_;
    Effects effects_;
    glm::vec3 focus_{};
    /// The player's recent motion, from -1 to 1 along each axis.
    glm::vec3 lean_{};
    float zoom_ = 1;
    float spin_ = 0;
    float aspect_ = 16.0F / 9;
    bool isBackdrop_ = false;
    /// The last that was seen, to tell a jump in time.
    int tick_ = -2;
    std::optional<double> endedAt_;
};

} // namespace

std::unique_ptr<GameView> createTankGameView(std::shared_ptr<SceneRenderer::Shared> shared) {
    return std::make_unique<TankGameView>(std::move(shared));
}

} // namespace diorama::tank
