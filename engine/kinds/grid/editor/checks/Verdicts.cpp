#include "engine/kinds/grid/editor/checks/Verdicts.h"

#include <algorithm>

namespace diorama::grid {
namespace {

Message colourName(int colour) {
    return std::array{Message::tr("red"), Message::tr("green"), Message::tr("blue")}[colour];
}

Problem unfinishable(Message message, const PlacedEntity& blamed) {
    return {Problem::Severity::Error, "unfinishable", std::move(message), blamed.cell, blamed.id};
}

/// Of the doors at the edge of what the player can reach, the one that hides each thing.
struct Hiders {
    int ofWin = nothing;
    /// By the key's bit.
    std::map<int, int> ofKeys;
};

/// Forces those doors one by one, each with all the doors behind it.
Hiders findHiders(UpperBound& bound, const World& world) {
    std::vector<int> keys;
    for (int index = 0; index < world.entities().size(); ++index) {
        if (world.entity(index).isCollectable() && world.entity(index).keyBit() != 0) {
            keys.push_back(index);
        }
    }
    Hiders hiders;
    const std::vector<int> outer = bound.explorer().lockedDoors();
    const std::set<int> isOuter(outer.begin(), outer.end());
    for (const int door : outer) {
        for (int next = door; next != nothing && !bound.explorer().isDone();) {
            bound.force(next);
            const std::vector<int> locked = bound.explorer().lockedDoors();
            const auto inner = std::ranges::find_if(locked, [&](int each) { return !isOuter.contains(each); });
            next = inner != locked.end() ? *inner : nothing;
        }
        if (hiders.ofWin == nothing && bound.mayWin()) {
            hiders.ofWin = door;
        }
        for (const int key : keys) {
            const int bits = bound.canBeHad(key) ? world.entity(key).keyBit() : 0;
            for (std::size_t number = 0; number < world.entities().keys().size(); ++number) {
                if ((bits >> number & 1) != 0) {
                    hiders.ofKeys.emplace(1 << number, door);
                }
            }
        }
    }
    return hiders;
}

/// Goes from the door that hides the win to the one that hides its key, and on until that leads nowhere or round.
Problem blameDoor(const Hiders& hiders, const World& world) {
    const auto hiderOfKey = [&](int door) {
        const auto found = hiders.ofKeys.find(world.entity(door).keyBit());
        return world.entity(door).remote || found == hiders.ofKeys.end() ? nothing : found->second;
    };
    int first = hiders.ofWin;
    for (std::set<int> seen; hiderOfKey(first) != nothing && !seen.contains(first); first = hiderOfKey(first)) {
        seen.insert(first);
    }
    const PlacedEntity& door = world.entity(first);
    const PlacedEntity& blamed = hiderOfKey(first) == nothing ? door : world.entity(hiderOfKey(first));
    Message cause = Message::tr("The exit cannot be reached: nothing within reach opens the door at %1, %2");
    if (hiderOfKey(first) != nothing && door.colour != nothing && blamed.colour != nothing) {
        cause = Message::tr("The exit cannot be reached: the %1 key is behind the %2 door at %3, %4")
                    .arg(colourName(door.colour))
                    .arg(colourName(blamed.colour));
    } else if (hiderOfKey(first) != nothing) {
        cause =
            Message::tr("The exit cannot be reached: the key “%1” is behind the door at %2, %3").arg(door.keyCounter);
    } else if (!door.remote && door.colour != nothing) {
        cause = Message::tr("The exit cannot be reached: the %1 door at %2, %3 has no key within reach")
                    .arg(colourName(door.colour));
    } else if (!door.remote) {
        cause = Message::tr("The exit cannot be reached: nothing within reach gives “%1” for the door at %2, %3")
                    .arg(door.keyCounter);
    }
    return unfinishable(cause.arg(blamed.position.x.floor()).arg(blamed.position.y.floor()), blamed);
}

Message wordsFor(Setback::Cause cause) {
    switch (cause) {
    case Setback::Cause::Blocked:
        return Message::tr("its way is blocked at %1, %2");
    case Setback::Cause::ShutDoor:
        return Message::tr("it cannot get through the door at %1, %2");
    case Setback::Cause::NoAmmo:
        return Message::tr("it runs out of ammunition at %1, %2");
    case Setback::Cause::Killed:
        return Message::tr("it dies at %1, %2");
    case Setback::Cause::Burned:
        return Message::tr("the floor that hurts kills it at %1, %2");
    case Setback::Cause::LostByRule:
        return Message::tr("a rule makes it lose at %1, %2");
    case Setback::Cause::Bounded:
        return Message::tr("it has got as far as %1, %2");
    case Setback::Cause::NoWay:
        break;
    }
    return Message::tr("it finds no way on from %1, %2");
}

/// Whether it is an exit, or one comes of its death.
bool yieldsExit(const Definition& first, const Definitions& definitions) {
    std::vector<const Definition*> types{&first};
    for (std::size_t next = 0; next < types.size(); ++next) {
        for (const Drop& drop : types[next]->drops) {
            if (std::ranges::count(types, &definitions[drop.type]) == 0) {
                types.push_back(&definitions[drop.type]);
            }
        }
    }
    return std::ranges::any_of(types, [](const Definition* type) { return type->role == Role::Exit; });
}

/// The exit, or else what drops one; or `nothing`.
int exitOf(const World& world) {
    int exit = world.entities().first(Role::Exit);
    for (int index = 0; exit == nothing && index < world.entityCount(); ++index) {
        const PlacedEntity& entity = world.entity(index);
        exit = entity.canDie() && yieldsExit(*entity.type, world.definitions()) ? index : nothing;
    }
    return exit;
}

const logic::ProgramRule* firstWinningRule(const logic::Program& program, const Definitions& definitions) {
    const auto wins = [&](const logic::Mention& mention) {
        return (mention.role == logic::Role::Action && (mention.text == "win" || mention.text == "go")) ||
               (mention.role == logic::Role::EntityType && yieldsExit(definitions[mention.text], definitions));
    };
    const auto found = std::ranges::find_if(program.rules(), [&](const auto& rule) {
        return rule->parsed.rule && std::ranges::any_of(rule->parsed.mentions, wins);
    });
    return found != program.rules().end() ? found->get() : nullptr;
}

} // namespace

bool hasAnEnd(const World& world, const logic::Program& program) {
    return exitOf(world) != nothing || firstWinningRule(program, world.definitions()) != nullptr;
}

Problem explainLockout(UpperBound bound, const World& world, const logic::Program& program) {
    const int exit = exitOf(world);
    if (exit == nothing) {
        const logic::ProgramRule& rule = *firstWinningRule(program, world.definitions());
        const int owner = world.find(rule.origin.entity);
        return {Problem::Severity::Error, "unfinishable",
                Message::tr("The level cannot be won: it has no exit, and nothing within reach sets off “%1”")
                    .arg(rule.text),
                owner != nothing ? world.entity(owner).cell : noCell, rule.origin.entity};
    }
    if (bound.mayReach(world.entity(exit).cell)) {
        return unfinishable(Message::tr("The exit waits, but nothing within reach calls it"), world.entity(exit));
    }
    const Hiders hiders = findHiders(bound, world);
    return hiders.ofWin != nothing
               ? blameDoor(hiders, world)
               : unfinishable(Message::tr("The exit cannot be reached: no way leads to it"), world.entity(exit));
}

Message describe(const BotTrial& trial, const SquareGrid& grid) {
    const glm::ivec2 place = grid.place(trial.setback->cell);
    const Message verdict = trial.isCutShort ? Message::tr("The bot had not finished when the check's time ran out: %1")
                                             : Message::tr("The bot cannot finish, even with the enemies harmless: %1");
    return verdict.arg(wordsFor(trial.setback->cause).arg(place.x).arg(place.y));
}

} // namespace diorama::grid
