#include "engine/kinds/tank/game/TankGame.h"

#include "engine/kinds/tank/game/BattleHost.h"
#include "engine/kinds/tank/game/BattleState.h"
#include "engine/kinds/tank/game/Bonuses.h"
#include "engine/kinds/tank/game/Director.h"
#include "engine/kinds/tank/game/Driving.h"
#include "engine/kinds/tank/game/EnemyAi.h"
#include "engine/kinds/tank/game/Prospects.h"
#include "engine/kinds/tank/game/Shooting.h"
#include "engine/kinds/tank/game/Tally.h"
#include "engine/play/Difficulty.h"

namespace diorama::tank {
namespace {

/// For each heading.
constexpr std::array<Action, 4> actions{Action::Forward, Action::Right, Action::Back, Action::Left};

/// Under which each player's belongings lie.
constexpr std::array<std::string_view, maxPlayers> ownerKeys{"first", "second"};

Actor actorOf(const Unit& unit) {
    return {inWorld(unit.position), inWorld(toward(unit.heading, Fixed::fromInt(1)))};
}

Order orderFrom(const Input& input, Player& player) {
    Order order{std::nullopt, true, input.held.has(Action::Fire)};
    for (std::size_t index = 0; index < actions.size(); ++index) {
        if (input.held.has(actions[index])) {
            order.heading = static_cast<Heading>(index);
            if (!player.lastHeld.has(actions[index])) {
                player.lastAsked = *order.heading;
            }
        }
    }
    player.lastHeld = input.held;
    if (input.held.has(actions[static_cast<std::size_t>(player.lastAsked)])) {
        order.heading = player.lastAsked;
    }
    return order;
}

/// Points what is in play at the definitions that the battle has now. What has lost its own is taken out.
void retype(Battle& battle) {
    const Definitions& types = battle.types();
    for (Unit& unit : battle.units) {
        const int damage = unit.type->health - unit.health;
        unit.type =
            unit.player != nobody ? &types.player() : (unit.isBase() ? &types.base() : types.tank(unit.type->key));
        unit.health = unit.type != nullptr && unit.isAlive() ? std::max(1, unit.type->health - damage) : 0;
    }
    for (Bonus& bonus : battle.bonuses) {
        bonus.type = types.bonus(bonus.type->key);
    }
    std::erase_if(battle.units, [](const Unit& unit) { return unit.type == nullptr; });
    std::erase_if(battle.bonuses, [](const Bonus& bonus) { return bonus.type == nullptr; });
}

} // namespace

TankGame::TankGame(const Level& level, Assets& assets, const StartConditions& start)
    : battle_(Battle::on(level, assets)), rules_(level, assets, battle_.obstacles.scenery(), start),
      brought_(start.belongings), difficulty_(start.difficulty) {
    load(level, assets);
    battle_.seed = start.seed;
    battle_.random.state = start.seed;
    admitPlayers(start);
    std::multimap<std::pair<int, int>, EntityId> inOrder;
    const std::map<EntityId, Marker>& markers = battle_.obstacles.scenery().markers();
    for (const auto& [id, marker] : markers) {
        if (!marker.type.empty()) {
            inOrder.emplace(std::pair(marker.position.y.raw, marker.position.x.raw), id);
        }
    }
    for (const auto& [place, id] : inOrder) {
        deployPlaced(battle_, markers.at(id), id);
    }
}

std::optional<Site> TankGame::entranceOf(const StartConditions& start) const {
    if (start.position) {
        // A start's angle runs from +X toward +Z, and a heading the other way.
        return Site{battle_.obstacles.arena().clamped(onGround(*start.position)), nearestHeading(90 - start.angle)};
    }
    for (const auto& entry : rules_.setup->landmarks.all()) {
        if (entry.second.name == start.entrance) {
            return Site{entry.second.marker.position, entry.second.marker.heading, entry.second.line};
        }
    }
    return std::nullopt;
}

void TankGame::admitPlayers(const StartConditions& start) {
    const std::optional<Site> entrance = entranceOf(start);
    deployPlayer(battle_, 0, entrance.value_or(battle_.sites.start));
    beginCounters(start);
    if (battle_.mission.task == Task::Versus) {
        deployPlayer(battle_, 1, startOf(battle_, 1));
    } else if (battle_.players[1].hasJoined) {
        deployPlayer(battle_, 1, entrance ? Site{entrance->position, entrance->heading} : startOf(battle_, 1));
    }
}

bool TankGame::welcomeBack(const StartConditions& start) {
    Battle& battle = battle_;
    if (battle.mission.task == Task::Versus) {
        return false;
    }
    battle.outcome = Outcome::Unfinished;
    battle.shots.clear();
    battle.blasts.clear();
    battle.players = {};
    std::erase_if(battle.units, [](const Unit& unit) { return unit.player == 1; });
    brought_ = start.belongings;
    admitPlayers(start);
    rules_.machine.noticeStart();
    battle.isMissionOver = isMissionDone(battle);
    // With nothing left to do and no way out, it is played again.
    return (!battle.isMissionOver || battle.prospects->mayRuleWin()) &&
           (battle.base() == nullptr || battle.base()->isAlive());
}

void TankGame::beginCounters(const StartConditions& start) {
    // Rivals begin as equals.
    const bool isDuel = battle_.mission.task == Task::Versus;
    for (std::size_t number = 0; number < maxPlayers; ++number) {
        Player& player = battle_.players[number];
        const Value& brought = start.belongings[ownerKeys[number]];
        for (const PlayerCounter& counter : playerCounters) {
            int value = rules_.machine.program().counter(counter.name)->start;
            value = start.loadout[counter.name].integer(isDuel ? value : brought[counter.name].integer(value));
            value = number == 0 && !isDuel ? start.counters[counter.name].integer(value) : value;
            player.*counter.member = std::clamp(value, 0, counter.most);
        }
        player.lives = std::max(player.lives, 1);
        player.scoreAtStart = player.score;
        player.hasJoined = number == 0 || brought.isObject();
    }
    Unit& tank = battle_.player();
    tank.health = std::clamp(start.counters["health"].integer(tank.health), 1, tank.health);

    Events none;
    BattleHost host(battle_, rules_, none);
    for (const auto& counter : start.counters) {
        if (!host.counter(counter.first, 0)) {
            rules_.machine.setCounter(host, counter.first, 0, counter.second.integer());
        }
    }
}

Properties TankGame::belongings() const {
    Properties all;
    for (int number = 0; number < playerCount(); ++number) {
        Properties own;
        for (const PlayerCounter& counter : playerCounters) {
            own.set(counter.name, battle_.players[number].*counter.member);
        }
        // A duel neither takes nor leaves anything.
        all.set(ownerKeys[number], battle_.mission.task == Task::Versus ? brought_[ownerKeys[number]].object() : own);
    }
    return all;
}

std::vector<Score> TankGame::scores() const {
    return tallyOf(battle_);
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
    const bool isFirst = battle.prospects == nullptr;
    std::optional<Unit> base = battle.base() != nullptr ? std::optional(*battle.base()) : std::nullopt;
    const Value game = gameSources(assets).game;
    settings_ = level.settings;
    battle.mission = Mission::of(level.settings);
    battle.mission.suit(difficultyIn(game.object(), difficulty_), difficultyIn(game.object(), 0));
    battle.prospects = rules_.setup->prospects;
    battle.obstacles.fortify(std::nullopt);
    battle.sites = Sites::find(battle.obstacles, battle.mission, isFirst ? nullptr : &battle.sites);
    std::erase_if(battle.units, [](const Unit& unit) { return unit.isBase(); });
    if (const std::optional<Site>& site = battle.sites.base) {
        Unit fresh = Unit::at(battle.types().base(), site->position, site->heading, site->id);
        fresh.health = base ? base->health : fresh.health;
        fresh.ticksShielded = battle.ticksFortified;
        battle.units.insert(battle.units.begin() + 1, fresh);
    }
    updateFort(battle);
}

void TankGame::adopt(const Level& level, Assets& assets) {
    Battle& battle = battle_;
    std::map<EntityId, Marker> moved;
    std::map<EntityId, Marker> placedAnew;
    level.entities.forEachDifference(
        battle.obstacles.scenery().entities(), [&](const Entity* before, const Entity* after) {
            const EntityId id = (before != nullptr ? before : after)->id;
            const Marker was = before != nullptr ? Marker::of(*before) : Marker();
            const Marker is = after != nullptr ? Marker::of(*after) : Marker();
            if (was.type != is.type || (!is.type.empty() && (was.name != is.name || was.heading != is.heading))) {
                placedAnew[id] = is;
            } else if (before != nullptr && after != nullptr && was.position != is.position) {
                moved[id] = is;
            }
        });
    const std::shared_ptr<const Definitions> oldTypes = battle.obstacles.scenery().types();
    battle.obstacles.follow(level, assets);
    retype(battle);
    rules_.adopt(level, assets, battle.obstacles.scenery());
    load(level, assets);
    rules_.applyTo(battle);
    ++edits_;

    const auto isReplaced = [&](const auto& one) {
        if (placedAnew.contains(one.origin)) {
            rules_.machine.changed(one.id);
        }
        return placedAnew.contains(one.origin);
    };
    std::erase_if(battle.units, [&](const Unit& unit) { return unit.isExtra() && isReplaced(unit); });
    std::erase_if(battle.bonuses, isReplaced);
    for (Bonus& bonus : battle.bonuses) {
        bonus.position = moved.contains(bonus.origin) ? moved[bonus.origin].position : bonus.position;
    }
    // A point's live self is the last tank that came from it.
    // NOLINTNEXTLINE(modernize-loop-convert): the web compiler has no reverse view
    for (auto unit = battle.units.rbegin(); unit != battle.units.rend(); ++unit) {
        if (const auto marker = moved.extract(unit->origin)) {
            unit->position = marker.mapped().position;
        }
        if (unit->type->drives() && !unit->isBase() && (unit->isExtra() || !cheats.throughWalls)) {
            unit->position = battle.navigator(unit->type->size)
                                 .nearestRoom(battle.obstacles, unit->position)
                                 .value_or(unit->position);
        }
        unit->ai.route = {};
    }
    for (const auto& [id, marker] : placedAnew) {
        deployPlaced(battle, marker, id);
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

void TankGame::join(Events& events) {
    if (battle_.tankOf(1) == nullptr) {
        deployPlayer(battle_, 1, startOf(battle_, 1));
        report(events, SoundId::Spawn, Effect::Arrival, battle_.tankOf(1)->position);
    }
}

void TankGame::tick(const Inputs& inputs, std::vector<GameEvent>& events) {
    Battle& battle = battle_;
    if (battle.outcome != Outcome::Unfinished) {
        return;
    }
    ++battle.tick;
    battle.ticksFrozen = std::max(0, battle.ticksFrozen - 1);
    battle.players[1].hasJoined |= inputs.players[1].held.has(Action::Fire);
    if (battle.players[1].hasJoined || battle.mission.task == Task::Versus) {
        join(events);
    }
    const std::array asked{orderFrom(inputs.players[0], battle.players[0]),
                           orderFrom(inputs.players[1], battle.players[1])};
    for (Unit& unit : battle.units) {
        ++unit.age;
        unit.ticksToReload = std::max(0, unit.ticksToReload - 1);
        unit.ticksShielded = std::max(0, unit.ticksShielded - 1);
        const bool isDriven = unit.player != nobody && battle.players[unit.player].hasJoined;
        const bool isHostile = !isDriven && unit.type->side != Side::Friend;
        if (!unit.isAlive() || unit.isArriving() || unit.isBase() ||
            (isHostile && (cheats.frozenEnemies || battle.ticksFrozen > 0))) {
            unit.speed = {};
            continue;
        }
        const Order order = isDriven ? asked[unit.player] : think(battle, unit);
        drive(battle, unit, order, cheats.throughWalls && isDriven);
        if (unit.type->drives()) {
            carry(battle, unit, events);
        }
        if (order.fires) {
            fire(battle, unit, events);
        }
    }
    moveShots(battle, cheats, events);
    detonate(battle, cheats, events);
    direct(battle, cheats, events);
    BattleHost(battle, rules_, events).tick(std::max(inputs.players[0].answer, inputs.players[1].answer));
    judge(battle, events);
}

Soundscape TankGame::soundscape() const {
    Soundscape soundscape{player().position, {1, 0, 0}, 70};
    if (battle_.outcome == Outcome::Unfinished) {
        soundscape.music = rules_.machine.state().music.value_or(std::string(battleMusic));
        const auto drives = [](const Unit& unit) { return unit.player != nobody && unit.speed.raw > 0; };
        if (std::any_of(battle_.units.begin(), battle_.units.end(), drives)) {
            soundscape.loops.push_back(pathOf(SoundId::Engine));
        }
    }
    if (battle_.mission.weather != Weather::Sunny) {
        soundscape.loops.push_back(pathOf(SoundId::Rain));
    }
    return soundscape;
}

Actor TankGame::player() const {
    const bool isOut = battle_.players[0].lives == 0 && battle_.playerCount() > 1;
    return actorOf(*battle_.tankOf(isOut ? 1 : 0));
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
        for (int ray = 0; unit.phase().gun.barrels > 0 && ray <= rays; ++ray) {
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
