#include "engine/kinds/grid/view/GridHud.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"

#include <glm/gtc/constants.hpp>

namespace diorama::grid::hud {
namespace {

constexpr Colour stone = Colour::rgb(0x8A6A42);
constexpr Colour hollow = Colour::rgb(0x2A2018);
constexpr Colour gold = Colour::rgb(0xFFD45A);
constexpr Colour cream = Colour::rgb(0xF6E4BA);
constexpr Colour faded = Colour::rgb(0xC4A470);
constexpr Colour unlit = Colour::rgb(0x584838);
constexpr Colour alarm = Colour::rgb(0xFF4030);
constexpr int lowHealth = 30;
constexpr int lowAmmo = 8;

Pose facePose(const GameState& game) {
    const Player& player = game.player;
    if (player.health == 0) {
        return {"dead"};
    }
    if (game.now - player.hurtAt < ticksPerSecond / 3) {
        return {"pain"};
    }
    if (game.now - player.armedAt < ticksPerSecond || game.outcome == Outcome::Won) {
        return {"grin"};
    }
    const double glance = static_cast<double>(scramble(game.now / 50) % 100) / 100;
    const std::string_view hurt = player.health > lowHealth ? "hurt" : "dying";
    return {player.health > 2 * lowHealth ? "healthy" : hurt, glance, Pose::Timing::Fraction};
}

void drawGauge(Canvas& canvas, int left, int width, const std::string& label) {
    canvas.bevel({left, viewHeight + 2}, {width, barHeight - 4}, hollow, true);
    canvas.text(label, {left + width / 2, viewHeight + 19}, faded, 0.5F);
}

void drawKeys(Canvas& canvas, int keys, int middle) {
    for (int colour = 0; colour < static_cast<int>(keyColours().size()); ++colour) {
        const Colour metal = (keys >> colour & 1) != 0 ? keyColours()[colour].colour : unlit;
        const glm::ivec2 corner(middle - 18 + 14 * colour, viewHeight + 5);
        canvas.bevel(corner, {7, 6}, metal, false);
        canvas.fill(corner + glm::ivec2(2, 2), {3, 2}, hollow);
        canvas.fill(corner + glm::ivec2(2, 6), {2, 8}, metal);
        canvas.fill(corner + glm::ivec2(4, 9), {2, 2}, metal);
        canvas.fill(corner + glm::ivec2(4, 12), {3, 2}, metal);
    }
}

void drawSlots(Canvas& canvas, const GameState& game, int middle) {
    constexpr int mostShown = 6;
    const int count = std::min(mostShown, static_cast<int>(game.weapons().size()));
    const int pitch = count > 4 ? 10 : 15;
    for (int index = 0; index < count; ++index) {
        const int left = middle - count * pitch / 2 + index * pitch + 1;
        const bool isHeld = index == game.player.weapon;
        canvas.bevel({left, viewHeight + 5}, {pitch - 2, 13}, isHeld ? stone : hollow, !isHeld);
        const Colour owned = isHeld ? gold : cream;
        canvas.text(std::to_string(game.weapons()[index]->slot), {left + pitch / 2 - 1, viewHeight + 6},
                    game.player.has(index) ? owned : unlit, 0.5F);
    }
}

/// Breaks it into lines between words.
void drawParagraph(Canvas& canvas, std::string_view words, int top) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : splitWords(words.substr(0, 1000))) {
        if (!lines.back().empty() && Font::builtIn().width(lines.back() + std::string(word)) > canvas.width() - 24) {
            lines.emplace_back();
        }
        lines.back().append(word) += ' ';
    }
    for (const std::string& line : lines) {
        const int width = Font::builtIn().width(trimmed(line)) + 8;
        canvas.darken({(canvas.width() - width) / 2, top}, {width, Font::lineHeight + 1}, 18);
        canvas.text(trimmed(line), {canvas.width() / 2, top}, cream, 0.5F);
        top += Font::lineHeight + 1;
    }
}

void drawHeadline(Canvas& canvas, std::string_view words, int top, Colour colour) {
    canvas.text(words, {canvas.width() / 2, top}, colour, 0.5F,
                2 * Font::builtIn().width(words) < canvas.width() ? 2 : 1);
}

} // namespace

void drawWeapon(Canvas& canvas, const GameState& game, int shade) {
    const Player& player = game.player;
    if (player.weapon == nothing) {
        return;
    }
    const Definition& weapon = *game.weapons()[player.weapon];
    const float fired = static_cast<float>(game.now - player.shotAt) / static_cast<float>(weapon.reloadTicks);
    const float pace = std::min(1.0F, length(player.velocity).toFloat() * 16);
    const float swing = player.stride.toFloat() * glm::two_pi<float>() / 3;
    glm::vec2 offset = glm::vec2(7 * std::sin(swing), 3 - 3 * std::cos(2 * swing)) * pace;
    // It kicks after a shot, and else rises from below while it is readied.
    offset.y += fired < 1 ? 7 * (1 - fired) * (1 - fired)
                          : static_cast<float>(std::min(player.reload, 12) * (player.ammo > 0 ? 5 : 0));
    const Pose pose = fired < 1 ? Pose{"fire", fired, Pose::Timing::Fraction} : Pose();
    canvas.stamp(canvas.art().spriteFrame(weapon.handSprite, pose),
                 glm::ivec2(canvas.width() / 2, viewHeight) + glm::ivec2(offset), shade * 2 / 3);
    canvas.fill({canvas.width() / 2 - 1, viewHeight / 2 - 1}, {2, 2}, cream);
}

void drawStatusBar(Canvas& canvas, const GameState& game, const Message::Translator& translator) {
    const Player& player = game.player;
    const int middle = canvas.width() / 2;
    canvas.bevel({0, viewHeight}, {canvas.width(), barHeight}, stone, false);
    for (int left = (middle - 160) % 16 - 16; left < canvas.width(); left += 16) {
        if (std::abs(left + 8 - middle) > 160) {
            canvas.bevel({left, viewHeight}, {16, barHeight / 2}, stone, false);
            canvas.bevel({left, viewHeight + barHeight / 2}, {16, barHeight / 2}, stone, false);
        }
    }
    drawGauge(canvas, middle - 157, 67, Message::tr("Ammo").text(translator));
    canvas.text(std::to_string(player.ammo), {middle - 123, viewHeight + 1}, player.ammo < lowAmmo ? alarm : gold, 0.5F,
                2);
    drawGauge(canvas, middle - 87, 68, Message::tr("Health").text(translator));
    canvas.text(std::to_string(player.health), {middle - 52, viewHeight + 1}, player.health <= lowHealth ? alarm : gold,
                0.5F, 2);
    canvas.bevel({middle - 16, viewHeight + 1}, {32, barHeight - 2}, hollow, true);
    canvas.stamp(canvas.art().spriteFrame(stock::face, facePose(game)), {middle, Canvas::height - 2});
    drawGauge(canvas, middle + 19, 68, Message::tr("Weapons").text(translator));
    drawSlots(canvas, game, middle + 53);
    drawGauge(canvas, middle + 90, 67, Message::tr("Keys").text(translator));
    drawKeys(canvas, player.keys, middle + 124);
}

void drawNotices(Canvas& canvas, const GameState& game, const Message::Translator& translator) {
    if (game.outcome == Outcome::Lost) {
        drawHeadline(canvas, Message::tr("You died").text(translator), 50, cream);
        return;
    }
    if (const Message notice = game.currentNotice(); !notice.empty()) {
        drawParagraph(canvas, notice.text(translator), 6);
    }
}

Tally fullTally(const World& world) {
    Tally full;
    full.secrets = static_cast<int>(world.terrain().secrets().size());
    for (const PlacedEntity& entity : world.entities().all()) {
        full.kills += entity.role() == Role::Enemy ? 1 : 0;
        full.treasures += entity.type->treasure ? 1 : 0;
    }
    return full;
}

void drawTally(Canvas& canvas, const GameState& game, const Tally& full, const Message::Translator& translator) {
    const int middle = canvas.width() / 2;
    canvas.darken({0, 0}, {canvas.width(), viewHeight}, 16);
    canvas.bevel({middle - 104, 22}, {208, 112}, stone, false);
    canvas.bevel({middle - 100, 26}, {200, 104}, hollow, true);
    drawHeadline(canvas, Message::tr("Level complete").text(translator), 32, gold);
    int top = 62;
    const auto row = [&](const Message& label, const std::string& value, bool isPerfect) {
        canvas.text(label.text(translator), {middle - 80, top}, faded);
        canvas.text(value, {middle + 80, top}, isPerfect ? gold : cream, 1);
        top += 16;
    };
    const auto score = [&](const Message& label, int found, int all) {
        row(label, std::to_string(found) + " / " + std::to_string(all), found >= all);
    };
    score(Message::tr("Enemies"), game.tally.kills, full.kills + game.added.kills);
    score(Message::tr("Secrets"), game.tally.secrets, full.secrets);
    score(Message::tr("Treasure"), game.tally.treasures, full.treasures + game.added.treasures);
    const int seconds = game.now / ticksPerSecond;
    row(Message::tr("Time"),
        std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60), false);
}

} // namespace diorama::grid::hud
