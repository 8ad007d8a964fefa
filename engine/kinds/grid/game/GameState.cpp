#include "engine/kinds/grid/game/GameState.h"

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
    return id == Id::DesignersText ? Message::verbatim(text) : stock[static_cast<std::size_t>(id)];
}

std::uint64_t GameState::hash() const {
    Hasher hasher;
    hasher.add(now, outcome, random.state, held.bits, tally.kills, tally.treasures, tally.secrets);
    hasher.add(player.position, player.velocity, player.angle, player.health, player.ammo, player.keys, player.weapons,
               player.weapon, player.reload);
    for (const Missile& missile : missiles) {
        hasher.add(missile.position, missile.velocity);
    }
    for (std::size_t order = 0; order < world.changed().size(); ++order) {
        const int index = world.changed()[order];
        const EntityState& state = world.state(index);
        hasher.add(world.entity(index).id, state.position, state.facing, state.open, state.damageTaken, state.timer,
                   state.cooldown, state.phase, state.isLatched());
    }
    for (const SlidingWall& wall : world.slidingWalls()) {
        hasher.add(wall.from, wall.side, wall.distance, wall.progress);
    }
    return hasher.value();
}

void Tick::play(const std::string& path, std::optional<FixedVec2> at) {
    if (!path.empty()) {
        events.push_back({path, at ? std::optional(toWorld(*at)) : std::nullopt});
    }
}

void Tick::play(stock::SoundId sound, std::optional<FixedVec2> at) {
    play(stock::soundPath(stock::soundNames[static_cast<std::size_t>(sound)]), at);
}

void Tick::tell(Notice notice) {
    constexpr int ticksALetter = 4;
    constexpr std::size_t mostLetters = 200;
    const auto letters = static_cast<int>(std::min(notice.message().text().size(), mostLetters));
    notice.until = game.now + 2 * ticksPerSecond + ticksALetter * letters;
    game.notice = std::move(notice);
}

} // namespace diorama::grid
