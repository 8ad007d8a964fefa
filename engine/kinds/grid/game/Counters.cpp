#include "engine/kinds/grid/game/Counters.h"

#include <algorithm>

namespace diorama::grid {
namespace {

/// 0 for a counter that is not a coloured key's.
int keyBitOf(std::string_view counter) {
    const auto* const found = std::find(keyCounters.begin(), keyCounters.end(), counter);
    return found == keyCounters.end() ? 0 : 1 << (found - keyCounters.begin());
}

void setHealth(Tick& tick, int health) {
    GameState& game = tick.game;
    if (game.now == 0) {
        game.player.health = std::max(1, health);
    } else if (health < game.player.health) {
        woundPlayer(tick, game.player.health - std::max(0, health));
    } else if (health > game.player.health) {
        const bool revives = game.player.health == 0 && game.outcome == Outcome::Lost;
        game.outcome = revives ? Outcome::Unfinished : game.outcome;
        game.player.health = health;
    }
}

/// All that the machine needs for reading a counter.
class CounterReader : public logic::Host {
public:
    explicit CounterReader(const Player& player) : player_(player) {}

    std::optional<int> counter(std::string_view name, int /*player*/) const override {
        return builtInCounter(player_, name);
    }
    Presence presence(EntityId /*entity*/) const override { return Presence::Gone; }
    void perform(const logic::Command& /*command*/) override {}
    bool spawn(EntityId /*id*/, const logic::Command& /*command*/) override { return false; }

private:
    const Player& player_;
};

class CounterWriter final : public CounterReader {
public:
    explicit CounterWriter(Tick& tick) : CounterReader(tick.game.player), tick_(tick) {}

    void setCounter(std::string_view name, int /*player*/, int value) override {
        setBuiltInCounter(tick_, name, value);
    }

private:
    Tick& tick_;
};

} // namespace

std::optional<int> builtInCounter(const Player& player, std::string_view name) {
    if (name == "health") {
        return player.health;
    }
    if (name == "ammo") {
        return player.ammo;
    }
    const int bit = keyBitOf(name);
    return bit == 0 ? std::nullopt : std::optional((player.keys & bit) != 0 ? 1 : 0);
}

void setBuiltInCounter(Tick& tick, std::string_view name, int value) {
    Player& player = tick.game.player;
    if (name == "health") {
        setHealth(tick, value);
    } else if (name == "ammo") {
        player.ammo = std::max(0, value);
    } else {
        player.keys = value > 0 ? player.keys | keyBitOf(name) : player.keys & ~keyBitOf(name);
    }
}

int counterOf(const GameState& game, const std::string& name) {
    return game.rules.counter(CounterReader(game.player), name);
}

Properties countersOf(const GameState& game) {
    return game.rules.counters(CounterReader(game.player));
}

int mostOf(const GameState& game, std::string_view name) {
    const logic::CounterSpec* spec = game.rules.program().counter(name);
    return spec != nullptr ? spec->most : std::numeric_limits<int>::max();
}

std::string labelOf(const GameState& game, const std::string& name) {
    if (const logic::CounterSpec* spec = game.rules.program().counter(name); spec != nullptr && !spec->label.empty()) {
        return spec->label;
    }
    std::string words = name;
    std::replace(words.begin(), words.end(), '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    return words;
}

void refreshKeys(GameState& game) {
    const std::vector<std::string>& keys = game.world.entities().keys();
    game.player.keys &= Player::colouredKeys;
    for (std::size_t number = keyCounters.size(); number < keys.size(); ++number) {
        game.player.keys |= counterOf(game, keys[number]) > 0 ? 1 << number : 0;
    }
}

void woundPlayer(Tick& tick, int damage) {
    GameState& game = tick.game;
    if (tick.cheats.invulnerable || damage <= 0 || game.outcome != Outcome::Unfinished) {
        return;
    }
    game.player.health = std::max(0, game.player.health - damage);
    game.player.hurtAt = game.now;
    const bool hasDied = game.player.health == 0;
    tick.play(hasDied ? stock::SoundId::Die : stock::SoundId::Hurt);
    tick.events.back().type = hasDied ? GameEvent::Type::PlayerDied : GameEvent::Type::PlayerHurt;
    tick.raise("hurt", nothing);
    if (hasDied) {
        game.outcome = Outcome::Lost;
        tick.raise("died", nothing);
    }
}

void setCounter(Tick& tick, const std::string& name, std::int64_t value) {
    CounterWriter host(tick);
    tick.game.rules.setCounter(host, name, 0, value);
    refreshKeys(tick.game);
}

void addToCounter(Tick& tick, const std::string& name, int amount) {
    setCounter(tick, name, std::int64_t{counterOf(tick.game, name)} + amount);
}

} // namespace diorama::grid
