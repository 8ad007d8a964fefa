#pragma once

#include "engine/logic/Program.h"

namespace diorama::logic {

/// In place of a player's number, from 0.
constexpr int nobody = -1;

/// An entity or a player; with neither, nothing.
struct Target {
    EntityId entity = noEntity;
    int player = nobody;

    bool exists() const { return entity != noEntity || player != nobody; }
};

/// An action for the game to do, with its names resolved. One with several targets comes once for each.
struct Command {
    std::string_view word;
    Target target = {};
    /// Does not exist if the rule names none. The command is dropped if it names one that nothing bears.
    Target place = {};
    /// A sound's or a level's path, a text, or an entity type.
    std::string_view text = {};
    /// The name that `go` arrives at.
    std::string_view entrance = {};
    /// An amount, or seconds in ticks.
    int amount = 0;
    /// Who set the rule off.
    int player = nobody;
};

/// That a rule has run, and why; or that it was stopped.
struct Trace {
    enum class Result : std::uint8_t { Ran, RanElse, Stopped };

    std::shared_ptr<const ProgramRule> rule;
    Result result = Result::Ran;
    EntityId self = noEntity;
    /// To whom its event happened.
    EntityId subject = noEntity;
    /// What its condition and its `if` read.
    std::vector<std::pair<Operand, int>> readings = {};
    /// Which limit it passed, if it was stopped.
    Message cause = {};
};

/// What the machine asks of a game, or of a check that stands in for one. The machine keeps no reference to it.
/// Its calls may tell the machine of events and changes, which the next pass then sees.
class Host {
public:
    enum class Presence : std::uint8_t { Gone, Waiting, Present };

    Host() = default;
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    virtual ~Host() = default;

    virtual int playerCount() const { return 1; }
    /// What is dead, taken or removed is gone, as is an id that the game does not know.
    virtual Presence presence(EntityId entity) const = 0;
    virtual int health(EntityId /*entity*/) const { return 0; }
    /// How many of a type are yet to come that are no entity so far.
    virtual int queued(std::string_view /*type*/) const { return 0; }

    /// A counter that the game keeps in its own state, such as health; nothing for any other.
    virtual std::optional<int> counter(std::string_view /*name*/, int /*player*/) const { return std::nullopt; }
    virtual void setCounter(std::string_view /*name*/, int /*player*/, int /*value*/) {}

    /// Any action but `set`, `add`, `wait`, `say`, `ask`, `music` and `spawn`.
    virtual void perform(const Command& command) = 0;
    /// Makes an entity of the type `command.text` at `command.place`, with this id. False if it cannot.
    virtual bool spawn(EntityId id, const Command& command) = 0;
    virtual void trace(const Trace& /*trace*/) {}
};

} // namespace diorama::logic
