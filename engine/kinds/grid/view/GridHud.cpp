#include "engine/kinds/grid/view/GridHud.h"

#include "engine/core/Font.h"
#include "engine/core/Text.h"
#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/combat/Weapons.h"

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

/// Per cent of what the player starts with.
std::int64_t healthShare(const GameState& game) {
    return std::int64_t{game.player.health} * 100 / std::max(1, game.rules.program().counter("health")->start);
}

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
    const std::string_view hurt = healthShare(game) > lowHealth ? "hurt" : "dying";
    return {healthShare(game) > 2 * lowHealth ? "healthy" : hurt, glance, Pose::Timing::Fraction};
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

/// Those that some weapon has.
void drawSlots(Canvas& canvas, const GameState& game, int middle) {
    std::map<int, bool> isOwned;
    for (int weapon = 0; weapon < game.weaponCount(); ++weapon) {
        isOwned[game.weapons()[weapon]->slot] |= game.player.has(weapon);
    }
    const Definition* inHand = weaponInHand(game);
    const int count = static_cast<int>(isOwned.size());
    const int pitch = count > 4 ? 10 : 15;
    int left = middle - count * pitch / 2 + 1;
    for (const auto& [slot, owns] : isOwned) {
        const bool isHeld = inHand != nullptr && inHand->slot == slot;
        canvas.bevel({left, viewHeight + 5}, {pitch - 2, 13}, isHeld ? stone : hollow, !isHeld);
        const Colour owned = isHeld ? gold : cream;
        canvas.text(std::to_string(slot), {left + pitch / 2 - 1, viewHeight + 6}, owns ? owned : unlit, 0.5F);
        left += pitch;
    }
}

/// The counter that the weapon in hand is paid from; empty if it is free.
std::string ammoCounterOf(const GameState& game) {
    const Definition* weapon = weaponInHand(game);
    return weapon != nullptr ? weapon->ammoCounter : "ammo";
}

void drawAmmo(Canvas& canvas, const GameState& game, int left, const Message::Translator& translator) {
    const std::string counter = ammoCounterOf(game);
    const bool isStock = counter.empty() || (counter == "ammo" && game.rules.program().counter(counter)->label.empty());
    drawGauge(canvas, left, 67, isStock ? Message::tr("Ammo").text(translator) : labelOf(game, counter));
    const int rounds = counterOf(game, counter);
    const std::string number = counter.empty() ? "-" : std::to_string(rounds);
    const Definition* weapon = weaponInHand(game);
    const bool isLow = counter == "ammo" ? rounds < lowAmmo : weapon != nullptr && !canAfford(game, *weapon);
    canvas.text(number, {left + 34, viewHeight + 1}, isLow ? alarm : gold, 0.5F, number.size() > 4 ? 1 : 2);
}

/// Upward from the status bar, at the left edge or the right.
void drawLines(Canvas& canvas, const std::vector<std::string>& lines, bool isRight) {
    constexpr std::size_t mostLines = 8;
    int top = viewHeight - 2;
    for (std::size_t line = 0; line < std::min(lines.size(), mostLines); ++line) {
        const int width = Font::builtIn().width(lines[line]) + 6;
        const int left = isRight ? canvas.width() - width - 2 : 2;
        top -= Font::lineHeight + 1;
        canvas.darken({left, top}, {width, Font::lineHeight + 1}, 18);
        canvas.text(lines[line], {left + 3, top}, cream);
    }
}

/// The magazine, the armour, and the counters that have a label.
std::vector<std::string> supplyLines(const GameState& game, const Message::Translator& translator) {
    std::vector<std::string> lines;
    if (const Definition* weapon = weaponInHand(game); weapon != nullptr && weapon->magazine > 0) {
        const int room = weapon->magazine - game.player.shotsFired[game.player.weapon];
        const int shots =
            weapon->ammoUse > 0 ? std::clamp(counterOf(game, weapon->ammoCounter) / weapon->ammoUse, 0, room) : room;
        lines.push_back(std::to_string(shots) + " / " + std::to_string(weapon->magazine));
    }
    if (const int armour = counterOf(game, "armour"); armour > 0) {
        lines.push_back(Message::tr("Armour %1").arg(armour).text(translator));
    }
    const std::vector<std::string>& keys = game.world.entities().keys();
    for (const logic::CounterSpec& spec : game.rules.program().counters()) {
        if (!spec.label.empty() && spec.name != "armour" && spec.name != ammoCounterOf(game) &&
            !builtInCounter(game.player, spec.name) && std::find(keys.begin(), keys.end(), spec.name) == keys.end()) {
            lines.push_back(spec.label + " " + std::to_string(counterOf(game, spec.name)));
        }
    }
    return lines;
}

/// The powers with their seconds, and the keys that have no colour.
std::vector<std::string> heldLines(const GameState& game, const Message::Translator& translator) {
    std::vector<std::string> lines;
    for (std::size_t power = 0; power < powerCount; ++power) {
        if (const int ticks = game.player.powerEnds[power] - game.now; ticks > 0) {
            lines.push_back(powers()[power].label.text(translator) + " " +
                            std::to_string((ticks - 1) / ticksPerSecond + 1));
        }
    }
    const std::vector<std::string>& keys = game.world.entities().keys();
    for (std::size_t number = keyCounters.size(); number < keys.size(); ++number) {
        if ((game.player.keys >> number & 1) != 0) {
            lines.push_back(labelOf(game, keys[number]));
        }
    }
    return lines;
}

/// For the nearest boss that is fighting. False if there is none.
bool drawBossBar(Canvas& canvas, const GameState& game) {
    constexpr int width = 140;
    const World& world = game.world;
    int boss = nothing;
    Fixed nearest = AttackSpec::longestRange;
    for (const int index : world.active()) {
        const EntityState& state = world.state(index);
        if (world.entity(index).type->boss && state.isAlive() && state.phase != Phase::Idle &&
            length(state.position - game.player.position) < nearest) {
            boss = index;
            nearest = length(state.position - game.player.position);
        }
    }
    if (boss == nothing) {
        return false;
    }
    const Definition& type = *world.entity(boss).type;
    const int left = (canvas.width() - width) / 2;
    const int filled = std::max(1, width * (type.health - world.state(boss).damageTaken) / type.health);
    canvas.bevel({left - 1, 3}, {width + 2, Font::lineHeight + 2}, hollow, true);
    canvas.fill({left, 4}, {filled, Font::lineHeight}, Colour::rgb(0xB02018));
    canvas.text(type.name, {canvas.width() / 2, 4}, cream, 0.5F);
    return true;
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
    const AttackSpec& attack = weapon.attackAt(player.attack);
    const int sinceStrike = game.now - player.shotAt - attack.windUpTicks;
    const float fired = sinceStrike < 0 ? 1 : static_cast<float>(sinceStrike) / static_cast<float>(attack.reloadTicks);
    const float pace = std::min(1.0F, length(player.velocity).toFloat() * 16);
    const float swing = player.stride.toFloat() * glm::two_pi<float>() / 3;
    glm::vec2 offset = glm::vec2(7 * std::sin(swing), 3 - 3 * std::cos(2 * swing)) * pace;
    // It kicks after a shot, and else rises from below while it is readied.
    offset.y +=
        fired < 1 ? 7 * (1 - fired) * (1 - fired)
                  : static_cast<float>(std::min(player.reload, 12) *
                                       (attack.ammoCounter.empty() || counterOf(game, attack.ammoCounter) > 0 ? 5 : 0));
    Pose pose = fired < 1 ? Pose{"fire", fired, Pose::Timing::Fraction} : Pose();
    if (sinceStrike < 0) {
        const float wound = 1 + static_cast<float>(sinceStrike) / static_cast<float>(attack.windUpTicks);
        pose = {"wind_up", wound, Pose::Timing::Fraction};
        offset = glm::vec2(24, 14) * wound;
    }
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
    drawAmmo(canvas, game, middle - 157, translator);
    drawGauge(canvas, middle - 87, 68, Message::tr("Health").text(translator));
    canvas.text(std::to_string(player.health), {middle - 52, viewHeight + 1},
                healthShare(game) <= lowHealth ? alarm : gold, 0.5F, 2);
    canvas.bevel({middle - 16, viewHeight + 1}, {32, barHeight - 2}, hollow, true);
    canvas.stamp(canvas.art().spriteFrame(game.world.definitions().player().sprite, facePose(game)),
                 {middle, Canvas::height - 2});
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
    drawLines(canvas, supplyLines(game, translator), false);
    drawLines(canvas, heldLines(game, translator), true);
    const bool hasBar = drawBossBar(canvas, game);
    if (const Message notice = game.currentNotice(); !notice.empty()) {
        drawParagraph(canvas, notice.text(translator), hasBar ? 10 + Font::lineHeight : 6);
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
