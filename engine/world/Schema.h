#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Message.h"
#include "engine/world/Level.h"

namespace diorama {

struct Choice {
    std::string key;
    Message label;
    Colour colour = {}; ///< For swatches and overlays.
};

/// One value that a designer can set. Forms, defaults and range checks all follow from it.
struct PropertySpec {
    enum class Type : std::uint8_t {
        Flag,
        Integer,
        Real,
        Text,
        Choice,  ///< The key of one of `choices`.
        Asset,   ///< A file in `folder`, or empty.
        Colour,  ///< "rrggbb".
        Angle,   ///< Degrees.
        Links,   ///< A list of entity ids, as text.
        Name,    ///< What rules call an entity.
        Rules,   ///< A list of texts.
        Counter, ///< A counter's name, or empty.
        Amounts, ///< By a counter's name, a whole number in range.
        Records, ///< A list of objects, each with `fields`.
        Path,    ///< A list of [x, z], drawn in the level.
    };

    std::string key;
    Message label;
    Type type = Type::Text;
    Value fallback = {};
    double minimum = 0;
    double maximum = 0;
    std::vector<Choice> choices = {};
    std::string folder = {};
    /// An asset is named by its path from the project, or with this set, from `folder`.
    bool relativeToFolder = false;
    /// Which files of `folder` to offer; all if empty.
    std::vector<std::string> endings = {};
    Message hint = {};
    std::vector<PropertySpec> fields = {};

    /// That another property has a value.
    struct Case {
        std::string key;
        Value value;
        /// In `otherFallbacks`, this property's default in that case.
        Value fallback = {};
    };
    /// In any of these it means nothing, and forms leave it out.
    std::vector<Case> idleCases = {};
    std::vector<Case> otherFallbacks = {};

    static PropertySpec flag(std::string key, Message label, bool fallback = false);
    static PropertySpec integer(std::string key, Message label, int fallback, int minimum, int maximum);
    static PropertySpec real(std::string key, Message label, double fallback, double minimum, double maximum);
    static PropertySpec text(std::string key, Message label, std::string fallback = {});
    /// The first choice is the default.
    static PropertySpec choice(std::string key, Message label, std::vector<Choice> choices);
    static PropertySpec asset(std::string key, Message label, std::string folder, std::vector<std::string> endings,
                              std::string fallback = {});
    static PropertySpec colour(std::string key, Message label, Colour fallback);
    static PropertySpec angle(std::string key, Message label);
    static PropertySpec links(std::string key, Message label);
    static PropertySpec name();
    static PropertySpec rules();
    static PropertySpec counter(std::string key, Message label, std::string fallback = {});
    static PropertySpec amounts(std::string key, Message label, int minimum, int maximum);
    static PropertySpec records(std::string key, Message label, std::vector<PropertySpec> fields);
    static PropertySpec path(std::string key, Message label);

    /// An asset's path from the project.
    std::string pathOf(const Value& value) const {
        return relativeToFolder ? folder + "/" + value.text() : value.text();
    }
    /// Whether a value has this type and lies in range.
    bool accepts(const Value& value) const;
    /// This property's value among `properties`, or the fallback if it is absent or not accepted.
    const Value& in(const Properties& properties) const;
};

/// `properties`, with the fallback for each of `specs` that is absent or not accepted.
Properties withDefaults(std::span<const PropertySpec> specs, Properties properties = {});

struct LayerSpec {
    enum class Type : std::uint8_t {
        Asset,  ///< A value stands for one of the layer's names: a PNG file in `folder`.
        Amount, ///< From 0 to `maximum`.
        Choice, ///< An index into `choices`.
        Flags,  ///< Bit n stands for choice n.
    };

    std::string key;
    Message label;
    Type type = Type::Amount;
    CellValue maximum = 0;
    /// What a new cell holds, and what erasing leaves.
    CellValue initial = 0;
    std::vector<Choice> choices = {};
    std::string folder = {};
    /// Another layer, through whose brush this one is painted, and with which it is locked. No panel lists it.
    std::string partOf = {};
    /// The amount that the value 0 stands for, where amounts can be negative.
    int lowest = 0;

    /// The largest value that a cell of `layer` may hold.
    CellValue largest(const Layer& layer) const;
};

struct EntityType {
    std::string key;
    Message label;
    Message group = {};
    std::vector<PropertySpec> properties = {};
    /// Placing another moves the one that is there.
    bool unique = false;
    /// The words of the events that can happen to it, and of the actions that do something to it.
    std::vector<std::string_view> events = {};
    std::vector<std::string_view> actions = {};
    /// Whether a rule can spawn one.
    bool spawns = false;
};

/// What a kind's levels consist of.
struct Schema {
    std::vector<PropertySpec> settings;
    std::vector<LayerSpec> layers;
    std::vector<EntityType> entityTypes;
    /// Whether an entity's Y means nothing, as all stand on the ground.
    bool isFlat = false;

    const LayerSpec* layer(std::string_view key) const;
    /// The case of ASCII letters does not matter.
    const EntityType* entityType(std::string_view key) const;
    /// A type that is not known goes by its key.
    Message labelOf(std::string_view entityType) const;
    /// A level with every layer at its initial value, and nothing else.
    Level emptyLevel(std::string kind, std::shared_ptr<const Surface> surface) const;
};

} // namespace diorama
