#include "engine/kinds/tank/view/TankHud.h"

#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/text/MapLine.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {
namespace {

constexpr Colour hudInk = Colour::rgb(0xFFFFFF);
constexpr Colour hudGold = Colour::rgb(0xFFD23C);
constexpr Colour hudBacking = Colour::rgb(0x141A26, 200);

bool isUnderFire(const Unit& unit) {
    return unit.age - unit.hurtAt < 2 * ticksPerSecond;
}

Message progressOf(const Battle& battle) {
    const Mission& mission = battle.mission;
    if (mission.task == Task::Destroy) {
        return Message::tr("Tanks left: %1").arg(tanksToCome(battle) + battle.enemiesInPlay());
    }
    if (mission.task == Task::ReachGoal) {
        return Message::tr("To the goal: %1")
            .arg(length(battle.sites.goals.front().position - battle.player().position).floor());
    }
    if (mission.task == Task::Defend) {
        const int seconds = std::max(0, mission.ticksToDefend - battle.tick + ticksPerSecond - 1) / ticksPerSecond;
        return Message::tr("Hold out: %1")
            .arg(std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60));
    }
    if (mission.task == Task::Versus) {
        return Message::tr("Two rivals");
    }
    return tanksToCome(battle) > 0 ? Message::tr("To come: %1").arg(tanksToCome(battle)) : Message();
}

Message headingOfEnd(const Battle& battle) {
    if (battle.base() != nullptr && !battle.base()->isAlive()) {
        return Message::tr("Base destroyed");
    }
    const int first = battle.players[0].lives;
    const int second = battle.playerCount() > 1 ? battle.players[1].lives : 0;
    if (battle.mission.task == Task::Versus && first + second == 0) {
        return Message::tr("A draw");
    }
    if (battle.mission.task == Task::Versus && battle.players[1].hasJoined && first * second == 0) {
        return Message::tr("Player %1 wins").arg(first > 0 ? 1 : 2);
    }
    if (battle.outcome == Outcome::Won) {
        return Message::tr("Victory");
    }
    return first == 0 ? Message::tr("Out of tanks") : Message::tr("Defeat");
}

/// As many as fit, the next one first. One that carries a bonus has a mark.
void sketchTanksToCome(Sketch& sketch, const Battle& battle, const ScreenBox& box) {
    const float dot = box.size.y / 14;
    const float pitch = 16 * dot;
    const int count = std::min(tanksToCome(battle), static_cast<int>(box.size.x / std::max(pitch, 1.0F)));
    for (int index = 0; index < count; ++index) {
        const Arrival next = upcoming(battle, index);
        const glm::vec2 centre = box.centre() + glm::vec2(pitch * static_cast<float>(2 * index + 1 - count) / 2, 0);
        const Colour colour = next.type != nullptr ? next.type->colour : Colour::rgb(0xB8C0CC);
        for (const glm::vec4 part : {glm::vec4(-5.5, -3, 3, 9), {2.5, -3, 3, 9}, {-2, -1, 4, 6}, {-1, -6, 2, 5}}) {
            sketch.rectangle(centre + glm::vec2(part) * dot, glm::vec2(part.z, part.w) * dot, colour);
        }
        if (next.carriesBonus) {
            sketch.disc(centre + glm::vec2(4, -4.5) * dot, 2.6F * dot, hudGold);
        }
    }
}

/// Points at what lies beyond the part of the picture that is free.
class Pointers {
public:
    Pointers(Sketch& sketch, const Camera& camera, glm::vec2 margins)
        : sketch_(sketch), camera_(camera), low_(0, margins.x), high_(camera.size - glm::vec2(0, margins.y)),
          dot_(std::max(1.0F, std::min(camera.size.x / 400, camera.size.y / 360))) {}

    void sketch(const Battle& battle, const Interpolation& interpolation) {
        from_ = interpolation.positionOf(battle.player());
        for (const Unit& unit : battle.units) {
            if (unit.isAlive() && !unit.isEnemy()) {
                pointAt(interpolation.positionOf(unit), isUnderFire(unit) ? 10 : 6,
                        isUnderFire(unit) ? hudInk : unit.type->colour);
            } else if (unit.type->isCounted() && !battle.isHidden(unit)) {
                pointAt(interpolation.positionOf(unit), 4.5F, Colour::rgb(0xFF6450));
            }
            const auto over = camera_.project(interpolation.positionOf(unit, 2.5F));
            // A rival's hiding place is not given away.
            if (over && unit.player != nobody && unit.isAlive() && battle.obstacles.isOn(Block::Bush, unit.position) &&
                (battle.mission.task != Task::Versus || battle.players[1].hasJoined || unit.player == 0)) {
                const glm::vec3 way = inWorld(toward(unit.heading, Fixed::fromInt(1)));
                wedge(*over, {way.x, -way.z}, 6, unit.player == 0 ? hudGold : Colour::rgb(0x70E050));
            }
        }
        for (const Bonus& bonus : battle.bonuses) {
            if (bonus.ticksLeft > 0) {
                pointAt(inWorld(bonus.position), 4.5F, hudGold);
            }
        }
        if (battle.mission.task == Task::ReachGoal) {
            pointAt(inWorld(battle.sites.goals.front().position), 8, Colour::rgb(0x80F080));
        }
    }

private:
    void wedge(glm::vec2 centre, glm::vec2 way, float size, Colour colour) {
        for (const auto& [reach, paint] : {std::pair((size + 2) * dot_, hudBacking), std::pair(size * dot_, colour)}) {
            const glm::vec2 side = glm::vec2(-way.y, way.x) * reach * 0.85F;
            const glm::vec2 back = centre - way * reach * 0.55F;
            sketch_.polygon(std::array{centre + way * reach, back + side, back - side}, paint);
        }
    }

    void pointAt(glm::vec3 place, float size, Colour colour) {
        const glm::vec3 apart = place - from_;
        // A far place may lie behind the camera, so a nearer one in the same direction stands in.
        const auto at = camera_.project(from_ + apart * std::min(1.0F, 90 / (glm::length(apart) + 1)));
        if (at && glm::max(low_, glm::min(*at, high_)) != *at) {
            const glm::vec2 edge = glm::max(low_ + 12 * dot_, glm::min(*at, high_ - 12 * dot_));
            wedge(edge, glm::normalize(*at - edge + 1e-3F), size, colour);
        }
    }

    Sketch& sketch_;
    const Camera& camera_;
    glm::vec2 low_;
    glm::vec2 high_;
    float dot_;
    glm::vec3 from_{};
};

} // namespace

Properties readingsOf(const TankGame& game, const DisplayOptions& options) {
    const Message::Translator& translator = options.translator;
    const Battle& battle = game.battle();
    Properties readings = game.counters();
    const auto addUnit = [&](const std::string& prefix, const Unit* unit) {
        const int whole = unit != nullptr ? unit->type->health : 0;
        readings.set(prefix + "health", unit != nullptr ? unit->health : 0);
        readings.set(prefix + "most_health", whole);
        readings.set(prefix + "hits", whole <= 10 * shotDamage ? (whole + shotDamage - 1) / shotDamage : 1);
        readings.set(prefix + "hurt", unit != nullptr && isUnderFire(*unit) ? 1 : 0);
        readings.set(prefix + "name", unit != nullptr ? translated(translator, unit->type->name) : "");
    };
    const auto first = [&](auto matches) {
        const auto found = std::find_if(battle.units.begin(), battle.units.end(), matches);
        return found != battle.units.end() ? &*found : nullptr;
    };
    addUnit("", &battle.player());
    addUnit("second_", battle.tankOf(1));
    // With no base to defend, a friend takes its place.
    addUnit("base_", first([](const Unit& unit) { return unit.isBase() || unit.type->side == Side::Friend; }));
    addUnit("boss_", first([](const Unit& unit) { return unit.isEnemy() && unit.type->isBoss; }));
    for (const PlayerCounter& counter : playerCounters) {
        readings.set("second_" + std::string(counter.name), battle.players[1].*counter.member);
    }
    readings.set("players", game.playerCount());
    readings.set("may_join", battle.tankOf(1) == nullptr && !options.usesTouch ? 1 : 0);
    readings.set("to_come", tanksToCome(battle));
    readings.set("progress", progressOf(battle).text(translator));
    const std::string& objective = game.settings()[objectiveTag].text();
    readings.set("has_objective", objective.empty() ? 0 : 1);
    readings.set("objective", withValues(translated(translator, objective), readings));
    return readings;
}

glm::vec2 TankHud::margins(const TankGame& game, const Frame& frame, const DisplayOptions& options) {
    const HudLayout& layout = hud_.layout(options);
    const ScreenMetrics screen(frame);
    const Properties readings = readingsOf(game, options);
    glm::vec2 covered{};
    for (const HudPart& part : layout.parts) {
        const ScreenBox box = HudLayout::boxOf(part, screen.area, layout.zoomOn(screen, frame.scale));
        const bool isBar = part.type == HudPart::Type::Panel && part.size.x == 0 && part.shows.holds(readings);
        if (isBar && part.anchor.y == 0) {
            covered.x = std::max(covered.x, box.corner.y + box.size.y);
        } else if (isBar && part.anchor.y == 1) {
            covered.y = std::max(covered.y, static_cast<float>(frame.size.y) - box.corner.y);
        }
    }
    return glm::min(covered, static_cast<float>(frame.size.y) / 3);
}

void TankHud::draw(Sketch& sketch, const TankGame& game, const Interpolation& interpolation, const Camera& camera,
                   const Frame& frame, const DisplayOptions& options, float secondsSinceEnd) {
    const Battle& battle = game.battle();
    if (battle.outcome == Outcome::Won && secondsSinceEnd > 0.8F) {
        hud_.drawTally(headingOfEnd(battle), game, frame, options);
        return;
    }
    const Properties readings = readingsOf(game, options);
    hud_.draw({readings}, frame, options);
    const HudLayout& layout = hud_.layout(options);
    const ScreenMetrics screen(frame);
    for (const HudPart& part : layout.parts) {
        if (part.type == HudPart::Type::Picture && part.keys["counter"].text() == "to_come" &&
            part.shows.holds(readings)) {
            sketchTanksToCome(sketch, battle, HudLayout::boxOf(part, screen.area, layout.zoomOn(screen, frame.scale)));
        }
    }
    if (battle.outcome == Outcome::Unfinished) {
        Pointers(sketch, camera, margins(game, frame, options)).sketch(battle, interpolation);
    }
    sketch.draw(frame);
    if (battle.outcome == Outcome::Lost && secondsSinceEnd > 0.5F) {
        hud_.drawHeadline(headingOfEnd(battle), frame, options);
    }
}

} // namespace diorama::tank
