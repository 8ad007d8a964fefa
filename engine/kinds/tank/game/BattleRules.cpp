#include "engine/kinds/tank/game/BattleRules.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "engine/play/GameHost.h"

namespace diorama::tank {
namespace {

/// A level without rules is not searched for names unless it `needsNames`, so that an edit costs what it changes.
std::shared_ptr<const BattleRules::Setup> setUp(const Level& level, Assets& assets, const Landmarks& earlier,
                                                bool needsNames) {
    const logic::Sources sources = battleSources(assets);
    auto setup = std::make_shared<BattleRules::Setup>();
    if (needsNames || !level.settings[logic::rulesKey].isNull() || !sources.game[logic::rulesKey].isNull()) {
        setup->landmarks = Landmarks(level, assets, earlier);
    }
    Level named;
    named.settings = level.settings;
    named.entities = setup->landmarks.entities();
    setup->program = std::make_shared<logic::Program>(named, sources);
    for (const auto& [id, landmark] : setup->landmarks.all()) {
        constexpr auto cue = logic::Program::Cue::EventOfName;
        if (!setup->program->waitingFor(cue, landmark.name, "entered").empty() ||
            !setup->program->waitingFor(cue, landmark.name, "left").empty()) {
            setup->watched.push_back(id);
        }
    }
    return setup;
}

} // namespace

logic::Sources battleSources(Assets& assets) {
    logic::Sources sources = gameSources(assets);
    const int health = archetypeOf(UnitType::Player).health;
    sources.counters = {{"health", health, 0, health},
                        {"lives", Battle::firstLives, 0, Battle::mostLives},
                        {"score", 0, 0, Battle::mostScore},
                        {"stars", 0, 0, Battle::mostStars}};
    return sources;
}

void showStance(Battle& battle, const Landmark& landmark, LandmarkState::Stance stance) {
    if (landmark.isObject) {
        battle.obstacles.setAway(landmark.line, landmark.footprint.bounds, stance != LandmarkState::Stance::Standing);
        battle.navigator.forget(landmark.footprint.bounds);
    } else if (stance == LandmarkState::Stance::Removed) {
        for (std::vector<Site>* sites : {&battle.sites.enemySpawns, &battle.sites.bonusSpawns}) {
            std::erase_if(*sites, [&](const Site& site) { return site.id == landmark.line; });
        }
    }
}

BattleRules::BattleRules(const Level& level, Assets& assets, const StartConditions& start)
    : setup(setUp(level, assets, {}, !start.entrance.empty())), machine(setup->program, start.seed) {}

void BattleRules::adopt(const Level& level, Assets& assets) {
    setup = setUp(level, assets, setup->landmarks, !states.empty() || !machine.state().waiting.empty());
    machine.adopt(setup->program);
}

void BattleRules::applyTo(Battle& battle) const {
    for (const auto& [id, state] : states) {
        if (const Landmark* landmark = setup->landmarks.find(id)) {
            showStance(battle, *landmark, state.stance);
        }
    }
}

LandmarkState BattleRules::stateOf(EntityId landmark) const {
    const auto found = states.find(landmark);
    return found != states.end() ? found->second : LandmarkState();
}

void BattleRules::setState(EntityId landmark, LandmarkState state) {
    if (state == LandmarkState()) {
        states.erase(landmark);
    } else {
        states[landmark] = state;
    }
}

std::uint64_t BattleRules::addedTo(std::uint64_t hash) const {
    for (const auto& [id, state] : states) {
        hash = Hasher().add(hash, id, state.stance, state.isUnderPlayer).value();
    }
    return withRulesHash(hash, machine);
}

void BattleRules::visitState(StateFields& fields) {
    machine.visitState(fields);
    std::vector<std::pair<EntityId, LandmarkState>> list(states.begin(), states.end());
    fields.list("landmarks", list, limits::entities, [](StateFields& item, std::pair<EntityId, LandmarkState>& entry) {
        item.bits("id", entry.first);
        item.field("stance", entry.second.stance, LandmarkState::Stance::Removed);
        item.field("under_player", entry.second.isUnderPlayer);
    });
    states = {list.begin(), list.end()};
}

} // namespace diorama::tank
