#include "engine/kinds/grid/game/state/GameState.h"

#include "engine/kinds/grid/game/state/Heights.h"
#include "engine/play/GameHost.h"

#include <algorithm>

namespace diorama::grid {

Message Notice::message() const {
    static const std::array stock{Message(),
                                  Message::tr("You found a secret!"),
                                  Message::tr("This door opens elsewhere"),
                                  Message::tr("You need the red key"),
                                  Message::tr("You need the green key"),
                                  Message::tr("You need the blue key"),
                                  Message::tr("You have the red key"),
                                  Message::tr("You have the green key"),
                                  Message::tr("You have the blue key")};
    if (id == Id::NeedsCounter) {
        return Message::tr("You need: %1").arg(text);
    }
    return id == Id::DesignersText ? Message::verbatim(text) : stock[static_cast<std::size_t>(id)];
}

std::vector<logic::CounterSpec> builtInCounters() {
    std::vector<logic::CounterSpec> specs{{"health", Player::fullHealth, 0, Player::fullHealth},
                                          {"ammo", Player::startingAmmo, 0, Player::mostAmmo}};
    for (const std::string_view key : keyCounters) {
        specs.push_back({std::string(key), 0, 0, 1});
    }
    return specs;
}

std::shared_ptr<const logic::Program> noRules() {
    static const auto program =
        std::make_shared<const logic::Program>(Level(), logic::Sources{.counters = builtInCounters()});
    return program;
}

bool GameState::listensFor(std::string_view event, int index) const {
    using Cue = logic::Program::Cue;
    const logic::Program& program = rules.program();
    if (program.rules().empty()) {
        return false;
    }
    const PlacedEntity& entity = world.entity(index);
    const auto waits = [&](Cue cue, std::string_view who) { return !program.waitingFor(cue, who, event).empty(); };
    return waits(Cue::EventOfOwner, idText(entity.id)) || waits(Cue::EventOfOwner, "#" + entity.type->key) ||
           waits(Cue::EventOfName, entity.name) ||
           (waits(Cue::EventOfName, entity.type->key) && program.named(entity.type->key).empty());
}

// What the first release lacked counts only where it is in use, so that its replays go on fitting.
std::uint64_t GameState::hash() const {
    Hasher hasher;
    hasher.add(now, outcome, random.state, held.bits, tally.kills, tally.treasures, tally.secrets);
    hasher.add(player.position, player.velocity, player.angle, player.health, player.ammo, player.keys, player.weapons,
               player.weapon, player.reload);
    const auto addIfSet = [&](int tag, int value) {
        if (value != 0) {
            hasher.add(tag, value);
        }
    };
    addIfSet(1, player.attack);
    addIfSet(2, player.windUp);
    addIfSet(3, player.pitch.raw);
    for (int weapon = 0; weapon < weaponCount(); ++weapon) {
        addIfSet(weapon, player.shotsFired[weapon]);
    }
    for (std::size_t power = 0; power < powerCount; ++power) {
        addIfSet(static_cast<int>(power), player.powerEnds[power]);
    }
    for (const Missile& missile : missiles) {
        hasher.add(missile.position, missile.velocity);
        addIfSet(1, missile.attack);
        addIfSet(2, missile.bounced);
        addIfSet(3, missile.age);
        addIfSet(4, missile.level.raw);
        addIfSet(5, missile.slope.raw);
    }
    for (std::size_t order = 0; order < world.changed().size(); ++order) {
        const int index = world.changed()[order];
        const EntityState& state = world.state(index);
        hasher.add(world.entity(index).id, state.position, state.facing, state.open, state.damageTaken, state.timer,
                   state.cooldown, state.phase, state.isLatched());
        if (state.mustClose || state.walks) {
            hasher.add(state.mustClose, state.walks, state.goal, state.waypoint);
        }
        addIfSet(1, state.leg);
        addIfSet(2, state.attack);
        if (world.isSpawned(index)) {
            hasher.add(std::string_view(world.entity(index).type->key));
        }
    }
    for (const SlidingWall& wall : world.slidingWalls()) {
        hasher.add(wall.from, wall.side, wall.distance, wall.progress);
    }
    return withRulesHash(hasher.value(), rules);
}

void Tick::play(const std::string& path, std::optional<FixedVec2> at) {
    if (!path.empty()) {
        events.push_back({path, at ? std::optional(onFloor(game.world, *at)) : std::nullopt});
    }
}

void Tick::play(stock::SoundId sound, std::optional<FixedVec2> at) {
    play(stock::soundPath(stock::soundNames[static_cast<std::size_t>(sound)]), at);
}

void Tick::show(FixedVec2 at, bool isExplosion, const Definition* piecesOf) {
    game.effects.push_back({at, isExplosion, game.now, piecesOf, floorUnder(game.world, at)});
}

void Tick::tell(Notice notice) {
    constexpr int ticksALetter = 4;
    constexpr std::size_t mostLetters = 200;
    const auto letters = static_cast<int>(std::min(notice.message().text().size(), mostLetters));
    notice.until = game.now + 2 * ticksPerSecond + ticksALetter * letters;
    game.notice = std::move(notice);
}

void Tick::raise(std::string_view event, int index) {
    game.rules.notice(event, index == nothing ? noEntity : game.world.entity(index).id, 0);
}

} // namespace diorama::grid
