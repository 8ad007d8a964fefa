#include "engine/kinds/tank/view/TankHud.h"

#include "engine/core/Font.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/kinds/tank/view/Scene.h"

#include <glm/gtc/constants.hpp>

namespace diorama::tank {
namespace {

constexpr Colour ink = Colour::rgb(0xFFFFFF);
constexpr Colour gold = Colour::rgb(0xFFD23C);
constexpr Colour red = Colour::rgb(0xFF6450);
constexpr Colour blue = Colour::rgb(0x78C8FF);
constexpr Colour spentPip = Colour::rgb(0xFFFFFF, 50);
constexpr Colour backing = Colour::rgb(0x141A26, 200);
/// For each of `enemyTypes`, as their models are painted.
constexpr std::array<Colour, 4> enemyColours{Colour::rgb(0xE04840), Colour::rgb(0x40D0D8), Colour::rgb(0xB070F0),
                                             Colour::rgb(0x8890A0)};

/// Sizes are in dots of the font.
class Hud {
public:
    Hud(Sketch& sketch, const Battle& battle, const Interpolation& interpolation, const Camera& camera,
        const Message::Translator& translator)
        : sketch_(sketch), battle_(battle), interpolation_(interpolation), camera_(camera), translator_(translator),
          dot_(std::max(1.0F, std::floor(std::min(camera.size.x / 400, camera.size.y / 300)))),
          size_(camera.size / dot_) {}

    void statusBar() {
        const Unit& player = battle_.player();
        panel({6, 6}, {46 + 9 * static_cast<float>(battle_.stars), 25});
        tank({18, 16}, gold);
        text("×" + std::to_string(battle_.lives), {28, 10}, ink);
        pips({12, 25}, 34, player.health, player.archetype().health, gold);
        for (int star = 0; star < battle_.stars; ++star) {
            diamond({52 + 9 * static_cast<float>(star), 16}, 4, gold);
        }

        const std::string score = std::to_string(battle_.score);
        const float width = std::max(46.0F, widthOf(score) + 12);
        panel({size_.x - 6 - width, 6}, {width, 25});
        text(score, {size_.x - 12, 13}, gold, 1);

        const std::string goal = progress().text(translator_);
        const float wide = std::max(70.0F, widthOf(goal) + 16);
        panel({(size_.x - wide) / 2, 6}, {wide, 25});
        const Unit* base = battle_.base();
        text(goal, {size_.x / 2, base != nullptr ? 10 : 13}, ink, 0.5F);
        if (base != nullptr) {
            pips({size_.x / 2 - 27, 25}, 54, base->health, base->archetype().health, isUnderFire(*base) ? red : blue);
        }
    }

    void pointers() {
        for (const Unit& unit : battle_.units) {
            if (unit.type == UnitType::Base) {
                pointAt(interpolation_.positionOf(unit), isUnderFire(unit) ? 10 : 6, isUnderFire(unit) ? ink : blue);
            } else if (unit.isEnemy() && !battle_.isHidden(unit)) {
                pointAt(interpolation_.positionOf(unit), 4.5F, red);
            }
        }
        if (battle_.bonus) {
            pointAt(inWorld(battle_.bonus->position), 4.5F, gold);
        }
        if (battle_.mission.task == Task::ReachGoal) {
            pointAt(inWorld(battle_.sites.goals.front().position), 8, Colour::rgb(0x80F080));
        }
        const Unit& player = battle_.player();
        const auto over = camera_.project(interpolation_.positionOf(player, 2.5F));
        if (over && player.isAlive() && battle_.obstacles.isOn(Block::Bush, player.position)) {
            const glm::vec3 way = inWorld(toward(player.heading, Fixed::fromInt(1)));
            wedge(*over / dot_, {way.x, -way.z}, 6, gold);
        }
    }

    void briefing() {
        const float share = static_cast<float>(3 * ticksPerSecond - battle_.tick) / 20;
        if (share > 0) {
            const std::string line = mission().text(translator_);
            const float width = widthOf(line) + 20;
            panel({(size_.x - width) / 2, 37}, {width, 19}, share);
            text(line, {size_.x / 2, 41}, faded(gold, share), 0.5F);
        }
    }

    void tally(float share) {
        const bool won = battle_.outcome == Outcome::Won;
        const bool isBaseLost = battle_.base() != nullptr && !battle_.base()->isAlive();
        const Message otherwise = isBaseLost ? Message::tr("Base destroyed") : Message::tr("Defeat");
        const Message lost = battle_.lives == 0 ? Message::tr("Out of tanks") : otherwise;
        const std::string title = (won ? Message::tr("Victory") : lost).text(translator_);
        const float half = std::max(75.0F, widthOf(title) + 12);
        const glm::vec2 top(size_.x / 2, size_.y * 0.44F - 66);
        panel(top - glm::vec2(half, 0), {2 * half, 132}, share);
        sketch_.text(title, glm::round((top + glm::vec2(0, 8)) * dot_), 2 * dot_, faded(won ? gold : red, share), 0.5F);
        for (std::size_t type = 0; type < enemyTypes.size(); ++type) {
            const glm::vec2 row = top + glm::vec2(0, 40 + 17 * static_cast<float>(type));
            const int kills = battle_.kills[type];
            tank(row + glm::vec2(-50, 5), faded(enemyColours[type], share));
            text("×" + std::to_string(kills), row - glm::vec2(36, 0), faded(ink, share));
            text(std::to_string(kills * archetypeOf(enemyTypes[type]).brain->score), row + glm::vec2(58, 0),
                 faded(ink, share), 1);
        }
        text(Message::tr("Score").text(translator_), top + glm::vec2(-57, 113), faded(gold, share));
        text(std::to_string(battle_.score), top + glm::vec2(58, 113), faded(gold, share), 1);
    }

private:
    static float widthOf(std::string_view line) { return static_cast<float>(Font::builtIn().width(line)); }
    static bool isUnderFire(const Unit& base) { return base.age - base.hurtAt < 2 * ticksPerSecond; }

    Message mission() const {
        return findTag("TaskScript")->choices[static_cast<std::size_t>(battle_.mission.task)].label;
    }

    Message progress() const {
        const Mission& mission = battle_.mission;
        if (mission.task == Task::Destroy) {
            return Message::tr("Tanks left: %1").arg(std::max(0, mission.tanksToDestroy - battle_.destroyed()));
        }
        if (mission.task == Task::ReachGoal) {
            return Message::tr("To the goal: %1")
                .arg(length(battle_.sites.goals.front().position - battle_.player().position).floor());
        }
        const int seconds = std::max(0, mission.ticksToDefend - battle_.tick + ticksPerSecond - 1) / ticksPerSecond;
        return Message::verbatim(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") +
                                 std::to_string(seconds % 60));
    }

    void text(std::string_view line, glm::vec2 at, Colour colour, float anchor = 0) {
        sketch_.text(line, glm::round(at * dot_), dot_, colour, anchor);
    }
    void box(glm::vec2 corner, glm::vec2 size, Colour colour) { sketch_.rectangle(corner * dot_, size * dot_, colour); }

    void panel(glm::vec2 corner, glm::vec2 size, float share = 1) {
        constexpr float radius = 5;
        std::vector<glm::vec2> outline;
        for (const glm::vec2 side : {glm::vec2(1, 1), glm::vec2(0, 1), glm::vec2(0, 0), glm::vec2(1, 0)}) {
            for (int step = 0; step <= 4; ++step) {
                const std::size_t quarter = outline.size() / 5;
                const float angle = static_cast<float>(outline.size() - quarter) * glm::pi<float>() / 8;
                const glm::vec2 pivot = corner + radius + side * (size - 2 * radius);
                outline.push_back((pivot + radius * glm::vec2(std::cos(angle), std::sin(angle))) * dot_);
            }
        }
        sketch_.polygon(outline, faded(backing, share));
    }

    void pips(glm::vec2 corner, float width, int health, int whole, Colour colour) {
        const int count = whole / shotDamage;
        const float each = (width + 2) / static_cast<float>(count);
        for (int pip = 0; pip < count; ++pip) {
            box(corner + glm::vec2(each * static_cast<float>(pip), 0), {each - 2, 3},
                pip * shotDamage < health ? colour : spentPip);
        }
    }

    void tank(glm::vec2 centre, Colour colour) {
        box(centre + glm::vec2(-6, -4), {3, 10}, colour);
        box(centre + glm::vec2(3, -4), {3, 10}, colour);
        box(centre + glm::vec2(-2, -2), {4, 6}, colour);
        box(centre + glm::vec2(-1, -7), {2, 5}, colour);
    }

    void diamond(glm::vec2 centre, float radius, Colour colour) {
        const std::array<glm::vec2, 4> corners{
            (centre + glm::vec2(radius, 0)) * dot_, (centre + glm::vec2(0, radius)) * dot_,
            (centre - glm::vec2(radius, 0)) * dot_, (centre - glm::vec2(0, radius)) * dot_};
        sketch_.polygon(corners, colour);
    }

    void wedge(glm::vec2 centre, glm::vec2 way, float size, Colour colour) {
        for (const auto& [reach, paint] : {std::pair(size + 2, backing), std::pair(size, colour)}) {
            const glm::vec2 side = glm::vec2(-way.y, way.x) * reach * 0.85F;
            const glm::vec2 back = centre - way * reach * 0.55F;
            sketch_.polygon(std::array{(centre + way * reach) * dot_, (back + side) * dot_, (back - side) * dot_},
                            paint);
        }
    }

    /// At the picture's edge, if the place is beyond it.
    void pointAt(glm::vec3 place, float size, Colour colour) {
        const glm::vec3 from = interpolation_.positionOf(battle_.player());
        const glm::vec3 apart = place - from;
        // A far place may lie behind the camera, so a nearer one in the same direction stands in.
        const auto at = camera_.project(from + apart * std::min(1.0F, 70 / (glm::length(apart) + 1)));
        if (at && glm::clamp(*at, glm::vec2(0), camera_.size) != *at) {
            const glm::vec2 edge = glm::clamp(*at / dot_, glm::vec2(12, 42), glm::max(size_ - 12.0F, 42.0F));
            wedge(edge, glm::normalize(*at / dot_ - edge + 1e-3F), size, colour);
        }
    }

    Sketch& sketch_;
    const Battle& battle_;
    const Interpolation& interpolation_;
    const Camera& camera_;
    const Message::Translator& translator_;
    float dot_;
    glm::vec2 size_;
};

} // namespace

void sketchHud(Sketch& sketch, const Battle& battle, const Interpolation& interpolation, const Camera& camera,
               const Message::Translator& translator, float secondsSinceEnd) {
    Hud hud(sketch, battle, interpolation, camera, translator);
    hud.statusBar();
    if (battle.outcome == Outcome::Unfinished) {
        hud.pointers();
        hud.briefing();
    } else {
        hud.tally(3 * secondsSinceEnd - 1.5F);
    }
}

} // namespace diorama::tank
