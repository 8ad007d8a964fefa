#include "io/merge/GuessedSteps.h"

#include <algorithm>

namespace diorama {
namespace {

using Steps = std::vector<const ListItem*>;

/// Adding or removing a step costs 1. An account that costs this much more than the cheapest is as likely.
constexpr float slack = 0.35F;

Steps stepsOf(std::span<const ListItem> items) {
    Steps steps;
    for (const ListItem& item : items) {
        if (item.isStep) {
            steps.push_back(&item);
        }
    }
    return steps;
}

/// Changing every field costs as much as replacing the step.
float costOfEdit(const ListItem& from, const ListItem& to) {
    const Properties& was = from.meaning.object();
    float shared = 0;
    float same = 0;
    for (const auto& [key, value] : to.meaning.object()) {
        shared += was.contains(key) ? 1 : 0;
        same += was[key] == value ? 1 : 0;
    }
    const float all = static_cast<float>(was.size() + to.meaning.object().size()) - shared;
    return all > 0 ? 2 * (all - same) / all : 0;
}

/// At [m][n], the least that it costs to make the first m of `older` into the first n of `newer`.
std::vector<std::vector<float>> costsOf(const Steps& older, const Steps& newer) {
    std::vector costs(older.size() + 1, std::vector<float>(newer.size() + 1));
    for (std::size_t was = 0; was <= older.size(); ++was) {
        for (std::size_t is = 0; is <= newer.size(); ++is) {
            costs[was][is] = was == 0 || is == 0
                                 ? static_cast<float>(was + is)
                                 : std::min({costs[was - 1][is] + 1, costs[was][is - 1] + 1,
                                             costs[was - 1][is - 1] + costOfEdit(*older[was - 1], *newer[is - 1])});
        }
    }
    return costs;
}

std::string labelOf(const ListItem& item) {
    return item.meaning["name"].textOr(item.note);
}

} // namespace

std::vector<bool> guessedSteps(std::span<const ListItem> older, std::span<const ListItem> newer,
                               const Matches& matches) {
    constexpr std::size_t mostTrials = 300'000;
    const Steps was = stepsOf(older);
    const Steps is = stepsOf(newer);
    std::vector<bool> guessed(older.size());
    if (std::ranges::equal(was, is, {}, &ListItem::meaning, &ListItem::meaning)) {
        return guessed;
    }
    if (was.size() * is.size() > mostTrials) {
        std::transform(older.begin(), older.end(), guessed.begin(), std::mem_fn(&ListItem::isStep));
        return guessed;
    }
    const auto originOf = [&](const ListItem* step) {
        const int old = matches[step - newer.data()];
        return old == noItem ? nullptr : &older[old];
    };
    const auto isUnchanged = [&](const ListItem* step) {
        return originOf(step) != nullptr && originOf(step)->meaning == step->meaning;
    };
    const auto before = costsOf(was, is);
    const auto after = costsOf({was.rbegin(), was.rend()}, {is.rbegin(), is.rend()});
    const float likely = before.back().back() + slack;
    for (std::size_t old = 0; old < was.size(); ++old) {
        const ListItem& step = *was[old];
        const auto found = std::ranges::find(is, &step, originOf);
        const ListItem* fate = found != is.end() ? *found : nullptr;
        const auto bearsLabel = [&](const ListItem* other) { return labelOf(*other) == labelOf(step); };
        if (fate != nullptr && !labelOf(step).empty() && bearsLabel(fate) &&
            std::ranges::count_if(was, bearsLabel) == 1 && std::ranges::count_if(is, bearsLabel) == 1) {
            continue;
        }
        // A step that is still there as it was has at most moved, unless it may have become one that is new.
        const bool survives =
            fate != nullptr && isUnchanged(fate) && std::ranges::count(was, step.meaning, &ListItem::meaning) == 1;
        const std::vector<float>& rest = after[was.size() - old - 1];
        for (std::size_t at = 0; at <= is.size(); ++at) {
            const bool mayBeGone = fate != nullptr && !survives && before[old][at] + 1 + rest[is.size() - at] < likely;
            const bool mayBeThis = at < is.size() && is[at] != fate && !(survives && isUnchanged(is[at])) &&
                                   before[old][at] + costOfEdit(step, *is[at]) + rest[is.size() - at - 1] < likely;
            if (mayBeGone || mayBeThis) {
                guessed[&step - older.data()] = true;
            }
        }
    }
    return guessed;
}

} // namespace diorama
