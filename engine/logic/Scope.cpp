#include "engine/logic/Scope.h"

#include "engine/core/Text.h"

#include <algorithm>

namespace diorama::logic {
namespace {

using Readings = std::vector<std::pair<Operand, int>>;

std::vector<EntityId> withSpawned(std::vector<EntityId> ids, const State& state, std::string Spawned::* member,
                                  const std::string& wanted) {
    for (const Spawned& entity : state.spawned) {
        if (entity.*member == wanted) {
            ids.push_back(entity.id);
        }
    }
    return ids;
}

/// `alive` counts its targets, and `health` adds theirs up.
int total(const Scope& scope, const Operand& operand) {
    const bool counts = operand.type == Operand::Type::Alive;
    std::int64_t sum = counts && operand.name.type == Name::Type::Named ? scope.host.queued(operand.name.text) : 0;
    for (const Target& target : scope.targets(operand.name)) {
        if (target.player != nobody) {
            const int health = scope.host.counter("health", target.player).value_or(1);
            sum += counts ? static_cast<int>(health > 0) : health;
        } else if (scope.host.presence(target.entity) != Host::Presence::Gone) {
            sum += counts ? 1 : std::max(0, scope.host.health(target.entity));
        }
    }
    return CounterSpec().clamp(sum);
}

bool holdsFor(const Scope& scope, const Condition& condition, Random& random, Readings& readings) {
    const auto partHolds = [&](const Condition& part) { return holdsFor(scope, part, random, readings); };
    if (!condition.isComparison()) {
        const auto& parts = condition.parts;
        return condition.type == Condition::Type::And
                   ? std::all_of(parts.begin(), parts.end(), partHolds)
                   : std::any_of(parts.begin(), parts.end(), partHolds) == (condition.type == Condition::Type::Or);
    }
    const auto read = [&](const Operand& operand) {
        const int value = scope.value(operand, random);
        if (operand.type != Operand::Type::Number) {
            readings.emplace_back(operand, value);
        }
        return value;
    };
    const int left = read(condition.left);
    const int right = read(condition.right);
    switch (condition.type) {
    case Condition::Type::Equal:
        return left == right;
    case Condition::Type::Unequal:
        return left != right;
    case Condition::Type::Less:
        return left < right;
    case Condition::Type::AtMost:
        return left <= right;
    case Condition::Type::More:
        return left > right;
    default:
        return left >= right;
    }
}

} // namespace

std::vector<int> Scope::players() const {
    std::vector<int> numbers;
    for (int number = 0; number < host.playerCount(); ++number) {
        if (player == nobody || player == number) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

std::vector<Target> Scope::targets(const Name& name) const {
    std::vector<Target> found;
    std::vector<EntityId> ids;
    if (name.type == Name::Type::Player) {
        for (const int number : players()) {
            found.push_back({noEntity, number});
        }
    } else if (name.type == Name::Type::Named) {
        ids = withSpawned(program.named(name.text), state, &Spawned::name, name.text);
        if (ids.empty()) {
            ids = withSpawned(program.ofType(name.text), state, &Spawned::type, name.text);
        }
    } else if (const EntityId id = name.type == Name::Type::Self ? self : name.id; id != noEntity) {
        ids.push_back(id);
    }
    for (const EntityId id : ids) {
        found.push_back({id});
    }
    return found;
}

Target Scope::place(const Name& name) const {
    const std::vector<Target> all = targets(name);
    for (const Target& target : all) {
        if (target.player != nobody || host.presence(target.entity) != Host::Presence::Gone) {
            return target;
        }
    }
    return all.empty() ? Target() : all.front();
}

std::vector<EntityId> Scope::selves(const Origin& origin) const {
    if (origin.owner != Origin::Owner::Type) {
        return {origin.entity};
    }
    return withSpawned(program.ofType(origin.type), state, &Spawned::type, origin.type);
}

CounterKey Scope::keyOf(const std::string& counter, int ofPlayer) const {
    const CounterSpec* spec = program.counter(counter);
    // What a game keeps itself, such as health, each player has.
    const bool isPlayers = (spec != nullptr && spec->scope == CounterSpec::Scope::Player) ||
                           (host.playerCount() > 1 && host.counter(counter, 0));
    return {counter, noEntity, isPlayers ? std::max(ofPlayer, 0) : nobody};
}

int Scope::value(const CounterKey& key) const {
    const bool isEntitys = key.entity != noEntity;
    if (const std::optional<int> kept = isEntitys ? std::nullopt : host.counter(key.name, std::max(key.player, 0))) {
        return *kept;
    }
    if (const auto found = state.counters.find(key); found != state.counters.end()) {
        return found->second;
    }
    const CounterSpec* spec = isEntitys ? nullptr : program.counter(key.name);
    return spec != nullptr ? spec->start : 0;
}

int Scope::value(const Operand& operand, Random& random) const {
    switch (operand.type) {
    case Operand::Type::Number:
        return operand.number;
    case Operand::Type::Random:
        return random.below(operand.number);
    case Operand::Type::Counter:
        break;
    default:
        return total(*this, operand);
    }
    if (operand.name.type == Name::Type::None) {
        return value(keyOf(operand.counter, player));
    }
    const EntityId owner = place(operand.name).entity;
    return owner == noEntity ? 0 : value(CounterKey{operand.counter, owner});
}

bool Scope::holds(const Condition& condition, Random& random, Readings& readings) const {
    // Each player meets the same draws, or two players would double a chance.
    const Random first = random;
    const std::size_t kept = readings.size();
    for (const int number : players()) {
        random = first;
        readings.resize(kept);
        if (holdsFor({program, state, host, self, number}, condition, random, readings)) {
            return true;
        }
    }
    return false;
}

Speech Scope::speech(const std::string& text) const {
    Speech speech{text};
    Random unused;
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        speech.values.set(lowerCase(text.substr(placeholder.first + 1, placeholder.length - 2)),
                          value(placeholder.counter, unused));
    }
    return speech;
}

} // namespace diorama::logic
