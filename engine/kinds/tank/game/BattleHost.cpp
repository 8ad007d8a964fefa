#include "engine/kinds/tank/game/BattleHost.h"

#include "engine/kinds/tank/game/Director.h"
#include "engine/kinds/tank/game/Shooting.h"

namespace diorama::tank {
namespace {

using Stance = LandmarkState::Stance;

/// With more in play, `spawn` makes no tank.
constexpr std::size_t mostUnits = 64;

/// The place of a word among some, if it is there.
template <class Names>
std::optional<std::size_t> placeAmong(const Names& names, std::string_view word) {
    const auto found = std::find(names.begin(), names.end(), word);
    return found != names.end() ? std::optional<std::size_t>(found - names.begin()) : std::nullopt;
}

} // namespace

void BattleHost::tick(int answer) {
    if (!rules_.machine.program().rules().empty()) {
        admitArrivals();
        reportQueue();
        sensePlayer();
    }
    reportHappenings();
    logic::runRules(rules_.machine, *this, answer);
    finishClosing();
}

void BattleHost::admitArrivals() {
    for (Unit& unit : battle_.units) {
        if (unit.isEnemy() && unit.id == noEntity) {
            unit.id = rules_.machine.admit(std::string(enemyNames[indexOfEnemy(unit.type)]), std::string(arrivalsName));
        }
    }
    if (std::optional<Bonus>& bonus = battle_.bonus; bonus && bonus->id == noEntity) {
        bonus->id = rules_.machine.admit(std::string(bonusNames[static_cast<std::size_t>(bonus->type)]));
    }
}

void BattleHost::reportHappenings() {
    using Subject = Happening::Subject;
    std::vector<Happening>& happenings = battle_.happenings;
    if (happenings.empty()) {
        return;
    }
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
            rules_.machine.notice(happening.event, happening.id, 0);
        }
    }
    happenings.clear();
}

void BattleHost::reportQueue() {
    if (const int count = tanksToCome(battle_); count != rules_.tanksToCome) {
        rules_.tanksToCome = count;
        rules_.machine.queueChanged(arrivalsName);
        for (const std::string_view type : enemyNames) {
            rules_.machine.queueChanged(type);
        }
    }
}

void BattleHost::sensePlayer() {
    const Unit& player = battle_.player();
    const Box body = player.body();
    for (const EntityId id : rules_.setup->watched) {
        LandmarkState state = rules_.stateOf(id);
        const bool isUnder = player.isAlive() && landmarkOf(id)->footprint.overlaps(body);
        if (isUnder != state.isUnderPlayer && presence(id) != Presence::Gone) {
            state.isUnderPlayer = isUnder;
            rules_.setState(id, state);
            rules_.machine.notice(isUnder ? "entered" : "left", id, 0);
        }
    }
}

void BattleHost::finishClosing() {
    std::vector<EntityId> clear;
    for (const auto& entry : rules_.states) {
        const Landmark* landmark = entry.second.stance == Stance::Closing ? landmarkOf(entry.first) : nullptr;
        const auto isInWay = [&](const Unit& unit) {
            return unit.isAlive() && unit.archetype().drive && landmark->footprint.overlaps(unit.body());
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
        return target.exists() ? &battle_.player() : nullptr;
    }
    if (target.entity == baseId()) {
        return &battle_.units[1];
    }
    const auto found =
        std::find_if(battle_.units.begin(), battle_.units.end(), [&](auto& unit) { return unit.id == target.entity; });
    return found != battle_.units.end() ? &*found : nullptr;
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
    bool isThere = isBonus(entity);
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
    return piece != nullptr ? battle_.obstacles.healthOf(*piece) - battle_.obstacles.damageTo(*piece) : 0;
}

// A tank's type is drawn as it arrives, so until then it counts for every type.
int BattleHost::queued(std::string_view type) const {
    return type == arrivalsName || placeAmong(enemyNames, type) ? tanksToCome(battle_) : 0;
}

std::optional<int> BattleHost::counter(std::string_view name, int /*player*/) const {
    if (name == "health") {
        return battle_.player().health;
    }
    if (name == "lives") {
        return battle_.lives;
    }
    if (name == "score") {
        return battle_.score;
    }
    return name == "stars" ? std::optional(battle_.stars) : std::nullopt;
}

// game.json may declare wider limits than a battle has.
void BattleHost::setCounter(std::string_view name, int /*player*/, int value) {
    Unit& player = battle_.player();
    if (name == "lives") {
        battle_.lives = std::clamp(value, 0, Battle::mostLives);
    } else if (name == "score") {
        battle_.score = std::clamp(value, 0, Battle::mostScore);
    } else if (name == "stars") {
        battle_.stars = std::clamp(value, 0, Battle::mostStars);
    } else if (player.isAlive() && value < player.health) {
        hurt(battle_, player, player.health - std::max(value, 0), events_);
        reportHappenings();
    } else if (player.isAlive()) {
        player.health = std::min(value, player.archetype().health);
    }
}

Site BattleHost::siteOf(const logic::Target& place) const {
    if (const Unit* unit = unitOf(place)) {
        return {unit->position, unit->heading};
    }
    if (const Landmark* landmark = landmarkOf(place.entity)) {
        return {landmark->marker.position, landmark->marker.heading};
    }
    if (isBonus(place.entity)) {
        return {battle_.bonus->position};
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
    if (const auto bonus = placeAmong(bonusNames, command.text)) {
        rules_.machine.changed(battle_.bonus ? battle_.bonus->id : noEntity);
        placeBonus(battle_, static_cast<Bonus::Type>(*bonus), site.position, events_);
        battle_.bonus->id = id;
        return true;
    }
    const auto type = placeAmong(enemyNames, command.text);
    const auto position = type && battle_.units.size() < mostUnits ? vacancyNear(battle_, site.position) : std::nullopt;
    if (!position) {
        return false;
    }
    battle_.units.push_back(Unit::at(enemyTypes[*type], *position, site.heading, noEntity));
    battle_.units.back().id = id;
    report(events_, SoundId::Spawn, Effect::Arrival, *position);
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
    if (unit != nullptr && unit->isEnemy()) {
        report(events_, SoundId::None, Effect::Arrival, unit->position);
        battle_.lastPlaces.emplace_back(entity, unit->position);
        battle_.units.erase(battle_.units.begin() + (unit - battle_.units.data()));
    } else if (isBonus(entity)) {
        battle_.lastPlaces.emplace_back(entity, battle_.bonus->position);
        battle_.bonus.reset();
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
    } else if (Unit* tank = command.word == "teleport" ? unitOf(command.target) : nullptr;
               tank != nullptr && tank->isAlive() && tank->archetype().drive) {
        tank->position = vacancyNear(battle_, siteOf(command.place).position, tank).value_or(tank->position);
        tank->speed = {};
        tank->ai.route = {};
        report(events_, SoundId::Spawn, Effect::Arrival, tank->position);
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
