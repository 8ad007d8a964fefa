#include "engine/kinds/tank/game/BattleRules.h"

#include "engine/core/Hash.h"
#include "engine/core/Limits.h"
#include "engine/kinds/tank/game/Prospects.h"
#include "engine/kinds/tank/game/TypesInUse.h"
#include "engine/play/GameHost.h"

namespace diorama::tank {
namespace {

/// A level without rules is not searched for names unless it `needsNames`, so that an edit costs what it changes.
std::shared_ptr<const BattleRules::Setup> setUp(const Level& level, Assets& assets, const Scenery& scenery,
                                                const Landmarks& earlier, bool needsNames) {
    const Definitions& types = *scenery.types();
    std::vector<std::string> placed;
    for (const auto& entry : scenery.markers()) {
        placed.push_back(entry.second.type);
    }
    const logic::Sources sources = battleSources(level.settings, assets, types, placed);
    const auto hasRules = [&](const std::string& type) {
        return !sources.rulesOfType(type).list().empty() || sources.rulesOfType(type).isText();
    };
    auto setup = std::make_shared<BattleRules::Setup>();
    if (needsNames || !level.settings[logic::rulesKey].isNull() || !sources.game[logic::rulesKey].isNull() ||
        std::any_of(sources.moreTypes.begin(), sources.moreTypes.end(), hasRules) || hasRules(std::string(baseType))) {
        setup->landmarks = Landmarks(level, assets, types, earlier);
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
    setup->prospects = std::make_shared<Prospects>(*setup->program, setup->landmarks, types, sources.moreTypes);
    return setup;
}

} // namespace

logic::Sources battleSources(const Properties& settings, Assets& assets, const Definitions& types,
                             const std::vector<std::string>& placed) {
    logic::Sources sources = gameSources(assets);
    sources.vocabulary = &tankVocabulary();
    const int health = types.player().health;
    sources.counters.push_back({"health", health, 0, health});
    for (const PlayerCounter& counter : playerCounters) {
        sources.counters.push_back({std::string(counter.name), Player().*counter.member, 0, counter.most});
    }
    sources.moreTypes = typesInUse(types, settings, sources.game, placed);
    sources.rulesOfType = [&types](const std::string& key) {
        const Type* type = key == baseType ? &types.base() : types.tankOrBonus(key);
        return type != nullptr ? type->rules : Value();
    };
    for (const Wave& wave : Mission::of(settings).waves) {
        sources.moreNames.push_back(wave.name);
    }
    return sources;
}

void showStance(Battle& battle, const Landmark& landmark, LandmarkState::Stance stance) {
    if (landmark.isObject) {
        battle.obstacles.setAway(landmark.line, landmark.footprint.bounds, stance != LandmarkState::Stance::Standing);
        battle.forgetWays(landmark.footprint.bounds);
    } else if (stance == LandmarkState::Stance::Removed) {
        for (std::vector<Site>* sites : {&battle.sites.enemySpawns, &battle.sites.bonusSpawns, &battle.sites.markers}) {
            std::erase_if(*sites, [&](const Site& site) { return site.id == landmark.line; });
        }
    }
}

BattleRules::BattleRules(const Level& level, Assets& assets, const Scenery& scenery, const StartConditions& start)
    : setup(setUp(level, assets, scenery, {}, !start.entrance.empty())), machine(setup->program, start.seed) {}

void BattleRules::adopt(const Level& level, Assets& assets, const Scenery& scenery) {
    setup = setUp(level, assets, scenery, setup->landmarks, !states.empty() || !machine.state().waiting.empty());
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
        hash = Hasher().add(hash, id, state.stance, state.playersOn).value();
    }
    return withRulesHash(hash, machine);
}

void BattleRules::visitState(StateFields& fields) {
    machine.visitState(fields);
    std::vector<std::pair<EntityId, LandmarkState>> list(states.begin(), states.end());
    fields.list("landmarks", list, limits::entities, [](StateFields& item, std::pair<EntityId, LandmarkState>& entry) {
        item.bits("id", entry.first);
        item.field("stance", entry.second.stance, LandmarkState::Stance::Removed);
        item.field("players_on", entry.second.playersOn);
    });
    states = {list.begin(), list.end()};
}

} // namespace diorama::tank
