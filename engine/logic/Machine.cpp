#include "engine/logic/Machine.h"

#include "engine/core/Text.h"

#include "engine/world/CopyOnWrite.h"
#include "engine/world/StateFields.h"

#include <algorithm>
#include <tuple>

namespace diorama::logic {
namespace {

using Cue = Program::Cue;
using Owner = Origin::Owner;

constexpr std::size_t mostPending = 200'000;
/// Above the ids that a level is ever likely to draw, so that spawned entities run last, in the order of their coming.
constexpr EntityId firstSpawnedId = 0xFFFF'FFFF'0000'0000;
constexpr int never = std::numeric_limits<int>::max();

bool isAsking(const Run& run) {
    return !run.question.empty();
}

int periodOf(const ProgramRule& timer) {
    return std::max(1, ticksOf(timer.parsed.rule->period));
}

} // namespace

Machine::Machine(std::shared_ptr<const Program> program, std::uint32_t seed)
    : program_(std::move(program)), state_(std::make_shared<State>()) {
    state_->random.state = scramble(seed);
    retestAll();
}

State& Machine::mutableState() {
    return own(state_);
}

void Machine::adopt(std::shared_ptr<const Program> program) {
    program_ = std::move(program);
    // What is known of a rule that is gone would come back with an undo, by which time it may no longer be so.
    std::set<std::uint64_t> keys;
    for (const std::size_t index : program_->conditionRules()) {
        keys.insert(program_->rules()[index]->key);
    }
    std::set<State::Instance>& holding = mutableState().holding;
    for (auto instance = holding.begin(); instance != holding.end();) {
        instance = keys.contains(instance->first) ? std::next(instance) : holding.erase(instance);
    }
    retestAll();
}

void Machine::retestAll() {
    pending_.clear();
    hostCounters_.clear();
    watchedPlayers_ = 0;
    nextDue_ = 0;
}

void Machine::retest(const Program::Indices& conditionRules, std::optional<EntityId> self) {
    const Program::Indices& chances = program_->chanceRules();
    for (const std::size_t rule : conditionRules) {
        // A chance is drawn once a tick, whatever else happens.
        if (pending_.size() < mostPending && !std::binary_search(chances.begin(), chances.end(), rule)) {
            pending_.push_back({rule, self});
        }
    }
}

Spawned Machine::labelOf(EntityId entity) const {
    if (const Entity* placed = program_->entities().find(entity)) {
        return {entity, lowerCase(placed->type), nameOf(*placed)};
    }
    const std::vector<Spawned>& spawned = state_->spawned;
    const auto found =
        std::find_if(spawned.begin(), spawned.end(), [&](const Spawned& one) { return one.id == entity; });
    return found != spawned.end() ? *found : Spawned();
}

void Machine::notice(std::string_view event, EntityId entity, int player) {
    changed(entity);
    if (program_->rules().empty()) {
        return;
    }
    const auto add = [&](Cue cue, std::string_view who, std::optional<EntityId> self) {
        for (const std::size_t rule : program_->waitingFor(cue, who, event)) {
            if (pending_.size() < mostPending) {
                pending_.push_back({rule, self, entity, player});
            }
        }
    };
    if (entity == noEntity) {
        add(Cue::EventOfPlayer, {}, {});
        return;
    }
    const Spawned label = labelOf(entity);
    add(Cue::EventOfOwner, idText(entity), entity);
    if (label.id == noEntity) {
        return;
    }
    add(Cue::EventOfOwner, "#" + label.type, entity);
    add(Cue::EventOfName, label.name, {});
    const auto bearsTypesName = [&](const Spawned& other) { return other.name == label.type; };
    if (!program_->waitingFor(Cue::EventOfName, label.type, event).empty() && program_->named(label.type).empty() &&
        std::none_of(state_->spawned.begin(), state_->spawned.end(), bearsTypesName)) {
        add(Cue::EventOfName, label.type, {});
    }
}

void Machine::changed(EntityId entity) {
    if (entity >= firstSpawnedId) {
        maybeGone_.push_back(entity);
    }
    if (entity == noEntity || program_->conditionRules().empty()) {
        return;
    }
    const Spawned label = labelOf(entity);
    retest(program_->waitingFor(Cue::Owner, idText(entity)), entity);
    if (label.id != noEntity) {
        retest(program_->waitingFor(Cue::Owner, "#" + label.type), entity);
        retest(program_->waitingFor(Cue::Name, label.name));
        retest(program_->waitingFor(Cue::Name, label.type));
    }
}

void Machine::queueChanged(std::string_view type) {
    retest(program_->waitingFor(Cue::Name, type));
}

EntityId Machine::admit(std::string type, std::string name) {
    if (state_->spawned.size() >= mostSpawned) {
        return noEntity;
    }
    State& state = mutableState();
    const EntityId id = firstSpawnedId | ++state.spawnCount;
    state.spawned.push_back({id, std::move(type), std::move(name)});
    changed(id);
    for (const std::size_t rule : program_->conditionRules()) {
        if (program_->rules()[rule]->origin.type == state.spawned.back().type) {
            retest({rule}, id);
        }
    }
    return id;
}

void Machine::pollHostCounters(const Host& host) {
    if (watchedPlayers_ != host.playerCount()) {
        watchedPlayers_ = host.playerCount();
        hostCounters_.clear();
        retest(program_->conditionRules());
        for (const CounterSpec& spec : program_->counters()) {
            for (int player = 0; player < watchedPlayers_; ++player) {
                const std::optional<int> value = host.counter(spec.name, player);
                if (value && !program_->waitingFor(Cue::Counter, spec.name).empty()) {
                    hostCounters_.push_back({{spec.name, noEntity, player}, *value});
                }
            }
        }
    }
    for (HostCounter& counter : hostCounters_) {
        if (const int value = host.counter(counter.key.name, counter.key.player).value_or(0); value != counter.value) {
            counter.value = value;
            retest(program_->waitingFor(Cue::Counter, counter.key.name));
        }
    }
}

void Machine::noticeStart() {
    for (const std::size_t rule : program_->waitingFor(Cue::EventOfLevel, {}, "start")) {
        pending_.push_back({rule});
    }
}

void Machine::noticeTime(const Host& host) {
    if (tick_ == 1) {
        noticeStart();
    }
    for (const std::size_t rule : program_->chanceRules()) {
        pending_.push_back({rule});
    }
    for (const std::size_t rule : program_->timerRules()) {
        if (tick_ % periodOf(*program_->rules()[rule]) != 0) {
            continue;
        }
        for (const EntityId self : Scope{*program_, *state_, host}.selves(program_->rules()[rule]->origin)) {
            if (self == noEntity || host.presence(self) == Host::Presence::Present) {
                pending_.push_back({rule, self});
            }
        }
    }
}

std::vector<Machine::Candidate> Machine::takeCandidates(const Host& host) {
    const auto& rules = program_->rules();
    const auto order = [&](const Candidate& candidate) {
        return std::tuple(std::min(rules[candidate.rule]->origin.owner, Owner::Type), candidate.self, candidate.rule);
    };
    // An event counts as often as it happened, and a condition is tested once.
    const auto sortOut = [&](std::vector<Candidate>& list) {
        std::stable_sort(list.begin(), list.end(), [&](auto& a, auto& b) { return order(a) < order(b); });
        const auto repeats = [&](auto& a, auto& b) {
            return order(a) == order(b) && rules[a.rule]->parsed.rule->condition;
        };
        list.erase(std::unique(list.begin(), list.end(), repeats), list.end());
    };
    sortOut(pending_);
    std::vector<Candidate> candidates;
    for (const Candidate& candidate : pending_) {
        if (candidate.self) {
            candidates.push_back(candidate);
            continue;
        }
        // A type's rules end with each entity, once it has had its own last word. An entity's own go on.
        const Origin& origin = rules[candidate.rule]->origin;
        for (const EntityId self : Scope{*program_, *state_, host}.selves(origin)) {
            const bool hasEnded =
                origin.owner == Owner::Type && self != candidate.subject && host.presence(self) == Host::Presence::Gone;
            if (!hasEnded && candidates.size() < mostPending) {
                candidates.push_back({candidate.rule, self, candidate.subject, candidate.player});
            }
        }
    }
    pending_.clear();
    sortOut(candidates);
    return candidates;
}

std::optional<Run> Machine::test(const Candidate& candidate, Host& host) {
    const std::shared_ptr<const ProgramRule>& entry = program_->rules()[candidate.rule];
    const Rule& rule = *entry->parsed.rule;
    const State::Instance instance{entry->key, *candidate.self};
    if (state_->spent.contains(instance)) {
        return std::nullopt;
    }
    State& state = mutableState();
    // A rule with no entity of its own has the one to which its event happened.
    Trace trace{.rule = entry,
                .self = *candidate.self != noEntity ? *candidate.self : candidate.subject,
                .subject = candidate.subject};
    const Scope scope{*program_, state, host, trace.self, candidate.player};
    if (rule.condition) {
        if (!scope.holds(*rule.condition, state.random, trace.readings)) {
            state.holding.erase(instance);
            return std::nullopt;
        }
        if (!state.holding.insert(instance).second) {
            return std::nullopt;
        }
    }
    const bool isElse = rule.guard && !scope.holds(*rule.guard, state.random, trace.readings);
    if (isElse && rule.otherwise.empty()) {
        return std::nullopt;
    }
    if (rule.once && !isElse) {
        state.spent.insert(instance);
    }
    trace.result = isElse ? Trace::Result::RanElse : Trace::Result::Ran;
    host.trace(trace);
    return Run{.rule = entry, .isElse = isElse, .self = trace.self, .player = candidate.player};
}

bool Machine::beginTick(const Host& host) {
    tick_ = std::min(tick_ + 1, lastTick);
    pollHostCounters(host);
    if (tick_ >= nextDue_) {
        noticeTime(host);
    }
    return tick_ >= nextDue_ || !pending_.empty() || !maybeGone_.empty();
}

std::vector<Run> Machine::takeDueRuns() {
    const auto waitsOn = [&](const Run& run) { return isAsking(run) || run.due > tick_; };
    if (tick_ < nextDue_ || std::all_of(state_->waiting.begin(), state_->waiting.end(), waitsOn)) {
        return {};
    }
    std::vector<Run>& waiting = mutableState().waiting;
    const auto first = std::stable_partition(waiting.begin(), waiting.end(), waitsOn);
    std::vector<Run> due(first, waiting.end());
    waiting.erase(first, waiting.end());
    for (const Run& run : due) {
        maybeGone_.push_back(run.self);
    }
    return due;
}

std::optional<Run> Machine::takeAnswered(int answer) {
    if (answer < 1 || answer >= std::ssize(question())) {
        return std::nullopt;
    }
    std::vector<Run>& waiting = mutableState().waiting;
    const auto asking = std::find_if(waiting.begin(), waiting.end(), isAsking);
    Run run = std::move(*asking);
    waiting.erase(asking);
    run.question.clear();
    maybeGone_.push_back(run.self);
    return run;
}

void Machine::addNewRuns(Host& host, std::vector<Run>& runs) {
    pollHostCounters(host);
    for (const Candidate& candidate : takeCandidates(host)) {
        if (std::optional<Run> run = test(candidate, host)) {
            runs.push_back(std::move(*run));
        }
    }
}

bool Machine::hold(const Run& run) {
    if (state_->waiting.size() >= mostWaitingRuns) {
        return false;
    }
    mutableState().waiting.push_back(run);
    if (!isAsking(run)) {
        nextDue_ = std::min(nextDue_, run.due);
    }
    return true;
}

void Machine::endTick(const Host& host) {
    forgetGone(host);
    if (tick_ >= nextDue_) {
        scheduleNext();
    }
}

void Machine::forgetGone(const Host& host) {
    for (const EntityId id : maybeGone_) {
        const auto isItsRun = [&](const Run& run) { return run.self == id; };
        if (id < firstSpawnedId || host.presence(id) != Host::Presence::Gone ||
            std::any_of(state_->waiting.begin(), state_->waiting.end(), isItsRun)) {
            continue;
        }
        State& state = mutableState();
        std::erase_if(state.spawned, [&](const Spawned& entity) { return entity.id == id; });
        std::erase_if(state.counters, [&](const auto& counter) { return counter.first.entity == id; });
        for (std::set<State::Instance>* instances : {&state.spent, &state.holding}) {
            std::erase_if(*instances, [&](const State::Instance& instance) { return instance.second == id; });
        }
    }
    maybeGone_.clear();
}

void Machine::scheduleNext() {
    nextDue_ = program_->chanceRules().empty() ? never : tick_ + 1;
    for (const std::size_t rule : program_->timerRules()) {
        const int period = periodOf(*program_->rules()[rule]);
        nextDue_ = std::min(nextDue_, (tick_ / period + 1) * period);
    }
    for (const Run& run : state_->waiting) {
        nextDue_ = isAsking(run) ? nextDue_ : std::min(nextDue_, run.due);
    }
}

std::span<const Speech> Machine::question() const {
    const auto asking = std::find_if(state_->waiting.begin(), state_->waiting.end(), isAsking);
    return asking != state_->waiting.end() ? std::span<const Speech>(asking->question) : std::span<const Speech>();
}

bool Machine::isAtRest() const {
    return pending_.empty() && nextDue_ == never;
}

int Machine::counter(const Host& host, const std::string& name, int player) const {
    const Scope scope{*program_, *state_, host};
    return scope.value(scope.keyOf(name, player));
}

void Machine::setCounter(Host& host, const CounterKey& key, std::int64_t value) {
    const CounterSpec* declared = key.entity == noEntity ? program_->counter(key.name) : nullptr;
    const CounterSpec spec = declared != nullptr ? *declared : CounterSpec();
    const int clamped = spec.clamp(value);
    if (clamped == Scope{*program_, *state_, host}.value(key)) {
        return;
    }
    if (const int player = std::max(key.player, 0); key.entity == noEntity && host.counter(key.name, player)) {
        host.setCounter(key.name, player, clamped);
        return;
    }
    if (clamped == spec.start) {
        mutableState().counters.erase(key);
    } else {
        mutableState().counters[key] = clamped;
    }
    if (key.entity != noEntity) {
        changed(key.entity);
    } else {
        retest(program_->waitingFor(Cue::Counter, key.name));
    }
}

void Machine::setCounter(Host& host, const std::string& name, int player, std::int64_t value) {
    setCounter(host, Scope{*program_, *state_, host}.keyOf(name, player), value);
}

Properties Machine::counters(const Host& host, int player) const {
    Properties values;
    for (const CounterSpec& spec : program_->counters()) {
        values.set(spec.name, counter(host, spec.name, player));
    }
    for (const auto& entry : state_->counters) {
        if (entry.first.entity == noEntity && entry.first.player == nobody && !values.contains(entry.first.name)) {
            values.set(entry.first.name, entry.second);
        }
    }
    return values;
}

void Machine::visitState(StateFields& fields) {
    fields.field("tick", tick_, 0, lastTick);
    mutableState().visit(fields, *program_);
    retestAll();
}

} // namespace diorama::logic
