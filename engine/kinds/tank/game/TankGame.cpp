#include "engine/kinds/tank/game/TankGame.h"

#include "engine/kinds/tank/game/BattleHost.h"
#include "engine/kinds/tank/game/BattleState.h"
#include "engine/kinds/tank/game/Director.h"
#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/EnemyAi.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

/// For each heading.
constexpr std::array<Action, 4> actions{Action::Forward, Action::Right, Action::Back, Action::Left};

Actor actorOf(const Unit& unit) {
    return {inWorld(unit.position), inWorld(toward(unit.heading, Fixed::fromInt(1)))};
}

} // namespace

TankGame::TankGame(const Level& level, Assets& assets, const StartConditions& start) : rules_(level, assets, start) {
    load(level, assets);
    battle_.random.state = start.seed;
    battle_.player() = freshPlayer(battle_, firstSite(start));
    beginCounters(start);
}

Site TankGame::firstSite(const StartConditions& start) const {
    if (start.position) {
        // A start's angle runs from +X toward +Z, and a heading the other way.
        return {battle_.obstacles.arena().clamped(onGround(*start.position)), nearestHeading(90 - start.angle)};
    }
    for (const auto& entry : rules_.setup->landmarks.all()) {
        if (entry.second.name == start.entrance) {
            return {entry.second.marker.position, entry.second.marker.heading, entry.second.line};
        }
    }
    return battle_.sites.start;
}

void TankGame::beginCounters(const StartConditions& start) {
    // What the player brings comes before a playtest's loadout, and that before what game.json declares.
    const auto first = [&](std::string_view name) {
        return start.counters[name].integer(start.loadout[name].integer(rules_.machine.program().counter(name)->start));
    };
    battle_.lives = std::clamp(first("lives"), 1, Battle::mostLives);
    battle_.stars = std::clamp(first("stars"), 0, Battle::mostStars);
    battle_.score = std::clamp(first("score"), 0, Battle::mostScore);
    Unit& player = battle_.player();
    player.health = std::clamp(start.counters["health"].integer(player.health), 1, player.health);
    Events none;
    BattleHost host(battle_, rules_, none);
    for (const auto& counter : start.counters) {
        if (!host.counter(counter.first, 0)) {
            rules_.machine.setCounter(host, counter.first, 0, counter.second.integer());
        }
    }
}

Properties TankGame::counters() const {
    // A host could change the game, but this one is only asked.
    auto& game = const_cast<TankGame&>(*this);
    Events none;
    return rules_.machine.counters(BattleHost(game.battle_, game.rules_, none));
}

void TankGame::setCounter(const std::string& name, int value) {
    Events unheard;
    BattleHost host(battle_, rules_, unheard);
    rules_.machine.setCounter(host, name, 0, value);
}

void TankGame::load(const Level& level, Assets& assets) {
    Battle& battle = battle_;
    const bool isFirst = battle.units.empty();
    const int baseHealth = battle.base() != nullptr ? battle.base()->health : archetypeOf(UnitType::Base).health;
    settings_ = level.settings;
    battle.mission = Mission::of(level.settings);
    battle.obstacles.follow(level, assets);
    battle.sites = Sites::find(battle.obstacles, battle.mission.task, isFirst ? nullptr : &battle.sites);
    battle.navigator.reset(battle.sites.baseBox());

    battle.units.resize(std::max<std::size_t>(1, battle.units.size()));
    std::erase_if(battle.units, [](const Unit& unit) { return unit.type == UnitType::Base; });
    if (const std::optional<Site>& site = battle.sites.base) {
        Unit base = Unit::at(UnitType::Base, site->position, site->heading, site->id);
        base.health = baseHealth;
        battle.units.insert(battle.units.begin() + 1, base);
    }
}

void TankGame::adopt(const Level& level, Assets& assets) {
    std::map<EntityId, Marker> moved;
    level.entities.forEachDifference(
        battle_.obstacles.scenery().entities(), [&](const Entity* before, const Entity* after) {
            if (before != nullptr && after != nullptr && before->position != after->position) {
                moved[after->id] = Marker::of(*after);
            }
        });
    load(level, assets);
    rules_.adopt(level, assets);
    rules_.applyTo(battle_);
    ++edits_;
    // A point's live self is the last tank that came from it.
    // NOLINTNEXTLINE(modernize-loop-convert): the web compiler has no reverse view
    for (auto unit = battle_.units.rbegin(); unit != battle_.units.rend(); ++unit) {
        if (!unit->archetype().drive) {
            continue;
        }
        if (const auto marker = moved.extract(unit->origin)) {
            unit->position = marker.mapped().position;
        }
        if (unit->isEnemy() || !cheats.throughWalls) {
            unit->position = battle_.navigator.nearestRoom(battle_.obstacles, unit->position).value_or(unit->position);
        }
        unit->ai.route = {};
    }
}

void TankGame::visitState(StateFields& fields) {
    // First, since the tanks are placed among what the rules have left standing.
    fields.object("rules", [&](StateFields& rules) { rules_.visitState(rules); });
    if (fields.isReading()) {
        rules_.applyTo(battle_);
    }
    visitBattleState(fields, battle_);
}

Input TankGame::inputFor(const Order& order) {
    Input input;
    if (order.heading) {
        input.held.set(actions[static_cast<std::size_t>(*order.heading)]);
    }
    input.held.set(Action::Fire, order.fires);
    return input;
}

Order TankGame::orderFrom(const Input& input) {
    Order order{std::nullopt, true, input.held.has(Action::Fire)};
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (input.held.has(actions[index])) {
            order.heading = static_cast<Heading>(index);
            if (!battle_.lastHeld.has(actions[index])) {
                battle_.lastAsked = *order.heading;
            }
        }
    }
    battle_.lastHeld = input.held;
    if (input.held.has(actions[static_cast<std::size_t>(battle_.lastAsked)])) {
        order.heading = battle_.lastAsked;
    }
    return order;
}

void TankGame::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    const Input& input = inputs.players[0];
    Battle& battle = battle_;
    if (battle.outcome != Outcome::Unfinished) {
        return;
    }
    ++battle.tick;
    battle.ticksFrozen = std::max(0, battle.ticksFrozen - 1);
    const Order asked = orderFrom(input);
    for (Unit& unit : battle.units) {
        ++unit.age;
        unit.ticksToReload = std::max(0, unit.ticksToReload - 1);
        unit.ticksShielded = std::max(0, unit.ticksShielded - 1);
        const bool isFrozen = unit.isEnemy() && (cheats.frozenEnemies || battle.ticksFrozen > 0);
        if (!unit.isAlive() || unit.isArriving() || isFrozen) {
            unit.speed = {};
            continue;
        }
        const Archetype& components = unit.archetype();
        const Order order = components.brain ? think(battle, unit) : asked;
        if (components.drive) {
            drive(battle, unit, order, cheats.throughWalls && !unit.isEnemy());
        }
        if (components.gun && order.fires) {
            fire(battle, unit, events);
        }
    }
    moveShots(battle, cheats, events);
    direct(battle, cheats, events);
    BattleHost(battle, rules_, events).tick(input.answer);
    judge(battle, events);
}

Soundscape TankGame::soundscape() const {
    Soundscape soundscape{inWorld(battle_.player().position), {1, 0, 0}, 70};
    if (battle_.outcome == Outcome::Unfinished) {
        soundscape.music = rules_.machine.state().music.value_or(std::string(battleMusic));
        if (battle_.player().speed.raw > 0) {
            soundscape.loops.push_back(pathOf(SoundId::Engine));
        }
    }
    if (battle_.mission.weather != Weather::Sunny) {
        soundscape.loops.push_back(pathOf(SoundId::Rain));
    }
    return soundscape;
}

Actor TankGame::player() const {
    return actorOf(battle_.player());
}

std::vector<Actor> TankGame::enemies() const {
    constexpr int rays = 64;
    std::vector<Actor> actors;
    for (const Unit& unit : battle_.units) {
        if (!unit.isEnemy()) {
            continue;
        }
        Actor& actor = actors.emplace_back(actorOf(unit));
        actor.seesPlayer = unit.ai.seesPlayer;
        for (int ray = 0; ray <= rays; ++ray) {
            const FixedVec2 way = direction(static_cast<Angle>(ray * 4 * quarterTurn / rays));
            const FixedVec2 end = unit.position + way * battle_.obstacles.sightAlong(unit.position, way, sightRange);
            actor.sight.push_back(inWorld(battle_.obstacles.arena().clamped(end)));
        }
        std::transform(unit.ai.route.legs.rbegin(), unit.ai.route.legs.rend(), std::back_inserter(actor.route),
                       [](const auto& leg) { return inWorld(leg.end); });
    }
    return actors;
}

} // namespace diorama::tank
