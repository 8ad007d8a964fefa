#include "engine/kinds/grid/game/RuleHost.h"

#include "engine/kinds/grid/game/Counters.h"
#include "engine/kinds/grid/game/Interactions.h"
#include "engine/kinds/grid/game/Links.h"
#include "engine/kinds/grid/game/Spawning.h"
#include "engine/kinds/grid/game/combat/Enemies.h"
#include "engine/kinds/grid/game/movement/Doors.h"
#include "engine/kinds/grid/game/movement/Lifts.h"
#include "engine/kinds/grid/game/movement/Passage.h"

namespace diorama::grid {
namespace {

/// Nothing if it is neither the player nor an entity on the map.
std::optional<Spawn> whereIs(const GameState& game, const logic::Target& target) {
    if (target.player != logic::nobody) {
        return Spawn{game.player.position, game.player.angle};
    }
    const int index = game.world.find(target.entity);
    if (index == nothing || game.world.cellOf(index) == noCell) {
        return std::nullopt;
    }
    const EntityState& state = game.world.state(index);
    const PlacedEntity& entity = game.world.entity(index);
    return Spawn{state.position, entity.type->isCreature() ? angleOf(state.facing) : entity.angle};
}

/// Those that are built in, and those that definitions give or spend, as the player's definition starts them.
std::vector<logic::CounterSpec> countersFor(const Definitions& definitions) {
    std::vector<logic::CounterSpec> specs = builtInCounters();
    const auto declare = [&](const std::string& name) -> logic::CounterSpec& {
        const auto found = std::find_if(specs.begin(), specs.end(), [&](auto& spec) { return spec.name == name; });
        return found != specs.end() ? *found : specs.emplace_back(logic::CounterSpec{name});
    };
    for (const auto& entry : definitions.all()) {
        const Definition& type = entry.second;
        for (const Gift& gift : type.gives) {
            declare(gift.counter);
        }
        for (int number = 0; number < type.attackCount(); ++number) {
            if (const std::string& counter = type.attackAt(number).ammoCounter; !counter.empty()) {
                declare(counter);
            }
        }
    }
    logic::CounterSpec& health = declare("health");
    health.start = definitions.player().health;
    health.most = health.start;
    for (const Gift& gift : definitions.player().gives) {
        logic::CounterSpec& spec = declare(gift.counter);
        spec.start = gift.amount;
        spec.most = std::max(spec.most, gift.amount);
    }
    return specs;
}

void openOrClose(Tick& tick, int index, bool opens) {
    World& world = tick.game.world;
    const Role role = world.entity(index).role();
    if (world.entity(index).isSwitched() || role == Role::Switch) {
        const bool isOn = role == Role::Switch ? world.state(index).toggled : world.isLit(index);
        if (isOn != opens) {
            world.toggle(index);
        }
    } else if (role == Role::Lift) {
        if (isLiftAway(world.state(index)) != opens) {
            fireEntity(tick, index);
        }
        world.edit(index).heldOpen = opens;
    } else if (opens && (role == Role::Door || role == Role::MovingWall)) {
        fireEntity(tick, index);
    } else if (role == Role::Door) {
        closeDoor(world, index);
    }
}

void setMoving(Tick& tick, int index, const std::optional<Spawn>& place) {
    World& world = tick.game.world;
    const PlacedEntity& entity = world.entity(index);
    if (place && entity.type->isCreature()) {
        sendCreature(world, index, place->position);
    } else if (place && entity.role() == Role::MovingWall) {
        const bool hasStarted = slideToward(world, index, placeOf(place->position));
        if (hasStarted) {
            tick.play(stock::SoundId::PushWall, entity.position);
        }
    } else if (entity.role() == Role::MovingWall || entity.role() == Role::Enemy || entity.role() == Role::Lift) {
        fireEntity(tick, index);
    }
}

} // namespace

std::shared_ptr<const logic::Program> programOf(const Level& level, const Definitions& definitions, Assets& assets) {
    logic::Sources sources = gameSources(assets);
    sources.counters = countersFor(definitions);
    for (const auto& entry : definitions.all()) {
        for (const Drop& drop : entry.second.drops) {
            sources.moreTypes.push_back(drop.type);
        }
    }
    sources.rulesOfType = [&](const std::string& type) { return definitions[type].rules; };
    return std::make_shared<const logic::Program>(level, sources);
}

logic::Host::Presence RuleHost::presence(EntityId entity) const {
    const World& world = tick_.game.world;
    const int index = world.find(entity);
    if (index == nothing || world.entity(index).cell == noCell) {
        return Presence::Gone;
    }
    if (world.state(index).phase == Phase::Waiting) {
        return Presence::Waiting;
    }
    return world.state(index).isPresent() ? Presence::Present : Presence::Gone;
}

int RuleHost::health(EntityId entity) const {
    const World& world = tick_.game.world;
    const int index = world.find(entity);
    return presence(entity) == Presence::Gone
               ? 0
               : std::max(0, world.entity(index).type->health - world.state(index).damageTaken);
}

std::optional<int> RuleHost::counter(std::string_view name, int /*player*/) const {
    return builtInCounter(tick_.game.player, name);
}

void RuleHost::setCounter(std::string_view name, int /*player*/, int value) {
    setBuiltInCounter(tick_, name, value);
    tick_.game.outcome = verdict_.value_or(tick_.game.outcome);
}

bool RuleHost::spawn(EntityId id, const logic::Command& command) {
    GameState& game = tick_.game;
    const std::optional<Spawn> place = whereIs(game, command.place);
    const bool isMade =
        place && spawnEntity(tick_, id, game.world.definitions()[command.text], place->position, place->angle);
    if (isMade) {
        announceArrival(tick_, game.world.state(game.world.find(id)).position);
    }
    return isMade;
}

void RuleHost::act(const logic::Command& command) {
    const std::string_view word = command.word;
    const std::optional<Spawn> place = whereIs(tick_.game, command.place);
    if (command.target.player != logic::nobody && word == "teleport" && place) {
        teleportPlayer(tick_, place->position, place->angle);
    }
    const int index = tick_.game.world.find(command.target.entity);
    if (index == nothing) {
        return;
    }
    if (word == "fire") {
        fireEntity(tick_, index);
    } else if (word == "open" || word == "close") {
        openOrClose(tick_, index, word == "open");
    } else if (word == "remove") {
        removeEntity(tick_, index);
    } else if (word == "move") {
        setMoving(tick_, index, place);
    } else if (word == "teleport" && place) {
        teleportEntity(tick_, index, place->position);
    }
}

bool RuleHost::end(Outcome outcome) {
    if (verdict_) {
        return false;
    }
    verdict_ = outcome;
    tick_.game.outcome = outcome;
    return true;
}

std::optional<glm::vec3> RuleHost::positionOf(const logic::Target& target) const {
    const std::optional<Spawn> place = target.player == logic::nobody ? whereIs(tick_.game, target) : std::nullopt;
    return place ? std::optional(toWorld(place->position)) : std::nullopt;
}

} // namespace diorama::grid
