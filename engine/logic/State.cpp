#include "engine/logic/State.h"

#include "engine/core/Text.h"
#include "engine/world/StateFields.h"

#include <algorithm>

namespace diorama::logic {
namespace {

constexpr int lastPlayer = 7;
constexpr std::size_t mostItems = 4'000'000;

void addSpeeches(Hasher& hasher, const std::vector<Speech>& speeches) {
    for (const Speech& speech : speeches) {
        hasher.add(std::string_view(speech.filledIn(speech.text)));
    }
}

void visitSpeeches(StateFields& fields, std::string_view key, std::vector<Speech>& speeches) {
    fields.list(key, speeches, mostAnswers + 1, [](StateFields& item, Speech& speech) {
        Value values = speech.values;
        item.field("text", speech.text);
        item.field("values", values);
        item.field("speaker", speech.speaker);
        speech.values = values.object();
    });
}

void visitInstances(StateFields& fields, std::string_view key, std::set<State::Instance>& instances) {
    std::vector<State::Instance> list(instances.begin(), instances.end());
    fields.list(key, list, mostItems, [](StateFields& item, State::Instance& instance) {
        item.bits("rule", instance.first);
        item.bits("entity", instance.second);
    });
    instances = {list.begin(), list.end()};
}

void visitRun(StateFields& fields, Run& run, const Program& program) {
    std::string text = run.rule ? run.rule->text : "";
    std::uint64_t key = run.rule ? run.rule->key : 0;
    fields.field("rule", text);
    fields.bits("key", key);
    fields.field("else", run.isElse);
    if (fields.isReading()) {
        // A run ends as it was written, even if the level no longer has its rule.
        const auto& rules = program.rules();
        const auto same = std::find_if(rules.begin(), rules.end(), [&](auto& rule) { return rule->key == key; });
        run.rule =
            same != rules.end()
                ? *same
                : std::make_shared<ProgramRule>(ProgramRule{{}, text, parseRule(text, program.vocabulary()), key});
        if (!run.rule->parsed.rule) {
            fields.refuse("rule");
            return;
        }
    }
    auto next = static_cast<int>(run.next);
    fields.field("next", next, 0, static_cast<int>(run.actions().size()));
    run.next = static_cast<std::size_t>(next);
    fields.bits("self", run.self);
    fields.field("player", run.player, nobody, lastPlayer);
    fields.field("due", run.due);
    visitSpeeches(fields, "question", run.question);
    if (!run.question.empty() && (run.next == 0 || run.actions()[run.next - 1].spec->word != "ask")) {
        fields.refuse("question");
    }
}

} // namespace

bool CounterKey::operator<(const CounterKey& other) const {
    return entity != other.entity   ? entity < other.entity
           : player != other.player ? player < other.player
                                    : name < other.name;
}

std::string Speech::filledIn(std::string_view translated) const {
    std::string filled;
    std::size_t done = 0;
    for (const Placeholder& placeholder : placeholdersIn(translated)) {
        const Value& value = values[lowerCase(translated.substr(placeholder.first + 1, placeholder.length - 2))];
        if (value.isNumber()) {
            filled.append(translated.substr(done, placeholder.first - done));
            filled.append(
                std::to_string(static_cast<std::int64_t>(std::clamp<double>(value.number(), INT32_MIN, INT32_MAX))));
            done = placeholder.first + placeholder.length;
        }
    }
    return filled.append(translated.substr(done));
}

const std::vector<Action>& Run::actions() const {
    return isElse ? rule->parsed.rule->otherwise : rule->parsed.rule->actions;
}

std::uint64_t State::hash() const {
    Hasher hasher;
    for (const auto& counter : counters) {
        hasher.add(std::string_view(counter.first.name), counter.first.entity, counter.first.player, counter.second);
    }
    for (const Instance& instance : spent) {
        hasher.add(1, instance.first, instance.second);
    }
    for (const Instance& instance : holding) {
        hasher.add(2, instance.first, instance.second);
    }
    for (const Run& run : waiting) {
        hasher.add(run.rule->key, run.isElse, static_cast<int>(run.next), run.self, run.player, run.due);
        addSpeeches(hasher, run.question);
    }
    for (const Spawned& entity : spawned) {
        // Those with no name are the game's own, which hashes them itself.
        if (!entity.name.empty()) {
            hasher.add(entity.id, std::string_view(entity.name));
        }
    }
    addSpeeches(hasher, said);
    if (music) {
        hasher.add(std::string_view(*music));
    }
    return hasher.value() == 0 ? 0 : hasher.add(random.state, spawnCount).value();
}

void State::visit(StateFields& fields, const Program& program) {
    fields.field("random", random);
    std::vector<std::pair<CounterKey, int>> list(counters.begin(), counters.end());
    fields.list("counters", list, mostItems, [](StateFields& item, std::pair<CounterKey, int>& counter) {
        item.field("name", counter.first.name);
        item.bits("entity", counter.first.entity);
        item.field("player", counter.first.player, nobody, lastPlayer);
        item.field("value", counter.second);
    });
    counters = {list.begin(), list.end()};
    visitInstances(fields, "spent", spent);
    visitInstances(fields, "holding", holding);
    fields.list("waiting", waiting, mostWaitingRuns,
                [&](StateFields& item, Run& run) { visitRun(item, run, program); });
    fields.list("spawned", spawned, mostSpawned, [](StateFields& item, Spawned& entity) {
        item.bits("id", entity.id);
        item.field("type", entity.type);
        item.field("name", entity.name);
    });
    fields.bits("spawn_count", spawnCount);
    visitSpeeches(fields, "said", said);
    fields.field("said_at", saidAt, 0, lastTick);
    Value track = music ? Value(*music) : Value();
    fields.field("music", track);
    music = track.isText() ? std::optional(track.text()) : std::nullopt;
}

} // namespace diorama::logic
