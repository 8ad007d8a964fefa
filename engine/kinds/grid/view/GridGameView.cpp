#include "engine/kinds/grid/view/GridGameView.h"

#include "engine/kinds/grid/game/GridGame.h"
#include "engine/kinds/grid/view/Billboards.h"
#include "engine/kinds/grid/view/GridReadings.h"
#include "engine/kinds/grid/view/HandWeapon.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid {
namespace {

/// The picture's size in dots. An upright one keeps its width, and sees more of the floor and the ceiling.
glm::ivec2 dotsFor(const Frame& frame, const DisplayOptions& options) {
    constexpr int narrowest = 256;
    constexpr int longest = 560;
    if (!options.widescreen) {
        return {320, Canvas::usualHeight};
    }
    const int width = std::clamp(Canvas::usualHeight * frame.size.x / frame.size.y / 2 * 2, narrowest, longest);
    const int height = width > narrowest ? 0 : narrowest * frame.size.y / std::max(frame.size.x, 1) / 2 * 2;
    return {width, std::clamp(height, Canvas::usualHeight, longest)};
}

/// The wash over the whole palette that a wound, a find or a teleport leaves for a moment.
Colour tintOf(const GameState& game) {
    const Player& player = game.player;
    const auto fading = [&](int since, int ticks, int strongest) {
        return static_cast<std::uint8_t>(std::max(0, ticks - (game.now - since)) * strongest / ticks);
    };
    if (game.outcome != Outcome::Unfinished) {
        return Colour::rgb(0x900000, game.outcome == Outcome::Lost ? 120 : 0);
    }
    const std::array tints{Colour::rgb(0xE01000, fading(player.hurtAt, 18, 62)),
                           Colour::rgb(0xFFE080, fading(player.gainedAt, 14, 40)),
                           Colour::rgb(0xA0F0FF, fading(player.teleportedAt, 24, 170))};
    return *std::max_element(tints.begin(), tints.end(), [](Colour a, Colour b) { return a.a < b.a; });
}

} // namespace

void GridGameView::draw(const Game& game, const Frame& frame, const DisplayOptions& options) {
    const GameState& state = stateOf(game);
    if (state.outcome == Outcome::Won && !options.backdrop) {
        hud_.drawTally(Message::tr("Level complete"), game, frame, options);
        return;
    }
    const glm::ivec2 dots = dotsFor(frame, options);
    const glm::ivec2 size = dots * (options.highResolution ? 2 : 1);
    if (picture_.width != size.x || picture_.height != size.y) {
        picture_ = IndexedImage(size.x, size.y);
    }

    const glm::vec2 room = glm::vec2(frame.size) / glm::vec2(size);
    const float zoom = std::min(room.x, room.y);
    const glm::ivec2 filled = glm::round(glm::vec2(size) * (options.wholePixels && zoom > 1 ? std::floor(zoom) : zoom));
    const glm::ivec2 corner = (frame.size - filled) / 2;
    // The status bar keeps to the picture.
    Frame inner = frame;
    inner.unsafe = glm::max(frame.unsafe, glm::vec4(corner, frame.size - filled - corner));
    const HudLayout& layout = hud_.layout(options);
    const float covered = layout.covers * layout.zoomOn(ScreenMetrics(inner), frame.scale) + inner.unsafe.w -
                          static_cast<float>(corner.y);
    const int hidden =
        layout.covers > 0
            ? static_cast<int>(covered * static_cast<float>(dots.y) / static_cast<float>(std::max(1, filled.y)) + 0.01F)
            : 0;
    covered_ = layout.heightAtBottom(inner);

    const std::optional<GameState> between = interpolation_.between(state, frame.tickBlend);
    followFall(state, frame.seconds);
    paint(between ? *between : state, options, dots.y - std::min(hidden, dots.y / 2));
    expand(picture_, art_->shading().palette, faded(tintOf(state), options.backdrop ? 0 : options.shakeAndFlash),
           shown_);
    frame.clear(Colour::rgb(0));
    screen_.upload(shown_);
    screen_.draw(frame, corner, filled);
    if (!options.backdrop) {
        hud_.draw(hudContentOf(state, *art_, options.translator), inner, options);
    }
    if (state.outcome == Outcome::Lost) {
        hud_.drawHeadline(Message::tr("You died"), inner, options);
    }
}

void GridGameView::followFall(const GameState& game, double seconds) {
    constexpr double fallSeconds = 0.6;
    diedAt_ = game.player.health == 0 ? std::optional(diedAt_.value_or(seconds)) : std::nullopt;
    fallen_ = diedAt_ ? static_cast<float>(std::clamp((seconds - *diedAt_) / fallSeconds, 0.0, 1.0)) : 0;
}

void GridGameView::paint(const GameState& game, const DisplayOptions& options, int viewHeight) {
    art_->refresh();
    const int zoom = options.highResolution ? 2 : 1;
    GridScene scene = sceneOf(game, options.backdrop ? picture_.height : viewHeight * zoom, Canvas::usualHeight * zoom,
                              *art_, fallen_);
    scene.focalLength /= options.viewWidth;
    scene.flash = static_cast<int>(static_cast<float>(scene.flash) * options.shakeAndFlash);
    raycaster_.draw(game.world, scene, picture_);
    if (options.backdrop) {
        return;
    }
    Canvas canvas(picture_, *art_, zoom);
    canvas.fill({0, viewHeight}, {canvas.width(), picture_.height / zoom}, Colour::rgb(0));
    if (showsMap_) {
        automap_.draw(canvas, game, viewHeight);
    } else if (game.outcome == Outcome::Unfinished) {
        drawWeapon(canvas, game, raycaster_.coloursInHand(), viewHeight);
    }
}

Input GridGameView::interpret(const Controls& controls, const Game& game) {
    constexpr float turnAPixel = 26;
    constexpr float turnAtFullTilt = 620;
    const bool mapKey = controls.held.has(Action::Map);
    if (mapKey && !mapKeyHeld_) {
        showsMap_ = !showsMap_;
    }
    mapKeyHeld_ = mapKey;
    Input input{controls.held};
    input.held.set(Action::Map, false);
    if (controls.wheel != 0) {
        input.held.set(controls.wheel > 0 ? Action::NextItem : Action::PreviousItem);
    }
    // Squaring the tilt leaves room for fine aim.
    const float turn =
        controls.motion.x * turnAPixel + controls.lookStick.x * std::abs(controls.lookStick.x) * turnAtFullTilt;
    input.turn = static_cast<std::int16_t>(std::clamp<float>(turn, -quarterTurn, quarterTurn));
    if (!stateOf(game).world.isFlat()) {
        // A turn and a slope have different units: this keeps the view moving alike both ways.
        constexpr float slopeATurn = glm::two_pi<float>() * 0.8F;
        const float rise =
            controls.lookStick.y * std::abs(controls.lookStick.y) * turnAtFullTilt / 2 - controls.motion.y * turnAPixel;
        input.look = static_cast<std::int16_t>(std::clamp<float>(rise * slopeATurn, -INT16_MAX, INT16_MAX));
    }
    const glm::vec2 stick = glm::clamp(controls.moveStick, -1.0F, 1.0F) * 127.0F;
    input.sideways = static_cast<std::int8_t>(stick.x);
    input.forward = static_cast<std::int8_t>(stick.y);
    return input;
}

ControlScheme GridGameView::controls(const Game& game) const {
    const GameState& state = stateOf(game);
    const bool isArmed = state.player.weapon != nothing;
    ControlScheme scheme{.looks = true, .covered = {0, covered_}};
    scheme.buttons.set(Action::Fire, isArmed);
    scheme.buttons.set(Action::Secondary, isArmed && state.weapons()[state.player.weapon]->attackCount() > 1);
    scheme.buttons.set(Action::NextItem, state.weapons().size() > 1);
    scheme.buttons.set(Action::Use);
    scheme.buttons.set(Action::Map);
    return scheme;
}

void GridGameView::notice(std::span<const GameEvent> /*events*/, const Game& game) {
    const GameState& state = stateOf(game);
    if (state.now <= 1) {
        automap_ = {};
    }
    automap_.survey(state);
    interpolation_.record(state, game.cheats);
}

} // namespace diorama::grid
