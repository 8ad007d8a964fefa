#include "io/merge/ListMerge.h"

#include "io/merge/GuessedSteps.h"

#include <map>

namespace diorama {
namespace {

/// What tells that both sides have added the same thing: its identity, or else its text and the old item before it.
std::vector<std::string> keysOfAdded(const std::vector<ListItem>& items, const Matches& matches) {
    std::vector<std::string> keys(items.size());
    int previous = noItem;
    for (std::size_t index = 0; index < items.size(); ++index) {
        const ListItem& item = items[index];
        if (matches[index] != noItem) {
            previous = matches[index];
        } else {
            keys[index] = item.topic + '\n' +
                          (item.identity.empty() ? std::to_string(previous) + '\n' + item.text : item.identity);
        }
    }
    return keys;
}

/// For each item of theirs, the same thing among ours.
Matches counterparts(ThreeWay<std::vector<ListItem>> lists, const Matches& ours, const Matches& theirs) {
    Matches oursByBase(lists.base.size(), noItem);
    std::multimap<std::string, int> added;
    const std::vector<std::string> ourKeys = keysOfAdded(lists.ours, ours);
    for (int index = 0; index < static_cast<int>(ours.size()); ++index) {
        if (ours[index] != noItem) {
            oursByBase[ours[index]] = index;
        } else {
            added.emplace(ourKeys[index], index);
        }
    }
    Matches found(theirs.size(), noItem);
    const std::vector<std::string> theirKeys = keysOfAdded(lists.theirs, theirs);
    for (std::size_t index = 0; index < theirs.size(); ++index) {
        if (theirs[index] != noItem) {
            found[index] = oursByBase[theirs[index]];
        } else if (const auto twin = added.lower_bound(theirKeys[index]);
                   twin != added.end() && twin->first == theirKeys[index]) {
            found[index] = twin->second;
            added.erase(twin);
        }
    }
    return found;
}

void markDoubts(ThreeWay<std::vector<ListItem>> lists, const Matches& ours, const Matches& theirs,
                std::vector<ListRow>& rows) {
    const std::vector<bool> ourGuesses = guessedSteps(lists.base, lists.ours, ours);
    const std::vector<bool> theirGuesses = guessedSteps(lists.base, lists.theirs, theirs);
    for (ListRow& row : rows) {
        const auto isChangedIn = [&](const std::vector<ListItem>& items, int index) {
            return index == noItem || items[index].meaning != lists.base[row.base].meaning;
        };
        row.isContested = row.base != noItem && ((ourGuesses[row.base] && isChangedIn(lists.theirs, row.theirs)) ||
                                                 (theirGuesses[row.base] && isChangedIn(lists.ours, row.ours)));
    }
}

} // namespace

std::vector<ListRow> mergeOrder(ThreeWay<std::vector<ListItem>> lists, Side winner) {
    const Matches ours = matchItems(lists.base, lists.ours);
    const Matches theirs = matchItems(lists.base, lists.theirs);
    const Matches oursInPlace = withoutMoves(ours);
    const Matches theirsInPlace = withoutMoves(theirs);
    const Matches same = counterparts(lists, ours, theirs);

    // Our order is the frame. What they have added or moved hangs from the last item that neither has moved.
    Matches theirIndex(ours.size(), noItem);
    std::vector<bool> isPlacedByThem(ours.size());
    std::map<int, std::vector<ListRow>> hanging;
    int anchor = noItem;

    for (int index = 0; index < static_cast<int>(theirs.size()); ++index) {
        const int our = same[index];
        const bool weMoved = our != noItem && ours[our] != oursInPlace[our];
        const bool theyMoved = theirs[index] != theirsInPlace[index];
        const bool theyPlace = our == noItem || (theyMoved && (!weMoved || winner == Side::Theirs));
        if (our != noItem) {
            theirIndex[our] = index;
            isPlacedByThem[our] = theyPlace;
        }
        if (theyPlace) {
            hanging[anchor].push_back({theirs[index], our, index});
        } else if (!weMoved && (theirs[index] != noItem || lists.theirs[index].isHeader || our > anchor)) {
            anchor = our;
        }
    }

    std::vector<ListRow> rows;
    std::vector<ListRow> waiting = std::move(hanging[noItem]);
    const auto flush = [&] {
        rows.insert(rows.end(), waiting.begin(), waiting.end());
        waiting.clear();
    };
    for (int index = 0; index < static_cast<int>(ours.size()); ++index) {
        const bool isNewHere = ours[index] == noItem || ours[index] != oursInPlace[index];
        const auto hung = hanging.find(index);
        if (!isNewHere || lists.ours[index].isHeader || hung != hanging.end()) {
            flush();
        }
        if (!isPlacedByThem[index]) {
            rows.push_back({ours[index], index, theirIndex[index]});
        }
        if (hung != hanging.end()) {
            waiting = std::move(hung->second);
        }
    }
    flush();
    markDoubts(lists, ours, theirs, rows);
    return rows;
}

} // namespace diorama
