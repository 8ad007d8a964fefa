#include "engine/kinds/tank/game/BattleHost.h"

#include "engine/core/Text.h"
#include "engine/kinds/tank/game/Arrivals.h"
#include "engine/kinds/tank/game/Bonuses.h"
#include "engine/kinds/tank/game/EnemyAi.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Stance = LandmarkState::Stance;

/// With more in play, `spawn` makes no tank.
constexpr int mostSpawnedTanks = 64;

} // namespace

void BattleHost::tick(int answer) {
    if (!rules_.machine.program().rules().empty()) {
        admitArrivals();
        reportQueue();
        sensePlayers();
    }
    reportHappenings();
    logic::runRules(rules_.machine, *this, answer);
    finishClosing();
    const Wave* next = battle_.mission.waves.empty() ? nullptr : upcoming(battle_).wave;
    battle_.isWaveCalled = next != nullptr && !next->after.empty() && rules_.machine.counter(*this, next->after) > 0;
}

void BattleHost::admitArrivals() {
    for (Unit& unit : battle_.units) {
        if (unit.isExtra() && unit.id == noEntity) {
            unit.id = rules_.machine.admit(unit.type->key, unit.name);
            rules_.machine.notice("start", unit.id);
        }
    }
    for (Bonus& bonus : battle_.bonuses) {
        if (bonus.id == noEntity) {
            bonus.id = rules_.machine.admit(bonus.type->key, bonus.name);
            rules_.machine.notice("start", bonus.id);
        }
    }
}

void BattleHost::reportHappenings() {
    using Subject = Happening::Subject;
    // What a bonus gives may hurt its taker, and so add to the battle's list.
    std::vector<Happening> happenings;
    happenings.swap(battle_.happenings);
    for (Happening& happening : happenings) {
        if (happening.subject == Subject::Object) {
            happening.id = rules_.setup->landmarks.idOfLine(happening.id);
        } else if (happening.subject == Subject::Base) {
            happening.id = baseId();
        }
    }
    // The order in which a blast meets objects depends on the level's past.
    std::stable_sort(happenings.begin(), happenings.end(), [](auto& a, auto& b) { return a.id < b.id; });
    for (const Happening& happening : happenings) {
        if (happening.event.empty()) {
            rules_.machine.changed(happening.id);
        } else if (happening.id != noEntity || happening.subject == Subject::Player) {
            rules_.machine.notice(happening.event, happening.id, happening.player);
        }
        for (const auto& gift : happening.gives != nullptr ? *happening.gives : Properties()) {
            const std::string name = lowerCase(gift.first);
            const std::int64_t had = rules_.machine.counter(*this, name, happening.player);
            rules_.machine.setCounter(*this, name, happening.player, had + gift.second.integer());
        }
    }
}

void BattleHost::reportQueue() {
    const int count = tanksToCome(battle_);
    if (count == rules_.tanksToCome && battle_.arrivals == rules_.arrivals) {
        return;
    }
    rules_.tanksToCome = count;
    rules_.arrivals = battle_.arrivals;
    rules_.machine.queueChanged(arrivalsName);
    for (const TankType& type : battle_.types().tanks()) {
        rules_.machine.queueChanged(type.key);
    }
    for (const Wave& wave : battle_.mission.waves) {
        rules_.machine.queueChanged(wave.name);
    }
}

void BattleHost::sensePlayers() {
    const std::vector<EntityId>& watched = rules_.setup->watched;
    for (int player = 0; player < playerCount(); ++player) {
        const Unit& tank = *battle_.tankOf(player);
        const int bit = 1 << player;
        // Those that it has come onto first, so that a step from one tile of an area to the next is no event.
        for (const bool enters : {true, false}) {
            for (const EntityId id : watched) {
                const Landmark& landmark = *landmarkOf(id);
                LandmarkState state = rules_.stateOf(id);
                const bool isOn = tank.isAlive() && landmark.footprint.overlaps(tank.body());
                if (isOn != enters || isOn == ((state.playersOn & bit) != 0) || presence(id) == Presence::Gone) {
                    continue;
                }
                state.playersOn ^= bit;
                rules_.setState(id, state);
                const auto isSameArea = [&](EntityId other) {
                    return other != id && landmarkOf(other)->name == landmark.name &&
                           (rules_.stateOf(other).playersOn & bit) != 0;
                };
                if (landmark.block != Block::Area || std::none_of(watched.begin(), watched.end(), isSameArea)) {
                    rules_.machine.notice(enters ? "entered" : "left", id, player);
                }
            }
        }
    }
}

void BattleHost::finishClosing() {
    std::vector<EntityId> clear;
    for (const auto& entry : rules_.states) {
        const Landmark* landmark = entry.second.stance == Stance::Closing ? landmarkOf(entry.first) : nullptr;
        const auto isInWay = [&](const Unit& unit) {
            return unit.isAlive() && unit.type->drives() && landmark->footprint.overlaps(unit.body());
        };
        if (landmark != nullptr &&
            (!landmark->stopsTanks() || std::none_of(battle_.units.begin(), battle_.units.end(), isInWay))) {
            clear.push_back(entry.first);
        }
    }
    for (const EntityId id : clear) {
        setStance(id, *landmarkOf(id), Stance::Standing);
    }
}

EntityId BattleHost::baseId() const {
    if (!battle_.sites.base) {
        return noEntity;
    }
    const EntityId named = rules_.setup->landmarks.idOfLine(battle_.sites.base->id);
    return named != noEntity ? named : Landmarks::unnamedBase;
}

Unit* BattleHost::unitOf(const logic::Target& target) const {
    if (target.entity == noEntity) {
        return target.exists() ? battle_.tankOf(target.player) : nullptr;
    }
    if (target.entity == baseId()) {
        return &battle_.units[1];
    }
    const auto found =
        std::find_if(battle_.units.begin(), battle_.units.end(), [&](auto& unit) { return unit.id == target.entity; });
    return found != battle_.units.end() ? &*found : nullptr;
}

const Bonus* BattleHost::bonusOf(EntityId entity) const {
    for (const Bonus& bonus : battle_.bonuses) {
        if (entity != noEntity && bonus.id == entity) {
            return &bonus;
        }
    }
    return nullptr;
}

const Piece* BattleHost::pieceOf(const Landmark& landmark) const {
    const Piece* found = nullptr;
    if (landmark.isObject) {
        battle_.obstacles.scenery().forEachIn(
            Box::around(landmark.footprint.bounds.centre(), shotHalf),
            [&](const Piece& piece) { found = piece.id == landmark.line ? &piece : found; });
    }
    return found;
}

logic::Host::Presence BattleHost::presence(EntityId entity) const {
    bool isThere = bonusOf(entity) != nullptr;
    if (const Unit* unit = unitOf({entity})) {
        isThere = unit->isAlive();
    } else if (const Landmark* landmark = landmarkOf(entity)) {
        const Piece* piece = pieceOf(*landmark);
        isThere = rules_.stateOf(entity).stance != Stance::Removed &&
                  (piece == nullptr || !battle_.obstacles.isBroken(*piece));
    }
    return isThere ? Presence::Present : Presence::Gone;
}

int BattleHost::health(EntityId entity) const {
    if (const Unit* unit = unitOf({entity})) {
        return unit->health;
    }
    const Landmark* landmark = landmarkOf(entity);
    const Piece* piece = landmark != nullptr ? pieceOf(*landmark) : nullptr;
    return piece != nullptr ? battle_.obstacles.strengthOf(*piece) - battle_.obstacles.damageTo(*piece) : 0;
}

int BattleHost::queued(std::string_view name) const {
    int count = 0;
    for (int skipped = tanksToCome(battle_); skipped-- > 0;) {
        const Arrival tank = upcoming(battle_, skipped);
        const std::string_view own = tank.wave != nullptr ? std::string_view(tank.wave->name) : arrivalsName;
        count += own == name || (tank.type != nullptr && tank.type->key == name) ? 1 : 0;
    }
    return count;
}

std::optional<int> BattleHost::counter(std::string_view name, int player) const {
    for (const PlayerCounter& counter : playerCounters) {
        if (counter.name == name) {
            return battle_.players[player].*counter.member;
        }
    }
    const Unit* tank = battle_.tankOf(player);
    return name == "health" ? std::optional(tank != nullptr ? tank->health : 0) : std::nullopt;
}

// game.json may declare wider limits than a battle has.
void BattleHost::setCounter(std::string_view name, int player, int value) {
    for (const PlayerCounter& counter : playerCounters) {
        if (counter.name == name) {
            battle_.players[player].*counter.member = std::clamp(value, 0, counter.most);
            return;
        }
    }
    Unit* tank = battle_.tankOf(player);
    if (tank == nullptr || !tank->isAlive()) {
        return;
    }
    if (value < tank->health) {
        hurt(battle_, *tank, tank->health - std::max(value, 0), events_);
        reportHappenings();
    } else {
        tank->health = std::min(value, tank->type->health);
    }
}

Site BattleHost::siteOf(const logic::Target& place) const {
    if (const Unit* unit = unitOf(place)) {
        return {unit->position, unit->heading};
    }
    if (const Landmark* landmark = landmarkOf(place.entity)) {
        return {landmark->marker.position, landmark->marker.heading};
    }
    if (const Bonus* bonus = bonusOf(place.entity)) {
        return {bonus->position};
    }
    // What has gone in this tick is still a place.
    for (const auto& [id, position] : battle_.lastPlaces) {
        if (id == place.entity) {
            return {position};
        }
    }
    return battle_.sites.start;
}

std::optional<glm::vec3> BattleHost::positionOf(const logic::Target& target) const {
    return target.entity != noEntity ? std::optional(inWorld(siteOf(target).position)) : std::nullopt;
}

bool BattleHost::spawn(EntityId id, const logic::Command& command) {
    const Site site = siteOf(command.place);
    if (const BonusType* type = battle_.types().bonus(command.text)) {
        Bonus* bonus = placeBonus(battle_, *type, site.position, events_);
        if (bonus != nullptr) {
            bonus->id = id;
        }
        return bonus != nullptr;
    }
    const TankType* type = battle_.types().tank(command.text);
    Unit* tank = type != nullptr && battle_.enemiesInPlay() < mostSpawnedTanks
                     ? spawnTank(battle_, *type, site, events_)
                     : nullptr;
    if (tank == nullptr) {
        return false;
    }
    tank->id = id;
    reportQueue();
    return true;
}

void BattleHost::setStance(EntityId id, const Landmark& landmark, Stance stance) {
    LandmarkState state = rules_.stateOf(id);
    const bool wasStanding = state.stance == Stance::Standing;
    state.stance = stance;
    rules_.setState(id, state);
    showStance(battle_, landmark, stance);
    if (landmark.isObject && wasStanding != (stance == Stance::Standing)) {
        report(events_, SoundId::None, Effect::Glitter, landmark.footprint.bounds.centre());
    }
}

void BattleHost::remove(EntityId entity) {
    const Unit* unit = unitOf({entity});
    if (unit != nullptr && unit->isExtra()) {
        report(events_, SoundId::None, Effect::Arrival, unit->position);
        battle_.lastPlaces.emplace_back(entity, unit->position);
        battle_.units.erase(battle_.units.begin() + (unit - battle_.units.data()));
    } else if (const Bonus* bonus = bonusOf(entity)) {
        endBonus(battle_, bonus - battle_.bonuses.data());
        reportHappenings();
    } else if (const Landmark* landmark = landmarkOf(entity); landmark != nullptr && unit == nullptr) {
        setStance(entity, *landmark, Stance::Removed);
    }
    reportQueue();
}

void BattleHost::act(const logic::Command& command) {
    const EntityId entity = command.target.entity;
    const Landmark* landmark = landmarkOf(entity);
    const bool isObject = landmark != nullptr && landmark->isObject;
    if (command.word == "remove") {
        remove(entity);
    } else if (isObject && (command.word == "open" || command.word == "fire")) {
        setStance(entity, *landmark, Stance::Open);
    } else if (isObject && command.word == "close" && rules_.stateOf(entity).stance == Stance::Open) {
        setStance(entity, *landmark, Stance::Closing);
    } else if (Unit* tank = unitOf(command.target); tank != nullptr && tank->isAlive() && !tank->isBase()) {
        steer(*tank, command);
    }
}

void BattleHost::steer(Unit& tank, const logic::Command& command) {
    if (command.word == "teleport") {
        tank.putAt(battle_.vacancyNear(siteOf(command.place).position, tank.type->size, &tank).value_or(tank.position));
        report(events_, SoundId::Spawn, Effect::Arrival, tank.position);
    } else if (command.word == "move" && tank.isExtra() && command.place.exists()) {
        march(battle_, tank, siteOf(command.place).position);
    } else if (command.word == "move" && tank.isExtra()) {
        tank.ai = {};
    }
}

bool BattleHost::end(Outcome outcome) {
    if (battle_.outcome != Outcome::Unfinished) {
        return false;
    }
    battle_.outcome = outcome;
    return true;
}

} // namespace diorama::tank
