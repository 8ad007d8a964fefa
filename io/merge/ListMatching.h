#pragma once

#include "engine/core/Value.h"

#include <span>

namespace diorama {

/// An item of a list whose items have no ids: a line of a level, a rule, or a level of a game.
struct ListItem {
    /// Only items of one topic can be two states of one thing.
    std::string topic;
    /// As it is spelled.
    std::string text;
    Value meaning = {};
    /// If it is not empty, items that share it are one thing, wherever they stand.
    std::string identity = {};
    /// It gives the items after it their topic.
    bool isHeader = false;
    /// It has fields, and its order among such items counts: see `guessedSteps`.
    bool isStep = false;
    /// A comment beside it. One that no other item has tells which it is.
    std::string note = {};
};

constexpr int noItem = -1;
/// For each item of a newer list, its index in an older one, or `noItem`.
using Matches = std::vector<int>;

/// Pairs equal keys, and keeps their order.
Matches matchInOrder(std::span<const std::uint64_t> older, std::span<const std::uint64_t> newer);
/// Also finds the items that have been moved, respelled or edited.
Matches matchItems(std::span<const ListItem> older, std::span<const ListItem> newer);
/// Without the fewest pairs that cross others.
Matches withoutMoves(const Matches& matches);

} // namespace diorama
