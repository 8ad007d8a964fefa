#include "io/merge/ListMatching.h"

#include "engine/core/Hash.h"
#include "engine/core/Json.h"

#include <algorithm>
#include <unordered_map>

namespace diorama {
namespace {

using Keys = std::span<const std::uint64_t>;

/// The items of both lists between two pairs.
struct Gap {
    int oldFirst = 0;
    int oldEnd = 0;
    int newFirst = 0;
    int newEnd = 0;
};

/// `ordered` starts at the first new item of `whole`.
std::vector<Gap> gapsIn(const Matches& ordered, Gap whole) {
    std::vector<Gap> gaps;
    Gap open = whole;
    const auto close = [&](int oldEnd, int newEnd) {
        if (open.oldFirst < oldEnd && open.newFirst < newEnd) {
            gaps.push_back({open.oldFirst, oldEnd, open.newFirst, newEnd});
        }
        open = {oldEnd + 1, 0, newEnd + 1, 0};
    };
    for (int index = whole.newFirst; index < whole.newEnd; ++index) {
        if (const int old = ordered[index - whole.newFirst]; old != noItem) {
            close(old, index);
        }
    }
    close(whole.oldEnd, whole.newEnd);
    return gaps;
}

/// Keys that occur once are paired first, since blank lines and the like fit anywhere.
void align(Keys older, Keys newer, Gap gap, bool onlyUnique, Matches& matches) {
    const auto isOpen = [&] { return gap.oldFirst < gap.oldEnd && gap.newFirst < gap.newEnd; };
    for (; isOpen() && older[gap.oldFirst] == newer[gap.newFirst]; ++gap.oldFirst, ++gap.newFirst) {
        matches[gap.newFirst] = gap.oldFirst;
    }
    for (; isOpen() && older[gap.oldEnd - 1] == newer[gap.newEnd - 1]; --gap.oldEnd, --gap.newEnd) {
        matches[gap.newEnd - 1] = gap.oldEnd - 1;
    }
    std::unordered_map<std::uint64_t, std::array<std::vector<int>, 2>> places;
    for (int index = gap.oldFirst; index < gap.oldEnd; ++index) {
        places[older[index]][0].push_back(index);
    }
    for (int index = gap.newFirst; index < gap.newEnd; ++index) {
        places[newer[index]][1].push_back(index);
    }
    Matches found(gap.newEnd - gap.newFirst, noItem);
    for (const auto& [key, place] : places) {
        const bool counts = !onlyUnique || (place[0].size() == 1 && place[1].size() == 1);
        for (std::size_t nth = 0; counts && nth < std::min(place[0].size(), place[1].size()); ++nth) {
            found[place[1][nth] - gap.newFirst] = place[0][nth];
        }
    }
    found = withoutMoves(found);
    std::ranges::copy(found, matches.begin() + gap.newFirst);
    for (const Gap inner : onlyUnique ? gapsIn(found, gap) : std::vector<Gap>()) {
        align(older, newer, inner, false, matches);
    }
}

/// From 0 to 1.
double likeness(const ListItem& one, const ListItem& other) {
    if (one.meaning.isObject()) {
        const Properties& fields = one.meaning.object();
        double same = 0;
        for (const auto& [key, value] : fields) {
            same += other.meaning[key] == value ? 1 : 0;
            // A place that has moved along one axis is still partly the same.
            for (std::size_t axis = 0; other.meaning[key] != value && axis < value.list().size(); ++axis) {
                same +=
                    other.meaning[key].at(axis) == value.at(axis) ? 1.0 / static_cast<double>(value.list().size()) : 0;
            }
        }
        return same / static_cast<double>(std::max(fields.size(), other.meaning.object().size()) + 1);
    }
    const std::string& a = one.text;
    const std::string& b = other.text;
    const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
    const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
    return static_cast<double>(start + end) / static_cast<double>(std::max(a.size(), b.size()) + 1);
}

class Matcher {
public:
    Matcher(std::span<const ListItem> older, std::span<const ListItem> newer)
        : older_(older), newer_(newer), taken_(older.size()) {}

    Matches run() {
        matches_ = matchInOrder(spellings(older_), spellings(newer_));
        for (const int old : matches_) {
            if (old != noItem) {
                taken_[old] = true;
            }
        }
        const Gap whole{0, static_cast<int>(older_.size()), 0, static_cast<int>(newer_.size())};
        const std::vector<Gap> gaps = gapsIn(matches_, whole);
        pairBy(whole, [](const ListItem& item) { return item.meaning.isNull() ? "" : toJson(item.meaning); });
        pairBy(whole, [](const ListItem& item) { return item.meaning["name"].text(); });
        pairByNotes();
        // A row of blocks that has moved by one block is told by its meanings, and so this comes second.
        pairBy(whole, [](const ListItem& item) { return item.identity; });
        for (const Gap gap : gaps) {
            pairByLikeness(gap);
            pairBy(gap, [](const ListItem&) { return std::string("any"); });
        }
        return std::move(matches_);
    }

private:
    static std::vector<std::uint64_t> spellings(std::span<const ListItem> items) {
        std::vector<std::uint64_t> keys;
        keys.reserve(items.size());
        for (const ListItem& item : items) {
            keys.push_back(Hasher().add(std::string_view(item.topic), std::string_view(item.text)).value());
        }
        return keys;
    }

    void pair(int old, int index) {
        matches_[index] = old;
        taken_[old] = true;
    }

    /// Pairs, in order, what is left with the same topic and key. An empty key fits nothing.
    void pairBy(Gap gap, std::string (*keyOf)(const ListItem&)) {
        std::unordered_map<std::string, std::vector<int>> waiting;
        for (int old = gap.oldEnd - 1; old >= gap.oldFirst; --old) {
            if (const std::string key = taken_[old] ? "" : keyOf(older_[old]); !key.empty()) {
                waiting[older_[old].topic + '\n' + key].push_back(old);
            }
        }
        for (int index = gap.newFirst; index < gap.newEnd && !waiting.empty(); ++index) {
            if (matches_[index] != noItem) {
                continue;
            }
            const auto found = waiting.find(newer_[index].topic + '\n' + keyOf(newer_[index]));
            if (found != waiting.end() && !found->second.empty()) {
                pair(found->second.back(), index);
                found->second.pop_back();
            }
        }
    }

    void pairByNotes() {
        std::unordered_map<std::string, std::array<std::vector<int>, 2>> bearers;
        for (const int side : {0, 1}) {
            int index = 0;
            for (const ListItem& item : side == 0 ? older_ : newer_) {
                if (!item.note.empty()) {
                    bearers[item.topic + '\n' + item.note][side].push_back(index);
                }
                ++index;
            }
        }
        for (const auto& [note, items] : bearers) {
            const auto& [was, is] = items;
            if (was.size() == 1 && is.size() == 1 && !taken_[was[0]] && matches_[is[0]] == noItem) {
                pair(was[0], is[0]);
            }
        }
    }

    void pairByLikeness(Gap gap) {
        constexpr std::int64_t mostTrials = 40'000;
        if (std::int64_t{gap.oldEnd - gap.oldFirst} * (gap.newEnd - gap.newFirst) > mostTrials) {
            return;
        }
        std::vector<std::tuple<double, int, int>> trials;
        for (int old = gap.oldFirst; old < gap.oldEnd; ++old) {
            for (int index = gap.newFirst; index < gap.newEnd; ++index) {
                if (!taken_[old] && matches_[index] == noItem && older_[old].topic == newer_[index].topic) {
                    trials.emplace_back(-likeness(older_[old], newer_[index]), old, index);
                }
            }
        }
        std::ranges::sort(trials);
        for (const auto& [unlikeness, old, index] : trials) {
            if (!taken_[old] && matches_[index] == noItem) {
                pair(old, index);
            }
        }
    }

    std::span<const ListItem> older_;
    std::span<const ListItem> newer_;
    std::vector<bool> taken_;
    Matches matches_;
};

} // namespace

Matches matchInOrder(Keys older, Keys newer) {
    Matches matches(newer.size(), noItem);
    align(older, newer, {0, static_cast<int>(older.size()), 0, static_cast<int>(newer.size())}, true, matches);
    return matches;
}

Matches matchItems(std::span<const ListItem> older, std::span<const ListItem> newer) {
    return Matcher(older, newer).run();
}

Matches withoutMoves(const Matches& matches) {
    // The longest rising run: `ends[n]` is the item that ends the best run of n + 1.
    std::vector<int> ends;
    std::vector<int> previous(matches.size(), noItem);
    for (int index = 0; index < static_cast<int>(matches.size()); ++index) {
        if (matches[index] == noItem) {
            continue;
        }
        const auto place = std::ranges::partition_point(ends, [&](int end) { return matches[end] < matches[index]; });
        previous[index] = place == ends.begin() ? noItem : *(place - 1);
        if (place == ends.end()) {
            ends.push_back(index);
        } else {
            *place = index;
        }
    }
    Matches kept(matches.size(), noItem);
    for (int index = ends.empty() ? noItem : ends.back(); index != noItem; index = previous[index]) {
        kept[index] = matches[index];
    }
    return kept;
}

} // namespace diorama
