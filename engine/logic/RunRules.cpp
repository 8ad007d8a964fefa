#include "engine/logic/RunRules.h"

#include <algorithm>

namespace diorama::logic {
namespace {

/// An action counts once for each of its targets.
constexpr int mostActionsInTick = 100'000;
constexpr std::size_t mostLinesSaid = 4;

/// A longer chain of rules that set each other off in one tick is taken for a loop.
constexpr int mostPasses = 64;

/// Does the actions of runs for one tick, within that tick's limits.
class Executor {
public:
    Executor(Machine& machine, Host& host) : machine_(machine), host_(host) {}

    /// Until it ends, waits or asks.
    void execute(Run run);
    /// Gives a run that has asked its answer.
    void answer(const Run& run, int number);
    void stop(const Run& run, Message cause);

private:
    Scope scopeOf(const Run& run) const;
    /// These three return whether the run goes on at once.
    bool perform(const Action& action, Run& run);
    bool command(const Action& action, const Run& run);
    bool spawn(const Command& command, const std::string& name, const Run& run);
    void change(const Run& run, const Operand& counter, const Operand& amount, bool adds);
    void say(const Run& run, const Action& action);
    /// The first argument of `say` or `ask`, with the last for its speaker.
    Speech speechOf(const Run& run, const Action& action) const;
    void ask(Run& run, const Action& action);
    void hold(const Run& run);
    /// Takes one from the tick's actions, or stops the run.
    bool spend(const Run& run);

    Machine& machine_;
    Host& host_;
    int actionsDone_ = 0;
};

Scope Executor::scopeOf(const Run& run) const {
    // The state must be the machine's own by now: making it so later would leave this looking at the shared one.
    return {machine_.program(), machine_.mutableState(), host_, run.self, run.player};
}

void Executor::execute(Run run) {

    while (run.next < run.actions().size() && spend(run)) {
        const Action& action = run.actions()[run.next++];
        if (!perform(action, run)) {
            return;
        }
    }
}

void Executor::answer(const Run& run, int number) {
    change(run, run.actions()[run.next - 1].arguments[2].operand, {Operand::Type::Number, number}, false);
}

bool Executor::spend(const Run& run) {
    if (++actionsDone_ == mostActionsInTick + 1) {
        stop(run, Message::tr("the rules did more than %1 things in one tick").arg(mostActionsInTick));
    }
    return actionsDone_ <= mostActionsInTick;
}

void Executor::stop(const Run& run, Message cause) {
    host_.trace({.rule = run.rule, .result = Trace::Result::Stopped, .self = run.self, .cause = std::move(cause)});
}

bool Executor::perform(const Action& action, Run& run) {
    const std::string_view word = action.spec->word;
    const std::vector<Argument>& arguments = action.arguments;
    if (word == "set" || word == "add") {
        change(run, arguments[0].operand, arguments[1].operand, word == "add");
    } else if (word == "say") {
        say(run, action);
    } else if (word == "music") {
        machine_.mutableState().music = arguments[0].texts[0];
    } else if (word == "ask") {
        ask(run, action);
        return false;
    } else if (word != "wait") {
        return command(action, run);
    } else if (const int ticks = ticksOf(arguments[0].operand.number); ticks > 0) {
        run.due = machine_.tick() + ticks;
        hold(run);
        return false;
    }
    return true;
}

void Executor::change(const Run& run, const Operand& counter, const Operand& amount, bool adds) {
    const Scope scope = scopeOf(run);
    std::vector<CounterKey> keys;
    for (const Target& owner : scope.targets(counter.name)) {
        if (spend(run)) {
            keys.push_back({counter.counter, owner.entity});
        }
    }
    for (const int player : counter.name.type == Name::Type::None ? scope.players() : std::vector<int>()) {
        if (CounterKey key = scope.keyOf(counter.counter, player); keys.empty() || key.player != nobody) {
            keys.push_back(std::move(key));
        }
    }
    for (const CounterKey& key : keys) {
        Scope own = scope;
        own.player = key.player != nobody ? key.player : run.player;
        const std::int64_t value = own.value(amount, machine_.mutableState().random);
        machine_.setCounter(host_, key, adds ? scope.value(key) + value : value);
    }
}

Speech Executor::speechOf(const Run& run, const Action& action) const {
    Speech speech = scopeOf(run).speech(action.arguments.front().texts[0]);
    speech.speaker = action.arguments.back().isGiven ? action.arguments.back().texts[0] : "";
    return speech;
}

void Executor::say(const Run& run, const Action& action) {
    Speech speech = speechOf(run, action);
    State& state = machine_.mutableState();
    if (state.saidAt != machine_.tick()) {
        state.said.clear();
    }
    state.saidAt = machine_.tick();
    const bool repeats =
        !state.said.empty() && state.said.back().text == speech.text && state.said.back().values == speech.values;
    if (!repeats && state.said.size() < mostLinesSaid) {
        state.said.push_back(std::move(speech));
    }
}

void Executor::ask(Run& run, const Action& action) {
    const Scope scope = scopeOf(run);
    // Speaking to somebody twice must not ask twice.
    const bool isAsking = std::any_of(scope.state.waiting.begin(), scope.state.waiting.end(), [&](const Run& other) {
        return !other.question.empty() && other.rule->key == run.rule->key && other.self == run.self;
    });
    if (isAsking) {
        return;
    }
    run.question.push_back(speechOf(run, action));
    for (const std::string& text : action.arguments[1].texts) {
        run.question.push_back(scope.speech(text));
    }
    hold(run);
}

void Executor::hold(const Run& run) {
    if (!machine_.hold(run)) {
        stop(run, Message::tr("more than %1 rules are waiting at once").arg(mostWaitingRuns));
    }
}

bool Executor::command(const Action& action, const Run& run) {
    using Type = Parameter::Type;
    const Scope scope = scopeOf(run);
    Command command{.word = action.spec->word, .player = run.player};
    std::vector<Target> targets(1);
    std::string newName;
    for (std::size_t index = 0; index < action.arguments.size(); ++index) {
        const Argument& argument = action.arguments[index];
        const Type type = action.spec->parameters[index].type;
        if (!argument.isGiven) {
            continue;
        }
        if (type == Type::Targets) {
            targets = scope.targets(argument.name);
        } else if (type == Type::Place) {
            command.place = scope.place(argument.name);
            if (!command.place.exists()) {
                return true;
            }
        } else if (type == Type::NewName) {
            newName = argument.name.text;
        } else if (type == Type::Entrance) {
            command.entrance = argument.name.text;
        } else if (type == Type::Amount || type == Type::Seconds) {
            const int value = scope.value(argument.operand, machine_.mutableState().random);
            command.amount = type == Type::Seconds ? ticksOf(value) : value;
        } else {
            command.text = argument.texts.empty() ? argument.name.text : argument.texts[0];
        }
    }
    if (command.word == "spawn") {
        return spawn(command, newName, run);
    }
    for (const Target& target : targets) {
        if (target.entity != noEntity && host_.presence(target.entity) == Host::Presence::Gone) {
            continue;
        }
        if (!spend(run)) {
            return false;
        }
        command.target = target;
        host_.perform(command);
        if (command.word == "fire") {
            machine_.notice("fired", target.entity, target.entity != noEntity ? run.player : target.player);
        } else {
            machine_.changed(target.entity);
        }
    }
    return true;
}

bool Executor::spawn(const Command& command, const std::string& name, const Run& run) {
    const EntityId id = machine_.admit(std::string(command.text), name);
    if (id == noEntity) {
        stop(run, Message::tr("more than %1 spawned entities are in the level at once").arg(mostSpawned));
        return false;
    }
    // One that the game could not make counts as gone, and is forgotten at the end of the tick.
    if (host_.spawn(id, command)) {
        machine_.notice("start", id, run.player);
    }
    return true;
}

} // namespace

void runRules(Machine& machine, Host& host, int answer) {
    if (!machine.beginTick(host) && answer == 0) {
        return;
    }
    Executor executor(machine, host);
    std::vector<Run> runs = machine.takeDueRuns();
    if (std::optional<Run> asked = machine.takeAnswered(answer)) {
        executor.answer(*asked, answer);
        runs.push_back(std::move(*asked));
    }
    machine.addNewRuns(host, runs);
    for (int pass = 0; pass < mostPasses && !runs.empty(); ++pass) {
        for (Run& run : runs) {
            executor.execute(std::move(run));
        }
        runs.clear();
        machine.addNewRuns(host, runs);
    }
    // Their conditions have been tested and count as known, so passing them over breaks the loop.
    for (const Run& run : runs) {
        executor.stop(run,
                      Message::tr("rules have set each other off %1 times in one tick, as in a loop").arg(mostPasses));
    }
    machine.endTick(host);
}

} // namespace diorama::logic
